"""What the first model made of each window of the tuning scenes, with what was said. It is slow, so it is cached."""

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

    def note(look: Look) -> None:
        span = look.window.span
        cues = tuple(cue for cue in scene.cues if cue.start < span.end and span.start < cue.end)
        window = replace(look.window, audio=look.window.audio[:0].copy())
        found.append(Example(tuple(look.readings), window, look.earlier, scene.expectation, cues))

    listener = Listener(engine, book, note)
    listener.expect(scene.expectation)
    listener.feed(scene.audio)
    listener.flush()
    return found
