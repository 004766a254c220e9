"""Tells the program's own words, come back through the microphone, from the players'."""

from collections import deque
from collections.abc import Callable

from rapidfuzz import fuzz

from gm.hearing.context import is_pair
from gm.hearing.heard import Heard
from gm.hearing.judge import Ruling
from gm.hearing.look import Look
from gm.language.words import plain_words
from gm.messages.intents import Call, Names, Remark

LATEST_ECHO = 0.5
"""Seconds after a line at which its echo may still begin, through a slow speaker. Later, it is a prompt answer."""
LONGEST_ECHO = 2.0
ALIKE = 80
"""Out of 100, how closely something must match a stretch of a line to be that line."""
FAINTLY_ALIKE = 65
"""The same for what is only worth a question: the canceller garbles a line, most of all before it knows the room."""
SHORT = 5
"""Fewer letters than this are found inside any line, so they must match a whole word."""
REMEMBERED_LINES = 32


class OwnVoice:
    def __init__(self, sound: Callable[[str], str]) -> None:
        self._sound = sound
        self._lines: deque[tuple[list[str], float, float]] = deque(maxlen=REMEMBERED_LINES)

    def said(self, text: str, start: float, end: float) -> None:
        self._lines.append((plain_words(text), start, end))

    def stopped(self, at: float) -> None:
        self._lines = deque(((w, start, min(end, at)) for w, start, end in self._lines if start < at), REMEMBERED_LINES)

    def echoes(self, heard: Heard, look: Look) -> bool:
        # Noise can seem to open an utterance early, so one that ends long after the line is no echo either.
        began = max(heard.start, heard.end - LONGEST_ECHO)
        lines = [words for words, start, end in self._lines if start < heard.end and began < end + LATEST_ECHO]
        own, words = [word for line in lines for word in line], plain_words(heard.text)
        if not own:
            return False
        line, freely = self._sound(" ".join(own)), look.transcript.text
        if look.decision.ruling is Ruling.ASKED:
            new_names = look.context.players_in(freely) - look.context.players_in(" ".join(own))
            is_about_a_call = any(one is Remark.HALF_HEARD or isinstance(one, Call) for one in heard.intents)
            if (is_about_a_call and not new_names) or _likeness(line, self._sound(freely)) >= FAINTLY_ALIKE:
                return True
        named = [name for intent in look.best if isinstance(intent, Call | Names) for name in intent.players]
        if named and not _stands_out_of_a_list(look, named, own):
            # Whatever the outcome: an engine can make one up from the sound that goes with the names.
            return all(_within(plain_words(name), own) for name in named)
        if len(self._sound(heard.text)) < SHORT:
            return _within(words, own)
        return _likeness(line, self._sound(heard.text)) >= ALIKE


def _stands_out_of_a_list(look: Look, named: list[str], own: list[str]) -> bool:
    """A line such as the ranking names everybody. A call over that is told by its words, if they were heard clearly."""
    others = [player.name for player in look.context.expectation.players if player.name not in named]
    free = look.transcript
    clear = free.is_clear and is_pair(look.best) and look.context.intents(free.text) == look.best
    return clear and any(_within(plain_words(name), own) for name in others)


def _within(words: list[str], line: list[str]) -> bool:
    return all(word in line for word in words)


def _likeness(line: str, heard: str) -> float:
    compare = fuzz.partial_ratio if len(line) >= len(heard) else fuzz.ratio
    return compare(heard, line)
