"""A row of words, and where the phrases of `phrases/` occur in it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from gm.language.anchors import keys_of
from gm.language.patterns import Captures, Match, Patterns
from gm.language.reading.situation import Situation
from gm.language.reading.slots import WRONG, Slots
from gm.language.reading.vocabulary.tagging import tag
from gm.language.reading.vocabulary.tokens import Token
from gm.language.words import Word

NEGATION_REACH = 3  # words
Occurrence = tuple[range, Captures]
"""Where a phrase stands, and what its slots hold."""


class Sentence:
    def __init__(self, words: Sequence[Word], situation: Situation) -> None:
        self.words, self.texts = words, [word.text for word in words]
        self.situation = situation
        self.keys = keys_of(self.texts)
        self.everything = frozenset(range(len(words)))
        self._lists = situation.lexicon.lists
        self._slots = Slots(words, situation)
        self._possible: dict[Patterns, bool] = {}
        self._matches: dict[tuple[Patterns, int], set[Match]] = {}
        self._occurrences: dict[Patterns, list[Occurrence]] = {}

    def part(self, at: int, end: int) -> "Sentence":
        return self if end - at == len(self.words) else Sentence(self.words[at:end], self.situation)

    def between_pauses(self) -> list[range]:
        starts = [at for at, word in enumerate(self.words) if word.after_pause or not at]
        return [range(at, end) for at, end in pairwise([*starts, len(self.words)])]

    @cached_property
    def tokens(self) -> list[Token]:
        return tag(self.words, self.situation.lexicon, self.situation.roster)

    @cached_property
    def asked(self) -> bool:
        return any(word.ends_question for word in self.words)

    @property
    def only_asks(self) -> bool:
        """Its question mark is more than politeness."""
        return self.asked and not self.has("requesting")

    def has(self, word_list: str) -> bool:
        """Whether a phrase of this list of `words.yaml` or `stories.yaml` occurs."""
        return bool(self.occurrences(self._lists[word_list]))

    def opens_with(self, word_list: str, at: int = 0) -> bool:
        return self._lists[word_list].longest(self.texts, at) > at

    def covered(self, *word_lists: str) -> set[int]:
        """The positions of the words in the phrases of these lists."""
        return {at for name in word_lists for span, _ in self.occurrences(self._lists[name]) for at in span}

    def occurrences(self, patterns: Patterns) -> list[Occurrence]:
        if patterns not in self._occurrences:
            starts = range(len(self.words)) if self.may_hold(patterns) else ()
            found = [(range(at, end), held) for at in starts for end, held in self.matches(patterns, at)]
            self._occurrences[patterns] = found
        return self._occurrences[patterns]

    def matches(self, patterns: Patterns, at: int) -> set[Match]:
        """Padding may stand between the words of a phrase."""
        if (patterns, at) not in self._matches:
            self._matches[patterns, at] = patterns.matches(self.texts, at, self._slots.fill, self._padding)
        return self._matches[patterns, at]

    @cached_property
    def _padding(self) -> dict[int, int]:
        ends = ((at, self._lists["padding"].longest(self.texts, at)) for at in range(len(self.words)))
        return {at: end for at, end in ends if end > at}

    def denies_at(self, at: int) -> bool:
        """Whether a negation comes shortly before a word, with no pause between them."""
        for before in reversed(range(max(0, at - NEGATION_REACH), at)):
            if self.words[before + 1].after_pause:
                return False
            if self._lists["negation"].covers([self.texts[before]]):
                return True
        return False

    def filled(self, slot: str) -> list[Occurrence]:
        """Wherever a slot could be filled, in order."""
        return [(range(at, end), held) for at in range(len(self.words)) for end, held in self._slots.fill(slot, at)]

    def held(self, slot: str) -> Captures:
        return tuple(dict.fromkeys(capture for _, captures in self.filled(slot) for capture in captures))

    @cached_property
    def colours(self) -> set[int]:
        return {at for span, _ in self.filled("colour") for at in span} if self._may_fill("colour") else set()

    def may_hold(self, patterns: Patterns) -> bool:
        """A quick test that rules out most phrases."""
        if patterns not in self._possible:
            self._possible[patterns] = patterns.anchors.allow(self.keys, self._may_fill)
        return self._possible[patterns]

    def _may_fill(self, slot: str) -> bool:
        lexicon, slot = self.situation.lexicon, slot.removeprefix(WRONG)
        if slot in self._lists:
            return self.may_hold(self._lists[slot])
        if slot == "player":
            return any(token.players for token in self.tokens)
        if slot in ("amount", "balance", "value", "wins"):
            return self._has_number or any(map(self.may_hold, lexicon.valued["amount"].values()))
        if slot == "seconds" and self._may_fill("time_unit"):
            return True
        if phrases := lexicon.valued.get(slot.removeprefix("the_")):
            return any(map(self.may_hold, phrases.values()))
        return True

    @cached_property
    def _has_number(self) -> bool:
        return any(self.situation.lexicon.number(word) is not None for word in self.words)
