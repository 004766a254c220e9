"""Reads decks of actions: the built-in one, and users' own as YAML or as a plain list."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Any

from gm.language.overrides import MAX_ACTION
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain_words
from gm.messages.actions import Action, ActionSet
from gm.problem import Problem
from gm.rules.events import COLOURS
from gm.textfile import Scalar, read_text, read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
_GROUPS = {
    "starter": frozenset({ActionSet.ALL}),
    "wild": frozenset({ActionSet.ALL}),
    "seated": frozenset({ActionSet.ALL, ActionSet.SEATED}),
    "quiet": frozenset({ActionSet.ALL, ActionSet.QUIET}),
    "gentle": frozenset(ActionSet),
}
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")

Cards = Iterator[tuple[str | None, Action]]
"""Actions with their colour, or None where any will do."""


def deck_files(folder: Path) -> list[Path]:
    wanted = (*YAML_SUFFIXES, ".txt")
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in wanted and path.name[0] not in ".~")


def load_decks(book: Phrasebook, files: Iterable[Path] = ()) -> tuple[dict[str, list[Action]], list[Problem]]:
    """The decks by colour, and the faults of the files that were left out."""
    decks: dict[str, dict[str, Action]] = {colour: {} for colour in COLOURS}
    cards = list(_DeckFile(book, book.folder / "actions.yaml").tree(book.table("actions"), None, "wild"))
    problems = []
    for path in files:
        try:
            cards += [(colour, replace(action, own=True)) for colour, action in _DeckFile(book, path).read()]
        except Problem as problem:
            problems.append(problem)
    turns = cycle(COLOURS)
    for colour, action in cards:
        if not (action.own and any(action.text.casefold() in deck for deck in decks.values())):
            decks[colour or next(turns)][action.text.casefold()] = action
    return {colour: list(deck.values()) for colour, deck in decks.items()}, problems


class _DeckFile:
    def __init__(self, book: Phrasebook, path: Path) -> None:
        self._path = path
        colours = book.table("colours").items()
        self._colours = {
            _key(name): str(key) for key, entry in colours for name in (key, entry["name"], *entry["also"])
        }

    def read(self) -> list[tuple[str | None, Action]]:
        tree = read_yaml(self._path) if self._path.suffix.lower() in YAML_SUFFIXES else None
        # A plain list saved under a YAML name reads as one long scalar.
        cards = list(self.tree(tree, None, "wild") if isinstance(tree, dict | list) else self._plain())
        if not cards:
            raise Problem("phrases.empty_deck", file=str(self._path))
        return cards

    def _plain(self) -> Cards:
        colour = None
        for number, row in enumerate(read_text(self._path).split("\n"), 1):
            if _key(row) in self._colours:
                colour = self._colours[_key(row)]
            elif plain_words(row) and not row.lstrip().startswith("#"):
                yield colour, self._action(_BULLET.sub("", row.strip()), "wild", number)

    def tree(self, node: Any, colour: str | None, group: str) -> Cards:
        if isinstance(node, dict):
            for key, inner in node.items():
                if _key(key) not in (*self._colours, *_GROUPS):
                    raise Problem("phrases.unknown_colour", file=str(self._path), line=str(key.line), key=key[:40])
                yield from self.tree(
                    inner, self._colours.get(_key(key), colour), _key(key) if _key(key) in _GROUPS else group
                )
        elif isinstance(node, list):
            for inner in node:
                yield from self.tree(inner, colour, group)
        elif plain_words(node):
            yield colour, self._action(node, group, node.line if isinstance(node, Scalar) else 1)

    def _action(self, text: str, group: str, line: int) -> Action:
        if len(text) > MAX_ACTION:
            raise Problem("phrases.too_long", file=str(self._path), line=str(line), limit=str(MAX_ACTION))
        return Action(" ".join(text.split()).rstrip(".!;"), _GROUPS[group], starter=group == "starter")


def _key(text: str) -> str:
    return " ".join(plain_words(text[: MAX_ACTION + 1]))
