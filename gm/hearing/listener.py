"""From a stream of audio to what was said.

Loudness only proposes windows. Where a sentence begins and ends is told by its words, and windows overlap, so that
neither the opening nor the tail of a longer sentence passes for a call.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from gm.hearing import schedule
from gm.hearing.audio_format import Samples
from gm.hearing.detector import FRAME, FRAME_SECONDS, GAP, Detector, Sound
from gm.hearing.engine import Engine
from gm.hearing.heard import Heard
from gm.hearing.judge import Ruling
from gm.hearing.look import Look
from gm.hearing.readings import JOIN
from gm.hearing.reporter import Reporter
from gm.hearing.rivals import is_pair
from gm.hearing.tape import Tape
from gm.hearing.window import Window
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Expectation
from gm.messages.utterance import Span

HOLD = 0.4
"""For how many seconds no word may follow a call of two names. Anything shorter waits for GAP."""
HURRY = 0.7
"""This many seconds behind, the other models are left out and windows overlap less, or the next call would be late."""


class Listener:
    def __init__(self, engine: Engine, book: Phrasebook, on_look: Callable[[Look], None] = lambda look: None) -> None:
        """`on_look` gets each look as it is made, for fitting the calibration."""
        self._engine, self._reporter, self._on_look = engine, Reporter(book), on_look
        self._tape, self._detector = Tape(), Detector()
        self._rest: Samples = np.zeros(0, np.float32)
        self._behind = 0.0
        self._settled = 0.0
        """The audio before this has been answered for."""
        self._look: Look | None = None
        """The latest look at the sound that is going on."""
        self._agreed_since = 0.0
        """The end of the first window that gave the same meaning as that look."""
        self._early: Look | None = None
        """A call after which somebody went on at once, perhaps with another."""
        self._piece: Look | None = None
        """An opening that the next words may complete, or take the force from."""

    def expect(self, expectation: Expectation) -> None:
        """It holds from this point of the audio."""
        if self._reporter.expect(expectation, self._tape.now) and self._look and not self._look.concluded:
            self._look = self._early = None

    def speaking(self, text: str, start: float, end: float) -> None:
        """What the program itself says, and when."""
        self._reporter.own_voice.said(text, start, end)

    def silent(self, at: float) -> None:
        """The program's voice was cut off at this time."""
        self._reporter.own_voice.stopped(at)

    def feed(self, block: Samples, behind: float = 0.0) -> list[Heard]:
        """`behind` is how many seconds of audio are waiting after this block."""
        self._behind = behind
        audio = np.concatenate([self._rest, np.nan_to_num(block, posinf=1, neginf=-1)], dtype=np.float32)
        whole = len(audio) - len(audio) % FRAME
        self._rest = audio[whole:]
        for frame in audio[:whole].reshape(-1, FRAME):
            self._tape.add(frame.copy(), self._detector.push(frame, self._tape.now + FRAME_SECONDS))
            self._advance()
        return self._reporter.taken()

    def flush(self) -> list[Heard]:
        """The audio has ended: decides on whatever was waiting."""
        if sound := self._detector.sound:
            if self._has_news(sound):
                self._look_at(sound)
            self._close()
        self._release_piece()
        return self._reporter.taken()

    def skip(self, samples: int) -> list[Heard]:
        """Moves the clock over audio that was lost. A sound that it cuts short is dropped."""
        self._release_piece()
        self._look = None
        self._close()
        frames, rest = divmod(len(self._rest) + samples, FRAME)
        self._tape.skip(frames)
        self._rest, self._settled = np.zeros(rest, np.float32), self._tape.now
        return self._reporter.taken()

    @property
    def _hurried(self) -> bool:
        return self._behind > HURRY

    def _advance(self) -> None:
        sound, now = self._detector.sound, self._tape.now
        if self._piece and self._wordless_until(sound) - self._piece.said.end > JOIN:
            self._release_piece()
        if sound is None:
            return
        if self._is_due(sound):
            self._look_at(sound)
        if self._awaits_the_rest:
            return
        if now - sound.end >= GAP:
            self._close()
        elif self._look and self._look.promising and self._has_ended(self._look, sound):
            self._conclude(self._look)

    @property
    def _awaits_the_rest(self) -> bool:
        return self._look is not None and schedule.may_go_on(self._look) and not self._hurried

    def _is_due(self, sound: Sound) -> bool:
        last, now = self._look, self._tape.now
        if last and self._awaits_the_rest and now - last.window.span.end >= schedule.WAIT_FOR_REST:
            return True
        return self._has_news(sound) and schedule.is_due(sound, last, now)

    def _wordless_until(self, sound: Sound | None) -> float:
        if sound is None:
            return self._tape.now
        if self._look and not self._look.promising:
            return self._look.window.span.end - schedule.LOOK_AGAIN
        return sound.start

    def _has_news(self, sound: Sound) -> bool:
        return schedule.has_news(sound, self._look, awaited=self._piece is not None)

    def _has_ended(self, look: Look, sound: Sound) -> bool:
        """By the quiet after it, or else by a window that goes on without another word."""
        wordless = look.window.span.end - (schedule.sentence_end(look) if look.timed else self._agreed_since)
        if not self._has_news(sound):
            wordless = max(wordless, self._tape.now - sound.end)
        return wordless >= (HOLD if is_pair(look.best) else GAP)

    def _look_at(self, sound: Sound) -> None:
        last, now = self._look, self._tape.now
        if last and last.promising and sound.start > last.window.span.end and not last.is_opening:
            self._conclude(last)
        if last and last.is_clear_call and last.window.span.end - last.said.end >= schedule.DIP / 2:
            self._early = last
        look = self._looked(schedule.window_start(sound, last, self._piece, now, self._hurried), sound)
        if self._piece and not (look.timed or look.vetoed or look.counts):
            look = self._looked(schedule.window_start(sound, last, None, now, self._hurried), sound)
        if self._early:
            look = self._after(self._early, look, sound)
        if last is None or last.best != look.best:
            self._agreed_since = now
        self._look = look

    def _after(self, early: Look, look: Look, sound: Sound) -> Look:
        """A clear call stands if only noise followed it, or another call. Any other words may take it back."""
        if look.decision.ruling is Ruling.ACCEPTED and look.said.start < early.said.end:
            return look
        if look.window.span.start > early.said.start + schedule.LEAD_IN:
            self._early = None
        elif not look.runs_on:
            self._conclude(early)
            look.concluded = look.said.start < early.said.end
        elif (second := self._looked(early.said.end, sound, fresh=True)).is_likely_call:
            self._conclude(early)
            return second
        return look

    def _looked(self, start: float, sound: Sound, fresh: bool = False) -> Look:
        """`fresh` is for a window that opens in a pause."""
        span = Span(min(max(start, self._settled), self._tape.now - schedule.LEAD_IN), self._tape.now)
        if fresh:
            sound = replace(sound, start=span.start + schedule.DIP)
        window = Window(self._tape.audio(span), span, sound, self._tape.levels(span), span.start == self._settled)
        look = Look(self._engine, window, self._reporter.context, self._reporter.last_try)
        self._on_look(look)
        return look

    def _close(self) -> None:
        if self._look and not self._look.concluded:
            self._conclude(self._look)
        self._look = self._early = None
        self._detector.close()

    def _conclude(self, look: Look) -> None:
        if look.doubtful and not self._hurried:
            look.consult()
        look.concluded, self._early = True, None
        if self._piece and look.said.start < self._piece.said.end and (look.decision.intents or look.is_opening):
            self._piece = None
        if look.is_opening:
            self._release_piece()
            self._piece = look
        elif look.decision.intents or look.as_try() or not self._piece:
            self._release_piece()
            self._report(look)

    def _release_piece(self) -> None:
        if piece := self._piece:
            self._piece = None
            self._report(piece)

    def _report(self, look: Look) -> None:
        self._reporter.report(look, late=self._tape.now + self._behind - look.said.end)
        if look.decision.intents or look.as_try() or look.is_denied:  # a later window would have it without its veto
            self._settled = max(self._settled, look.said.end)
