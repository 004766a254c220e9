"""The second step of reading: where a sentence can be cut."""

from functools import cached_property
from itertools import combinations, pairwise

from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tokens import PEOPLE, Tag, Token

MAX_CUTS = 10  # with more, the sentence is read only as a whole
_ENDS_A_REQUEST = (Tag.SURE, Tag.PLAIN, Tag.VALUE, Tag.MATCH)


class Clauses:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence

    @cached_property
    def breaks(self) -> list[int]:
        """Where clauses begin and end: at a pause, and before a word such as "and" or "because"."""
        tokens = self.sentence.tokens
        inner = (token.at for index, token in enumerate(tokens) if index and self._opens_a_clause(index, token))
        return sorted({0, *inner, len(self.sentence.words)})

    @cached_property
    def spans(self) -> list[range]:
        return [range(at, end) for at, end in pairwise(self.breaks)]

    def stretches(self) -> list[range]:
        """Every run of words that may be a request by itself, but for the whole sentence."""
        cuts = sorted({*self.breaks, *self._joints()})
        spans = (range(at, end) for at, end in combinations(cuts, 2)) if len(cuts) <= MAX_CUTS + 1 else ()
        return [span for span in spans if len(span) < len(self.sentence.words)]

    def _opens_a_clause(self, index: int, token: Token) -> bool:
        if token.after_pause:
            return True
        sentence = self.sentence
        if token.tag is Tag.IS or not any(sentence.opens_with(name, token.at) for name in ("connectives", "reasons")):
            return False
        before, after = sentence.tokens[index - 1], sentence.tokens[index + 1 : index + 2]
        joins_two_people = before.tag is Tag.NAME and any(other.tag in (*PEOPLE, Tag.GLUE) for other in after)
        return not (token.tag is Tag.AND and joins_two_people)

    def _joints(self) -> set[int]:
        """Where one request may end and the next begin, with nothing between them."""
        return {
            token.at
            for before, token in pairwise(self.sentence.tokens)
            if (before.tag in _ENDS_A_REQUEST or before.at in self.sentence.colours)
            and token.tag not in (Tag.PREPOSITION, Tag.IS)
        }
