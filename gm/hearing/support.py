"""Whether the audio bears out the sentence that fits it best. Some sentence always does, even on a roar."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz.distance import Indel

from gm.hearing.engine import Reading
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain, plain_words, sound, split
from gm.messages.intents import Call, Command, Intent, Query, Seat


@dataclass(frozen=True)
class Bar:
    name: str
    merit: float
    """The least merit."""
    shortfall: float
    """How far the sentence may score under the free transcript, for each of its letters."""
    likeness: float
    """The least share of sounds that the sentence and the free transcript have in common."""
    rise: float
    """The least decibels by which the utterance must stand out of the room."""


PAIR = Bar("PAIR", merit=-2.5, shortfall=0.25, likeness=0.5, rise=0)
"""Two names and an outcome are not matched by chance."""
HARMLESS = Bar("HARMLESS", merit=-4.0, shortfall=0.5, likeness=0.65, rise=11)
"""A question to the host changes nothing."""
OTHER = Bar("OTHER", merit=-1.5, shortfall=0.25, likeness=0.6, rise=12)
WORD = Bar("WORD", merit=-0.4, shortfall=0.3, likeness=0.6, rise=15)
"""Any roar sounds a little like some short word."""
WORD_LETTERS = 8
LEFT_OVER = 5
"""The most sounds by which the free transcript may be longer."""
CLEAR = -4.0
"""The score from which a reading is taken at its word."""
GIBBERISH = 4.0
"""A free transcript that scores this far under the sentence is no evidence against it."""
MISSPELT = 0.85
"""From this likeness, the free transcript of a command is that command badly written, and its score counts for it.
Not for a short word, which is one sound away from others, nor for a call, whose names are."""
_HARMLESS = (Command.REPEAT, Command.TALK_LESS, Command.TALK_MORE)


def is_pair(intents: tuple[Intent, ...]) -> bool:
    """Whether these are whole calls, of two names each."""
    return bool(intents) and all(isinstance(i, Call) and len(i.players) == 2 and not i.rival for i in intents)


def _bar(sentence: Reading, intents: tuple[Intent, ...]) -> Bar:
    if intents and all(isinstance(intent, Query | Seat) or intent in _HARMLESS for intent in intents):
        return HARMLESS
    if is_pair(intents):
        return PAIR
    return WORD if sentence.letters <= WORD_LETTERS else OTHER


class Support:
    def __init__(self, book: Phrasebook) -> None:
        table = book.table("listen")
        self._vetoes = {word for veto in table["vetoes"] for word in plain_words(veto)}
        self._keywords = {word for keyword in table["keywords"] for word in plain_words(keyword)}
        spellings = table["spellings"].items()
        self._numbers = {other: word for word, others in spellings for other in others if other.isdigit()}

    def vetoes(self, text: str) -> set[str]:
        return self._vetoes.intersection(plain_words(text))

    def before_last_veto(self, text: str) -> str:
        """Empty if there is none."""
        return text[: max((word.start for word in split(text) if word.text in self._vetoes), default=0)]

    def unglued(self, text: str, names: Iterable[str]) -> str:
        """An engine may write a veto and the name after it as one word, which would hide the veto."""
        parts = {part for name in names for part in plain_words(name)}
        apart = {veto + part: f"{veto} {part}" for veto in self._vetoes for part in parts if veto + part not in parts}
        return re.sub(r"\w+", lambda word: apart.get(plain(word[0]), word[0]), text)

    def touches_the_game(self, text: str, names: Iterable[str]) -> bool:
        return not self._keywords.union(*map(plain_words, names)).isdisjoint(plain_words(text))

    def doubt(self, sentence: Reading, intents: tuple[Intent, ...], free: Reading, rise: float) -> str:
        """Why the sentence cannot be trusted, or nothing."""
        bar, said, heard = _bar(sentence, intents), self._sound(sentence.text), self._sound(free.text)
        likeness = Indel.normalized_similarity(said, heard)
        if bar in (HARMLESS, OTHER) and likeness >= MISSPELT and self.vetoes(sentence.text) == self.vetoes(free.text):
            sentence = replace(sentence, score=max(sentence.score, free.score))
        shortfall, allowed = free.score - sentence.score, bar.shortfall * sentence.letters
        gibberish = shortfall < -GIBBERISH
        if sentence.merit < bar.merit:
            return f"merit {sentence.merit:.1f} < {bar.merit} ({bar.name})"
        if rise < bar.rise:
            return f"rise {rise:.0f} dB < {bar.rise} ({bar.name})"
        if shortfall > allowed:
            return f"shortfall {shortfall:.1f} > {allowed:.1f} ({bar.name})"
        if likeness < bar.likeness and not (gibberish and sentence.score >= CLEAR):
            return f"likeness {likeness:.2f} < {bar.likeness} ({bar.name})"
        if len(heard) - len(said) > LEFT_OVER:
            return f"{len(heard) - len(said)} sounds more > LEFT_OVER {LEFT_OVER}"
        if not gibberish and (vetoes := self._unexplained_vetoes(free.text, sentence.text)):
            return f"vetoed by {', '.join(sorted(vetoes))}"
        return ""

    def _unexplained_vetoes(self, free: str, sentence: str) -> set[str]:
        """A name that opens like a veto may be written as two words. It and the next word must then follow exactly."""
        heard, said = plain_words(free), plain_words(sentence)
        vetoes = self.vetoes(free) - self.vetoes(sentence)
        return {
            word
            for at, word in enumerate(heard)
            if word in vetoes
            and not any(
                sound(heard[at:]).startswith(sound(pair)) for pair in pairwise(said) if len(pair[0]) > len(word)
            )
        }

    def _sound(self, text: str) -> str:
        return sound([self._numbers.get(word, word) for word in plain_words(text)])
