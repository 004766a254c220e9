"""Every extra that changes the game at once, through the real program, with a kill in the middle."""

import json
import signal

import pytest

from tests.support.program import events, gm, running_gm
from tests.support.room import wait_until

PLAY = ["play", "--voice", "none", "--seed", "3"]
FIRST_GAME = [
    "Siamo Anna, Marco e Nina",
    "sì",
    "salta le regole",
    "giochiamo al meglio di tre",
    "giochiamo due minuti",
    "giochiamo con le sorprese",
    "dai due punti di vantaggio a Nina",
    "pronti",
    "Anna e Nina quasi perfetto",
    "@wait 140",
    "rivincita",
]
THE_REST = [
    "quanto tempo manca?",
    "Anna e Marco quasi perfetto",
    "@wait 8",
    "Anna e Nina quasi perfetto",
    "@wait 8",
    "Marco e Nina nessun abbinamento",
    "@wait 140",
    "rivincita",
    "pronti",
    "Marco e Nina quasi perfetto",
]


def plays(data, script, *flags):
    """All that the host says, and the summary."""
    path = data.with_suffix(".txt")
    path.write_text("\n".join(script), "utf-8")
    done = gm(data, *PLAY, "--json", "--input", path, *flags)
    return " ".join(event["text"] for event in events(done, "said")), events(done)[-1]


def clock_notes(data):
    (journal,) = (data / "games").glob("*.jsonl")
    return journal.read_text("utf-8").count('"extra":"clock"')


@pytest.mark.slow
def test_a_best_of_three_against_the_clock_with_surprises_and_a_head_start(tmp_path):
    data = tmp_path / "data"
    said, _ = plays(data, FIRST_GAME)
    for words in ("un minuto alla sirena", "Tempo scaduto", "tre punti, vince Nina", "può andare a Nina"):
        assert words in said

    saved = clock_notes(data)
    with running_gm(data, *PLAY, "--resume", "--input", "-") as second_game:
        second_game.awaits_words("Varianti di stasera")
        second_game.process.stdin.write(b"pronti\nAnna e Marco quasi perfetto\n")
        second_game.process.stdin.flush()
        second_game.awaits("match")
        wait_until(lambda: clock_notes(data) > saved, 60)
        assert second_game.ends(signal.SIGKILL) == -signal.SIGKILL

    said, summary = plays(data, ["@wait 6", *THE_REST], "--resume")
    assert "Avete ancora un minuto e quarantadue secondi" in said
    assert "una vittoria a testa per Nina e Anna" in said
    assert "Con due vittorie, il trofeo della serie va a Nina" in said
    assert said.count("Colpo di scena") + said.count("Attenzione, dinosauri") in (4, 5, 6)
    assert (summary["phase"], summary["scores"]) == ("won", {"Anna": 0, "Marco": 1, "Nina": 3})

    (evening,) = json.loads(gm(data, "history", "--json").stdout)
    assert [game["winners"] for game in evening["games"]] == [["Nina"], ["Anna"], ["Nina"]]
