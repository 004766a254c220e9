"""Has the user say something, and helps to another microphone if it does not arrive. Once for each microphone."""

import os
import sys
import threading
from contextlib import closing, suppress

import numpy as np

from gm import disk, paths
from gm.audio.devices import find_device, list_devices, list_devices_afresh, restart_portaudio
from gm.audio.microphone import Microphone
from gm.audio.samples import Samples, loudest
from gm.language.phrasebook import Phrasebook
from gm.problem import Problem
from gm.settings import save_microphone

LISTEN_SECONDS = 10.0
_FAINTEST_VOICE = 0.003  # RMS
_OVER_THE_ROOM = 3.0
_VOICED_BLOCKS = 10
_SYSTEM = sys.platform if sys.platform in ("darwin", "win32") else "linux"


class MicrophoneTrial:
    def __init__(self, book: Phrasebook, name: str | None) -> None:
        self._book, self._given = book, name
        self.name = name
        self._passed = paths.data_dir() / "microphone.txt"

    def run(self) -> bool:
        """False if the user would rather type."""
        while True:
            try:
                self._try()
            except Problem as problem:
                print(self._book.explain(problem), file=sys.stderr)
            else:
                self._keep_choice()
                return True
            names = [device.name for device in list_devices_afresh() if device.kind == "microphone"]
            answer = self._ask(names)
            if answer is None or answer == self._book.text("welcome.key_typing"):
                return False
            if answer == self._book.text("welcome.key_anyway") and names:
                return True
            if answer.isdecimal() and 1 <= int(answer) <= len(names):
                self.name = names[int(answer) - 1]
            restart_portaudio()  # one may have been plugged in meanwhile

    def _try(self) -> None:
        device = find_device(list_devices(), "microphone", self.name)
        with suppress(OSError):
            if self._passed.read_bytes() == device.name.encode():
                return
        levels: list[float] = []
        voiced = threading.Event()

        def measure(block: Samples, captured_at: float) -> None:
            levels.append(loudest(block))
            if has_a_voice(levels):
                voiced.set()

        with closing(Microphone(measure, lambda alive, silent: None, self.name)) as microphone:
            microphone.start()
            self._say("welcome.speak", name=_printable(device.name))
            voiced.wait(LISTEN_SECONDS)
        if not voiced.is_set():
            raise Problem("welcome.faint" if any(levels) else f"welcome.silent_{_SYSTEM}")
        self._say("welcome.heard")
        with suppress(OSError):
            disk.write_atomically(self._passed, device.name.encode())

    def _ask(self, names: list[str]) -> str | None:
        """None when there is nobody to answer."""
        for number, name in enumerate(names, 1):
            print(f"  {number}. {_printable(name)}", file=sys.stderr)
        keys = {key: self._book.text(f"welcome.key_{key}") for key in ("typing", "anyway")}
        self._say("welcome.choose" if names else "welcome.plug_in", **keys)
        row = b""
        with suppress(OSError):
            # Byte by byte, so that lines typed ahead are left for the game.
            while not row.endswith(b"\n") and (byte := os.read(0, 1)):
                row += byte
        return row.decode(errors="replace").strip().lower() if row else None

    def _keep_choice(self) -> None:
        if self.name and self.name != self._given:
            try:
                save_microphone(self.name)
            except (OSError, Problem):
                self._say("welcome.not_saved")

    def _say(self, key: str, **details: str) -> None:
        print(self._book.text(key, **details), file=sys.stderr, flush=True)


def has_a_voice(levels: list[float]) -> bool:
    """A voice rises over the room's own level, as a hum or a hiss does not."""
    room = float(np.percentile(levels, 20))
    return sum(level > max(_FAINTEST_VOICE, _OVER_THE_ROOM * room) for level in levels) >= _VOICED_BLOCKS


def _printable(name: str) -> str:
    return "".join(filter(str.isprintable, name))
