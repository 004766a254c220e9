"""Plays scenes to a listener, and marks what it heard."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from typing import Protocol

from gm.bench.scenes import Scene
from gm.hearing.audio_format import RATE, Samples
from gm.hearing.heard import Heard
from gm.language.understanding import Understanding
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Call, Command, Guess, Intent, Names, NoMatch, Remark, Swap, Undo, Unsure
from gm.messages.risk import Risk, is_read_back, risk_of
from gm.soundcheck.labels import Clip, LabelKind

BLOCK = RATE // 50
TOO_LATE = 4.0
"""Seconds after a clip at which the table has given up on it."""


class Hearer(Protocol):
    def expect(self, expectation: Expectation) -> None: ...
    def feed(self, block: Samples) -> list[Heard]: ...
    def flush(self) -> list[Heard]: ...


class Afresh:
    """A new listener for each scene, since one scene's noise floor has nothing to do with the next's."""

    def __init__(self, make: Callable[[], Hearer]) -> None:
        self._make, self._listener = make, make()

    def expect(self, expectation: Expectation) -> None:
        self._listener = self._make()
        self._listener.expect(expectation)

    def feed(self, block: Samples) -> list[Heard]:
        return self._listener.feed(block)

    def flush(self) -> list[Heard]:
        return self._listener.flush()


class Mark(StrEnum):
    RIGHT = "right"
    ASKED = "asked"
    MISSED = "missed"
    WRONG = "wrong"


@dataclass
class Tally:
    marks: Counter[Mark] = field(default_factory=Counter)
    """One for each clip. An aside is right when it is ignored."""
    false_entries: int = 0
    needless_questions: int = 0
    """These two count what belongs to no clip."""
    inverted_guesses: int = 0
    delays: list[float] = field(default_factory=list)
    audio_seconds: float = 0.0
    cpu_seconds: float = 0.0
    faults: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Event:
    heard: Heard
    fed: float
    """How much audio had been fed."""
    due: float
    """When it would have come in real time, with the decoding and its backlog."""


Playing = tuple[list[_Event], float]
"""What was heard in a scene, and the CPU seconds that it took."""


def play(hearer: Hearer, scene: Scene) -> Playing:
    began = time.process_time()
    return list(_played(hearer, scene)), time.process_time() - began


def measure(hearer: Hearer, scenes: Iterable[Scene], understanding: Understanding) -> Tally:
    return tallied(partial(play, hearer), scenes, understanding)


def tallied(player: Callable[[Scene], Playing], scenes: Iterable[Scene], understanding: Understanding) -> Tally:
    tally = Tally()
    for scene in scenes:
        events, cpu_seconds = player(scene)
        tally.cpu_seconds += cpu_seconds
        tally.audio_seconds += scene.seconds
        _mark(scene, events, understanding, tally)
    return tally


def _played(hearer: Hearer, scene: Scene) -> Iterator[_Event]:
    hearer.expect(scene.expectation)
    due = 0.0
    for start in range(0, len(scene.audio) + BLOCK, BLOCK):
        block, fed, began = scene.audio[start : start + BLOCK], (start + BLOCK) / RATE, time.perf_counter()
        all_heard = hearer.feed(block) if len(block) else hearer.flush()
        due = max(due, fed) + time.perf_counter() - began
        yield from (_Event(heard, fed, due) for heard in all_heard)


def _mark(scene: Scene, events: list[_Event], understanding: Understanding, tally: Tally) -> None:
    for cue in reversed(scene.cues):
        wanted = wanted_intents(cue.clip, understanding)
        # A late event still belongs to its own clip as long as the next is being said.
        own = [event for event in events if (cue.start + cue.end) / 2 < event.fed < cue.end + TOO_LATE]
        events = [event for event in events if event not in own]
        hit = next((event for event in own if wanted and _plain(event.heard.intents) == wanted), None)
        others = [intent for event in own for intent in _plain(event.heard.intents) if intent not in wanted]
        mark = Mark.RIGHT if hit or not wanted else Mark.MISSED
        if any(_enters(intent, scene.expectation) for intent in others):
            mark = Mark.WRONG
        elif not hit and any(_asks(intent, scene.expectation) for intent in others):
            mark = Mark.ASKED
        tally.marks[mark] += 1
        tally.delays += [hit.due - cue.end] if hit else []
        tally.inverted_guesses += bool(_guesses(wanted) and _guesses(others) - _guesses(wanted))
        if mark is not Mark.RIGHT:
            tally.faults.append(f'{mark}: "{cue.clip.text}" ({cue.clip.file}) {[event.heard.why for event in own]}')
    for event in events:
        entries = sum(_enters(intent, scene.expectation) for intent in event.heard.intents)
        questions = sum(_asks(intent, scene.expectation) for intent in event.heard.intents)
        tally.false_entries += entries
        tally.needless_questions += questions
        tally.faults += [f"unprompted at {event.fed:.1f} s: {event.heard.why}"] * bool(entries or questions)


def wanted_intents(clip: Clip, understanding: Understanding) -> tuple[Intent, ...]:
    if clip.kind is LabelKind.CALL and clip.outcome:
        return _plain([Call(clip.players, clip.outcome)])
    return _plain(understanding.read(clip.text, clip.expectation)) if clip.kind is LabelKind.COMMAND else ()


def _plain(intents: Iterable[Intent]) -> tuple[Intent, ...]:
    return tuple(
        replace(intent, players=tuple(sorted(intent.players))) if isinstance(intent, Call | Names | Undo) else intent
        for intent in intents
        if intent is not Remark.ADDRESSED
    )


def _guesses(intents: Iterable[Intent]) -> set[bool]:
    return {isinstance(intent, Guess) and intent.match for intent in intents if isinstance(intent, Guess | NoMatch)}


def _asks(intent: Intent, expectation: Expectation) -> bool:
    if isinstance(intent, Call):
        return intent.rival is not None or (len(intent.players) != 2 and not expectation.duo)
    return intent in (Swap(None), Remark.HALF_HEARD) or isinstance(intent, Unsure) or is_read_back(intent)


def _enters(intent: Intent, expectation: Expectation) -> bool:
    """Whether it changes the game."""
    if intent in (Command.YES, Command.NO):
        return expectation.answer is not None
    if isinstance(intent, Names):
        return expectation.answer is not None or expectation.phase is Phase.TIE
    return risk_of(intent) >= Risk.GAME and not _asks(intent, expectation)
