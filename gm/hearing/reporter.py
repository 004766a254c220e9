"""Turns a finished look into what was heard, knowing what the host expects, has said and has just been told."""

from collections import deque
from dataclasses import replace
from functools import lru_cache

from gm.hearing.context import Context, common_names, is_pair
from gm.hearing.heard import Heard
from gm.hearing.judge import Ruling
from gm.hearing.look import Look
from gm.hearing.own_voice import OwnVoice
from gm.hearing.readings import letters
from gm.hearing.retries import Try
from gm.language.grammar import KEPT, Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Intents, Remark
from gm.messages.utterance import Span

CLEAR_LETTERS = 5
"""A clear transcript of a loud sound is somebody's words, and no roar, from this length."""
LAST_WORDS = 1.0
"""An answer belongs to the question that was open this many seconds before it ended, or as it began."""
KEPT_QUESTIONS = 16
TOO_LATE = 3.0
"""A call that is decided this many seconds after its end is asked for again: the table has moved on, and would take
its confirmation for the next one's. Its evidence counts towards the repeat."""


@lru_cache(maxsize=1)
def _reading(book: Phrasebook) -> tuple[Understanding, dict[str, str]]:
    """Shared by all listeners of a book, since compiling its phrases takes a moment. That is done before any call."""
    understanding = Understanding(book)
    understanding.read("x x", Expectation(Phase.PLAYING))
    return understanding, common_names(book, understanding)


class Reporter:
    def __init__(self, book: Phrasebook) -> None:
        self._understanding, self._common_names = _reading(book)
        self._grammar = lru_cache(maxsize=KEPT)(lambda expectation: Grammar(book, expectation))
        self._listened_for = self._expectation = Expectation(Phase.ASLEEP)
        self._questions: deque[tuple[float, int]] = deque([(0.0, 0)], KEPT_QUESTIONS)
        self._out: list[Heard] = []
        self.own_voice = OwnVoice(self._understanding.sound)
        self.last_try: Try | None = None

    def expect(self, expectation: Expectation, now: float) -> bool:
        """Says whether other sentences are listened for from now on."""
        before, self._expectation = self._listened_for, expectation
        self._listened_for = Expectation(expectation.phase, expectation.players, expectation.answer)
        if self._questions[-1][1] != (expectation.question or 0):
            self._questions.append((now, expectation.question or 0))
        return self._listened_for != before

    @property
    def context(self) -> Context:
        return Context(self._understanding, self._expectation, self._grammar(self._listened_for), self._common_names)

    def report(self, look: Look, said: Span, late: float) -> None:
        """`late` is how many seconds ago it was said."""
        attempt = look.as_try()
        if look.decision.intents or is_speech(look):
            heard = self._heard(look, said)
            if self.own_voice.echoes(heard, look):
                heard, attempt = replace(heard, intents=(), why=f"ignored, its own voice; was {heard.why}"), None
            elif attempt and attempt.accepted and is_pair(look.best) and late > TOO_LATE and not look.repeats_an_entry:
                heard = replace(heard, intents=(Remark.HALF_HEARD,), why=f"asked, too late; was {heard.why}")
                attempt = replace(attempt, accepted=False)
            self._out.append(heard)
        if attempt and (attempt.accepted or not look.repeats_an_entry):
            self.last_try = attempt

    def taken(self) -> list[Heard]:
        out, self._out = self._out, []
        return out

    def _heard(self, look: Look, said: Span) -> Heard:
        moment = max(said.start, said.end - LAST_WORDS)
        question = next((number for since, number in reversed(self._questions) if since <= moment), 0)
        return Heard(look.text, self._intents(look), said.start, said.end, look.why, question)

    def _intents(self, look: Look) -> Intents:
        decision, freely = look.decision, look.context.remarks(look.transcript.text)
        if decision.ruling is Ruling.ASKED and look.repeats_an_entry:
            return ()
        if not decision.intents:
            return freely
        if Remark.ADDRESSED in (*freely, *look.context.remarks(look.text)):
            return (*decision.intents, Remark.ADDRESSED)
        return decision.intents


def is_speech(look: Look) -> bool:
    return look.transcript.is_clear and letters(look.transcript.text) >= CLEAR_LETTERS and look.stood_out
