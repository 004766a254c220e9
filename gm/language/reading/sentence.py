"""Fits frames and keyword rules to a row of words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gm.language.anchors import keys_of
from gm.language.patterns import Captures, Match, Patterns
from gm.language.reading.frames import Frame, Rule
from gm.language.reading.situation import Situation
from gm.language.reading.slots import WRONG, Slots
from gm.language.reading.tagging import tag
from gm.language.reading.tokens import OUTCOMES, Tag, Token
from gm.language.words import Word

MAX_STATES = 2000
NEGATION_REACH = 3  # words
_NEVER_STRAY = (Tag.NAME, Tag.VALUE, Tag.NOT, Tag.SURE, Tag.PLAIN)
_COSTLY = (Tag.UNKNOWN, Tag.VETO, *OUTCOMES, Tag.MATCH)


class _Progress(NamedTuple):
    at: int
    met: int
    """One bit for each need that is met."""
    strays: int
    captures: Captures


class Sentence:
    def __init__(self, words: Sequence[Word], situation: Situation) -> None:
        self.words, self.texts = words, [word.text for word in words]
        self.situation = situation
        self._keys = keys_of(self.texts)
        self._slots = Slots(words, situation)
        self._possible: dict[Patterns, bool] = {}
        self._found: dict[tuple[Patterns, int], set[Match]] = {}

    @cached_property
    def tokens(self) -> list[Token]:
        return tag(self.words, self.situation.lexicon, self.situation.roster)

    @property
    def asked(self) -> bool:
        return any(word.ends_question for word in self.words)

    def has(self, word_list: str) -> bool:
        """Whether a phrase of this list of `words.yaml` occurs."""
        return self.mention(self.situation.lexicon.lists[word_list]) is not None

    def opens_with(self, word_list: str) -> bool:
        return self.situation.lexicon.lists[word_list].longest(self.texts, 0) > 0

    def between_pauses(self) -> list["Sentence"]:
        starts = [at for at, word in enumerate(self.words) if word.after_pause or not at]
        return [Sentence(self.words[at:end], self.situation) for at, end in pairwise([*starts, len(self.words)])]

    def without(self, word_list: str) -> "Sentence":
        """Less the phrases of this list. A pause or a question mark beside one of them stays."""
        if not self.has(word_list):
            return self
        kept: list[Word] = []
        at, paused = 0, False
        while at < len(self.words):
            end = self.situation.lexicon.lists[word_list].longest(self.texts, at)
            paused |= self.words[at].after_pause
            if end == at:
                kept.append(replace(self.words[at], after_pause=paused))
                end, paused = at + 1, False
            elif kept and self.words[end - 1].ends_question:
                kept[-1] = replace(kept[-1], ends_question=True)
            at = end
        return Sentence(kept, self.situation)

    def fits(self, frame: Frame, strays: int | None = None) -> list[Captures]:
        """What the slots hold in each way that the frame covers the sentence, the fullest first.

        With `strays`, small words may be left over, and so may that many other harmless words.
        """
        if (frame.anchors and self._keys.isdisjoint(frame.anchors)) or not (meeting := self._meeting(frame)):
            return []
        done = (1 << len(frame.needs)) - 1
        steps = [*meeting, *((patterns, 0) for patterns in frame.extras)]
        seen = {_Progress(0, 0, 0, ())}
        todo = list(seen)
        while todo and len(seen) < MAX_STATES:
            at, met, spent, captures = todo.pop()
            following = [
                _Progress(end, met | bits, spent, tuple(dict.fromkeys(captures + held)))
                for patterns, bits in ([*steps, (frame.tail, 0)] if met == done else steps)
                for end, held in self._matches(patterns, at)
            ]
            if strays is not None and at in self._stray_costs and spent + self._stray_costs[at] <= strays:
                following.append(_Progress(at + 1, met, spent + self._stray_costs[at], captures))
            todo += [progress for progress in following if progress not in seen]
            seen.update(following)
        complete = [progress for progress in seen if progress.at == len(self.words) and progress.met == done]
        return [progress.captures for progress in sorted(complete, key=_detail, reverse=True)]

    def _meeting(self, frame: Frame) -> list[tuple[Patterns, int]]:
        """The frame's phrases that occur, each with the needs that it meets. Nothing, unless they meet them all."""
        done = (1 << len(frame.needs)) - 1
        offers = [(frame.whole, done), *((patterns, 1 << index) for index, patterns in enumerate(frame.needs))]
        if self.situation.spoken_to or self.situation.expected.disputable:
            offers.append((frame.everyday, 1))
        possible = [(patterns, bits) for patterns, bits in offers if self._may_hold(patterns)]
        if _all_bits(possible) != done:
            return []
        occurring = [(patterns, bits) for patterns, bits in possible if self.mention(patterns) is not None]
        return occurring if _all_bits(occurring) == done else []

    @cached_property
    def _stray_costs(self) -> dict[int, int]:
        """By the position of each word that may be left over. A word that could change the meaning may not."""
        lists = self.situation.lexicon.lists
        costs = {}
        for token in self.tokens:
            for at in range(token.at, token.end):
                changes_meaning = any(lists[name].longest(self.texts, at) > at for name in ("unreal", "question_words"))
                if token.tag not in _NEVER_STRAY and not changes_meaning and not self._slots.fill("colour", at):
                    is_stranger = (
                        token.tag is Tag.SOMEBODY and lists["pronoun"].longest(self.texts, token.at) == token.at
                    )
                    costs[at] = int(token.tag in _COSTLY or is_stranger)
        return costs

    def weigh(self, rule: Rule) -> tuple[int, Captures] | None:
        """If the rule fits: how much of the sentence speaks for it, and what its slots hold."""
        if not all(self._may_hold(patterns) for patterns in rule.wanted):
            return None
        covered: set[int] = set()
        captures: Captures = ()
        for patterns in rule.wanted:
            if (found := self.mention(patterns)) is None:
                return None
            covered.update(found[0])
            captures += found[1]
        if any(self.mention(patterns) for patterns in rule.unwanted):
            return None
        return len(covered) + len(rule.wanted), captures

    def mention(self, patterns: Patterns) -> tuple[range, Captures] | None:
        """The longest stretch that a phrase covers, whatever is around it, and what its slots hold."""
        found = self.occurrences(patterns)
        return max(found, key=lambda match: (len(match[0]), -match[0].start, repr(match[1])), default=None)

    def occurrences(self, patterns: Patterns) -> list[tuple[range, Captures]]:
        if not self._may_hold(patterns):
            return []
        return [(range(at, end), held) for at in range(len(self.words)) for end, held in self._matches(patterns, at)]

    def denies(self, patterns: Patterns) -> bool:
        found = self.mention(patterns)
        return found is not None and self.denies_at(found[0].start)

    def denies_at(self, at: int) -> bool:
        """Whether a negation comes shortly before a word, with no pause between them."""
        for before in reversed(range(max(0, at - NEGATION_REACH), at)):
            if self.words[before + 1].after_pause:
                return False
            if self.situation.lexicon.lists["negation"].covers([self.texts[before]]):
                return True
        return False

    def held(self, slot: str) -> Captures:
        """What a slot could hold anywhere in the sentence, in order."""
        found = (captures for at in range(len(self.words)) for _, captures in self._slots.fill(slot, at))
        return tuple(dict.fromkeys(capture for captures in found for capture in captures))

    def colour_end(self, at: int) -> int:
        return max((end for end, _ in self._slots.fill("colour", at)), default=at)

    def _may_hold(self, patterns: Patterns) -> bool:
        if patterns not in self._possible:
            self._possible[patterns] = patterns.anchors.allow(self._keys, self._may_fill)
        return self._possible[patterns]

    def _may_fill(self, slot: str) -> bool:
        lexicon, slot = self.situation.lexicon, slot.removeprefix(WRONG)
        if slot in lexicon.lists:
            return self._may_hold(lexicon.lists[slot])
        if slot == "player":
            return self._names_somebody
        if slot in ("amount", "balance", "value"):
            return self._has_number or any(map(self._may_hold, lexicon.valued["amount"].values()))
        if phrases := lexicon.valued.get(slot.removeprefix("the_")):
            return any(map(self._may_hold, phrases.values()))
        return True

    @cached_property
    def _names_somebody(self) -> bool:
        return any(token.players for token in self.tokens)

    @cached_property
    def _has_number(self) -> bool:
        return any(self.situation.lexicon.number(word) is not None for word in self.words)

    def _matches(self, patterns: Patterns, at: int) -> set[Match]:
        if (patterns, at) not in self._found:
            self._found[patterns, at] = patterns.matches(self.texts, at, self._slots.fill)
        return self._found[patterns, at]


def _all_bits(offers: Sequence[tuple[Patterns, int]]) -> int:
    met = 0
    for _, bits in offers:
        met |= bits
    return met


def _detail(progress: _Progress) -> tuple[int, int, int, str]:
    """Prefers fewer stray words, then more filled slots, then more words left to new names and free text."""
    spans = [value for _, value in progress.captures if isinstance(value, range)]
    filled = len(progress.captures) - len(spans) - max(0, len(spans) - 1)
    return -progress.strays, filled, sum(map(len, spans)), repr(progress.captures)
