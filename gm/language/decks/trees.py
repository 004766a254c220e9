"""A deck in YAML: actions under colours and groups, nested in any order."""

from collections.abc import Iterator
from typing import Any

from gm.language.decks.cards import ANY_GROUP, Card, DeckFile
from gm.language.decks.lists import cards_in_list
from gm.language.words import plain_words
from gm.textfile import Scalar


def cards_in_tree(deck: DeckFile, node: Any, colour: str | None = None, group: str = ANY_GROUP) -> Iterator[Card]:
    if isinstance(node, dict):
        for key, inner in node.items():
            yield from _under_key(deck, key, inner, colour, group)
    elif isinstance(node, list):
        for inner in node:
            yield from cards_in_tree(deck, _rejoined(deck, inner), colour, group)
    elif plain_words(node):
        yield deck.card(node, colour, group, getattr(node, "line", 1))


def _under_key(deck: DeckFile, key: Scalar, inner: Any, colour: str | None, group: str) -> Iterator[Card]:
    if deck.names_a_colour(key):
        colour = deck.take_colour(key, key.line)
    elif named := deck.group(key):
        group = named
    elif not deck.is_heading(key):
        raise deck.problem("phrases.unknown_colour", key.line, key=key[:40])
    elif isinstance(inner, str):
        if not set(deck.main_words(key)) <= set(deck.words["title_keys"]):
            raise deck.problem("phrases.unknown_colour", key.line, key=key[:40])
        return
    if isinstance(inner, Scalar) and inner.line > key.line and not inner.quoted:
        # Lines with no dash, or no space after it, which YAML would run together.
        written = list(enumerate(deck.lines[inner.line - 1 : inner.last_line], inner.line))
        yield from cards_in_list(deck, written or [(inner.line, inner)], colour, group)
    elif isinstance(inner, Scalar) and "\n" in inner.strip():
        yield from cards_in_list(deck, list(enumerate(inner.split("\n"), inner.line + 1)), colour, group)
    else:
        yield from cards_in_tree(deck, inner, colour, group)


def _rejoined(deck: DeckFile, item: Any) -> Any:
    """YAML takes an action with a colon in it for a key and its value."""
    if not isinstance(item, dict) or len(item) != 1:
        return item
    ((key, value),) = item.items()
    if not isinstance(value, str) or deck.names_a_colour(key) or deck.group(key):
        return item
    action = Scalar(f"{key}: {value}".removesuffix(": "))
    action.line = key.line
    return action
