"""Chooses the recogniser, fetching its models once."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gm.language.phrasebook import Phrasebook
from gm.models import library
from gm.problem import Problem
from gm.settings import Settings

if TYPE_CHECKING:
    from gm.hearing.engine import Engine as Recogniser

MODELS = {"vosk": "vosk-it", "whisper": "whisper-base"}
LARGER = "whisper-small"
Notice = Callable[[Problem], None]


def recogniser(name: str, threads: int | None) -> "Recogniser":
    from gm.hearing.engines import load_engine, prepare_whisper

    return load_engine(name, library.ensure(MODELS[name], prepare_whisper if name == "whisper" else None), threads)


def choose_recogniser(settings: Settings, book: Phrasebook, notice: Notice) -> "Recogniser":
    from gm.hearing import engines, selftest

    if settings.model:
        name = engines.engine_for(settings.model) if settings.engine == "auto" else settings.engine
        return engines.load_engine(name, settings.model, settings.threads)
    if chosen := library.remembered_engine() if settings.engine == "auto" else settings.engine:
        return recogniser(chosen, settings.threads)
    try:
        vosk = recogniser("vosk", settings.threads)
    except Problem:
        why = "cli.vosk_unavailable"
    else:
        if selftest.passes(vosk, book):
            library.remember_engine("vosk")
            return vosk
        why = "cli.vosk_failed"
    # Nothing is said or remembered until Whisper is in hand: with no network, its own fault is the one to tell.
    whisper = recogniser("whisper", settings.threads)
    notice(Problem(why))
    library.remember_engine("whisper")
    return whisper


def add_second_opinion(engine: "Recogniser", notice: Notice) -> None:
    """Gives Whisper a larger model for its doubts, on a machine that is fast enough."""
    from gm.hearing.engines import prepare_whisper, reinforce

    try:
        reinforce(engine, lambda: _optional(LARGER, prepare_whisper))
    except _AlreadyTried:
        pass
    except Problem:
        notice(Problem("cli.larger_unavailable"))


class _AlreadyTried(Exception):
    pass


def _optional(model: str, prepare: library.Prepare | None = None) -> Path:
    """A model that the game can do without is asked for once: later starts make no request, and removal sticks."""
    if folder := library.installed(model):
        return folder
    tried = library.models_dir() / f"{model}.tried"
    if tried.exists():
        raise _AlreadyTried
    try:
        folder = library.ensure(model, prepare)
    except Problem:
        _mark(tried)
        raise
    _mark(tried)
    return folder


def _mark(tried: Path) -> None:
    with suppress(OSError):
        tried.touch()
