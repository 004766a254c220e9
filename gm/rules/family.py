"""All that a family has played. The host, the screens and `gm history` take every record from here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from gm.rules.evening import Evening, Renaming
from gm.rules.games import Game
from gm.rules.renaming import has_played, rename_games, taken_back_by
from gm.rules.totals import Totals


@dataclass(frozen=True)
class AllGames:
    """The games of some evenings, in order, with everybody under their latest name."""

    games: tuple[Game, ...] = ()
    renames: tuple[Renaming, ...] = ()

    @classmethod
    def of(cls, evenings: Iterable[Evening]) -> "AllGames":
        """A rename reaches back into every earlier evening."""
        games: list[Game] = []
        renames: tuple[Renaming, ...] = ()
        for evening in evenings:
            for rename in evening.renames:
                that_evening = frozenset(len(games) + place for place in rename.namesakes)
                games, renames = rename_games(games, renames, rename.old, rename.new, that_evening)
            games += evening.games
        return cls(tuple(games), renames)

    @cached_property
    def totals(self) -> Totals:
        return Totals.of(self.games)

    def count(self, name: str) -> int:
        """How many were played under this name."""
        return sum(has_played(game, name) for game in self.games)

    def takes_back(self, old: str, new: str) -> bool:
        """Whether this rename is the opposite of an earlier one."""
        return taken_back_by(self.games, self.renames, old, new) is not None


@dataclass(frozen=True)
class OtherEvening:
    evening: Evening
    days_ago: int | None = None
    """None if its day is not known."""


class FamilyRecord:
    """The evenings around tonight's. Some are later, if tonight's is an older one that was taken up again."""

    def __init__(self, earlier: Sequence[OtherEvening] = (), later: Sequence[OtherEvening] = ()) -> None:
        self._earlier, self._later = earlier, later
        self._others = self.games(Evening())
        self._renamed_later = any(other.evening.renames for other in later)
        self._last_asked = Evening(), self._others

    def games(self, tonight: Evening) -> AllGames:
        return AllGames.of(other.evening for other in self._around(tonight))

    def totals(self, tonight: Evening) -> Totals:
        """Asked at every change of a screen, so the games are added up again only where a rename needs it."""
        if not (tonight.renames or self._renamed_later):
            return self._others.totals.plus(tonight.totals)
        if self._last_asked[0] is not tonight:
            self._last_asked = tonight, self.games(tonight)
        return self._last_asked[1].totals

    def days(self, tonight: Evening) -> dict[int, Totals]:
        """The other evenings, by how many days ago they began. The one played last comes last, whatever its date."""
        days: dict[int, Totals] = {}
        games, start = self.games(tonight).games, 0
        for other in self._around(tonight):
            end = start + len(other.evening.games)
            if other.days_ago is not None:
                days[other.days_ago] = days.pop(other.days_ago, Totals()).plus(Totals.of(games[start:end]))
            start = end
        return days

    def _around(self, tonight: Evening) -> list[OtherEvening]:
        return [*self._earlier, OtherEvening(tonight), *self._later]
