"""From a stream of audio to what was said. `states.py` has the theory, and the table that this follows."""

from collections.abc import Callable

import numpy as np

from gm.hearing.audio_format import Samples
from gm.hearing.context import is_pair, is_whole
from gm.hearing.engine import Engine
from gm.hearing.heard import Heard
from gm.hearing.judge import Ruling
from gm.hearing.look import Look
from gm.hearing.loudness import FRAME, FRAME_SECONDS, Loudness
from gm.hearing.readings import JOIN
from gm.hearing.reporter import Reporter
from gm.hearing.states import LOOK_EVERY, MOVES, ListenerAction, ListenerEvent, ListenerState
from gm.hearing.tape import Tape
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Expectation
from gm.messages.intents import Seat
from gm.messages.utterance import Span

# All in seconds.
DIP = 0.2
"""So long a quiet after something that stood out prompts a look. Words that end closer to a window's end may go on."""
AFTER_A_CALL, AFTER_NAMES, AFTER_OTHER_WORDS = 0.3, 1.0, 0.5
"""For how long no word may follow a sentence before it is reported. The first is for a call in its usual words."""
OVERLAP = 1.3
LEAD_IN = 0.8
"""Audio before the first word that stays in the window. A softer word may turn up in it."""
PATIENCE = 1.0
"""While somebody is plainly speaking, a look that is due waits this long for their dip."""
LONGEST = 8.0


class Listener:
    def __init__(self, engine: Engine, book: Phrasebook, on_report: Callable[[Look], None] = lambda _: None) -> None:
        """`on_report` gets the last look at each sentence, for fitting the calibration."""
        self._engine, self._reporter, self._on_report = engine, Reporter(book), on_report
        self._tape, self._loudness = Tape(), Loudness()
        self._rest: Samples = np.zeros((0, 1), np.float32)
        self._behind = 0.0
        self._state = ListenerState.SCANNING
        self._look: Look | None = None
        self._words: Span | None = None
        """All the words of that look."""
        self._looked_at = self._opens_at = self._reported_until = 0.0

    def expect(self, expectation: Expectation) -> None:
        """It holds from this point of the audio."""
        if self._reporter.expect(expectation, self._tape.now):
            self._move(ListenerEvent.OTHER_SENTENCES)

    def speaking(self, text: str, start: float, end: float) -> None:
        """What the program itself says, and when."""
        self._reporter.own_voice.said(text, start, end)

    def silent(self, at: float) -> None:
        """The program's voice was cut off at this time."""
        self._reporter.own_voice.stopped(at)

    @property
    def may_hear_a_call(self) -> bool:
        """Whether one may be under way: a sound has not been looked at yet, or has a player's name in it.

        Any thread may ask.
        """
        look = self._look
        has_a_name = bool(look and look.context.players_in(look.transcript.text))
        return has_a_name or self._is_unseen(self._loudness.stood_out_at)

    def feed(self, block: Samples, behind: float = 0.0) -> list[Heard]:
        """`block` is one channel, or has a column for each. `behind` is how many seconds of audio wait after it."""
        self._behind = behind
        block = np.nan_to_num(block[:, None] if block.ndim == 1 else block, posinf=1, neginf=-1)
        if self._rest.shape[1] != block.shape[1]:
            self._rest = np.zeros((len(self._rest), block.shape[1]), np.float32)
        audio = np.concatenate([self._rest, block], dtype=np.float32)
        whole = len(audio) - len(audio) % FRAME
        self._rest = audio[whole:]
        for frame in audio[:whole].reshape(-1, FRAME, audio.shape[1]):
            self._tape.add(frame.copy(), self._loudness.push(frame, self._tape.now + FRAME_SECONDS))
            self._advance()
        return self._reporter.taken()

    def flush(self) -> list[Heard]:
        """The audio has ended: decides on whatever was waiting."""
        if self._loudness.stirred_at > self._looked_at and self._has_something_to_hear():
            self._move(self._looked())
        self._move(ListenerEvent.AUDIO_ENDED)
        return self._reporter.taken()

    def skip(self, samples: int) -> list[Heard]:
        """Moves the clock over audio that was lost. A sentence that it cuts short is dropped."""
        self._move(ListenerEvent.AUDIO_LOST)
        frames, rest = divmod(len(self._rest) + samples, FRAME)
        self._tape.skip(frames)
        self._rest, self._loudness = np.zeros((rest, 1), np.float32), Loudness()
        self._looked_at = self._opens_at = self._reported_until = self._tape.now
        return self._reporter.taken()

    def _advance(self) -> None:
        now = self._tape.now
        if not self._has_something_to_hear():
            self._looked_at, self._opens_at = now, max(self._opens_at, now - LEAD_IN)
        elif not self._pause_is_over() and self._is_due():
            self._move(self._looked())
        if self._pause_is_over():
            self._move(ListenerEvent.PAUSE_OVER)

    def _move(self, event: ListenerEvent) -> None:
        now, look = self._tape.now, self._look
        self._state, action = MOVES[self._state][event]
        if action is ListenerAction.LOOK_AGAIN:
            self._looked_at = now - LOOK_EVERY[ListenerState.FOLLOWING]
        elif action is ListenerAction.SLIDE:
            self._look = self._words = None
            self._opens_at = max(self._opens_at, now - OVERLAP)
        elif action is ListenerAction.HOLD and self._words:
            self._opens_at = max(self._opens_at, self._words.start - LEAD_IN)
        elif action is ListenerAction.REPORT and look and (said := look.said):
            self._reporter.report(look, said, late=now + self._behind - said.end)
            self._on_report(look)
            self._tape.mark_spoken(said)
            self._look = self._words = None
            self._opens_at = self._reported_until = max(look.window.dies_away(said.end), now - LONGEST / 2)
            if look.next_words_after(said) is None:
                self._looked_at = now + DIP  # so that the sentence's own echo prompts no look

    def _has_something_to_hear(self) -> bool:
        """A quiet room costs no decoding. Nor does a party, with a model that would write words for its noise."""
        if self._state is not ListenerState.SCANNING:
            return True
        latest = self._loudness.stirred_at if self._engine.model.knows_the_party else self._loudness.stood_out_at
        return self._is_unseen(latest)

    def _is_unseen(self, moment: float) -> bool:
        """Whether a sound at this moment came too late for the last look, and belongs to nothing that was reported."""
        return moment > max(self._looked_at - DIP, self._reported_until)

    def _is_due(self) -> bool:
        now, loudness = self._tape.now, self._loudness
        since = now - self._looked_at
        if since < max(DIP, min(self._behind, LOOK_EVERY[ListenerState.SCANNING])):
            return False
        if self._is_unseen(loudness.stood_out_at) and now - loudness.loud_at >= DIP:
            return True
        if self._look and self._words and self._state is ListenerState.WAITING:
            overdue = now - self._words.end - _pause_after(self._look)
        else:
            overdue = since - LOOK_EVERY[self._state]
        return overdue >= (PATIENCE if now - loudness.stood_out_at < DIP else 0)

    def _looked(self) -> ListenerEvent:
        now, reporter = self._tape.now, self._reporter
        earliest = min(max(self._reported_until, now - LONGEST), now - DIP)
        words = self._words
        aim = Span(words.start, now) if words and self._state is ListenerState.FOLLOWING else words
        for start in (self._opens_at, self._opens_at - OVERLAP):
            self._opens_at = min(max(start, earliest), now - DIP)
            window = self._tape.window(self._opens_at, aim)
            look = Look(self._engine, window, reporter.context, reporter.last_try)
            if not look.opens_in_speech or self._opens_at == earliest:
                break
        self._look, self._words, self._looked_at = look, look.written, now
        if now - self._opens_at >= LONGEST - LOOK_EVERY[ListenerState.FOLLOWING] and self._words:
            return ListenerEvent.TOO_LONG
        if self._words and now - self._words.end < DIP and not _may_be_whole(look):
            return ListenerEvent.WORDS_GO_ON
        if (said := look.said) is None:
            return ListenerEvent.NO_WORDS
        written = self._words or said
        self._words = Span(min(said.start, written.start), max(said.end, written.end))
        return ListenerEvent.WORDS_ENDED

    def _pause_is_over(self) -> bool:
        """By a window that went on without another word, or by the quiet after a sentence that stood out."""
        look, words, now = self._look, self._words, self._tape.now
        if self._state is not ListenerState.WAITING or not look or not words or not (said := look.said):
            return False
        if not look.window.aimed and look.decision.ruling is not Ruling.ACCEPTED:
            return False
        needed, seen_until = _pause_after(look), look.window.span.end
        next_words = look.next_words_after(said)
        if (next_words or seen_until) - (said if next_words else words).end >= needed - FRAME_SECONDS:
            return True
        stayed_quiet = self._loudness.loud_at <= seen_until and look.stood_out
        return stayed_quiet and words.end < seen_until and now - words.end >= needed


def _may_be_whole(look: Look) -> bool:
    """By the transcript alone, which spares the search in the middle of a sentence."""
    context, stretches = look.context, look.transcript.stretches
    return len(stretches) > 1 or is_whole(context.intents(look.transcript.text), context.expectation)


def _pause_after(look: Look) -> float:
    if look.is_opening:
        return JOIN
    if any(isinstance(intent, Seat) for intent in look.best):
        return AFTER_NAMES
    return AFTER_A_CALL if is_pair(look.best) and look.weighing and look.weighing.best.listed else AFTER_OTHER_WORDS
