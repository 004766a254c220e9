"""What the models made of each window of the tuning scenes, with what was said. It is slow, so it is cached."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from gm.bench.scenes import Cue, Scene
from gm.hearing.engine import Engine
from gm.hearing.listener import Listener
from gm.hearing.look import Look
from gm.hearing.readings import Readings
from gm.hearing.retries import Try
from gm.hearing.window import Window
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Expectation


@dataclass(frozen=True)
class Example:
    readings: tuple[Readings, ...]
    """The first model's alone, or all the models' on a window that left it in doubt."""
    window: Window
    """Without its audio."""
    earlier: Try | None
    expectation: Expectation
    cues: tuple[Cue, ...]
    """Those that overlap the window."""


def examples(engine: Engine, book: Phrasebook, scenes: Iterable[Scene], cache: Path) -> Iterator[Example]:
    """Another run with the same cache may work beside this one, and takes other scenes."""
    cache.mkdir(parents=True, exist_ok=True)
    for number, scene in enumerate(scenes):
        path = cache / f"{number:03}.pickle"
        if not path.exists():
            path.touch()
            path.write_bytes(pickle.dumps(_played(engine, book, scene)))
        if path.stat().st_size:
            yield from pickle.loads(path.read_bytes())


def _played(engine: Engine, book: Phrasebook, scene: Scene) -> list[Example]:
    found: list[Example] = []
    looks: list[Look] = []

    def note(look: Look) -> None:
        looks.append(look)
        found.append(_example(look, scene))

    listener = Listener(engine, book, note)
    listener.expect(scene.expectation)
    listener.feed(scene.audio)
    listener.flush()
    return found + [_example(look, scene) for look in looks if len(look.readings) > 1]


def _example(look: Look, scene: Scene) -> Example:
    span = look.window.span
    cues = tuple(cue for cue in scene.cues if cue.start < span.end and span.start < cue.end)
    window = replace(look.window, audio=look.window.audio[:0].copy())
    return Example(tuple(look.readings), window, look.earlier, scene.expectation, cues)
