"""Whether the voice that a game would use speaks Italian, line after line."""

from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from gm.doctor.finding import Finding, Severity
from gm.doctor.libraries import mending_command
from gm.models import library
from gm.problem import Problem
from gm.settings import Settings

if TYPE_CHECKING:
    from gm.voice.speech_engines import SpeechEngine

_SHORTEST_REPEAT = 0.6  # of the first rendering's length


def check_voice(settings: Settings, sample: str) -> Iterator[Finding]:
    if settings.voice == "none":
        yield Finding(Severity.SOUND, "doctor.not_needed")
        return
    from gm.loop.voices import system_voice_is_good
    from gm.voice.speech_engines import open_engine, piper_installed

    piper_wanted = settings.voice == "piper" or (settings.voice == "auto" and not system_voice_is_good())
    try:
        system = open_engine("pyttsx3")
        yield _speaks(system, system.voice, sample)
    except Problem as problem:
        if settings.voice == "pyttsx3" or not piper_installed():
            raise
        piper = _check_piper(sample)
        yield Finding.of(Severity.WARNING if piper.severity is Severity.SOUND else Severity.FAULT, problem)
        yield piper
        return
    if piper_wanted:
        yield _check_piper(sample)


def _check_piper(sample: str) -> Finding:
    from gm.loop.voices import PIPER
    from gm.voice.speech_engines import open_engine, piper_installed

    if not piper_installed():
        return Finding(Severity.WARNING, "doctor.no_piper", {"command": mending_command("piper-tts", "")})
    if not (folder := library.installed(PIPER)):
        return Finding(Severity.WARNING, "doctor.no_piper_voice")
    try:
        return _speaks(open_engine("piper", next(folder.glob("*.onnx"))), "Piper", sample)
    except Problem as problem:
        return Finding.of(Severity.WARNING, problem)


def _speaks(engine: "SpeechEngine", name: str, sample: str) -> Finding:
    """Some drivers say only their first line whole."""
    with closing(engine):
        first, second = engine.render(sample, 1.0), engine.render(sample, 1.0)
    if second.seconds < _SHORTEST_REPEAT * first.seconds:
        raise Problem("doctor.voice_cut", name=name)
    return Finding(Severity.SOUND, "doctor.voice_speaks", {"name": name})
