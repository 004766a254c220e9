"""Stands in for the three decks of action cards."""

import random
from collections.abc import Callable, Iterable

from gm.messages.actions import Action, ActionSet, Decks
from gm.rules.events import Swapped
from gm.rules.ledger import Evening


class Dealer:
    """While `themed` gives decks, they take the place of the usual ones."""

    def __init__(
        self,
        decks: Decks,
        seed: int | None,
        seen: Iterable[str] = (),
        themed: Callable[[], Decks | None] = lambda: None,
    ) -> None:
        self._usual = {colour: list(deck) for colour, deck in decks.items()}
        self._themed, self._random = themed, random.Random(seed)
        self._seen = set(seen)
        self.own = tuple(action.text for deck in decks.values() for action in deck if action.own)
        """The family's actions."""

    @property
    def _decks(self) -> Decks:
        return self._themed() or self._usual

    def has(self, text: str) -> bool:
        return any(action.text.casefold() == text.casefold() for deck in self._usual.values() for action in deck)

    def add(self, action: Action) -> None:
        min(self._usual.values(), key=lambda deck: sum(other.own for other in deck)).append(action)
        self.own += (action.text,)

    def remove(self, text: str) -> None:
        self._usual = {colour: [a for a in deck if a.text != text] for colour, deck in self._usual.items()}
        self.own = tuple(other for other in self.own if other != text)

    def starter(self, colour: str, wanted: ActionSet) -> str:
        action = next((a for a in self._decks[colour] if a.starter and wanted in a.sets), None)
        return self._deal(action) if action and action.text not in self._seen else self.draw(colour, wanted)

    def draw(self, colour: str, wanted: ActionSet, showing: str = "") -> str:
        """An action not seen this evening. A deck that runs out is reshuffled, without the one `showing`."""
        deck = [action for action in self._decks[colour] if wanted in action.sets] or self._decks[colour]
        fresh = [action for action in deck if action.text not in self._seen]
        if not fresh:
            self._seen -= {action.text for action in deck} - {showing}
            fresh = [action for action in deck if action.text != showing] or list(deck)
        return self._deal(self._random.choice([action for action in fresh if action.own] or fresh))

    def leave_out(self, seen: Iterable[str]) -> None:
        self._seen.update(seen)

    def _deal(self, action: Action) -> str:
        self._seen.add(action.text)
        return action.text


def actions_seen(evening: Evening) -> list[str]:
    swaps = [e.event.action for game in evening.games for e in game.entries if isinstance(e.event, Swapped)]
    return [*evening.dealt, *swaps] + [action for game in evening.games for action in game.first_actions]
