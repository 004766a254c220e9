"""Chooses the engine that hears, and fetches its model."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import psutil

from gm import disk
from gm.hearing import selftest
from gm.hearing.engine import Engine
from gm.hearing.engines import pace
from gm.hearing.engines.registry import ENGINES, SMALL, EngineKind, load_engine, load_folder
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Expectation, Phase
from gm.models import library, manifest
from gm.problem import Problem
from gm.settings import Settings

Notice = Callable[[Problem], None]
FetchLater = Callable[[EngineKind], None]
TIMED = "timed"
"""It follows the engine's name in the file of the choice. A name alone was chosen without timing that engine."""


def fetched_engine(kind: EngineKind, threads: int | None) -> Engine:
    return load_engine(kind, library.ensure(kind.model, kind.prepare), threads)


def choose_engine(
    settings: Settings, book: Phrasebook, notice: Notice, *, quiet_room: bool = False, later: FetchLater | None = None
) -> Engine:
    """In a `quiet_room` the small engine does, which spares the large download.

    With `later`, it also does for a start, and `later` is given the engine whose model is still to be fetched.
    """
    if settings.model:
        return load_folder(settings.model, settings.engine, settings.threads, notice)
    if settings.engine != "auto":
        return fetched_engine(ENGINES[settings.engine], settings.threads)
    if quiet_room:
        return fetched_engine(SMALL, settings.threads)
    return _first_that_works(settings.threads, book, notice, later)


def timed_engine(kind: EngineKind, threads: int | None, book: Phrasebook) -> Engine | None:
    """None if this machine does not keep up with it just now. If it does, that is remembered."""
    engine = _checked(kind, threads, book)
    if not _keeps_up(engine, kind, book):
        return None
    remember_engine(kind)
    return engine


def other_engines(chosen: Engine, threads: int | None, book: Phrasebook) -> list[Engine]:
    """Those that are installed and that this machine keeps up with, for a soundcheck to compare."""
    engines = []
    for kind in ENGINES.values():
        if kind.name != chosen.name and is_installed(kind) and _fits_in_memory(kind):
            with suppress(Problem):  # `gm doctor` names a broken model
                engine = fetched_engine(kind, threads)
                engines += [engine] * _keeps_up(engine, kind, book)
    return engines


def remembered_engine() -> EngineKind | None:
    """The best engine that this machine keeps up with, or the one that a soundcheck found best."""
    with suppress(OSError, ValueError):
        name, how = _choice_file().read_text("utf-8-sig").lower().split()
        return ENGINES.get(name) if how == TIMED else None
    return None


def remember_engine(kind: EngineKind) -> None:
    """Silent on a bad disk: the choice is then made again at the next start."""
    with suppress(OSError):
        disk.write_atomically(_choice_file(), f"{kind.name} {TIMED}\n".encode())


def is_installed(kind: EngineKind) -> bool:
    return bool(library.installed(kind.model))


def _choice_file() -> Path:
    return library.models_dir() / "best-engine.txt"


def _first_that_works(threads: int | None, book: Phrasebook, notice: Notice, later: FetchLater | None) -> Engine:
    """From the best down, or from the remembered one. If none works and keeps up, the small one however slow it is."""
    kinds, remembered = list(ENGINES.values()), remembered_engine()
    small = cache(partial(fetched_engine, SMALL, threads))
    faults: list[Problem] = []
    passed_over = False
    put_off: EngineKind | None = None
    for place, kind in enumerate([*kinds[kinds.index(remembered or kinds[0]) :], SMALL], 1):
        timed = not remembered and place <= len(kinds)
        if kind is not SMALL and library.declined(kind.model):
            passed_over = True
            continue
        if not is_installed(kind) and any(fault.details.get("model") == SMALL.model for fault in faults):
            continue  # where the small model cannot be had, no other can
        try:
            if timed and not is_installed(kind) and _is_too_large(kind, small, book):
                continue
            if later and _needs_a_long_download(kind):
                put_off, passed_over = put_off or kind, True
                continue
            engine = small() if kind is SMALL else _checked(kind, threads, book)
        except Problem as fault:
            faults.append(fault)
            continue
        if timed and not _keeps_up(engine, kind, book):
            del engine  # before the next is loaded
            continue
        if faults:
            notice(Problem("hearing.other_tier", reason=book.explain(faults[0]), engine=kind.name))
        elif timed and not passed_over:
            remember_engine(kind)
        if later and put_off:
            later(put_off)
        return engine
    raise faults[0]


def _needs_a_long_download(kind: EngineKind) -> bool:
    larger = manifest.find(kind.model).size > manifest.find(SMALL.model).size
    return larger and not is_installed(kind) and _fits_in_memory(kind)


def _is_too_large(kind: EngineKind, small: Callable[[], Engine], book: Phrasebook) -> bool:
    """Whether even the small engine is slower than this one may be, so that its download would be wasted."""
    return kind.slowest_pace < SMALL.slowest_pace and not _keeps_up(small(), kind, book)


def _keeps_up(engine: Engine, kind: EngineKind, book: Phrasebook) -> bool:
    return pace.pace(engine, Grammar(book, Expectation(Phase.ASLEEP))) <= kind.slowest_pace


def _fits_in_memory(kind: EngineKind) -> bool:
    return psutil.virtual_memory().available >= kind.megabytes * 1e6


def _checked(kind: EngineKind, threads: int | None, book: Phrasebook) -> Engine:
    if not _fits_in_memory(kind):
        raise Problem("hearing.no_memory", engine=kind.name)
    engine = fetched_engine(kind, threads)
    if not kind.measured and not selftest.passes(engine, book):
        raise Problem("hearing.failed_selftest", engine=kind.name)
    return engine
