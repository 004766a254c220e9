"""Drops what a speaker did not mean to say: hesitations, swearing, false starts and stutters."""

from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import pairwise

from gm.language.reading.sentence import Sentence
from gm.language.reading.situation import Situation
from gm.language.reading.vocabulary.tokens import OUTCOMES, Tag, count
from gm.language.words import Word
from gm.messages.expectation import Answer, Phase

MIN_FALSE_START = 2  # letters
_MEANT_TWICE = (Tag.NAME, Tag.SOMEBODY, Tag.VALUE, Tag.YES, Tag.NO, *OUTCOMES)


def fluent(words: Sequence[Word], situation: Situation) -> Sentence:
    sentence = Sentence(words, situation)
    sentence = _without(sentence, _noises(sentence))
    spells_names = situation.expected.phase is Phase.SEATING or situation.expected.answer is Answer.NEW_NAME
    return sentence if spells_names else _without(sentence, _stutters(sentence))


def _noises(sentence: Sentence) -> set[int]:
    names = {at for token in sentence.tokens if token.players for at in range(token.at, token.end)}
    return sentence.covered("hesitations", "swearing") - names


def _stutters(sentence: Sentence) -> set[int]:
    """The first of a word that comes twice, or that breaks off. A value is a stutter only if there is one too many."""
    values = count(sentence.tokens, Tag.VALUE)
    odd_value = values > 2 and values % 2
    found = set()
    for first, second in pairwise(sentence.tokens):
        word, again = sentence.texts[first.at], sentence.texts[second.at]
        if first.end - first.at != 1:
            continue
        if word == again and first.tag is Tag.VALUE and odd_value:
            found.add(first.at)
            odd_value = False
        elif (word == again and first.tag not in _MEANT_TWICE) or (
            first.tag is Tag.UNKNOWN and second.tag is not Tag.UNKNOWN and _breaks_off(word, again, sentence)
        ):
            found.add(first.at)
    return found


def _breaks_off(word: str, whole: str, sentence: Sentence) -> bool:
    return len(word) >= MIN_FALSE_START and whole.startswith(word) and not sentence.situation.known.is_everyday(word)


def _without(sentence: Sentence, dropped: Set[int]) -> Sentence:
    """A pause or a question mark beside a dropped word stays."""
    if not dropped:
        return sentence
    kept: list[Word] = []
    pause_before: bool | None = None
    for at, word in enumerate(sentence.words):
        if at not in dropped:
            kept.append(word if pause_before is None else replace(word, after_pause=pause_before or word.after_pause))
            pause_before = None
            continue
        pause_before = word.after_pause if pause_before is None else pause_before
        if kept and word.ends_question:
            kept[-1] = replace(kept[-1], ends_question=True)
    return Sentence(kept, sentence.situation)
