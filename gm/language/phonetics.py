"""Tells how words sound, by the rules of `grammar.yaml`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gm.language.phrasebook import Phrasebook
from gm.language.words import plain, plain_words

_DOUBLED = re.compile(r"(.)\1+", re.IGNORECASE)


class Phonetics:
    def __init__(self, book: Phrasebook) -> None:
        table = book.table("grammar")
        self._rules = [(re.compile(spelling), str(said)) for spelling, said in table["said_alike"].items()]
        self._silent = dict.fromkeys(map(ord, table["silent_letters"]))
        self._numbers = {str(value): plain(word) for value, word in enumerate(table["numbers"])}
        self._key = lru_cache(8192)(self._respelt)

    def of_words(self, words: Sequence[str]) -> str:
        """A key that is equal for plain words that are said alike: doubled letters, k and ch, y and i, spaces."""
        return self._key("".join(words))

    def of_text(self, text: str) -> str:
        """The same for any text, with digits read as number words."""
        return self.of_words([self._in_letters(word) for word in plain_words(text)])

    def _in_letters(self, word: str) -> str:
        """A number with no word of its own is read digit by digit."""
        return self._numbers.get(word) or "".join(self._numbers.get(letter, letter) for letter in word)

    def _respelt(self, letters: str) -> str:
        for spelling, said in self._rules:
            letters = said.join(spelling.split(letters))
        return _DOUBLED.sub(r"\1", letters.translate(self._silent))
