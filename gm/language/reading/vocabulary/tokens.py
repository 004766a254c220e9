"""The kinds of word that calls are built from, and the shapes that a row of them can have.

A shape is a regular expression over named kinds: `name name? outcome+` is one or two players and then an outcome.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from gm.rules.outcome import Outcome


class Tag(Enum):
    NAME = auto()
    SOMEBODY = auto()  # a pronoun, a stranger, or a name that fits several players
    VALUE = auto()
    BOTH = auto()
    SAME = auto()
    SURE = auto()  # an outcome that can only be the game's
    PLAIN = auto()  # an everyday word that is an outcome beside two names, or in a correction
    FAINT = auto()  # the same, only beside two names
    MATCH = auto()
    AND = auto()
    WITH = auto()
    PREPOSITION = auto()
    IS = auto()
    GLUE = auto()
    FILLER = auto()
    NOT = auto()
    NO = auto()
    YES = auto()
    SORRY = auto()
    RATHER = auto()
    WAS = auto()
    MISTAKE = auto()
    OPINION = auto()
    DOUBT = auto()  # it makes a question, a wish, an example or a memory of a call
    UNKNOWN = auto()


PEOPLE = (Tag.NAME, Tag.SOMEBODY)
OUTCOMES = (Tag.SURE, Tag.PLAIN, Tag.FAINT)
LINKS = (Tag.AND, Tag.WITH)
MARKERS = (Tag.NO, Tag.SORRY, Tag.RATHER, Tag.WAS, Tag.MISTAKE)
"""The words that open a correction."""
SMALL_WORDS = (Tag.FILLER, Tag.GLUE, Tag.AND, Tag.PREPOSITION, Tag.IS, Tag.YES)
"""They hold a sentence together, and change nothing."""

_PARTS: dict[str, Sequence[Tag]] = {
    **{tag.name.lower(): (tag,) for tag in Tag},
    "person": PEOPLE,
    "outcome": OUTCOMES,
    "link": LINKS,
    "marker": MARKERS,
    "small": SMALL_WORDS,
}
_PART_OR_SET = re.compile(r"\[(?P<negated>\^?)(?P<set>[a-z ]+)\]|(?<![<\w])(?P<part>[a-z]+)")
_CODES = {tag: chr(ord("\u0400") + tag.value) for tag in Tag}


@dataclass(frozen=True)
class Token:
    tag: Tag
    at: int
    end: int
    """It stands for the words from `at` up to `end`."""
    after_pause: bool = False
    outcome: Outcome | None = None
    number: int = 0
    players: tuple[str, ...] = ()
    otherwise: "Token | None" = None
    """What a player's name is as a word, if it is one."""


class Shape:
    def __init__(self, written: str) -> None:
        """Raises KeyError for an unknown part, and re.error for brackets that do not pair up."""
        self._pattern = re.compile(_PART_OR_SET.sub(_coded_parts, written), re.VERBOSE)

    def fits(self, tokens: Sequence[Token]) -> re.Match[str] | None:
        """The match's positions are the tokens' indices."""
        return self._pattern.fullmatch(_coded(tokens))

    def found_in(self, tokens: Sequence[Token]) -> re.Match[str] | None:
        return self._pattern.search(_coded(tokens))


_shape = cache(Shape)


def fits(shape: str, tokens: Sequence[Token]) -> bool:
    return _shape(shape).fits(tokens) is not None


def count(tokens: Sequence[Token], *tags: Tag) -> int:
    return sum(token.tag in tags for token in tokens)


def _coded(tokens: Sequence[Token]) -> str:
    return "".join([_CODES[token.tag] for token in tokens])


def _coded_parts(found: re.Match[str]) -> str:
    parts = (found["set"] or found["part"]).split()
    codes = "".join(_CODES[tag] for part in parts for tag in _PARTS[part])
    return f"[{found['negated'] or ''}{codes}]"


JOINED_NAMES = Shape("name (and small*)? name")
