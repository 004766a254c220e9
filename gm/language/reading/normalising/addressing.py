"""Tells when the host is called by name, and when another assistant is."""

from collections.abc import Sequence
from dataclasses import replace

from gm.language.reading.situation import Situation
from gm.language.reading.vocabulary.lexicon import Lexicon
from gm.language.reading.vocabulary.roster import Roster
from gm.language.words import Word
from gm.messages.expectation import Answer, Phase


def without_host_name(words: Sequence[Word], lexicon: Lexicon, roster: Roster) -> list[Word] | None:
    """The other words, if the host is called. A name that is talked about, as in "do the T-Rex", calls nobody."""
    texts = [word.text for word in words]
    opening = 0
    for at, word in enumerate(words):
        stands_apart = at <= opening or word.after_pause
        end = lexicon.lists["host_names"].longest(texts, at)
        called = end > at and (stands_apart or not _follows_a_determiner(texts, at, lexicon))
        if not called and stands_apart:
            end = lexicon.lists["host_titles"].longest(texts, at)
            called = end > at and (at == 0 or end == len(words) or words[end].after_pause or at == opening)
        if called and not roster.find(words, at)[0]:
            return _without(words, at, end)
        if at == opening:
            opening = lexicon.lists["greetings"].longest(texts, at)
    return None


def _follows_a_determiner(texts: Sequence[str], at: int, lexicon: Lexicon) -> bool:
    return lexicon.lists["determiners"].covers(texts[at - 1 : at])


def _without(words: Sequence[Word], at: int, end: int) -> list[Word]:
    before, after = list(words[:at]), list(words[end:])
    if before and words[end - 1].ends_question:
        before[-1] = replace(before[-1], ends_question=True)
    if after:
        after[0] = replace(after[0], after_pause=True)
    return before + after


def calls_another_assistant(words: Sequence[Word], situation: Situation) -> bool:
    """Its name opens the sentence or closes it. Where names are being given, it may be a person's."""
    if situation.expected.phase is Phase.SEATING or situation.expected.answer is Answer.NEW_NAME:
        return False
    lists, texts = situation.lexicon.lists, [word.text for word in words]
    openings = (0, lists["greetings"].longest(texts, 0))
    for at, word in enumerate(words):
        end = lists["other_assistants"].longest(texts, at)
        is_called = end > at and (at in openings or (end == len(words) and word.after_pause))
        if is_called and not situation.roster.find(words, at)[0]:
            return True
    return False
