"""Words to intents. Table talk gives none."""

import unicodedata
from functools import lru_cache

from gm.language.phrasebook import Phrasebook
from gm.language.reading import reader
from gm.language.reading.vocabulary.compiled import Vocabulary
from gm.language.words import plain_words, split
from gm.messages.expectation import Expectation
from gm.messages.intents import Intents

MAX_CHARACTERS, MAX_WORDS = 600, 60  # nobody says more in one breath


class Understanding:
    def __init__(self, book: Phrasebook) -> None:
        self._known = Vocabulary(book)
        self.lexicon = self._known.lexicon
        self._blockers = {" ".join(plain_words(words)) for words in book.table("listen")["blockers"]}
        self._cached = lru_cache(2048)(self._read)

    def read(self, text: str, expectation: Expectation) -> Intents:
        return self._cached(unicodedata.normalize("NFC", text), expectation) if len(text) <= MAX_CHARACTERS else ()

    def doubts(self, text: str) -> frozenset[str]:
        """The words that keep a text from being a call, and every negation, in lower case and without accents."""
        return self.lexicon.doubts(split(unicodedata.normalize("NFC", text)))

    def blockers(self, text: str) -> frozenset[str]:
        """Those of its words that the family has listed, in listen.yaml, as keeping a spoken sentence from counting."""
        spaced = f" {' '.join(plain_words(text))} "
        return frozenset(words for words in self._blockers if words and f" {words} " in spaced)

    def sound(self, text: str) -> str:
        """A key that is equal for texts that are said alike."""
        return self._known.phonetics.of_text(text)

    def _read(self, text: str, expectation: Expectation) -> Intents:
        words = split(text)
        if not 0 < len(words) <= MAX_WORDS:
            return ()
        return reader.read(self._known, text, words, expectation)
