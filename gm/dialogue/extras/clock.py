"""A game against the clock. Only the time ends it: when a pile runs out, the host goes on counting."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from gm.dialogue.core.phases import RUNNING, Moment
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import after
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Cancel, Later, Record, Say, Steps, refuse, say
from gm.dialogue.extras.extra import WayToEnd
from gm.messages.expectation import Phase
from gm.messages.intents import ChooseExtra
from gm.messages.line import Line, Priority, line
from gm.messages.snapshot import GameClock, Snapshot
from gm.rules.events import Ended, Ending, EndingChosen, Noted

# In seconds
USUAL, SHORTEST, LONGEST = 300, 30, 3600
WARNINGS = (60, 10)
SAVED_EVERY = 10  # the most that a power cut gives back
OVERTIME = 30  # when the table takes the end back


class _Timer(Enum):
    NEXT_MARK = auto()


class AgainstTheClock(WayToEnd):
    name = "clock"
    speaks_first = True

    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._zero: float | None = None  # while it runs: the time at which it would have shown nothing played
        self._runs_for: tuple[int, Ending] | None = None  # the game's place in the evening, and its ending

    def choose(self, choice: ChooseExtra) -> Steps:
        """In mid-game the time counts from now."""
        seconds = USUAL if choice.amount is None else choice.amount
        if not SHORTEST <= seconds <= LONGEST:
            return [refuse(line("clock.out_of_range", shortest=_spoken(SHORTEST), longest=_spoken(LONGEST)))]
        running = self.state.phase in RUNNING
        said = line("clock.from_now" if running else "clock.chosen", time=_spoken(seconds))
        this_game = self._ending(round(self._played) + seconds) if running else None
        return self.end_by(self._ending(seconds), said, this_game=this_game)

    def amount(self, chosen: int) -> object:
        return _spoken(chosen)

    def status(self) -> list[Line]:
        if self.state.phase in RUNNING and self._timed:
            return [line("clock.left", time=_spoken(max(1, self._left)))]
        return [line("clock.chosen", time=_spoken(self.state.evening.ending.amount))]

    def shown(self, snapshot: Snapshot) -> Snapshot:
        state = self.state
        if self._timed:
            return replace(snapshot, clock=GameClock(state.game.ending.amount, self._left, self._zero is not None))
        if not state.in_game and (ending := state.evening.ending).name == self.name:
            return replace(snapshot, clock=GameClock(ending.amount, ending.amount, running=False))
        return snapshot

    @after(Moment.CHANGED)
    def follow_the_game(self) -> Steps:
        """It runs while a timed game is being played, however that came about."""
        state = self.state
        runs = self._timed and state.phase is Phase.PLAYING and not state.leaving
        runs_for = (len(state.evening.games), state.game.ending) if runs else None
        if runs_for == self._runs_for:
            return
        yield from self._stop()
        if runs and not self._left:
            yield Record(EndingChosen(self._ending(round(self._played) + OVERTIME), this_game=True))
            yield Record(EndingChosen(state.evening.ending))
            yield say(line("clock.overtime", time=_spoken(OVERTIME)))
        if runs:
            self._zero = state.now - self._played
            self._runs_for = len(state.evening.games), self.state.game.ending
            yield self._wait_for_next_mark(self._left)

    def _stop(self) -> Steps:
        state = self.state
        if self._runs_for and self._runs_for[0] == len(state.evening.games) and not state.game.abandoned:
            yield from self._save()
        self._zero = self._runs_for = None
        yield Cancel(_Timer.NEXT_MARK)

    def _save(self) -> Steps:
        played = round(self._played)
        if self.state.game.noted(self.name)[-1:] != [played]:
            yield Record(Noted(self.name, played))

    def _wait_for_next_mark(self, left: int) -> Later:
        mark = (left - 1) // SAVED_EVERY * SAVED_EVERY
        delay = self.state.game.ending.amount - mark - self._played
        return Later(lambda: self._at_mark(mark), max(0.0, delay), _Timer.NEXT_MARK, at_once=True)

    def _at_mark(self, left: int) -> Steps:
        yield from self._save()
        if not left:
            yield Record(Ended())
            yield from announce(self._current, line("clock.over"))
            return
        if left in WARNINGS:
            yield Say([line("clock.warning", time=_spoken(left))], Priority.COMMENTARY, repeat=())
        yield self._wait_for_next_mark(left)

    def _ending(self, seconds: int) -> Ending:
        return Ending(self.name, seconds, empty_piles=())

    @property
    def _timed(self) -> bool:
        return self.state.in_game and self.state.game.ending.name == self.name

    @property
    def _played(self) -> float:
        if self._zero is not None:
            return self.state.now - self._zero
        saved = self.state.game.noted(self.name)
        return int(saved[-1]) if saved else 0

    @property
    def _left(self) -> int:
        return max(0, math.ceil(self.state.game.ending.amount - self._played))


def _spoken(seconds: int) -> tuple[Line, ...]:
    counts = dict(zip(("minutes", "seconds"), divmod(seconds, 60), strict=True))
    return tuple(line(f"clock.{unit}", count=count) for unit, count in counts.items() if count)
