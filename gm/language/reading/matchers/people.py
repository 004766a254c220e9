"""Proposes the names that are given at seating, and the one that mends a list that has just been read back."""

from collections.abc import Iterator

from gm.language.reading.names import letters, lists
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tokens import Tag, count
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Rename, Seat

_AROUND_A_SPELLING = ("objecting_to_a_name", "before_a_mended_name", "between_names", "filler")


def _expects_names(sentence: Sentence) -> bool:
    expected = sentence.situation.expected
    return not sentence.asked and (expected.answer is Answer.NEW_NAME or expected.phase is Phase.SEATING)


def listed(sentence: Sentence) -> Iterator[Proposal]:
    if not _expects_names(sentence):
        return
    situation = sentence.situation
    if situation.expected.phase is Phase.SEATING and situation.expected.players:
        yield from _mended(sentence)
    words = sentence.words
    if sentence.has("onlookers") and not count(sentence.tokens, Tag.NAME):
        onlookers = sentence.covered("onlookers")
        words = [words[at] for span in sentence.between_pauses() if onlookers.isdisjoint(span) for at in span]
    if (spelling := letters.spelt_out(sentence)) and _is_all_there_is(spelling[1], sentence):
        yield Proposal((Seat((spelling[0],), explicit=False),), Source.NAMES, sentence.everything)
    elif people := lists.read(words, situation, trusted=situation.expected.answer is Answer.NEW_NAME):
        yield Proposal(people.intents(explicit=False), Source.NAMES, sentence.everything)


def picked_out(sentence: Sentence) -> Iterator[Proposal]:
    """The sure names of a sentence with other words in it, if it lists several or somebody gives their own."""
    if not _expects_names(sentence) or count(sentence.tokens, Tag.NOT):
        return
    people, words = lists.picked_out(sentence.words, sentence.situation)
    if len(people.names) + people.unnamed > 1 or (people.names and sentence.has("introducing")):
        explained = frozenset(at for at, word in enumerate(sentence.words) if word in words)
        yield Proposal(people.intents(explicit=False), Source.NAMES, explained, rough=True)


def _is_all_there_is(span: range, sentence: Sentence) -> bool:
    """Besides the letters there is at most the name itself, which may have been misheard again."""
    others = sentence.everything - set(span) - sentence.covered(*_AROUND_A_SPELLING)
    return len(others) <= 1


def _mended(sentence: Sentence) -> Iterator[Proposal]:
    """ "No, Nives", or the name letter by letter. Several names are a new list."""
    situation = sentence.situation
    spelling = letters.spelt_out(sentence)
    if spelling and situation.expected.answer is Answer.YES_NO and _is_all_there_is(spelling[1], sentence):
        yield Proposal((Rename(None, spelling[0]),), Source.ANSWER, sentence.everything)
        return
    start, end = 0, len(sentence.words)
    opening = sentence.covered("objecting_to_a_name", "before_a_mended_name")
    while start in opening:
        start += 1
    letter = ""
    for span, _ in sentence.occurrences(situation.lexicon.lists["with_a_letter"]):
        said, spelt = letters.letters_from(sentence, span.stop)
        if len(said) == 1 and spelt.stop == len(sentence.words):
            letter, end = said, min(end, span.start)
    objects = sentence.opens_with("objecting_to_a_name")
    if not (objects or letter) or not (people := lists.read(sentence.words[start:end], situation, trusted=True)):
        return
    names = [letters.with_letter(name, letter, sentence) for name in people.names] if letter else people.names
    if len(names) == 1 and not _any_seated(names, sentence):
        yield Proposal((Rename(None, names[0]),), Source.ANSWER, sentence.everything)
    elif len(names) > 1:
        yield Proposal((Command.NO, *people.intents(explicit=False)), Source.NAMES, sentence.everything)


def _any_seated(names: list[str], sentence: Sentence) -> bool:
    return any(player.name in names for player in sentence.situation.expected.players)
