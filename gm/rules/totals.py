"""What finished games add up to: for an evening, or for all that a family has ever played."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from gm.rules.games import DuoGame, Game, PartyGame
from gm.rules.outcome import Outcome


def name_key(name: str) -> str:
    """The same for a name in any case."""
    return unicodedata.normalize("NFC", name).casefold()


@dataclass(frozen=True)
class PersonTotal:
    """Games, wins and points are those with three or more players. The points leave head starts out."""

    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    duo_wins: int = 0


@dataclass(frozen=True)
class PairTotal:
    names: tuple[str, ...]
    points: int = 0
    """What each earned from their matches with the other."""
    perfect: int = 0
    lid: int = 0
    """Their best game of two."""


@dataclass(frozen=True)
class Totals:
    """Adding a game costs the same however many have been added."""

    people: dict[str, PersonTotal] = field(default_factory=dict)
    pairs: dict[frozenset[str], PairTotal] = field(default_factory=dict)

    @classmethod
    def of(cls, games: Iterable[Game]) -> "Totals":
        totals = cls()
        for game in games:
            totals._add(*_results(game))
        return totals

    def with_game(self, game: Game) -> "Totals":
        return self.plus(Totals.of([game]))

    def plus(self, more: "Totals") -> "Totals":
        totals = Totals(dict(self.people), dict(self.pairs))
        totals._add(more.people.values(), more.pairs.values())
        return totals

    def person(self, name: str) -> PersonTotal:
        return self.people.get(name_key(name)) or PersonTotal(name)

    def pair(self, names: tuple[str, ...]) -> PairTotal:
        return self.pairs.get(frozenset(map(name_key, names))) or PairTotal(names)

    def ranking(self) -> list[PersonTotal]:
        """The most wins first, and then the most points."""
        played = (person for person in self.people.values() if person.games)
        return sorted(played, key=lambda person: (-person.wins, -person.points))

    def best_pairs(self) -> list[PairTotal]:
        gainers = (pair for pair in self.pairs.values() if pair.points > 0)
        return sorted(gainers, key=lambda pair: (-pair.points, -pair.perfect))

    def best_couples(self) -> list[PairTotal]:
        """By their best game of two."""
        return sorted((pair for pair in self.pairs.values() if pair.lid), key=lambda pair: -pair.lid)

    def _add(self, people: Iterable[PersonTotal], pairs: Iterable[PairTotal]) -> None:
        for more in people:
            had = self.person(more.name)
            self.people[name_key(more.name)] = PersonTotal(
                more.name,
                had.games + more.games,
                had.wins + more.wins,
                had.points + more.points,
                had.duo_wins + more.duo_wins,
            )
        for added in pairs:
            was = self.pair(added.names)
            self.pairs[frozenset(map(name_key, added.names))] = PairTotal(
                was.names, was.points + added.points, was.perfect + added.perfect, max(was.lid, added.lid)
            )


def _results(game: Game) -> tuple[list[PersonTotal], list[PairTotal]]:
    """A game counts once it is decided, so a tie waits for its verdict."""
    if isinstance(game, DuoGame) and game.over:
        return [PersonTotal(name, duo_wins=1) for name in game.winners], [PairTotal(game.players, lid=game.lid)]
    if isinstance(game, PartyGame) and game.winners:
        people = [PersonTotal(name, 1, int(name in game.winners), game.tokens.score(name)) for name in game.players]
        return people, [PairTotal(m.players, m.points, int(m.outcome is Outcome.PERFECT)) for m in game.matches]
    return [], []
