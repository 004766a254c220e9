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
    from gm.voice.speech_engines import SpeechEngine, VoiceKind

_SHORTEST_REPEAT = 0.6  # of the first rendering's length


def check_voice(settings: Settings, sample: str) -> Iterator[Finding]:
    if settings.voice == "none":
        yield Finding(Severity.SOUND, "doctor.not_needed")
        return
    from gm.loop.voices import wanted_voices
    from gm.voice.speech_engines import SYSTEM, open_engine

    wanted = wanted_voices(settings)
    try:
        system = open_engine(SYSTEM.name)
        yield _speaks(system, system.voice, sample)
    except Problem as problem:
        others = [_check_natural(kind, sample) for kind in wanted if kind.model and kind.installed]
        if not others:
            raise
        one_speaks = any(finding.severity is Severity.SOUND for finding in others)
        yield Finding.of(Severity.WARNING if one_speaks else Severity.FAULT, problem)
        yield from others
        return
    yield from (_check_natural(kind, sample) for kind in wanted[: wanted.index(SYSTEM)])


def _check_natural(kind: "VoiceKind", sample: str) -> Finding:
    from gm.loop.voices import open_voice

    if not kind.installed:
        return Finding(Severity.WARNING, "doctor.no_piper", {"command": mending_command("piper-tts", "")})
    if not (folder := library.installed(kind.model)):
        return Finding(Severity.WARNING, "doctor.no_piper_voice")
    try:
        return _speaks(open_voice(kind, folder), kind.name.title(), sample)
    except Problem as problem:
        return Finding.of(Severity.WARNING, problem)


def _speaks(engine: "SpeechEngine", name: str, sample: str) -> Finding:
    """Some drivers say only their first line whole."""
    with closing(engine):
        first, second = engine.render(sample, 1.0), engine.render(sample, 1.0)
    if second.seconds < _SHORTEST_REPEAT * first.seconds:
        raise Problem("doctor.voice_cut", name=name)
    return Finding(Severity.SOUND, "doctor.voice_speaks", {"name": name})
