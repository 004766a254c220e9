"""What the model made of each sentence that the listener reported, with what was said. It is slow, so it is cached."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from gm.bench.scenes import Scene, SceneCue
from gm.hearing.engine import Engine
from gm.hearing.listener import Listener
from gm.hearing.look import Look
from gm.hearing.readings import Reading, Transcript
from gm.hearing.retries import Try
from gm.hearing.window import Window
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Expectation
from gm.messages.utterance import Span


@dataclass(frozen=True)
class Example:
    readings: list[Reading]
    transcript: Transcript
    window: Window
    """Without its audio."""
    earlier: Try | None
    expectation: Expectation
    cues: tuple[SceneCue, ...]
    """Those that overlap the words."""


def examples(engine: Engine, book: Phrasebook, scenes: Iterable[Scene], cache: Path) -> Iterator[Example]:
    cache.mkdir(parents=True, exist_ok=True)
    for number, scene in enumerate(scenes):
        path = cache / f"{number:03}.pickle"
        if not path.exists():
            path.write_bytes(pickle.dumps(_played(engine, book, scene)))
        yield from pickle.loads(path.read_bytes())


def _played(engine: Engine, book: Phrasebook, scene: Scene) -> list[Example]:
    looks: list[Look] = []
    listener = Listener(engine, book, looks.append)
    listener.expect(scene.expectation)
    listener.feed(scene.audio)
    listener.flush()
    return [_example(look, look.said, scene) for look in looks if look.said and not look.objection]


def _example(look: Look, said: Span, scene: Scene) -> Example:
    cues = tuple(cue for cue in scene.cues if cue.start < said.end and said.start < cue.end)
    window = replace(look.window, audio=look.window.audio[:0].copy())
    return Example(look.readings, look.transcript, window, look.earlier, scene.expectation, cues)
