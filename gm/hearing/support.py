"""Whether the audio bears out the sentence that fits it best. Some sentence always does, even on a roar."""

from rapidfuzz.distance import Indel

from gm.hearing.engine import Reading
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain_words, sound

FIT = -1.0
"""The least merit."""
SHORTFALL_PER_LETTER = 0.25
"""How far the sentence may score under the free transcript. A long one is not matched by chance, so it gets more."""
LIKENESS = 0.5
"""The least share of sounds that the sentence and the free transcript have in common."""
LEFT_OVER = 5
"""The most sounds by which the free transcript may be longer."""


class Support:
    def __init__(self, book: Phrasebook) -> None:
        table = book.table("listen")
        self._vetoes = {word for veto in table["vetoes"] for word in plain_words(veto)}
        spellings = table["spellings"].items()
        self._numbers = {other: word for word, others in spellings for other in others if other.isdigit()}

    def vetoes(self, text: str) -> set[str]:
        return self._vetoes.intersection(plain_words(text))

    def doubt(self, sentence: Reading, free: Reading) -> str:
        """Why the sentence cannot be trusted, or nothing."""
        said, heard = self._sound(sentence.text), self._sound(free.text)
        shortfall, allowed = free.score - sentence.score, SHORTFALL_PER_LETTER * sentence.letters
        likeness = Indel.normalized_similarity(said, heard)
        if sentence.merit < FIT:
            return f"merit {sentence.merit:.1f} < FIT {FIT}"
        if shortfall > allowed:
            return f"shortfall {shortfall:.1f} > {allowed:.1f} (SHORTFALL_PER_LETTER {SHORTFALL_PER_LETTER})"
        if likeness < LIKENESS:
            return f"likeness {likeness:.2f} < LIKENESS {LIKENESS}"
        if len(heard) - len(said) > LEFT_OVER:
            return f"{len(heard) - len(said)} sounds more > LEFT_OVER {LEFT_OVER}"
        if vetoes := self.vetoes(free.text) - self.vetoes(sentence.text):
            return f"vetoed by {', '.join(sorted(vetoes))}"
        return ""

    def _sound(self, text: str) -> str:
        return sound([self._numbers.get(word, word) for word in plain_words(text)])
