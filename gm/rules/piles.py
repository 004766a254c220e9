"""Where the tokens are, after a game's entries in the order of play."""

from collections import Counter
from collections.abc import Iterable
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
class Tokens:
    """What a pile cannot pay comes from the box."""

    left: dict[Pile, int]
    held: Counter[tuple[str, Pile]] = field(default_factory=Counter)

    def score(self, player: str) -> int:
        return self.held[player, Pile.BENE] - self.held[player, Pile.MALE]

    def enter(self, event: Undoable) -> None:
        match event:
            case Matched(players, outcome):
                for player in players:
                    self._take(player, Pile.BENE if outcome.points > 0 else Pile.MALE, abs(outcome.points))
            case Adjusted():
                self._adjust(event)
            case Counted(pile, left):
                self.left[pile] = left
            case Joined():
                self.left[Pile.BENE] += BENE_EACH
                self.left[Pile.MALE] += MALE_EACH

    def _adjust(self, event: Adjusted) -> None:
        """A point that is taken away is a Bene put back, or else a Male. After the end, the piles stay as they are."""
        before = dict(self.left)
        if event.points > 0:
            self._take(event.player, Pile.BENE, event.points)
        else:
            put_back = 0 if event.penalty else min(-event.points, self.held[event.player, Pile.BENE])
            self._take(event.player, Pile.BENE, -put_back)
            self._take(event.player, Pile.MALE, -event.points - put_back)
        if not all(before.values()):
            self.left = before

    def _take(self, player: str, pile: Pile, count: int) -> None:
        self.held[player, pile] += count
        self.left[pile] = max(0, self.left[pile] - count)


def count_tokens(starters: int, events: Iterable[Undoable]) -> Tokens:
    tokens = Tokens(dict(zip(Pile, piles(starters), strict=True)))
    for event in events:
        tokens.enter(event)
    return tokens
