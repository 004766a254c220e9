"""When a sound is worth a look, and where the window opens. Each look costs about a quarter of its length in CPU."""

from gm.hearing.detector import GAP, Sound
from gm.hearing.look import Look
from gm.hearing.readings import JOIN
from gm.hearing.rivals import is_whole
from gm.messages.utterance import Span

# In seconds, unless marked.
DIP, LONG_DIP = 0.2, 0.4
"""A quiet moment this long prompts a look: the longer one after a sound too brief or faint to be a whole call."""
BRIEF = 1.4
FAINT = 14.0
"""Decibels over the room."""
LONE_SYLLABLE = 11.0
"""Decibels under which a single burst is not worth a look. Most roars across a room are such."""
FIRST_LOOK, LOOK_AGAIN, LOOK_LATER = 2.7, 0.7, 1.7
"""A party has no dips. It is looked at after this long, then soon if a sentence is under way, and else later."""
OVERLAP = 2.4
"""How much of a window that held nothing is looked at again, since a call may have begun in it."""
SLOW_CALL = 3.2
"""Words that have gone on for up to this long may still be one call, and are looked at again from their start."""
LEAD_IN, LONG_LEAD_IN = 0.3, 0.8
"""Audio before a sound that is decoded with it: a soft first word does not stand out, least of all in a faint call."""
LONGEST = 6.5
DROWNED, WAIT_FOR_REST = 1.1, 0.8
"""The rest of a faint sentence may not stand out at all. It is waited for until this long after the last word, and
looked for this often."""


def may_go_on(look: Look) -> bool:
    """Whether it is a faint opening, whose window ended too soon to show that no more was said."""
    if not look.promising or not look.timed or look.window.rise(None) >= FAINT:
        return False
    return not is_whole(look.best, look.context.expectation) and look.window.span.end - look.said.end < DROWNED


def sentence_end(look: Look) -> float:
    """What follows half a sentence may be the start of the other half, unless it is so faint as to be anybody's."""
    if not look.last_words or is_whole(look.best, look.context.expectation) or look.window.rise(None) < FAINT:
        return look.said.end
    return max(look.said.end, look.last_words.end)


def cut_off(look: Look) -> Span | None:
    """The words that were still going on as the window ended."""
    words = look.last_words
    return words if words and look.window.span.end - words.end < DIP else None


def has_news(sound: Sound, last: Look | None, awaited: bool) -> bool:
    """`awaited` is for a sound that may complete an earlier one."""
    if last is None:
        return sound.syllables > 1 or (sound.syllables == 1 and (awaited or sound.rise >= LONE_SYLLABLE))
    if sound.syllables > last.window.sound.syllables:
        return True
    if last.promising:
        return sound.end > last.window.span.end
    return not last.concluded and cut_off(last) is not None


def is_due(sound: Sound, last: Look | None, now: float) -> bool:
    quiet = now - sound.end
    slight = sound.rise < FAINT or sound.end - sound.start < BRIEF
    dipped = quiet >= (LONG_DIP if slight else DIP)
    if last is None or sound.start > last.window.span.end:  # a louder sound has taken the place of the one looked at
        return dipped or now - sound.start >= FIRST_LOOK
    since = now - last.window.span.end
    if last.promising:
        return dipped or since >= LOOK_AGAIN
    return quiet >= GAP or since >= LOOK_LATER or (dipped and since >= LOOK_AGAIN)


def window_start(sound: Sound, last: Look | None, piece: Look | None, now: float, hurried: bool) -> float:
    start = sound.start - (LONG_LEAD_IN if sound.rise < FAINT else LEAD_IN)
    if piece and now - piece.window.span.start <= LONGEST:
        start = piece.window.span.start
    elif last and last.promising:
        since = max(last.window.span.start, min(last.said.start - JOIN, last.window.span.end - OVERLAP))
        start = since if last.is_opening else max(start, since)
    elif last:
        start = max(start, last.window.span.start, _overlap_start(last, hurried))
    return max(start, now - LONGEST, 0.0)


def _overlap_start(last: Look, hurried: bool) -> float:
    end, words = last.window.span.end, cut_off(last)
    if hurried:
        return end - OVERLAP / 2
    if words and end - words.start <= SLOW_CALL:
        return min(end - OVERLAP, words.start - LEAD_IN)
    return end - OVERLAP
