"""A live game goes on hearing after a closed lid, and after the change to the large model."""

import signal
import sys
import time

import numpy as np
import pytest

from gm import bundled
from gm.audio.files import RATE, read_clip
from tests.support import program
from tests.support.program import SILENT_GAME, running_gm
from tests.support.recognisers import folder_of
from tests.support.room import virtual_room, wait_until

pytestmark = pytest.mark.slow

# A busy machine may hear late, which is no fault of what is tested here.
PATIENT = "import gm.hearing.live; gm.hearing.live.BACKLOG = 600"
# Windows' clock runs on while the lid is closed. That of Linux and macOS stands still, which is the easier case.
NIGHT_PASSES = """
import signal, sys, time, gm.cli
real, slept = time.monotonic, []
time.monotonic = lambda: real() + sum(slept)
signal.signal(signal.SIGCONT, lambda *_: slept.append(8 * 3600))
sys.exit(gm.cli.main())
"""
# The large model "arrives" at once, and this machine counts as quick however busy it is.
ARRIVES = """
import sys, gm.cli
from gm.hearing.engines import pace
from gm.models import library
ensure, pace.pace = library.ensure, lambda *_: 0.1
def arrive(model, *args, **options):
    if not library.installed(model):
        (library.models_dir() / "arriving").rename(library.models_dir() / model)
    return ensure(model, *args, **options)
library.ensure = arrive
sys.exit(gm.cli.main())
"""


def call(seconds_before=2):
    """Anna and Marco, a perfect match."""
    audio = np.pad(0.5 * read_clip(bundled.PHRASES / "clips/demo/001.ogg"), (seconds_before * RATE, 2 * RATE))
    return audio + np.random.default_rng(0).normal(0, 3e-4, len(audio)).astype(np.float32)


def hears_the_call(game):
    def spoken():
        return [event for event in game.of_type("heard") if not event["typed"] and "Anna e Marco" in event["text"]]

    return wait_until(spoken, 180)[0]


def told(game, key):
    wait_until(lambda: any(notice["key"] == key for notice in game.of_type("notice")), 120)


def test_after_a_closed_lid_the_game_goes_on(tmp_path, whisper_base, monkeypatch):
    monkeypatch.setattr(program, "GM", [sys.executable, "-c", PATIENT + NIGHT_PASSES])
    flags = (*SILENT_GAME[:-1], "pyttsx3", "--model", whisper_base, "--threads", 1)
    with virtual_room() as room, running_gm(tmp_path, *flags, env=room.env) as game:
        game.awaits_words("Tocca a voi")
        game.process.send_signal(signal.SIGSTOP)
        room.unplug()
        game.process.send_signal(signal.SIGCONT)
        told(game, "audio.microphone_lost")  # the devices wake later than the program
        room.plug_in()
        told(game, "audio.speaker_back")
        with room.recording() as tape:
            room.say(call(seconds_before=4))
            assert hears_the_call(game)["t"] > 8 * 3600
        assert game.ends(signal.SIGINT) == 0
    assert game.events[-1]["phase"] == "playing"
    assert abs(tape.samples).max() > 0.05


def test_the_first_game_has_the_small_model_and_the_second_the_large(tmp_path, whisper_base, monkeypatch):
    monkeypatch.setattr(program, "GM", [sys.executable, "-c", PATIENT + ARRIVES])
    models = tmp_path / "cache" / "models"
    models.mkdir(parents=True)
    (models / "whisper-base").symlink_to(whisper_base)
    (models / "arriving").symlink_to(folder_of("parakeet-v3"))
    monkeypatch.setenv("GM_CACHE_DIR", str(models.parent))

    def types(text):
        game.process.stdin.write(f"{text}\n".encode())
        game.process.stdin.flush()

    with virtual_room() as room, running_gm(tmp_path, *SILENT_GAME, "--threads", 1, env=room.env) as game:
        game.awaits("start")
        told(game, "models.fetching_meanwhile")
        types("Anna e Marco perfetto\nAnna e Giulia perfetto\nMarco e Giulia quasi perfetto")
        time.sleep(6)  # or the same pairs would be duplicates
        assert [event["engine"] for event in game.of_type("listening")] == ["whisper"]
        types("Anna e Marco perfetto\nAnna e Giulia quasi perfetto")
        assert game.awaits("listening", 2, seconds=180)["engine"] == "parakeet"
        types("rivincita\npronti")
        game.awaits("start", 2)
        room.say(call())
        assert hears_the_call(game)["understood"]
    assert (models / "best-engine.txt").read_text("utf-8").startswith("parakeet")
