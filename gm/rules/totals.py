"""What finished games add up to: for an evening, or for all that a family has ever played."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gm.rules.games import DuoGame, Game, PartyGame
from gm.rules.outcome import Outcome


def name_key(name: str) -> str:
    """The same for a name in any case."""
    return unicodedata.normalize("NFC", name).casefold()


@dataclass(frozen=True)
class PersonTotal:
    """Games, wins and points are those with three or more players."""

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

    def with_game(self, game: Game) -> "Totals":
        if isinstance(game, DuoGame) and game.over:
            winners = (PersonTotal(name, duo_wins=1) for name in game.winners)
            return self._with(winners, [PairTotal(game.players, lid=game.lid)])
        if isinstance(game, PartyGame) and game.winners:
            people = (PersonTotal(name, 1, int(name in game.winners), points) for name, points in game.scores.items())
            pairs = (PairTotal(m.players, m.outcome.points, int(m.outcome is Outcome.PERFECT)) for m in game.matches)
            return self._with(people, pairs)
        return self

    def then(self, later: "Totals", renames: Iterable[tuple[str, str]]) -> "Totals":
        """With a later evening, and the changes of name that were made in it."""
        totals = self
        for old, new in renames:
            totals = totals.renamed(old, new)
        return totals._with(later.people.values(), later.pairs.values())

    def renamed(self, old: str, new: str) -> "Totals":
        def now(name: str) -> str:
            return new if name_key(name) == name_key(old) else name

        people = (replace(person, name=now(person.name)) for person in self.people.values())
        pairs = (replace(pair, names=tuple(map(now, pair.names))) for pair in self.pairs.values())
        return Totals()._with(people, pairs)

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

    def _with(self, people: Iterable[PersonTotal], pairs: Iterable[PairTotal]) -> "Totals":
        totals = Totals(dict(self.people), dict(self.pairs))
        for more in people:
            had = totals.person(more.name)
            totals.people[name_key(more.name)] = PersonTotal(
                more.name,
                had.games + more.games,
                had.wins + more.wins,
                had.points + more.points,
                had.duo_wins + more.duo_wins,
            )
        for added in pairs:
            key, was = frozenset(map(name_key, added.names)), totals.pair(added.names)
            if len(key) == 2:  # a rename can make two names one
                lid = max(was.lid, added.lid)
                totals.pairs[key] = PairTotal(was.names, was.points + added.points, was.perfect + added.perfect, lid)
        return totals


@dataclass(frozen=True)
class FamilyRecord:
    """The evenings before this one."""

    totals: Totals = field(default_factory=Totals)
    days: dict[int, Totals] = field(default_factory=dict)
    """By how many days ago they began."""
