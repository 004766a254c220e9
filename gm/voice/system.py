"""The system's own voice through pyttsx3: eSpeak NG, SAPI or macOS. It runs in the child process."""

import re
import sys
import threading
from collections.abc import Iterable
from typing import Any

from gm.bundled import LANGUAGE
from gm.packages import install_command
from gm.problem import Problem

_WORDS_PER_MINUTE = 185
_SYSTEM = sys.platform if sys.platform in ("darwin", "win32") else "linux"


class SystemSynthesiser:
    def __init__(self) -> None:
        import pyttsx3

        try:
            self._engine = pyttsx3.init()
        except (OSError, RuntimeError, ValueError):
            if _SYSTEM != "linux":
                raise
            raise Problem("voice.no_espeak", command=install_command("espeak")) from None
        self.name = italian_voice(self._engine.getProperty("voices"))
        self._engine.setProperty("voice", self.name)
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    def write(self, text: str, speed: float, path: str) -> None:
        self._finished.clear()
        espeak = sys.modules.get("pyttsx3.drivers._espeak")
        if not espeak:
            # pyttsx3 2.99 is left idle after a line, and would run the next one's stop right after its start.
            self._engine.proxy.setBusy(True)
        self._engine.setProperty("rate", round(_WORDS_PER_MINUTE * speed))
        self._engine.save_to_file(text, path)
        if espeak:
            # eSpeak applies settings on a thread of its own, and runAndWait cancels the line if that is still busy.
            self._engine.proxy.setBusy(False)
            espeak.Synchronize()
        self._engine.runAndWait()
        if espeak:
            # It can also return while that thread is still writing the file.
            self._finished.wait()
            espeak.Synchronize()


def italian_voice(voices: Iterable[Any]) -> str:
    """The id of the first Italian voice. MBROLA's are listed whether or not they are installed."""
    for voice in voices:
        # Some drivers give no language, and then the id has it: roa/it, TTS_MS_IT-IT_ELSA, compact.it-IT.Alice.
        by_language = any(
            re.match(rf"\W*{LANGUAGE}(?![a-z])", str(language), re.I) for language in voice.languages or ()
        )
        by_id = re.search(rf"(^|/){LANGUAGE}$|(?<![a-z]){LANGUAGE}[-_]{LANGUAGE}(?![a-z])", voice.id, re.I)
        if (by_language or by_id) and not voice.id.startswith("mb/"):
            return str(voice.id)
    details = {"command": install_command("espeak")} if _SYSTEM == "linux" else {}
    raise Problem(f"voice.no_italian_{_SYSTEM}", **details)
