"""A room that exists only in a private PulseAudio server: a microphone to talk into and a speaker to listen to."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

RATE = 16000
RAW = ["--raw", "--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=60"]
CHANNELS = {1: "mono", 2: "front-left,front-right", 4: "front-left,front-right,rear-left,rear-right"}
"""As ALSA names those of a USB device."""

# Programs record from the monitor of the sink called "microphone", and play into the one called "speaker".
DEFAULT_DEVICE = """
pcm.!default {
    type asym
    capture.pcm { type pulse device "microphone.monitor" }
    playback.pcm { type pulse device "speaker" }
}
"""


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


class Tape:
    """What a recording holds so far, at 16 kHz."""

    def __init__(self, path):
        self._path = path
        self._kept = None

    @property
    def samples(self):
        return np.fromfile(self._path, "<f4") if self._kept is None else self._kept

    def keep(self):
        self._kept = self.samples


class Room:
    """Programs are in the room if they are started with `env`."""

    def __init__(self, folder, echo_ms, alsa, microphones):
        self._microphones = microphones
        self._folder = folder
        self._echo_ms = echo_ms
        self._server = None
        self.set_devices(alsa)
        self.env = {
            **os.environ,
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": f"unix:{folder / 'native'}",
            **{f"PULSE_{name}": str(folder / name.lower()) for name in ("RUNTIME_PATH", "STATE_PATH", "COOKIE")},
        }

    def set_devices(self, alsa):
        """Replaces the ALSA configuration, which is all the devices that PortAudio can find."""
        (self._folder / "alsa.conf").write_text(alsa, "utf-8")

    def plug_in(self):
        layout = f"channels={self._microphones} channel_map={CHANNELS[self._microphones]}"
        script = [
            f"load-module module-native-protocol-unix auth-anonymous=1 socket={self._folder / 'native'}",
            # A null sink that may rewind takes up to two seconds to pass on its first sound.
            f"load-module module-null-sink sink_name=microphone {layout} rate=48000 norewinds=1",
            "load-module module-null-sink sink_name=speaker channels=1 rate=48000 norewinds=1",
        ]
        if self._echo_ms is not None:
            route = f"source=speaker.monitor sink=microphone latency_msec={self._echo_ms}"
            script += [f"load-module module-loopback {route} adjust_time=0", "set-sink-input-volume 0 52016"]  # -6 dB
        (self._folder / "room.pa").write_text("\n".join(script) + "\n", "utf-8")
        off = [f"--{option}=no" for option in ("daemonize", "use-pid-file", "realtime", "high-priority")]
        self._server = subprocess.Popen(
            ["pulseaudio", "-nF", self._folder / "room.pa", "--exit-idle-time=-1", "--disable-shm", *off],
            env={**self.env, "HOME": str(self._folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self._control("get-sink-mute", "speaker", check=False).returncode == 0)

    def unplug(self):
        """Both devices vanish, as when somebody trips over the speakerphone's cable."""
        self._server.kill()
        self._server.wait()

    def stall(self, device):
        """The "microphone" or the "speaker" stays open but moves no more audio."""
        self._control("suspend-sink", device, "1")

    def restore(self, device):
        self._control("suspend-sink", device, "0")

    def say(self, samples):
        """Plays 16 kHz audio into the microphone, or a column of it into each, and returns when it is over."""
        sound = np.asarray(samples, "<f4").tobytes()
        count = np.size(samples) // len(samples)
        command = ["pacat", "--device=microphone", *RAW, f"--channels={count}", f"--channel-map={CHANNELS[count]}"]
        subprocess.run(command, input=sound, env=self.env, check=True, timeout=len(samples) / RATE + 60)

    @contextmanager
    def recording(self):
        """Records the speaker."""
        with tempfile.NamedTemporaryFile(dir=self._folder) as file:
            recorder = subprocess.Popen(["parec", "--device=speaker.monitor", *RAW], stdout=file, env=self.env)
            tape = Tape(file.name)
            try:
                wait_until(lambda: len(tape.samples))
                yield tape
            finally:
                recorder.terminate()
                recorder.wait()
                tape.keep()

    def _control(self, *arguments, check=True):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, check=check, timeout=30)


@contextmanager
def virtual_room(echo_ms=None, alsa=DEFAULT_DEVICE, microphones=1):
    """With `echo_ms`, the microphone hears the speaker that much later and at half its amplitude."""
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    with tempfile.TemporaryDirectory(prefix="gm-room-") as folder:
        room = Room(Path(folder), echo_ms, alsa, microphones)
        try:
            room.plug_in()
            yield room
        finally:
            room.unplug()
