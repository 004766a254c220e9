"""Surprises: a few times in a game the host calls a twist, and a little later its end.

Each twist is noted in the journal by its text, and its end by an empty one, so a restart finds the one that is on.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from gm.dialogue.core.describing import action_lines
from gm.dialogue.core.phases import RUNNING, Moment
from gm.dialogue.core.routing import after
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Cancel, Later, Record, Say, Steps, recite, say
from gm.dialogue.extras.clock import AgainstTheClock
from gm.dialogue.extras.extra import Extra
from gm.messages.expectation import Phase
from gm.messages.intents import ChooseExtra
from gm.messages.line import Line, Priority, line
from gm.messages.snapshot import Snapshot
from gm.rules.events import COLOURS, ExtraSet, Noted, Swapped
from gm.rules.games import DuoGame, Game, PartyGame, piles

NAME = "surprises"
DOUBLE, NEW_ACTIONS = "double", "new_actions"  # the twists that change the ledger, and the keys of their lines
PER_GAME = 3
LEDGER_SHARE = 0.25  # of the draws

# In seconds
LENGTH = 20.0
LONGEST_WAIT = 40.0  # for the next twist, in a game that has no clock
SHORTEST_WAIT = 8.0
AFTER_AN_ENTRY = 5.0  # in which it may still be repeated or put right
AFTER_WORDS = 2.5
GLANCE = 1.0


class _Timer(Enum):
    GLANCE = auto()


class Surprises(Extra):
    name = NAME
    speaks_first = True

    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._random = random.Random(self.state.setup.seed)
        self._since = 0.0  # when play began, or the last twist ended

    def choose(self, choice: ChooseExtra) -> Steps:
        if not self.setting:
            yield Record(ExtraSet(self.name, 1))
        yield say(line("surprises.chosen"))

    def caption(self) -> Line | None:
        return line("surprises.caption") if self.setting else None

    def status(self) -> list[Line]:
        twist = self._twist_line()
        return [line("surprises.now", twist=twist)] if twist else super().status()

    def shown(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, twist=twist) if (twist := self._twist_line()) else snapshot

    @after(Moment.CHANGED)
    def follow_the_game(self) -> Steps:
        """A twist waits through a pause, and then has its whole time again."""
        state = self.state
        if not (self.setting and state.phase is Phase.PLAYING and not state.leaving):
            yield Cancel(_Timer.GLANCE)
            only_paused = self.setting and state.phase in RUNNING
            if state.in_game and not only_paused and _current_twist(state.game):
                yield Record(Noted(NAME, ""))
        elif _Timer.GLANCE not in state.timers:
            self._since = state.now
            yield from self._wait()

    def _wait(self) -> Steps:
        game = self.state.game
        if _current_twist(game):
            yield Later(self._end, LENGTH, _Timer.GLANCE)
        elif len(_twists(game)) < PER_GAME:
            yield Later(self._glance, GLANCE, _Timer.GLANCE, at_once=True)

    def _glance(self) -> Steps:
        if self._is_due() and self._is_lull():
            yield from self._call(self._draw())
        yield from self._wait()

    def _is_due(self) -> bool:
        """They are spread over the game: by its clock, or else by its tokens, with a limit for a slow table."""
        state = self.state
        game, waited = state.game, state.now - self._since
        if game.ending.name == AgainstTheClock.name:
            return waited >= max(SHORTEST_WAIT, (game.ending.amount - PER_GAME * LENGTH) / (PER_GAME + 1))
        bene, male = piles(len(game.players))
        used = max(1 - game.bene / bene, 1 - game.male / male if male else 0)
        return waited >= (SHORTEST_WAIT if used >= (len(_twists(game)) + 1) / (PER_GAME + 2) else LONGEST_WAIT)

    def _is_lull(self) -> bool:
        state = self.state
        if state.question or state.speaking or state.setup.may_hear_a_call():
            return False
        return state.since_last >= AFTER_AN_ENTRY and state.now - state.heard_at >= AFTER_WORDS

    def _draw(self) -> str:
        """One that tonight has seen least."""
        state = self.state
        possible = {DOUBLE: isinstance(state.game, PartyGame), NEW_ACTIONS: not state.preferences.own_cards}
        special = [twist for twist, fits in possible.items() if fits and twist not in _twists(state.game)]
        plain = [twist.text for twist in state.setup.twists if state.preferences.actions in twist.sets]
        if special and self._random.random() < LEDGER_SHARE:
            return self._random.choice(special)
        seen = [twist for game in state.evening.games for twist in _twists(game)]
        fewest = min(map(seen.count, plain))
        return self._random.choice([twist for twist in plain if seen.count(twist) == fewest])

    def _call(self, twist: str) -> Steps:
        state = self.state
        yield Record(Noted(NAME, twist))
        yield Say([line("surprises.call", twist=_line_of(twist))], Priority.COMMENTARY, gives_way=True)
        if twist == NEW_ACTIONS:
            for colour in COLOURS:
                yield Record(
                    Swapped(colour, state.dealer.draw(colour, state.preferences.actions, state.actions[colour]))
                )
            yield recite(lambda: action_lines(self.state))

    def _end(self) -> Steps:
        state = self.state
        if not self._is_lull():
            yield Later(self._end, GLANCE, _Timer.GLANCE, at_once=True)
            return
        twist, still_on = _current_twist(state.game), self._twist_line()
        yield Record(Noted(NAME, ""))
        if still_on and twist != NEW_ACTIONS:
            words = "surprises.double_over" if twist == DOUBLE else "surprises.over"
            yield Say([line(words if state.talkative else "surprises.over_brief")], Priority.COMMENTARY, repeat=())
        self._since = state.now
        yield from self._wait()

    def _twist_line(self) -> Line | None:
        state = self.state
        twist = _current_twist(state.game) if state.phase in RUNNING else ""
        return _line_of(twist) if twist and (twist != DOUBLE or is_doubling(state.game)) else None


def is_doubling(game: Game) -> bool:
    """Whether a perfect match would count double now."""
    if isinstance(game, DuoGame) or _current_twist(game) != DOUBLE:
        return False
    return not any(match.counts_double for match in game.matches)


def _twists(game: Game) -> list[str]:
    return [str(twist) for twist in game.noted(NAME) if twist]


def _current_twist(game: Game) -> str:
    noted = game.noted(NAME)
    return str(noted[-1]) if noted else ""


def _line_of(twist: str) -> Line:
    return line(f"surprises.{twist}") if twist in (DOUBLE, NEW_ACTIONS) else line("surprises.twist", text=twist)
