"""The microphone and the speaker on a real sound server, through each way in which a device fails."""

import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from tests.support.room import DEFAULT_DEVICE, RATE, virtual_room, wait_until
from tools.echo_scene import babble, decibels

pytestmark = pytest.mark.slow


class Probe:
    def __init__(self, room, folder, settings):
        self.folder = folder
        self.events = []
        self.process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("probe.py"), json.dumps({"folder": str(folder), **settings})],
            env=room.env,
            encoding="utf-8",
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        )
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self.events.append(json.loads(line))

    def expect(self, *start):
        event = wait_until(lambda: next((event for event in self.events if event[: len(start)] == list(start)), None))
        self.events.remove(event)
        return event

    def send(self, *command):
        print(json.dumps(command), file=self.process.stdin, flush=True)

    def play(self, samples):
        np.save(self.folder / "sound.npy", samples)
        self.send("play", str(self.folder / "sound.npy"))

    def track(self, name="heard"):
        return np.fromfile(self.folder / f"{name}.f32", "f4")


@contextmanager
def probing(room, folder, **settings):
    """Whatever has happened to the devices, the program has to end, and with nothing on its standard error."""
    probe = Probe(room, folder, settings)
    try:
        yield probe
        probe.process.stdin.close()
        assert probe.process.wait(15) == 0
        assert probe.process.stderr.read() == ""
    finally:
        probe.process.kill()


def tone(hertz, seconds=0.6):
    return (0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)).astype("f4")


def seconds_of(hertz, samples):
    """How long that tone sounds in them, at about the level of `tone`."""
    frames = samples[: len(samples) // 160 * 160].reshape(-1, 160)
    level = np.abs(frames @ np.exp(2j * np.pi * hertz * np.arange(160) / RATE)) / 80
    return np.count_nonzero((level > 0.2) & (level < 0.4)) / 100


def assert_both_work(room, probe):
    room.say(tone(700))
    wait_until(lambda: seconds_of(700, probe.track()) >= 0.55)
    with room.recording() as tape:
        probe.play(tone(1200))
        probe.expect("played", True)
        wait_until(lambda: seconds_of(1200, tape.samples) >= 0.5)


@pytest.mark.parametrize("only", [None, (44100, 2), (48000, 2), (16000, 1)])
def test_sound_goes_in_and_out_at_its_own_pitch_and_level(tmp_path, only):
    with virtual_room() as room, probing(room, tmp_path, only=only) as probe:
        probe.expect("started")
        assert_both_work(room, probe)


def test_a_silent_microphone_is_reported_and_loses_nothing_when_sound_starts(tmp_path):
    with virtual_room() as room, probing(room, tmp_path) as probe:
        probe.expect("microphone", False, True)
        so_far = len(probe.track())
        wait_until(lambda: len(probe.track()) > so_far + RATE)
        room.say(tone(700))
        probe.expect("microphone", True, False)
        wait_until(lambda: seconds_of(700, probe.track()) >= 0.58)


def test_a_stalled_microphone_is_reported_and_comes_back(tmp_path):
    with virtual_room() as room, probing(room, tmp_path) as probe:
        probe.expect("started")
        room.stall("microphone")
        probe.expect("microphone", False, False)
        probe.play(tone(400, 3))  # the speaker goes on while the microphone is being reopened
        probe.expect("played", True)
        room.restore("microphone")
        so_far = len(probe.track())
        wait_until(lambda: len(probe.track()) > so_far + RATE)
        assert_both_work(room, probe)
        probe.expect("microphone", True, False)
        assert ["speaker", False] not in probe.events


def test_a_stalled_speaker_takes_as_long_as_the_sound_and_comes_back(tmp_path):
    with virtual_room() as room, probing(room, tmp_path) as probe:
        probe.expect("started")
        room.stall("speaker")
        probe.expect("speaker", False)
        probe.play(tone(400, 3))
        assert probe.expect("played", False)[2] >= 2.9
        assert ["speaker", True] not in probe.events  # reopening a dead device is not its return
        room.restore("speaker")
        probe.expect("speaker", True)
        assert_both_work(room, probe)
        assert ["microphone", False, False] not in probe.events


def test_an_unplugged_device_is_found_again_under_a_new_address(tmp_path):
    card = 'pcm.USB_{} {{ type pulse device "microphone.monitor" }}'
    with virtual_room(alsa=DEFAULT_DEVICE + card.format(1)) as room, probing(room, tmp_path, name="usb") as probe:
        probe.expect("started")
        room.unplug()
        room.set_devices(DEFAULT_DEVICE + card.format(2))
        probe.expect("microphone", False, False)
        probe.expect("speaker", False)
        so_far = len(probe.track())
        room.plug_in()
        probe.expect("speaker", True)
        wait_until(lambda: len(probe.track()) > so_far + RATE)
        assert_both_work(room, probe)


@pytest.mark.parametrize("fault", ["stall", "unplug"])
def test_the_program_ends_while_its_devices_are_dead(tmp_path, fault):
    with virtual_room() as room, probing(room, tmp_path) as probe:
        probe.expect("started")
        if fault == "stall":
            room.stall("microphone")
            room.stall("speaker")
        else:
            room.unplug()
        probe.expect("speaker", False)
        probe.play(tone(400, 1.5))
        probe.expect("played", False)


def test_stop_cuts_a_sound_short(tmp_path):
    with virtual_room() as room, probing(room, tmp_path) as probe, room.recording() as tape:
        probe.expect("started")
        probe.play(tone(400, 60))
        wait_until(lambda: seconds_of(400, tape.samples))
        probe.send("stop")
        probe.expect("played", False)
        wait_until(lambda: 0 < np.abs(tape.samples[-RATE // 2 :]).max() < 4 / 32768)  # the hiss that keeps it awake


@pytest.mark.parametrize(
    ("alsa", "name", "key"),
    [
        ("pcm.gone { type hw card 31 }", None, "audio.no_microphone"),
        (DEFAULT_DEVICE, "Jabra", "audio.unknown_microphone"),
    ],
)
def test_a_missing_microphone_is_a_problem(tmp_path, alsa, name, key):
    with virtual_room(alsa=alsa) as room, probing(room, tmp_path, name=name) as probe:
        assert probe.expect("problem")[1] == key


@pytest.mark.parametrize("echo_ms", [30, 400])
def test_the_speakers_echo_is_taken_out_of_the_microphone(tmp_path, echo_ms):
    with virtual_room(echo_ms) as room, probing(room, tmp_path) as probe:
        probe.expect("started")
        probe.play(babble(7, seed=1))
        probe.expect("played")
        heard, cleaned = probe.track(), probe.track("cleaned")
    # The median, since a loaded machine lets a buffer run dry now and then, and a moment of echo gets through.
    starts = range(len(heard) - 4 * RATE, len(heard) - RATE // 4, RATE // 4)
    assert np.median([decibels(heard[at : at + RATE // 4], cleaned[at : at + RATE // 4]) for at in starts]) > 15


def test_gm_devices_names_the_devices():
    command = [sys.executable, "-c", "import sys, gm.cli; sys.exit(gm.cli.main())", "devices"]
    with virtual_room() as room:
        done = subprocess.run(command, env=room.env, capture_output=True, encoding="utf-8", check=True)
    lines = [line.partition(";")[0] for line in done.stdout.splitlines()]
    assert lines == ["Microfoni:", "  default (predefinito", "Altoparlanti:", "  default (predefinito"]
