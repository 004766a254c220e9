"""Chooses the voice: the system's own where that is good, and else Piper's, which is fetched once."""

import sys
from collections.abc import Callable

from gm.bundled import LANGUAGE
from gm.models import library
from gm.models.failures import PassingFailure
from gm.problem import Problem
from gm.settings import Settings
from gm.voice.speech_engines import SpeechEngine, open_engine, piper_installed

PIPER = f"piper-{LANGUAGE}"


def system_voice_is_good() -> bool:
    """Elsewhere it is eSpeak."""
    return sys.platform in ("darwin", "win32")


def choose_voice(settings: Settings, notice: Callable[[Problem], None]) -> SpeechEngine:
    if settings.voice == "piper" and not piper_installed():
        raise Problem("cli.no_piper")
    if settings.voice == "pyttsx3" or not piper_installed():
        return open_engine("pyttsx3")
    if settings.voice == "piper" or not system_voice_is_good():
        return _piper(settings, notice) or open_engine("pyttsx3")
    try:
        return open_engine("pyttsx3")
    except Problem:  # such as a Windows with no Italian voice
        if piper := _piper(settings, lambda problem: None):
            return piper
        raise


def _piper(settings: Settings, notice: Callable[[Problem], None]) -> SpeechEngine | None:
    fetch = library.ensure if settings.voice == "piper" else library.optional
    try:
        if folder := fetch(PIPER):
            return open_engine("piper", next(folder.glob("*.onnx")))
    except PassingFailure:
        notice(Problem("cli.piper_later"))
    except Problem:
        notice(Problem("cli.piper_unavailable"))
    return None
