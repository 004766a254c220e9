"""Chooses the voice, fetching Piper's once."""

from collections.abc import Callable

from gm.models import library
from gm.problem import Problem
from gm.settings import Settings
from gm.voice.engines import Engine, open_engine, piper_installed

PIPER = "piper-it"


def choose_voice(settings: Settings, notice: Callable[[Problem], None]) -> Engine:
    if settings.voice == "piper" and not piper_installed():
        raise Problem("cli.no_piper")
    if settings.voice == "piper" or (settings.voice == "auto" and piper_installed()):
        try:
            folder = library.ensure(PIPER) if settings.voice == "piper" else library.optional(PIPER)
            if folder:
                return open_engine("piper", next(folder.glob("*.onnx")))
        except Problem:
            notice(Problem("cli.piper_unavailable"))
    return open_engine("pyttsx3")
