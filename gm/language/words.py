"""Splits text into comparable words."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

_WORD = re.compile(r"(?<![\w+-])[+-]\d+|\d+|[^\W\d_]+")
_PAUSE = re.compile(r"[,;:.!?…()—–]")
_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}|([aeou])\2$")
_UNDIVIDED = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "ŧ": "t", "æ": "ae", "œ": "oe", "þ": "th"}
)
"""The letters that Unicode does not part into a plain letter and an accent."""


@dataclass(frozen=True)
class Word:
    text: str
    """Lower case, without accents."""
    raw: str
    after_pause: bool
    """Punctuation came before it."""
    start: int
    """Where it stands in the text."""
    ends_question: bool = False

    @property
    def accented(self) -> bool:
        return not self.raw.isascii()


@lru_cache(maxsize=8192)
def plain(word: str) -> str:
    """Lower case, no accents, and no letters drawn out by shouting."""
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_UNDIVIDED))
    return _DRAWN_OUT.sub(lambda run: run[0][0], "".join(c for c in letters if not unicodedata.combining(c)))


def split(text: str) -> list[Word]:
    """The words of a text that is already in NFC."""
    found = list(_WORD.finditer(text))
    edges = [0, *(edge for word in found for edge in word.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [
        Word(plain(word[0]), word[0], bool(_PAUSE.search(before)), word.start(), "?" in after)
        for word, before, after in zip(found, gaps, gaps[1:], strict=False)
    ]


def plain_words(text: str) -> list[str]:
    return [plain(word) for word in _WORD.findall(text)]
