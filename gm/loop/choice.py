"""Chooses the engine that hears, and fetches its models."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from gm import disk
from gm.hearing import selftest
from gm.hearing.engine import Engine
from gm.hearing.engines import pace
from gm.hearing.engines.registry import ENGINES, SMALL, Tier, load_engine, load_folder
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Expectation, Phase
from gm.models import library
from gm.problem import Problem
from gm.settings import Settings

Notice = Callable[[Problem], None]


def fetched_engine(tier: Tier, threads: int | None) -> Engine:
    return load_engine(tier, [library.ensure(model, kind.prepare) for model, kind in tier.models], threads)


def choose_engine(settings: Settings, book: Phrasebook, notice: Notice, *, quiet_room: bool = False) -> Engine:
    """In a `quiet_room` the small engine does, which spares the large download."""
    if settings.model:
        return load_folder(settings.model, settings.engine, settings.threads)
    if settings.engine != "auto":
        return fetched_engine(ENGINES[settings.engine], settings.threads)
    if quiet_room:
        return fetched_engine(SMALL, settings.threads)
    try:
        best = remembered_engine() or _timed(settings.threads, book)
    except Problem:
        if not any(map(is_installed, ENGINES.values())):
            raise
        best = next(filter(is_installed, ENGINES.values()))
    return _first_that_works(best, settings.threads, book, notice)


def other_engines(chosen: Engine, threads: int | None, book: Phrasebook) -> list[Engine]:
    """Those that are installed and that this machine keeps up with, for a soundcheck to compare."""
    others = [tier for tier in ENGINES.values() if tier.name != chosen.name and is_installed(tier)]
    measured = _pace(threads, book) if is_installed(SMALL) else 0.0
    engines = []
    for tier in others:
        if measured <= tier.slowest_pace and _fits_in_memory(tier):
            with suppress(Problem):  # `gm doctor` names a broken model
                engines.append(fetched_engine(tier, threads))
    return engines


def remembered_engine() -> Tier | None:
    """The best engine that this machine keeps up with, or the one that a soundcheck found best."""
    with suppress(OSError, ValueError):
        return ENGINES.get(_choice_file().read_text("utf-8-sig").strip().lower())
    return None


def remember_engine(tier: Tier) -> None:
    """Silent on a bad disk: the choice is then made again at the next start."""
    with suppress(OSError):
        disk.write_atomically(_choice_file(), f"{tier.name}\n".encode())


def is_installed(tier: Tier) -> bool:
    return all(library.installed(model) for model, _ in tier.models)


def _choice_file() -> Path:
    """Not `engine.txt`: a choice in that file was made without measuring the machine."""
    return library.models_dir() / "best-engine.txt"


def _pace(threads: int | None, book: Phrasebook) -> float:
    return pace.pace(fetched_engine(SMALL, threads), Grammar(book, Expectation(Phase.ASLEEP)))


def _timed(threads: int | None, book: Phrasebook) -> Tier:
    best = pace.best_for(_pace(threads, book))
    remember_engine(best)
    return best


def _first_that_works(best: Tier, threads: int | None, book: Phrasebook, notice: Notice) -> Engine:
    """That one or a lighter one, and if none works, the small one however slow it is."""
    tiers = list(ENGINES.values())
    faults: list[Problem] = []
    for tier in dict.fromkeys([*tiers[tiers.index(best) :], SMALL]):
        if tier is not SMALL and any(library.declined(model) for model, _ in tier.models):
            continue
        try:
            engine = _checked(tier, threads, book)
        except Problem as fault:
            faults.append(fault)
            continue
        if faults:
            notice(Problem("hearing.other_tier", reason=book.explain(faults[0]), engine=tier.name))
        return engine
    raise faults[0]


def _fits_in_memory(tier: Tier) -> bool:
    return psutil.virtual_memory().available >= tier.megabytes * 1e6


def _checked(tier: Tier, threads: int | None, book: Phrasebook) -> Engine:
    if not _fits_in_memory(tier):
        raise Problem("hearing.no_memory", engine=tier.name)
    if tier is not SMALL:
        model, kind = tier.models[0]
        library.optional(model, kind.prepare)  # so that one which is refused for good is not asked for again
    engine = fetched_engine(tier, threads)
    if not tier.measured and not selftest.passes(engine, book):
        raise Problem("hearing.failed_selftest", engine=tier.name)
    return engine
