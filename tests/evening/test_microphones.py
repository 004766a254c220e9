"""Devices and files with several channels, through the real command line."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile

from gm import bundled
from gm.audio.files import RATE, read_clip
from tests.support.arrays import heard_from, party_around
from tests.support.program import GM, SILENT_GAME, events, gm
from tests.support.room import virtual_room
from tools.echo_scene import at_level, babble

pytestmark = pytest.mark.slow
CALL = read_clip(bundled.PHRASES / "clips/demo/001.ogg")


@pytest.mark.parametrize(
    ("count", "told"), [(1, "Uso un microfono solo"), (2, "Uso 2 microfoni"), (4, "Uso 4 microfoni")]
)
def test_the_doctor_counts_the_microphones_and_not_the_sound_servers_copies(tmp_path, count, told):
    hiss = np.random.default_rng(0).normal(0, 0.02, (RATE, count))
    with virtual_room(microphones=count) as room, ThreadPoolExecutor(1) as pool:
        env = room.env | {"GM_CACHE_DIR": str(tmp_path), "HF_HUB_OFFLINE": "1", "PYTHONIOENCODING": "utf-8"}
        doctor = pool.submit(subprocess.run, [*GM, "doctor"], env=env, capture_output=True, encoding="utf-8")
        while not doctor.done():
            room.say(np.tile(hiss, (4, 1)))
    assert told in doctor.result().stdout


def test_four_microphones_hear_a_call_that_one_cannot(tmp_path):
    """One loud talker stands nearer than the caller. The file also has a dead channel and a copy."""
    audio = party_around([babble(10, seed=1)], 4, 0.1, direct=30)
    audio[6 * RATE : 6 * RATE + len(CALL)] += at_level(heard_from(1, CALL, 4, direct=3), 0.1 / 10 ** (8 / 20))

    def matches(channels):
        soundfile.write(tmp_path / "party.flac", channels, RATE)
        done = gm(tmp_path, *SILENT_GAME, "--engine", "parakeet", "--input", tmp_path / "party.flac", "--json")
        return [(event["players"], event["outcome"]) for event in events(done, "match")]

    assert matches(audio[:, 0]) == []
    assert matches(np.column_stack([0 * audio[:, 0], audio, -audio[:, 1]])) == [(["Anna", "Marco"], "perfect")]
