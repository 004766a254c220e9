"""The deck that the family fills by voice or from a phone: an ordinary list, which they may also edit by hand."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from gm import disk
from gm.language.decks.cards import DeckFile
from gm.language.decks.lists import cards_in_list
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.language.wording import printable
from gm.language.words import plain_words
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Names
from gm.messages.risk import is_harmless
from gm.problem import Problem
from gm.rules.events import Player
from gm.textfile import read_text


class FamilyDeckFile:
    def __init__(self, book: Phrasebook, folder: Path) -> None:
        self._book = book
        self._path = folder / book.text("own_actions.file")
        self._deck = DeckFile(book, self._path)

    def as_written(self, text: str) -> str:
        """The action that the deck would hold for these words. Empty if it would hold none."""
        try:
            found = self._actions([_row(text)])
        except Problem:
            return ""
        action = found[0][:1].upper() + found[0][1:] if found else ""
        return action if action and self._actions([_row(action)]) == [action] else ""

    def is_command(self, text: str, players: Sequence[Player]) -> bool:
        """Whether it could change the game, if the host heard itself say it."""
        heard = self._understanding.read(text, Expectation(Phase.PLAYING, tuple(players)))
        return not all(is_harmless(intent) and not isinstance(intent, Names) for intent in heard)

    def closest(self, words: str, actions: Sequence[str]) -> list[str]:
        """The action in just these words, or else those that have the most of them."""
        if same := [action for action in actions if plain_words(action) == plain_words(words)]:
            return same[:1]
        wanted = set(self._deck.main_words(words))
        shared = {action: len(wanted.intersection(self._deck.main_words(action))) for action in actions}
        most = max(shared.values(), default=0)
        return [action for action in actions if shared[action] == most and 2 * most >= len(wanted) > 0]

    def add(self, action: str) -> bool:
        """False if it could not be saved. Whatever else the file holds stays."""
        try:
            rows = self._rows() or [self._title]
            return action in self._actions([*rows, _row(action)]) and self._write([*rows, _row(action)])
        except (OSError, Problem):
            return False

    def holds(self, action: str) -> bool:
        try:
            return action in self._actions(self._rows())
        except (OSError, Problem):
            return False

    def remove(self, action: str) -> bool:
        """False if it could not be saved. A file with only our title left goes too, since an empty deck is a fault."""
        try:
            rows = [row for row in self._rows() if self._actions([row]) != [action]]
            if rows != [self._title]:
                return action not in self._actions(rows) and self._write(rows)
            self._path.unlink(missing_ok=True)
        except (OSError, Problem):
            return False
        return True

    @property
    def _title(self) -> str:
        return f"# {self._book.text('own_actions.title')}"

    @cached_property
    def _understanding(self) -> Understanding:
        return Understanding(self._book)

    def _rows(self) -> list[str]:
        text = read_text(self._path).rstrip() if self._path.exists() else ""
        return text.split("\n") if text else []

    def _actions(self, rows: list[str]) -> list[str]:
        deck = DeckFile(self._book, self._path, rows)
        cards = list(cards_in_list(deck, list(enumerate(rows, 1))))
        deck.refuse_other_colours()
        return [card.action.text for card in cards]

    def _write(self, rows: list[str]) -> bool:
        disk.write_atomically(self._path.resolve(), "".join(f"{row}\n" for row in rows).encode("utf-8"))
        return True


def _row(text: str) -> str:
    return f"- {printable(' '.join(text.split()))}"
