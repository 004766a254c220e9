"""Chooses the recogniser and the voice, fetching their models once."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gm.language.phrasebook import Phrasebook
from gm.problem import Problem
from gm.store import models
from gm.store.settings import Settings

if TYPE_CHECKING:
    from gm.hearing.engine import Engine as Recogniser
    from gm.voice.engines import Engine as Speaker

MODELS = {"vosk": "vosk-it", "whisper": "whisper-base"}
PIPER = "piper-it"
Notice = Callable[[Problem], None]


def recogniser(name: str, threads: int | None) -> "Recogniser":
    from gm.hearing.engines import load_engine, prepare_whisper

    return load_engine(name, models.ensure(MODELS[name], prepare_whisper if name == "whisper" else None), threads)


def choose_recogniser(settings: Settings, book: Phrasebook, notice: Notice) -> "Recogniser":
    from gm.hearing import engines, selftest

    if settings.model:
        name = engines.engine_for(settings.model) if settings.engine == "auto" else settings.engine
        return engines.load_engine(name, settings.model, settings.threads)
    if chosen := models.remembered_engine() if settings.engine == "auto" else settings.engine:
        return recogniser(chosen, settings.threads)
    try:
        vosk = recogniser("vosk", settings.threads)
    except Problem:
        why = "cli.vosk_unavailable"
    else:
        if selftest.passes(vosk, book):
            models.remember_engine("vosk")
            return vosk
        why = "cli.vosk_failed"
    # Nothing is said or remembered until Whisper is in hand: with no network, its own fault is the one to tell.
    whisper = recogniser("whisper", settings.threads)
    notice(Problem(why))
    models.remember_engine("whisper")
    return whisper


def choose_voice(settings: Settings, notice: Notice) -> "Speaker":
    from gm.voice.engines import open_engine, piper_installed

    if settings.voice == "piper" and not piper_installed():
        raise Problem("cli.no_piper")
    tried = models.models_dir() / "piper-tried"  # so that a model that cannot be had is not asked for at every start
    worth_trying = piper_installed() and (models.installed(PIPER) or not tried.exists())
    if settings.voice == "piper" or (settings.voice == "auto" and worth_trying):
        try:
            return open_engine("piper", next(models.ensure(PIPER).glob("*.onnx")))
        except Problem:
            notice(Problem("cli.piper_unavailable"))
            with suppress(OSError):
                tried.touch()
    return open_engine("pyttsx3")
