"""An evening, as the ledger has it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from gm.rules.events import Ending, ExtraSet, Player
from gm.rules.games import Game
from gm.rules.totals import Totals


@dataclass(frozen=True)
class Renaming:
    old: str
    new: str
    namesakes: frozenset[int] = frozenset()
    """The places of the games that had been played under the new name before. Taking it back leaves them alone."""


@dataclass(frozen=True)
class Evening:
    table: tuple[Player, ...] = ()
    """Who is here, and plays the next game."""
    games: tuple[Game, ...] = ()
    revision: int = 0
    """How many events have been applied, which is also the number of the last."""
    away: tuple[Player, ...] = ()
    """The players of the last game who have left the table."""
    dealt: tuple[str, ...] = ()
    """The actions of a game that is waiting to start."""
    ending: Ending = field(default_factory=Ending)
    """Of the next game."""
    head_starts: dict[str, int] = field(default_factory=dict)
    """Of the next game."""
    extras: dict[str, ExtraSet] = field(default_factory=dict)
    """Those that are on, by name."""
    wishes: tuple[str, ...] = ()
    renames: tuple[Renaming, ...] = ()
    """Those that have not been taken back, in order."""
    earlier: Totals = field(default_factory=Totals)
    """Of every game but the last, which can still change."""

    @property
    def game(self) -> Game | None:
        return self.games[-1] if self.games else None

    @property
    def unfinished(self) -> bool:
        """Whether the last game still needs the table: it is in play, or its tie has no verdict."""
        game = self.game
        if game is None or game.abandoned:
            return False
        return game.tied or not game.over

    @cached_property
    def totals(self) -> Totals:
        return self.earlier.with_game(self.game) if self.game else self.earlier

    @property
    def before_last_game(self) -> "Evening":
        """With the same totals as if the last game had not been played yet."""
        return replace(self, games=(*self.games[:-1], replace(self.games[-1], log=())))
