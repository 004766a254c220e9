"""Mends words that are misspelt, regional or split in two, and parts two values that were run together."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from gm.language.phonetics import Phonetics
from gm.language.words import Word, plain

MIN_SLIP_LETTERS = 7  # a shorter word with one wrong letter is too often another word
MAX_PIECES = 3
_TWO_VALUES = re.compile("(10|[1-9])(10|[1-9])")


class Speller:
    def __init__(
        self,
        words: Sequence[str],
        regional: Mapping[str, str],
        phonetics: Phonetics,
        is_everyday: Callable[[str], bool],
    ) -> None:
        self._regional = {plain(form): plain(word) for form, word in regional.items()}
        self._sound, self._is_everyday = phonetics.of_words, is_everyday
        self._by_sound = {self._sound([plain(word)]): plain(word) for word in words}
        self._meant = lru_cache(4096)(self._closest)

    def mended(self, words: Sequence[Word], is_name: Callable[[Word], bool]) -> list[Word]:
        found, at = [], 0
        while at < len(words):
            word, at = self._joined(words, at)
            if (meant := self._meant(word.text)) and not is_name(word):
                word = replace(word, text=meant)
            found.append(word)
        return found

    def _joined(self, words: Sequence[Word], at: int) -> tuple[Word, int]:
        """The word that begins here, which may be in pieces that sound like it, and where it ends."""
        for end in range(at + 2, min(at + MAX_PIECES, len(words)) + 1):
            if words[end - 1].after_pause:
                break
            texts = [piece.text for piece in words[at:end]]
            meant = self._by_sound.get(self._sound(texts))
            if meant and not any(self._sound([text]) in self._by_sound for text in texts):
                return replace(words[at], text=meant, ends_question=words[end - 1].ends_question), end
        return words[at], at + 1

    def _closest(self, text: str) -> str | None:
        if text in self._regional:
            return self._regional[text]
        sound = self._sound([text])
        meant = self._by_sound.get(sound)
        if not meant and len(text) >= MIN_SLIP_LETTERS:
            near = (word for other, word in self._by_sound.items() if one_slip_apart(sound, other))
            meant = next(chain(near, (word for word in self._by_sound.values() if one_slip_apart(text, word))), None)
        return meant if meant != text and meant and not self._is_everyday(text) else None


def one_slip_apart(one: str, other: str) -> bool:
    """By one wrong, missing or swapped letter. Another last letter makes another form of the word, and is no slip."""
    if abs(len(one) - len(other)) > 1 or one[-1:] != other[-1:]:
        return False
    from rapidfuzz.distance.OSA import distance

    return distance(one, other, score_cutoff=1) <= 1


def with_values_apart(words: Sequence[Word]) -> Sequence[Word]:
    """Recognisers write "six seven" as 67. Only a sentence's one number can be that."""
    numbers = [at for at, word in enumerate(words) if word.raw.isdecimal()]
    if len(numbers) != 1 or not (two := _TWO_VALUES.fullmatch(words[numbers[0]].raw)):
        return words
    at = numbers[0]
    return [*words[:at], *(replace(words[at], text=value, raw=value) for value in two.groups()), *words[at + 1 :]]
