"""The two kinds of game. Each holds only the entries that stand; scores, piles and winners are derived."""

from dataclasses import dataclass
from functools import cached_property

from gm.rules.events import COLOURS, Matched, Revealed, Swapped, TieBroken, Undoable
from gm.rules.outcome import Outcome

MIN_PLAYERS, MAX_PLAYERS = 2, 8
DUO_TOKENS = 15


def piles(players: int) -> tuple[int, int]:
    """The Bene and Male tokens that a game starts with."""
    return (DUO_TOKENS, 0) if players == 2 else (4 * players + 4, 2 * players + 2)


def duo_reward(guess: bool, outcome: Outcome) -> int:
    """The tokens that a round moves into the lid. None at all loses the game."""
    if outcome is Outcome.NONE:
        return 0 if guess else 1
    return outcome.points if guess else 0


@dataclass(frozen=True)
class Entry:
    number: int
    event: Undoable


@dataclass(frozen=True)
class _Game:
    players: tuple[str, ...]
    first_actions: tuple[str, ...]
    entries: tuple[Entry, ...] = ()
    paused: bool = False
    abandoned: bool = False

    @property
    def actions(self) -> dict[str, str]:
        swaps = {e.event.colour: e.event.action for e in self.entries if isinstance(e.event, Swapped)}
        return dict(zip(COLOURS, self.first_actions, strict=True)) | swaps

    def entry(self, number: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.number == number), None)


@dataclass(frozen=True)
class PartyGame(_Game):
    """Three to eight players, each for themselves."""

    @cached_property
    def matches(self) -> tuple[Matched, ...]:
        return tuple(entry.event for entry in self.entries if isinstance(entry.event, Matched))

    @property
    def scores(self) -> dict[str, int]:
        return {name: sum(m.outcome.points for m in self.matches if name in m.players) for name in self.players}

    @property
    def bene(self) -> int:
        """What is left of the pile. The last match is paid in full, from the box if need be."""
        return max(0, piles(len(self.players))[0] - sum(2 * max(0, m.outcome.points) for m in self.matches))

    @property
    def male(self) -> int:
        return max(0, piles(len(self.players))[1] - sum(2 for m in self.matches if m.outcome is Outcome.NONE))

    @property
    def over(self) -> bool:
        return not (self.bene and self.male)

    @property
    def leaders(self) -> tuple[str, ...]:
        scores = self.scores
        return tuple(name for name in self.players if scores[name] == max(scores.values()))

    @property
    def winners(self) -> tuple[str, ...]:
        """Nobody while the game goes on, or while a tie awaits its verdict."""
        if not self.over:
            return ()
        verdicts = [entry.event.winners for entry in self.entries if isinstance(entry.event, TieBroken)]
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

    @cached_property
    def rounds(self) -> tuple[Revealed, ...]:
        return tuple(entry.event for entry in self.entries if isinstance(entry.event, Revealed))

    @property
    def scores(self) -> dict[str, int]:
        return dict.fromkeys(self.players, 0)

    @property
    def lid(self) -> int:
        return min(DUO_TOKENS, sum(duo_reward(r.guess, r.outcome) for r in self.rounds))

    @property
    def bene(self) -> int:
        return DUO_TOKENS - self.lid

    @property
    def male(self) -> int:
        return 0

    @property
    def lost(self) -> bool:
        return any(not duo_reward(r.guess, r.outcome) for r in self.rounds)

    @property
    def over(self) -> bool:
        return self.lost or not self.bene

    @property
    def winners(self) -> tuple[str, ...]:
        return self.players if self.over and not self.lost else ()


Game = PartyGame | DuoGame
