"""Runs the hearing benchmark."""

import itertools
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gm.audio.files import read_clip
from gm.bench.apart import Apart, Contestant
from gm.bench.figures import HOUR, Figures
from gm.bench.party import Party, read_folder
from gm.bench.scenes import Scene, idle_scenes, scenes, silent_scene
from gm.bench.scoring import Afresh, Tally, tallied
from gm.hearing.engines.registry import default_threads
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.loop.choice import choose_engine
from gm.settings import Settings
from gm.soundcheck.labels import LabelKind, read_labels

OTHER_SNR = 12.0
"""For commands and asides, and for the long run."""
LONG_RUN_PAUSE = (15.0, 45.0)
"""Seconds between clips in the long run, about as in a game."""
LONG_RUN_CLIPS = 4
LONG_RUN_READINGS = 6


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


def measure_engine(plan: Plan, engine: str, model: Path | None) -> Figures:
    settings = Settings(engine=engine, model=model, threads=plan.threads)
    return _Bench(plan).figures(partial(_engine, settings), tuple(LabelKind), plan.hours)


def measure_baseline(plan: Plan, published: Path) -> Figures:
    """`published` holds Hugging Face's files of Whisper."""
    from gm.bench.stock_model import convert

    with tempfile.TemporaryDirectory() as folder:
        convert(published, Path(folder))
        return _Bench(plan).figures(partial(_baseline, Path(folder), plan.threads), (LabelKind.CALL,), 0)


def _engine(settings: Settings) -> Contestant:
    book = Phrasebook.load()
    engine = choose_engine(settings, book, lambda problem: print(book.explain(problem), file=sys.stderr))
    listener = partial(Listener, engine, book)
    return Contestant(engine.name, Afresh(listener), listener())


def _baseline(model: Path, threads: int | None) -> Contestant:
    from gm.bench.baseline import Baseline

    hearer = Baseline(model, Phrasebook.load(), threads or default_threads())
    return Contestant("baseline", hearer, hearer)


def _progress(step: str) -> None:
    if sys.stderr.isatty():
        print(step, file=sys.stderr)


class _Bench:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._understanding = plan, Understanding(Phrasebook.load())
        self._clips = {clip: read_clip(plan.clips / clip.file) for clip in read_labels(plan.clips)}
        made_up = Party.made_up(list(self._clips.values()))
        self._party = Party(
            read_folder(plan.talk) if plan.talk else made_up.talk,
            read_folder(plan.noise) if plan.noise else made_up.noises,
            read_folder(plan.rooms) if plan.rooms else made_up.rooms,
        )

    def figures(self, make: Callable[[], Contestant], kinds: tuple[LabelKind, ...], hours: float) -> Figures:
        plan = self._plan
        table = max((clip.expectation for clip in self._clips), key=lambda expectation: len(expectation.players))
        results: dict[tuple[LabelKind, float], Tally] = {}
        with closing(Apart()) as apart:
            name, measure = apart.load(make), partial(tallied, apart.play, understanding=self._understanding)
            for kind in kinds:
                chosen = [clip for clip in self._clips if clip.kind is kind][
                    :: plan.every if kind is LabelKind.CALL else 1
                ]
                clips = {clip: self._clips[clip] for clip in chosen}
                for snr in (plan.snrs if kind is LabelKind.CALL else (OTHER_SNR,)) if clips else ():
                    _progress(f"{name}: {len(clips)} {kind}s at {snr:g} dB")
                    results[kind, snr] = measure(scenes(clips, self._party, snr, plan.seed))
            _progress(f"{name}: audio with nothing to score")
            idle = measure(idle_scenes(self._party, table, plan.idle_seconds, plan.seed))
            silent = measure([silent_scene(table, min(plan.idle_seconds, 60))])
            long_run = tuple(self._long_run(apart, hours)) if hours else ()
            return Figures(name, results, idle, silent, apart.peak_megabytes, long_run)

    def _long_run(self, apart: Apart, hours: float) -> Iterator[tuple[float, float]]:
        """One listener through every table and phase, again and again."""
        evening, heard = self._evening(), 0.0
        for reading in range(1, LONG_RUN_READINGS + 1):
            while heard < hours * HOUR * reading / LONG_RUN_READINGS:
                apart.play(scene := next(evening), lasting=True)
                heard += scene.seconds
            yield heard / HOUR, apart.megabytes()

    def _evening(self) -> Iterator[Scene]:
        clips = list(self._clips)
        for turn in itertools.count():
            some = [clips[(turn * 7 * LONG_RUN_CLIPS + i) % len(clips)] for i in range(LONG_RUN_CLIPS)]
            yield from scenes({clip: self._clips[clip] for clip in some}, self._party, OTHER_SNR, turn, LONG_RUN_PAUSE)
