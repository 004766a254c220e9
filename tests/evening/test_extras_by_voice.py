"""The extras, asked for and played aloud through the real program."""

import json
import signal
from pathlib import Path

import numpy as np
import pytest
import soundfile

from gm import bundled
from gm.audio.files import RATE, read_clip
from gm.bench.party import at_level
from gm.voice.sounds import sound
from tests.support.program import events, gm, running_gm
from tests.support.room import virtual_room

pytestmark = pytest.mark.slow
PLAY = ["play", "--engine", "parakeet", "--voice", "none", "--seed", "3"]
CLIPS = {
    row["text"]: folder / row["file"]
    for folder in (Path(__file__).parent / "clips", bundled.PHRASES / "clips" / "demo")
    for row in json.loads((folder / "labels.json").read_text("utf-8"))
}
SEATING = ["Siamo Anna, Marco e Giulia.", "Sì, esatto!", "Salta le regole."]
READY, REMATCH = "Siamo pronti!", "Rivincita!"
ANNA_AND_GIULIA, ANNA_AND_MARCO = "Giulia sei, Anna sette!", "Anna e Marco, abbinamento perfetto!"
MISS = "Marco e Giulia, nessun abbinamento!"
UNTIL_THE_SIREN = 130


def aloud(*script):
    """A number is so many seconds of a quiet room. Anything else is a clip's text, or a sound."""

    def part(said):
        if isinstance(said, int):
            return np.zeros(said * RATE)
        return np.pad(0.5 * read_clip(CLIPS[said]) if isinstance(said, str) else said, 3 * RATE // 2)

    audio = np.concatenate([part(said) for said in script])
    return audio + np.random.default_rng(0).normal(0, 3e-4, len(audio))


def plays(data, script, *flags):
    """All that the host says, and the summary."""
    soundfile.write(path := data.with_suffix(".wav"), aloud(*script), RATE)
    done = gm(data, *PLAY, "--json", "--input", path, *flags)
    return " ".join(event["text"] for event in events(done, "said")), events(done)[-1]


def test_a_best_of_three_against_the_clock_with_surprises_and_a_head_start(tmp_path):
    data = tmp_path / "data"
    wishes = ["Giochiamo al meglio di tre.", "Giochiamo due minuti.", "Giochiamo con le sorprese."]
    head_start = "Dai due punti di vantaggio a Giulia."
    said, _ = plays(data, [*SEATING, *wishes, head_start, READY, ANNA_AND_GIULIA, UNTIL_THE_SIREN, REMATCH])
    for words in ("un minuto alla sirena", "Tempo scaduto", "tre punti, vince Giulia", "può andare a Giulia"):
        assert words in said

    with virtual_room() as room, running_gm(data, *PLAY, "--resume", env=room.env) as second_game:
        second_game.awaits_words("Varianti di stasera")
        room.say(aloud(READY, ANNA_AND_MARCO))
        second_game.awaits("match")
        assert second_game.ends(signal.SIGKILL) == -signal.SIGKILL

    rest_of_it = [6, "Quanto tempo manca?", MISS, UNTIL_THE_SIREN]
    said, summary = plays(data, [*rest_of_it, REMATCH, READY, ANNA_AND_GIULIA], "--resume")
    assert "Avete ancora un minuto e" in said
    assert "una vittoria a testa per Giulia e Anna" in said
    assert "Con due vittorie, il trofeo della serie va a Giulia" in said
    assert said.count("Colpo di scena") + said.count("Attenzione, dinosauri") in (4, 5, 6)
    assert (summary["phase"], summary["scores"]) == ("won", {"Anna": 1, "Marco": 0, "Giulia": 3})

    (evening,) = json.loads(gm(data, "history", "--json").stdout)
    assert [game["winners"] for game in evening["games"]] == [["Giulia"], ["Anna"], ["Giulia"]]


def test_the_roar_meter_crowns_whoever_was_loudest(tmp_path):
    roar = sound("roar").samples[: 3 * RATE // 5]
    anna, marco, giulia = (at_level(roar, level).clip(-1, 1) for level in (0.01, 0.6, 0.05))
    said, summary = plays(tmp_path / "data", [*SEATING, "Facciamo il ruggitometro.", anna, marco, giulia])
    assert "ha fatto tremare la giungla Marco" in said
    assert not any(summary["scores"].values())
