"""Where the tokens are, after a game's entries in the order of play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from gm.rules.events import Adjusted, Counted, Joined, Matched, Pile, Undoable

DUO_TOKENS = 15
BENE_EACH, MALE_EACH = 4, 2  # what one more player adds to the piles


def piles(players: int) -> tuple[int, int]:
    """The Bene and Male tokens that a game starts with."""
    if players == 2:
        return DUO_TOKENS, 0
    return BENE_EACH * (players + 1), MALE_EACH * (players + 1)


@dataclass
class Stock:
    """Every token of a game of three or more."""

    balance: dict[Pile, int]
    """What each pile holds. Below zero, the box has paid the rest."""
    held: Counter[tuple[str, Pile]] = field(default_factory=Counter)
    unexplained: Counter[Pile] = field(default_factory=Counter)
    """How many fewer the table counted than the entries account for."""

    def left(self, pile: Pile) -> int:
        return max(0, self.balance[pile])

    def score(self, player: str) -> int:
        return self.held[player, Pile.BENE] - self.held[player, Pile.MALE]

    def pay(self, match: Matched) -> None:
        points = match.points
        for player in match.players:
            self._take(player, Pile.BENE if points > 0 else Pile.MALE, abs(points), match.missed)

    def adjust(self, event: Adjusted) -> None:
        """A point that is taken away is a Bene put back, or else a Male. A Male taken back returns to its pile."""
        player, points = event.player, abs(event.points)
        taken, returned = (Pile.BENE, Pile.MALE) if event.points > 0 else (Pile.MALE, Pile.BENE)
        gives_back = event.penalty if event.points > 0 else not event.penalty
        put_back = min(points, self.held[player, returned]) if gives_back else 0
        if returned is Pile.BENE and not self.left(Pile.BENE):
            self.held[player, returned] -= put_back  # into the box, or it would reopen the game
        else:
            self._take(player, returned, -put_back, event.missed)
        self._take(player, taken, points - put_back, event.missed)

    def recount(self, pile: Pile, left: int) -> None:
        self.unexplained[pile] += self.balance[pile] - left
        self.balance[pile] = left

    def _take(self, player: str, pile: Pile, count: int, missed: bool) -> None:
        """Tokens that were missed first explain what a count found, since that count has moved the pile already."""
        gap = self.unexplained[pile]
        explained = min(count, gap, key=abs) if missed and count * gap > 0 else 0
        self.held[player, pile] += count
        self.unexplained[pile] -= explained
        self.balance[pile] -= count - explained


def count_tokens(starters: int, events: Sequence[Undoable]) -> Stock:
    """The newcomers' tokens are in the piles from the start, so that mending an earlier call cannot overdraw one."""
    to_come = sum(isinstance(event, Joined) for event in events)
    stock = Stock(dict(zip(Pile, piles(starters + to_come), strict=True)))
    for event in events:
        match event:
            case Matched():
                stock.pay(event)
            case Adjusted():
                stock.adjust(event)
            case Counted(pile, left):
                stock.recount(pile, left + to_come * (BENE_EACH if pile is Pile.BENE else MALE_EACH))
            case Joined():
                to_come -= 1
    return stock
