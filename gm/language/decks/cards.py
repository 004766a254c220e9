"""What every form of deck shares: telling a colour, a group or a heading from an action."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gm import bundled
from gm.language.overrides import MAX_ACTION
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain_words
from gm.messages.actions import Action, ActionSet
from gm.problem import Problem
from gm.rules.events import COLOURS

ANY_GROUP = "wild"
_SETS = {
    "starter": frozenset({ActionSet.ALL}),
    "wild": frozenset({ActionSet.ALL}),
    "seated": frozenset({ActionSet.ALL, ActionSet.SEATED}),
    "quiet": frozenset({ActionSet.ALL, ActionSet.QUIET}),
    "gentle": frozenset(ActionSet),
}
_SHOWN = 40
_COLOURS_SHOWN = 5
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_COUNT = re.compile(r"\(\d+\)")  # as in "Carte gialle (12)"


class Card(NamedTuple):
    colour: str | None
    """None where any will do."""
    action: Action


class DeckFile:
    def __init__(self, book: Phrasebook, path: Path, lines: Sequence[str] = ()) -> None:
        self.path, self.lines = path, lines
        self.doubts: list[Problem] = []
        """What each line that can be read in two ways was taken for."""
        self.words = bundled.word_list("decks")
        self._names = tuple(book.colour_name(colour) for colour in COLOURS)
        self._small = frozenset(self.words["small"])
        self._groups = {word: group for group, words in self.words["groups"].items() for word in words}
        self._colours = {}
        for colour, entry in book.table("colours").items():
            for name in (colour, entry["name"], *entry["also"]):
                self._colours[self._label(name)] = str(colour)
        self._other_colours: dict[str, int] = {}

    def main_words(self, text: str) -> list[str]:
        """Without articles and the like."""
        return [word for word in plain_words(_COUNT.sub("", text[: MAX_ACTION + 1])) if word not in self._small]

    def has_small_word(self, text: str) -> bool:
        return not self._small.isdisjoint(plain_words(text))

    def colour(self, text: str) -> str | None:
        return self._colours.get(self._label(text))

    def group(self, text: str) -> str | None:
        return self._groups.get(self._label(text))

    def names_a_colour(self, text: str) -> bool:
        """One of this table's, or another."""
        return bool(self.colour(text)) or self._label(text) in self.words["other_colours"]

    def is_label(self, text: str) -> bool:
        """Whether it has only such words as "le nostre azioni"."""
        return bool(self.main_words(text)) and not self._label(text)

    def take_colour(self, text: str, line: int) -> str | None:
        """One that the table lacks is noted, so that one message names them all."""
        colour = self.colour(text)
        if colour is None:
            self._other_colours.setdefault(text.strip(" \t#*_:=-")[:_SHOWN], line)
        return colour

    def refuse_other_colours(self) -> None:
        if names := tuple(self._other_colours)[:_COLOURS_SHOWN]:
            key = "decks.other_colour" if len(names) == 1 else "decks.other_colours"
            raise self.problem(key, self._other_colours[names[0]], names=names, colours=self._names)

    def card(self, text: str, colour: str | None, group: str, line: int) -> Card:
        if len(text) > MAX_ACTION:
            raise self.problem("phrases.too_long", line, limit=str(MAX_ACTION))
        return Card(
            colour,
            Action(" ".join(_CONTROL.sub(" ", text).split()).rstrip(".!;,"), _SETS[group], starter=group == "starter"),
        )

    def doubt(self, key: str, line: int, text: str) -> None:
        self.doubts.append(self.problem(f"decks.{key}", line, text=text[:MAX_ACTION]))

    def problem(self, key: str, line: int, /, **details: object) -> Problem:
        return Problem(key, file=str(self.path), line=str(line), **details)

    def _label(self, text: str) -> str:
        return " ".join(word for word in self.main_words(text) if word not in self.words["labels"])


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
