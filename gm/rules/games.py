"""The two kinds of game. Each holds a log of entries; who plays, the scores, the piles and the winners are derived."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from gm.rules.events import (
    COLOURS,
    Adjusted,
    Counted,
    Ended,
    Ending,
    Joined,
    Matched,
    Noted,
    Pile,
    Revealed,
    Swapped,
    TieBroken,
    Undoable,
)
from gm.rules.outcome import Outcome
from gm.rules.piles import DUO_TOKENS as DUO_TOKENS
from gm.rules.piles import Stock, count_tokens
from gm.rules.piles import piles as piles

MIN_PLAYERS, MAX_PLAYERS = 2, 8


def duo_reward(guess: bool, outcome: Outcome) -> int:
    """The tokens that a round moves into the lid. None at all loses the game."""
    if outcome is Outcome.NONE:
        return 0 if guess else 1
    return outcome.points if guess else 0


def gain(event: Undoable, player: str) -> int:
    """What an entry adds to a player's score."""
    if isinstance(event, Matched) and player in event.players:
        return event.points
    if isinstance(event, Adjusted) and event.player == player:
        return event.points
    return 0


def players_in(event: Undoable) -> tuple[str, ...]:
    match event:
        case Matched(players) | TieBroken(players):
            return players
        case Adjusted(player) | Joined(player):
            return (player,)
    return ()


@dataclass(frozen=True)
class Entry:
    number: int
    event: Undoable
    earlier: tuple[Undoable, ...] = ()
    """What it was before each correction."""
    removed_by: int = 0
    """The number of the undo that took it back."""
    tied: frozenset[str] = frozenset()
    """The players between whom a verdict chose."""


@dataclass(frozen=True)
class _Game:
    starters: tuple[str, ...]
    first_actions: tuple[str, ...]
    log: tuple[Entry, ...] = ()
    """In the order of play. A correction keeps its entry's place, and so does an entry that is taken back."""
    paused: bool = False
    abandoned: bool = False
    ending: Ending = field(default_factory=Ending)
    head_starts: dict[str, int] = field(default_factory=dict)
    notes: tuple[Noted, ...] = ()

    def noted(self, extra: str) -> list[int | str]:
        """What that extra has noted, in order."""
        return [note.value for note in self.notes if note.extra == extra]

    @cached_property
    def deciding(self) -> frozenset[int]:
        """The entries that the result rests on."""
        kept = (entry for entry in self.log if not entry.removed_by)
        return frozenset(entry.number for entry in kept if not isinstance(entry.event, Swapped | TieBroken))

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """Those that stand."""
        return tuple(entry for entry in self.log if not entry.removed_by and self.is_current(entry))

    @cached_property
    def events(self) -> tuple[Undoable, ...]:
        return tuple(entry.event for entry in self.entries)

    @cached_property
    def players(self) -> tuple[str, ...]:
        joined = [e.event.player for e in self.log if isinstance(e.event, Joined) and not e.removed_by]
        return (*self.starters, *joined)

    @property
    def actions(self) -> dict[str, str]:
        swaps = {event.colour: event.action for event in self.events if isinstance(event, Swapped)}
        return dict(zip(COLOURS, self.first_actions, strict=True)) | swaps

    @property
    def ended(self) -> bool:
        """By the table or the clock, and not by the tokens."""
        return Ended() in self._kept

    @cached_property
    def _kept(self) -> tuple[Undoable, ...]:
        """The events that were not taken back, whether or not a verdict among them still holds."""
        return tuple(entry.event for entry in self.log if not entry.removed_by)

    def is_current(self, entry: Entry) -> bool:
        """False for a verdict that no longer holds."""
        return True

    def entry(self, number: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.number == number), None)

    def place_of(self, number: int) -> int:
        """Where an entry is in the log. A correction gives it a new number, and keeps its place."""
        return next(place for place, entry in enumerate(self.log) if entry.number == number)

    def removed(self) -> list[Entry]:
        """The entries that were taken back, the latest undo first."""
        return sorted((entry for entry in self.log if entry.removed_by), key=lambda entry: -entry.removed_by)


@dataclass(frozen=True)
class PartyGame(_Game):
    """Three to eight players, each for themselves."""

    duel: tuple[str, ...] = ()
    """The tie-break's actions. A text is empty while the jury keeps its choice to itself."""

    @cached_property
    def matches(self) -> tuple[Matched, ...]:
        return tuple(event for event in self._kept if isinstance(event, Matched))

    @cached_property
    def tokens(self) -> Stock:
        return count_tokens(len(self.starters), self._kept)

    @property
    def scores(self) -> dict[str, int]:
        return {name: self.tokens.score(name) + self.head_starts.get(name, 0) for name in self.players}

    def history(self, player: str) -> tuple[int, ...]:
        """The score at the start, and after each entry that changed anybody's."""
        gains = (gain(event, player) for event in self.events if isinstance(event, Matched | Adjusted))
        return tuple(accumulate(gains, initial=self.head_starts.get(player, 0)))

    @property
    def bene(self) -> int:
        """What is left of the pile."""
        return self.tokens.left(Pile.BENE)

    @property
    def male(self) -> int:
        return self.tokens.left(Pile.MALE)

    @cached_property
    def over(self) -> bool:
        ending = self.ending
        return (
            self.ended
            or any(not self.tokens.left(pile) for pile in ending.empty_piles)
            or (ending.score is not None and max(self.scores.values()) >= ending.score)
            or (ending.calls is not None and len(self.matches) >= ending.calls)
        )

    def is_current(self, entry: Entry) -> bool:
        """A verdict holds for as long as the same people are tied, unless play has gone on since."""
        if not isinstance(entry.event, TieBroken):
            return True
        later = (other.event for other in self.log[self.log.index(entry) :] if not other.removed_by)
        played_on = any(isinstance(event, Matched) and not event.missed for event in later)
        return self.over and entry.tied == set(self.leaders) and not played_on

    @cached_property
    def leaders(self) -> tuple[str, ...]:
        scores = self.scores
        best = max(scores.values())
        return tuple(name for name in self.players if scores[name] == best)

    @cached_property
    def winners(self) -> tuple[str, ...]:
        """Nobody while the game goes on, or while a tie awaits its verdict."""
        if not self.over:
            return ()
        verdicts = [event.winners for event in self.events if isinstance(event, TieBroken)]
        if verdicts:
            return verdicts[-1]
        return self.leaders if len(self.leaders) == 1 else ()

    @property
    def tied(self) -> bool:
        return self.over and not self.winners


@dataclass(frozen=True)
class DuoGame(_Game):
    """Two players together, against the pile."""

    guess: bool | None = None
    guess_of: int = 0
    """The round that `guess` came back from, when that was taken back."""
    guessed: frozenset[int] = frozenset()
    """The places in the log of the rounds whose guess was said before the cards turned."""

    @cached_property
    def rounds(self) -> tuple[Revealed, ...]:
        return tuple(event for event in self.events if isinstance(event, Revealed))

    @property
    def scores(self) -> dict[str, int]:
        return dict.fromkeys(self.players, 0)

    @cached_property
    def history(self) -> tuple[int, ...]:
        """The tokens in the lid at the start, and after each round or count."""
        lids = [0]
        for event in self.events:
            if isinstance(event, Revealed):
                lids.append(min(DUO_TOKENS, lids[-1] + duo_reward(event.guess, event.outcome)))
            elif isinstance(event, Counted):
                lids.append(DUO_TOKENS - event.left)
        return tuple(lids)

    @property
    def lid(self) -> int:
        return self.history[-1]

    @property
    def bene(self) -> int:
        return DUO_TOKENS - self.lid

    @property
    def male(self) -> int:
        return 0

    @cached_property
    def missed(self) -> bool:
        return any(not duo_reward(played.guess, played.outcome) for played in self.rounds)

    @property
    def lost(self) -> bool:
        return self.missed or (self.ended and self.bene > 0)

    @cached_property
    def over(self) -> bool:
        return self.lost or not self.bene

    @property
    def winners(self) -> tuple[str, ...]:
        return self.players if self.over and not self.lost else ()

    @property
    def tied(self) -> bool:
        return False


Game = PartyGame | DuoGame
