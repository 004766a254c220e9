"""All that a handler can know. It is frozen: only the executor makes the next one."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from gm.dialogue.core.dealer import Dealer
from gm.dialogue.core.preferences import Preferences, Talk
from gm.dialogue.core.setup import Setup
from gm.dialogue.core.steps import Timer
from gm.messages.effects import Recorded
from gm.messages.expectation import IN_GAME, Phase
from gm.messages.intents import Intent
from gm.messages.line import Line
from gm.messages.snapshot import OpenQuestion
from gm.messages.utterance import Span
from gm.rules.events import COLOURS, Adjusted, Counted, Event, Matched, Player, Revealed, Undoable
from gm.rules.family import AllGames
from gm.rules.games import DuoGame, Entry, Game, PartyGame
from gm.rules.ledger import Evening
from gm.rules.past import Chronicle, Past
from gm.rules.totals import Totals


@dataclass(frozen=True)
class Happening:
    """An event that the table could want to take back, with what it changed."""

    recorded: Recorded
    before: Evening
    preferences: Preferences
    """As they were before."""
    at: float
    cause: int
    """The same for all that one intent or one timer brought about."""

    @property
    def event(self) -> Event:
        return self.recorded.event


@dataclass(frozen=True)
class State:
    setup: Setup
    dealer: Dealer
    """The one part that is not frozen: whoever needs an action draws it."""
    evening: Evening
    preferences: Preferences
    seats: tuple[Player, ...]
    """Who plays the next game."""
    taught: bool
    phase: Phase = Phase.ASLEEP
    given: tuple[Player, ...] = ()
    """The names from the command line."""
    accepted: frozenset[str] = frozenset()
    """The names that get no more offers of a nickname."""
    dealt: tuple[str, ...] = ()
    """The next game's actions."""
    question: OpenQuestion | None = None
    now: float = 0.0
    span: Span = Span(0.0, 0.0)  # noqa: RUF009 (it is frozen)
    """Of the latest utterance."""
    addressed: bool = False
    """The latest utterance called the host by name."""
    tapped: bool = False
    """It was a button that answered the open question."""
    heard: Intent | None = None
    """The latest intent."""
    heard_at: float = -math.inf
    speaking: bool = False
    """The host has not finished all that it has to say."""
    timers: frozenset[Enum] = frozenset()
    """Those that are set."""
    happenings: tuple[Happening, ...] = ()
    """The latest ones of the game on the table, in order. A restart forgets them."""
    asked_after: int = -1
    """What `last_number` was when the host last asked something."""
    entered_at: Mapping[int, float] = field(default_factory=dict)
    """When each of the latest calls was entered or mended."""
    leaving: bool = False
    chronicle: Chronicle = field(default_factory=Chronicle)
    """What `past` has worked out already."""

    @property
    def game(self) -> Game:
        assert self.evening.game is not None
        return self.evening.game

    @property
    def party(self) -> PartyGame:
        assert isinstance(self.game, PartyGame)
        return self.game

    @property
    def duo(self) -> DuoGame:
        assert isinstance(self.game, DuoGame)
        return self.game

    @property
    def attentive(self) -> bool:
        return Timer.ATTENTION in self.timers

    @property
    def in_game(self) -> bool:
        return self.phase in IN_GAME

    @property
    def seated(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.seats)

    @property
    def players(self) -> tuple[Player, ...]:
        """Who can be named now. A leaver stays in the game that they began."""
        if not self.in_game:
            return self.seats
        known = {player.name: player for player in (*self.evening.away, *self.evening.table)}
        return tuple(known.get(name, Player(name)) for name in self.game.players)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def actions(self) -> dict[str, str]:
        if self.in_game:
            return self.game.actions
        return dict(zip(COLOURS, self.dealt, strict=False))

    @property
    def latest_first(self) -> list[Entry]:
        """A correction keeps its call's place in the game, and is still the latest entry."""
        return sorted(self.game.entries, key=lambda entry: -entry.number)

    @property
    def matches(self) -> list[tuple[int, Matched]]:
        """With their numbers, the latest first."""
        return [(entry.number, entry.event) for entry in self.latest_first if isinstance(entry.event, Matched)]

    @property
    def scoring(self) -> list[Undoable]:
        """The entries that changed a score, in the order of play."""
        kinds = (Revealed, Counted) if isinstance(self.game, DuoGame) else (Matched, Adjusted)
        return [event for event in self.game.events if isinstance(event, kinds)]

    @property
    def last(self) -> Recorded | None:
        """The latest event that the table could want to take back."""
        return self.happenings[-1].recorded if self.happenings else None

    @property
    def last_number(self) -> int:
        """It stays the same while nothing happens but the host's own bookkeeping."""
        return self.last.number if self.last else 0

    @property
    def since_last(self) -> float:
        """In seconds."""
        return self.now - self.happenings[-1].at if self.happenings else math.inf

    @property
    def talkative(self) -> bool:
        """False once the table has asked for less talk."""
        return self.preferences.talk is not Talk.LESS

    def pause(self, seconds: float) -> float:
        """Between two things to say. A host that can only answer says them in one go."""
        return 0.0 if self.setup.turn_based else seconds

    def all_games(self) -> AllGames:
        """Tonight's and those of every saved evening."""
        return self.setup.family().games(self.evening)

    def past(self) -> Past:
        """Of every game but the one on the table."""
        evening = replace(self.evening, games=self.evening.games[:-1]) if self.in_game else self.evening
        return self.chronicle.of(self.setup.family().games(evening).games)

    def first_unworn(self, *remarks: Line) -> list[Line]:
        """The first that can still be said in new words, if any."""
        return [said for said in remarks if not self.setup.is_worn(said.key)][:1]

    def anew(self, key: str, /, **details: object) -> Line:
        """A line that has to be said: in new words while it has any."""
        return Line(key, details, fresh=not self.setup.is_worn(key))

    def all_time(self) -> Totals:
        return self.setup.family().totals(self.evening)

    def duo_record(self, names: tuple[str, ...], *, before_last: bool = False) -> int:
        evening = self.evening.before_last_game if before_last else self.evening
        return self.setup.family().totals(evening).pair(names).lid
