"""Every voice, and the speech engines behind one interface. A new voice is a row of `VOICES` and a `Synthesiser`."""

import importlib.util
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from gm.bundled import LANGUAGE
from gm.problem import Problem
from gm.voice.process import EngineProcess
from gm.voice.waveform import Waveform


@dataclass(frozen=True)
class VoiceKind:
    name: str
    """Also the name of the library that it imports."""
    synthesiser: str
    """The class that speaks in the child process, as `module:Class`."""
    seconds_per_character: float
    """It counts as hung if it takes longer."""
    model: str = ""
    """The id in the manifest of the model that it needs."""

    @property
    def installed(self) -> bool:
        return not self.model or importlib.util.find_spec(self.name) is not None

    def process(self, *arguments: str, patience: int = 1) -> EngineProcess:
        return EngineProcess(self.synthesiser, *arguments, seconds_per_character=patience * self.seconds_per_character)


SYSTEM = VoiceKind("pyttsx3", "gm.voice.system:SystemSynthesiser", 0.02)
VOICES = {
    kind.name: kind
    for kind in (SYSTEM, VoiceKind("piper", "gm.voice.piper:PiperSynthesiser", 0.2, model=f"piper-{LANGUAGE}"))
}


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
        self._process = SYSTEM.process()
        self.voice = f"{SYSTEM.name} {self._process.start()}"

    def render(self, text: str, speed: float, ahead: bool = False) -> Waveform:
        return self._process.render(text, speed)

    def rest(self) -> None:
        """Its one process stays."""

    def close(self) -> None:
        self._process.close()


class ModelEngine:
    """A neural voice until its first fault, and the system's voice from then on.

    A sentence takes it a second or so. Lines rendered ahead therefore get a second process, of low priority, which
    lives only while there are some.
    """

    def __init__(self, kind: VoiceKind, model: Path) -> None:
        self._due = kind.process(str(model))
        self._ahead = kind.process(str(model), "background", patience=10)
        self._fallback = SYSTEM.process()
        self._failed = False
        self._name = f"{kind.name} {model}"
        self._due.start_in_background()

    @property
    def voice(self) -> str:
        return SYSTEM.name if self._failed else self._name

    def render(self, text: str, speed: float, ahead: bool = False) -> Waveform:
        if self._failed:
            return self._fallback.render(text, speed)
        if ahead:  # on a busy machine it may just have been starved, which is no reason to give the voice up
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


class ReplaceableEngine:
    """Speaks with one engine while a better one is fetched."""

    def __init__(self, first: SpeechEngine) -> None:
        self._engines = [first]  # the replaced one stays open, since it may be in the middle of a line
        self._lock = threading.Lock()
        self._closed = False

    @property
    def voice(self) -> str:
        return self._engines[-1].voice

    def replace(self, engine: SpeechEngine) -> None:
        with self._lock:
            self._engines.append(engine)
            if self._closed:
                engine.close()

    def render(self, text: str, speed: float, ahead: bool = False) -> Waveform:
        return self._engines[-1].render(text, speed, ahead)

    def rest(self) -> None:
        self._engines[-1].rest()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for engine in self._engines:
                engine.close()


def open_engine(name: str, model: Path | None = None) -> SpeechEngine:
    """Raises Problem if the system has no Italian voice. A model loads in the background, and reports faults later."""
    return ModelEngine(VOICES[name], model) if model else SystemEngine()
