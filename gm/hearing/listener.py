"""From a stream of audio to what was said: when to decode, and when to stand by a decision.

An utterance is decoded at its first dip, on the guess that it is over, and the decision is given once the dip has held.
It is always decoded from its beginning, so the tail of a longer sentence never passes for a call.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gm.hearing.detector import FRAME, GAP, Detector, Utterance
from gm.hearing.engine import Engine, Readings
from gm.hearing.grammar import KEPT, Grammar
from gm.hearing.heard import Heard
from gm.hearing.judge import Decision, Judge
from gm.hearing.own_voice import OwnVoice
from gm.hearing.samples import Samples
from gm.hearing.support import HARMLESS, WORD, is_pair
from gm.hearing.tape import Tape
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Call, Intent, Names, Swap

# All in seconds.
DIP = 0.2
HOLD = 0.4
"""How long the dip after a call of two names must last. Anything shorter waits for the utterance to end."""
JOIN = 1.5
"""Pieces that are closer than this may be one sentence."""
LOOK_AGAIN = 0.8
"""Under a roar there is no dip. The utterance is then decoded this often."""
STEADY = 0.6
"""What is read the same with this much more audio stands."""
FIRST_LOOK = 2.2
LEAD_IN = 0.3
"""Audio before an utterance that is decoded with it: a soft first word does not stand out."""
LONGEST = 6.0
TAIL = 1.5
"""What runs on from a decision may be the end of its last word. Up to this long, it does not count as standing out."""
CALL_SYLLABLES = 3
"""The fewest that stand out of a call, however drowned. With fewer, only a loud utterance is worth a second opinion."""


@dataclass(frozen=True)
class _Look:
    """One decoding, of the audio from `start` until `at`."""

    decision: Decision
    start: float
    at: float
    utterance: Utterance
    final: bool = False


class Listener:
    def __init__(self, engine: Engine, book: Phrasebook) -> None:
        self._engine, self._judge = engine, Judge(book)
        self._grammar = lru_cache(maxsize=KEPT)(lambda expectation: Grammar(book, expectation))
        self._expectation = Expectation(Phase.ASLEEP)
        self._tape, self._detector, self._own_voice = Tape(), Detector(), OwnVoice()
        self._rest: Samples = np.zeros(0, np.float32)
        self._out: list[Heard] = []
        self._hurried = False
        self._settled = 0.0
        """The audio before this has been answered for."""
        self._look: _Look | None = None
        self._first: _Look | None = None
        """The first of the latest looks that agree."""
        self._early: _Look | None = None
        """A call after which the speaker went on, perhaps with another."""
        self._piece: _Look | None = None
        """An earlier utterance that the next may complete."""

    def expect(self, expectation: Expectation) -> None:
        if expectation != self._expectation:
            self._expectation = expectation
            self._look = self._first = self._early = None

    def speaking(self, text: str, start: float, end: float) -> None:
        """What the program itself says, and when."""
        self._own_voice.said(text, start, end)

    def silent(self, at: float) -> None:
        """The program's voice was cut off at this time."""
        self._own_voice.stopped(at)

    def feed(self, block: Samples, hurried: bool = False) -> list[Heard]:
        """When `hurried`, nothing gets a second opinion."""
        self._hurried = hurried
        audio = np.concatenate([self._rest, np.nan_to_num(block, posinf=1, neginf=-1)], dtype=np.float32)
        whole = len(audio) - len(audio) % FRAME
        self._rest = audio[whole:]
        for frame in audio[:whole].reshape(-1, FRAME):
            self._tape.add(frame.copy())
            self._detector.push(frame, self._tape.now)
            self._advance()
        return self._taken()

    def flush(self) -> list[Heard]:
        """The audio has ended: decides on whatever was waiting."""
        if utterance := self._detector.utterance:
            if self._unread(utterance):
                self._decode(utterance)
            self._final_intents()
            self._close()
        self._release_piece()
        return self._taken()

    def skip(self, samples: int) -> list[Heard]:
        """Moves the clock over audio that was lost. An utterance that it cuts short is dropped."""
        self._release_piece()
        self._detector.close()
        self._look = self._first = self._early = None
        frames, rest = divmod(len(self._rest) + samples, FRAME)
        self._tape.skip(frames)
        self._rest = np.zeros(rest, np.float32)
        return self._taken()

    def _taken(self) -> list[Heard]:
        out, self._out = self._out, []
        return out

    def _advance(self) -> None:
        utterance, now = self._detector.utterance, self._tape.now
        if self._piece and (utterance.start if utterance else now) - self._piece.utterance.end > JOIN:
            self._release_piece()
        if utterance is None:
            return
        quiet = now - utterance.end
        if (quiet >= DIP and self._unread(utterance)) or self._overdue(utterance):
            self._decode(utterance)
            if self._stands():
                self._close()
                return
        if quiet >= GAP:
            self._final_intents()  # only now, since what is not yet a call may be trailing off under the room
            self._close()
        elif quiet >= HOLD and self._look and is_pair(self._look.decision.intents) and is_pair(self._final_intents()):
            self._close()

    def _stands(self) -> bool:
        """Whether more audio has added nothing to an earlier look, which is then the one to go by."""
        look, first = self._look, self._first
        if look is None or first is None or first.decision.intents != look.decision.intents:
            self._first = look
            return False
        if look.at - first.at < STEADY or not _stands_alone(look.decision.intents):
            return False
        self._first = first = self._reread(first, first.at + DIP)
        if first.decision.intents:
            self._look = first
        return bool(first.decision.intents)

    def _final_intents(self) -> tuple[Intent, ...]:
        """What the last look found, after a second opinion if it was in doubt."""
        self._look = self._look and self._reread(self._look, self._tape.now)
        return self._look.decision.intents if self._look else ()

    def _reread(self, look: _Look, until: float) -> _Look:
        slight = look.utterance.syllables < CALL_SYLLABLES and look.utterance.rise < WORD.rise
        if look.final or self._hurried or not look.decision.doubtful or (slight and not look.decision.intents):
            return look
        readings = self._engine.reread(self._tape.between(look.start, until), self._grammar(self._expectation))
        if readings is None:
            return replace(look, final=True)
        decision = self._judged(readings, look.utterance)
        return replace(look, decision=replace(decision, why=f"{decision.why}; on a second opinion"), final=True)

    def _unread(self, utterance: Utterance) -> bool:
        if self._look is None:
            return self._could_count(utterance)
        return utterance.syllables > self._look.utterance.syllables or utterance.end > self._look.at

    def _could_count(self, utterance: Utterance) -> bool:
        """One faint burst would pass no bar, whatever it were read as. Most roars across a room are such."""
        return utterance.syllables > (0 if self._piece or utterance.rise >= HARMLESS.rise else 1)

    def _overdue(self, utterance: Utterance) -> bool:
        look, now = self._look, self._tape.now
        if utterance.end < now:
            return False
        if look is None:
            return self._could_count(utterance) and now - utterance.start >= FIRST_LOOK
        news = utterance.syllables > look.utterance.syllables or _stands_alone(look.decision.intents)
        return news and now - look.at >= LOOK_AGAIN

    def _decode(self, utterance: Utterance) -> _Look:
        if self._look and is_pair(self._look.decision.intents) and self._look.at - self._look.utterance.end >= DIP:
            self._early = self._look
        look = self._read(max(utterance.start - LEAD_IN, self._settled), utterance)
        if not self._is_whole(look.decision.intents) and self._early:
            second = self._read(self._early.at - DIP / 2, utterance)
            if is_pair(second.decision.intents):
                self._emit(self._early)
                self._settled, self._early, look = second.start, None, second
        self._look = self._joined(look, self._piece) if self._piece else look
        return self._look

    def _joined(self, alone: _Look, piece: _Look) -> _Look:
        """The better of an utterance alone and with the piece before it."""
        binds = piece.decision.hedged or (self._expectation.duo and not piece.decision.intents)
        if (self._is_whole(alone.decision.intents) and not binds) or self._tape.now - piece.start > LONGEST:
            return alone
        joined = self._read(piece.start, alone.utterance)
        if self._is_whole(joined.decision.intents) or (piece.decision.hedged and joined.decision.speech):
            return joined
        return alone

    def _read(self, start: float, utterance: Utterance) -> _Look:
        start = max(start, self._tape.now - LONGEST, 0.0)
        readings = self._engine.read(self._tape.between(start, self._tape.now), self._grammar(self._expectation))
        return _Look(self._judged(readings, utterance), start, self._tape.now, utterance)

    def _judged(self, readings: Readings, utterance: Utterance) -> Decision:
        runs_on = self._settled > 0 and 0 <= utterance.start - self._settled < DIP / 2
        tail = runs_on and utterance.end - self._settled <= TAIL
        return self._judge.decide(readings, self._expectation, 0.0 if tail else utterance.rise)

    def _close(self) -> None:
        look = self._look
        self._look = self._first = self._early = None
        self._detector.close()
        if look is None or not look.decision.speech:
            return
        if self._piece and look.start <= self._piece.start:
            self._piece = None
        self._release_piece()
        if not self._is_whole(look.decision.intents) and (look.decision.opening or look.decision.hedged):
            self._piece = look
        else:
            self._emit(look)
            self._settled = self._tape.now if look.decision.intents else self._settled

    def _release_piece(self) -> None:
        if self._piece:
            self._emit(self._piece)
            self._piece = None

    def _emit(self, look: _Look) -> None:
        decision = look.decision
        start = min(look.start + LEAD_IN, look.utterance.end) if look.start else look.utterance.start
        heard = Heard(decision.text, decision.intents, start, look.utterance.end, decision.why)
        if self._own_voice.echoes(heard):
            heard = replace(heard, intents=(), why=f"ignored, the program's own voice; was {heard.why}")
        self._out.append(heard)

    def _is_whole(self, intents: tuple[Intent, ...]) -> bool:
        """Whether more words would add nothing."""
        answer = self._expectation.answer
        match intents:
            case (*_, Call(players)):
                return len(players) == 2 or self._expectation.duo or answer is Answer.OUTCOME
            case (Names(),):
                return answer is Answer.PLAYERS
            case () | (Swap(None),):
                return False
        return True


def _stands_alone(intents: tuple[Intent, ...]) -> bool:
    return bool(intents) and not isinstance(intents[0], Names)
