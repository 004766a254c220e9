"""A deck in YAML: actions under colours and groups, nested in any order."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gm.language.decks.cards import ANY_GROUP, Card, DeckFile
from gm.language.decks.lists import cards_in_list
from gm.language.words import plain_words
from gm.textfile import Scalar, parse_yaml

_LONGEST_LINE = 400
_UNQUOTED = re.compile(r"""(?P<lead>\s*(?:- +|[\w ]+: +(?!#)))(?P<text>[^\s"'\[{|>].*)""")
_NUMBER_SIGN = re.compile(r"(?:^| )#\d")
_HASHTAG = re.compile(r"\S +(#[^\s\d#].*)")


def tree_of(deck: DeckFile) -> Any:
    """The file as YAML, except that the # of "il tifoso #1" opens no comment."""
    lines = list(deck.lines)
    for place, line in enumerate(lines):
        if not (found := _UNQUOTED.match(line[:_LONGEST_LINE])):
            continue
        text = found["text"].partition(" # ")[0].rstrip()
        if _NUMBER_SIGN.search(text):
            lines[place] = found["lead"] + json.dumps(text, ensure_ascii=False)
        elif hashtag := _HASHTAG.search(text):
            deck.doubt("taken_for_comment", place + 1, hashtag[1])
    return parse_yaml("\n".join(lines), deck.path)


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
    elif not set(deck.main_words(key)) & set(deck.words["labels"]):
        raise deck.problem("phrases.unknown_colour", key.line, key=key[:40])
    elif isinstance(inner, str):
        if not set(deck.main_words(key)) <= set(deck.words["title_keys"]):
            raise deck.problem("phrases.unknown_colour", key.line, key=key[:40])
        return
    if isinstance(inner, Scalar) and inner.line > key.line and not inner.quoted:
        # Lines with no dash, or no space after it, which YAML would run together.
        written = list(enumerate(deck.lines[inner.line - 1 : inner.last_line], inner.line))
        yield from cards_in_list(deck, written or [(inner.line, inner)], colour, group, titled=False)
    elif isinstance(inner, Scalar) and "\n" in inner.strip():
        yield from cards_in_list(deck, list(enumerate(inner.split("\n"), inner.line + 1)), colour, group, titled=False)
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
