"""Tells when the host is called by name, and when it is spoken to in a language that it does not know."""

from collections.abc import Sequence
from dataclasses import replace

from gm.language.reading.lexicon import Lexicon
from gm.language.reading.roster import Roster
from gm.language.words import Word

MIN_FOREIGN_SHARE = 0.6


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


def is_english(words: Sequence[Word], lexicon: Lexicon, *, spoken_to: bool) -> bool:
    """Unless the host is spoken to, it takes words that ask for something: people quote songs and titles."""
    texts = [word.text for word in words if not lexicon.is_name(word)]
    foreign = sum(text in lexicon.english for text in texts)
    if lexicon.lists["english_requests"].occurs_in(texts):
        return 2 * foreign >= len(texts) or foreign > 2
    return spoken_to and foreign > 1 and foreign >= MIN_FOREIGN_SHARE * len(texts)
