"""Runs the hearing benchmark. Each listener gets a process of its own, so that its memory is its own."""

import itertools
import multiprocessing
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import psutil

from gm.audio.files import read_clip
from gm.bench.clips import Kind, read_labels
from gm.bench.party import Party, read_folder
from gm.bench.report import HOUR, Figures
from gm.bench.scenes import Scene, idle_scenes, scenes, silent_scene
from gm.bench.scoring import Afresh, Hearer, Tally, measure
from gm.hearing import engines
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.problem import Problem

OTHER_SNR = 12.0
"""For commands and asides, and for the long run."""
LONG_RUN_PAUSE = (15.0, 45.0)
"""Seconds between clips in the long run, about as in a game."""
LONG_RUN_CLIPS = 4
LONG_RUN_READINGS = 6
MEGABYTE = 1e6


@dataclass(frozen=True)
class Plan:
    clips: Path
    noise: Path | None
    talk: Path | None
    rooms: Path | None
    snrs: tuple[float, ...]
    seed: int
    every: int
    idle_seconds: float
    hours: float
    threads: int | None


def measure_engine(plan: Plan, model: Path, larger: Path | None) -> Figures:
    return _apart(_measure_engine, plan, model, larger)


def measure_baseline(plan: Plan, published: Path) -> Figures:
    """`published` holds Hugging Face's files of Whisper."""
    from gm.bench.stock_model import convert

    with tempfile.TemporaryDirectory() as folder:
        convert(published, Path(folder))
        return _apart(_measure_baseline, plan, Path(folder))


def _apart(work: Callable[..., Figures], *arguments: object) -> Figures:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        result = pool.submit(_caught, work, *arguments).result()
    if isinstance(result, Figures):
        return result
    raise Problem(result[0], **result[1])


def _caught(work: Callable[..., Figures], *arguments: object) -> Figures | tuple[str, dict[str, object]]:
    try:
        return work(*arguments)
    except Problem as problem:  # it cannot be pickled as it is
        return problem.key, problem.details


def _measure_engine(plan: Plan, model: Path, larger: Path | None) -> Figures:
    bench = _Bench(plan)
    engine = engines.load_engine(engines.engine_for(model), model, plan.threads)
    reinforced = larger is not None and engines.reinforce(engine, lambda: larger)
    hearer = Afresh(lambda: Listener(engine, bench.book))
    name = f"{engine.name}{' + small' * reinforced}"
    return bench.figures(name, hearer, tuple(Kind), Listener(engine, bench.book))


def _measure_baseline(plan: Plan, model: Path) -> Figures:
    from gm.bench.baseline import Baseline

    bench = _Bench(plan)
    hearer = Baseline(model, bench.book, plan.threads or min(os.cpu_count() or 1, engines.MAX_THREADS))
    return bench.figures("baseline", hearer, (Kind.CALL,), None)


def _progress(step: str) -> None:
    if sys.stderr.isatty():
        print(step, file=sys.stderr)


class _Bench:
    def __init__(self, plan: Plan) -> None:
        self._plan, self.book = plan, Phrasebook.load()
        self._understanding = Understanding(self.book)
        self._clips = {clip: read_clip(plan.clips / clip.file) for clip in read_labels(plan.clips)}
        made_up = Party.made_up(list(self._clips.values()))
        self._party = Party(
            read_folder(plan.talk) if plan.talk else made_up.talk,
            read_folder(plan.noise) if plan.noise else made_up.noises,
            read_folder(plan.rooms) if plan.rooms else made_up.rooms,
        )
        material = [*self._clips.values(), *self._party.talk, *self._party.noises]
        self._material, self._peak = sum(audio.nbytes for audio in material), 0.0

    def figures(self, name: str, hearer: Hearer, kinds: tuple[Kind, ...], lasting: Hearer | None) -> Figures:
        plan, done = self._plan, threading.Event()
        table = max((clip.expectation for clip in self._clips), key=lambda expectation: len(expectation.players))
        threading.Thread(target=self._watch, args=[done], daemon=True).start()
        results: dict[tuple[Kind, float], Tally] = {}
        for kind in kinds:
            chosen = [clip for clip in self._clips if clip.kind is kind][:: plan.every if kind is Kind.CALL else 1]
            clips = {clip: self._clips[clip] for clip in chosen}
            for snr in (plan.snrs if kind is Kind.CALL else (OTHER_SNR,)) if clips else ():
                _progress(f"{name}: {len(clips)} {kind}s at {snr:g} dB")
                results[kind, snr] = measure(hearer, scenes(clips, self._party, snr, plan.seed), self._understanding)
        _progress(f"{name}: audio with nothing to score")
        idle = measure(hearer, idle_scenes(self._party, table, plan.idle_seconds, plan.seed), self._understanding)
        silent = measure(hearer, [silent_scene(table, min(plan.idle_seconds, 60))], self._understanding)
        long_run = tuple(self._long_run(lasting)) if lasting and plan.hours else ()
        done.set()
        return Figures(name, results, idle, silent, self._peak, long_run)

    def _megabytes(self) -> float:
        """Without the recordings that the benchmark itself holds."""
        return (psutil.Process().memory_info().rss - self._material) / MEGABYTE

    def _watch(self, done: threading.Event) -> None:
        while not done.wait(0.1):
            self._peak = max(self._peak, self._megabytes())

    def _long_run(self, hearer: Hearer) -> Iterator[tuple[float, float]]:
        """One listener through every table and phase, again and again."""
        evening, heard = self._evening(), 0.0
        for reading in range(1, LONG_RUN_READINGS + 1):
            while heard < self._plan.hours * HOUR * reading / LONG_RUN_READINGS:
                heard += measure(hearer, [next(evening)], self._understanding).audio_seconds
            yield heard / HOUR, self._megabytes()

    def _evening(self) -> Iterator[Scene]:
        """Without talkers and roars, which would make it take ten times as long."""
        clips, room = list(self._clips), self._party.hushed()
        for turn in itertools.count():
            some = [clips[(turn * 7 * LONG_RUN_CLIPS + i) % len(clips)] for i in range(LONG_RUN_CLIPS)]
            yield from scenes({clip: self._clips[clip] for clip in some}, room, OTHER_SNR, turn, LONG_RUN_PAUSE)
