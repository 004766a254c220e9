"""Chooses the voice: the system's own where that is good, and else a natural one, whose model is fetched once."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from gm.models import library, manifest
from gm.problem import Problem
from gm.settings import Settings
from gm.voice.speech_engines import SYSTEM, VOICES, ReplaceableEngine, SpeechEngine, VoiceKind, open_engine

Notice = Callable[[Problem], None]


def wanted_voices(settings: Settings) -> list[VoiceKind]:
    """The best first. Only on macOS and Windows is the system's voice good: elsewhere it is eSpeak."""
    if settings.voice != "auto":
        return list(dict.fromkeys([VOICES[settings.voice], SYSTEM]))
    natural = [kind for kind in VOICES.values() if kind is not SYSTEM]
    return [SYSTEM, *natural] if sys.platform in ("darwin", "win32") else [*natural, SYSTEM]


def choose_voice(settings: Settings, notice: Notice) -> SpeechEngine:
    """`notice` may be called from another thread. If no voice works, the fault of the system's is raised."""
    faults = {}
    for kind in wanted_voices(settings):
        named = kind.name == settings.voice
        if named and not kind.installed:
            raise Problem("cli.no_piper")
        if not kind.installed or (kind.model and not named and library.declined(kind.model)):
            continue
        try:
            return _opened(kind, notice, may_start_without=not named)
        except Problem as fault:
            faults[kind] = fault
            if kind.model:
                _tell_failure(fault, notice)
    raise faults[SYSTEM]


def open_voice(kind: VoiceKind, folder: Path) -> SpeechEngine:
    return open_engine(kind.name, next(folder.glob("*.onnx")))


def _opened(kind: VoiceKind, notice: Notice, may_start_without: bool) -> SpeechEngine:
    if not kind.model:
        return open_engine(kind.name)
    if may_start_without and not library.installed(kind.model):
        with suppress(Problem):  # with no voice to start with, the download has to come first
            engine = ReplaceableEngine(open_engine(SYSTEM.name))
            Thread(target=_fetch, args=(kind, engine, notice), name="voice download", daemon=True).start()
            return engine
    return open_voice(kind, library.ensure(kind.model))


def _fetch(kind: VoiceKind, engine: ReplaceableEngine, notice: Notice) -> None:
    notice(Problem("cli.fetching_voice", size=manifest.size_text(manifest.find(kind.model).size)))
    try:
        engine.replace(open_voice(kind, library.ensure(kind.model, progress=False)))
    except Problem as fault:
        _tell_failure(fault, notice)


def _tell_failure(fault: Problem, notice: Notice) -> None:
    notice(fault)
    notice(Problem("cli.piper_later"))
