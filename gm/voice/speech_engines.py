"""The speech engines, behind one interface."""

import importlib.util
from pathlib import Path
from typing import Literal, Protocol

from gm.problem import Problem
from gm.voice.process import EngineProcess
from gm.voice.waveform import Waveform


class SpeechEngine(Protocol):
    @property
    def voice(self) -> str:
        """Names what it sounds like, for the cache."""

    def render(self, text: str, speed: float, ahead: bool = False) -> Waveform:
        """Speaks plain text, or raises Problem. Two threads may call it, one of them with `ahead`."""

    def rest(self) -> None:
        """Nothing is left to render ahead."""

    def close(self) -> None: ...


class SystemEngine:
    """pyttsx3. It is quick enough that a line rendered ahead never holds up one that is due."""

    def __init__(self) -> None:
        self._process = EngineProcess("pyttsx3", seconds_per_character=0.02)
        self.voice = f"pyttsx3 {self._process.start()}"

    def render(self, text: str, speed: float, ahead: bool = False) -> Waveform:
        return self._process.render(text, speed)

    def rest(self) -> None:
        """Its one process stays."""

    def close(self) -> None:
        self._process.close()


class PiperEngine:
    """Piper, until its first fault, and the system's voice from then on.

    A sentence takes it a second or so. Lines rendered ahead therefore get a second process, of low priority, which
    lives only while there are some.
    """

    def __init__(self, model: Path | None) -> None:
        self._due = EngineProcess("piper", str(model), seconds_per_character=0.2)
        self._ahead = EngineProcess("piper", str(model), "background", seconds_per_character=2)
        self._fallback = EngineProcess("pyttsx3", seconds_per_character=0.02)
        self._failed = False
        self._name = f"piper {model}"
        self._due.start_in_background()

    @property
    def voice(self) -> str:
        return "pyttsx3" if self._failed else self._name

    def render(self, text: str, speed: float, ahead: bool = False) -> Waveform:
        if self._failed:
            return self._fallback.render(text, speed)
        if ahead:  # on a busy machine it may just have been starved, which is no reason to give Piper up
            return self._ahead.render(text, speed)
        try:
            return self._due.render(text, speed)
        except Problem:
            self._failed = True
            raise Problem("voice.piper_failed") from None

    def rest(self) -> None:
        self._ahead.release()

    def close(self) -> None:
        for process in (self._due, self._ahead, self._fallback):
            process.close()


def piper_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


def open_engine(name: Literal["pyttsx3", "piper"], piper_model: Path | None = None) -> SpeechEngine:
    """Raises Problem if pyttsx3 cannot speak Italian. Piper loads in the background, and reports faults later."""
    return PiperEngine(piper_model) if name == "piper" else SystemEngine()
