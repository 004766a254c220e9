"""What the host can truly say of earlier games, besides their totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from gm.rules.events import Ending
from gm.rules.games import Game, PartyGame
from gm.rules.outcome import Outcome
from gm.rules.totals import name_key


def pair_key(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))


def counts_for_records(game: PartyGame) -> bool:
    """A head start, another ending or a doubled prize makes scores that the rulebook's game cannot match."""
    doubled = any(match.counts_double for match in game.matches)
    return not (any(game.head_starts.values()) or doubled) and game.ending == Ending()


@dataclass
class Past:
    """People are under their `name_key`. Results are those of decided games of three or more."""

    known: set[str] = field(default_factory=set)
    """Whoever has begun a game of any kind."""
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    streaks: Counter[str] = field(default_factory=Counter)
    """How many of their own latest games each has won in a row."""
    best: dict[str, int] = field(default_factory=dict)
    """Each one's highest final score, in the games that count for records."""
    together: Counter[frozenset[str]] = field(default_factory=Counter)
    """How many games each pair has both been in."""
    matched: set[frozenset[str]] = field(default_factory=set)
    """The pairs whose cards have ever matched, in any game."""

    @property
    def record(self) -> int | None:
        return max(self.best.values(), default=None)

    def champions(self, among: Sequence[str]) -> tuple[str, ...]:
        """Those of them whom nobody in the house beats for wins."""
        most = max(self.wins.values(), default=0)
        return tuple(name for name in among if self.wins[name_key(name)] == most > 0)

    def add(self, game: Game) -> None:
        self.known.update(map(name_key, game.players))
        if not isinstance(game, PartyGame):
            if any(played.outcome is not Outcome.NONE for played in game.rounds):
                self.matched.add(pair_key(game.players))
            return
        self.matched.update(pair_key(match.players) for match in game.matches if match.outcome is not Outcome.NONE)
        for place, name in enumerate(game.players if game.winners else ()):
            key, won = name_key(name), name in game.winners
            self.games[key] += 1
            self.wins[key] += won
            self.streaks[key] = self.streaks[key] + 1 if won else 0
            self.together.update(pair_key((name, other)) for other in game.players[:place])
            if counts_for_records(game):
                self.best[key] = max(game.scores[name], self.best.get(key, game.scores[name]))


class Chronicle:
    """Goes through each game once, for as long as games are only added."""

    def __init__(self) -> None:
        self._games: tuple[Game, ...] = ()
        self._past = Past()
        self.opened = False
        """It has been asked before, so the saved evenings have been read."""

    def of(self, games: tuple[Game, ...]) -> Past:
        if games[: len(self._games)] != self._games:
            self._games, self._past = (), Past()
        for game in games[len(self._games) :]:
            self._past.add(game)
        self._games, self.opened = games, True
        return self._past
