"""How much of a sentence a reading explains. Words weigh by how much they tell about what the sentence is for."""

from collections.abc import Set
from functools import cached_property

from gm.language.reading.clauses import Clauses
from gm.language.reading.vocabulary.tokens import MARKERS, OUTCOMES, SMALL_WORDS, Tag
from gm.messages.expectation import Phase

FILLER, SMALL, ORDINARY, OF_THE_GAME = 0.05, 0.25, 1.0, 2.0
THING = 3.0
"""A noun that the game has no use for: "the dress", "at the dentist's"."""
ASIDE = 0.25
"""The share of its weight that a word keeps in a clause that the reading leaves alone."""
RUN_ON = 0.5
"""The same, if no pause parts that clause from the reading's."""

_BY_TAG = {
    **dict.fromkeys((*SMALL_WORDS, *MARKERS, Tag.WITH, Tag.BOTH, Tag.SAME), SMALL),
    **dict.fromkeys((Tag.FILLER, Tag.SORRY), FILLER),
    **dict.fromkeys((Tag.NAME, Tag.MATCH, Tag.OPINION, Tag.VALUE, *OUTCOMES), OF_THE_GAME),
    Tag.MISTAKE: ORDINARY,
    Tag.FAINT: ORDINARY,
}


class Weights:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.sentence = clauses, clauses.sentence

    @cached_property
    def of_words(self) -> list[float]:
        sentence = self.sentence
        small = sentence.covered("small_words", "around_commands", "pronoun", "padding")
        of_the_game = sentence.covered("game_words") | sentence.colours
        lists = sentence.situation.lexicon.lists
        nouns = {span.stop for span, _ in sentence.occurrences(lists["leading_to_a_thing"])}
        things = nouns - sentence.covered("own_things")
        seats = sentence.situation.expected.phase is Phase.SEATING
        weights = []
        for token in sentence.tokens:
            for at in range(token.at, token.end):
                is_exclamation = token.tag is Tag.FILLER and not sentence.opens_with("filler", token.at)
                weight = ORDINARY if is_exclamation else _BY_TAG.get(token.tag, ORDINARY)
                if at in of_the_game or (seats and sentence.situation.lexicon.is_name(sentence.words[at])):
                    weight = OF_THE_GAME
                elif at in small and weight == ORDINARY:
                    weight = SMALL
                elif at in things and token.tag is Tag.UNKNOWN and not token.after_pause:
                    weight = THING
                weights.append(weight)
        return weights

    def total(self, positions: Set[int]) -> float:
        return sum(self.of_words[at] for at in positions)

    def own_words(self, explained: Set[int]) -> set[int]:
        """The clauses that a reading draws on, and whatever runs into them with no pause. The rest are asides."""
        telling = {at for at in explained if self.of_words[at] >= ORDINARY} or explained
        spans = self.clauses.spans
        own: set[int] = set()
        for span in reversed(spans):
            runs_into_it = span.stop in own and not self.sentence.words[span.stop].after_pause
            if runs_into_it or not telling.isdisjoint(span):
                own.update(span)
        return own

    def unexplained(self, explained: Set[int]) -> float:
        left_over = self.sentence.everything - explained
        own = self.own_words(explained) if left_over else set()
        run_on = {at for span in self.sentence.between_pauses() if not own.isdisjoint(span) for at in span}
        return sum(self.of_words[at] * (1 if at in own else RUN_ON if at in run_on else ASIDE) for at in left_over)

    def left_over(self, explained: Set[int]) -> float:
        """For comparing readings. A word of the game counts in full even in an aside, since another may explain it.

        A colour counts for more: it is what a request is about.
        """
        others = self.sentence.everything - explained
        own = self.own_words(explained) if others else set()
        weights = ((at, self.of_words[at]) for at in others)
        counted = sum(weight if at in own or weight == OF_THE_GAME else weight * RUN_ON for at, weight in weights)
        return counted + len(others & self.sentence.colours)
