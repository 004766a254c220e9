"""One look at a window of audio: by the engine's first model, and by its others if the first leaves a doubt."""

from collections.abc import Sequence
from dataclasses import replace

from gm.hearing.audio_format import RATE, Samples
from gm.hearing.engine import Engine
from gm.hearing.evidence import ASIDE_WORDS, is_harmless
from gm.hearing.judge import ASK, Decision, Ruling, decide
from gm.hearing.readings import Decoding, Reading, Readings, SpeechModel, bare, letters
from gm.hearing.retries import Try
from gm.hearing.rivals import Context, Intents, Meaning, is_pair, is_whole
from gm.hearing.weighing import Weighing, weigh
from gm.hearing.window import Window
from gm.messages.utterance import Span

SURE = 0.985
"""The chance of being right from which other models would change nothing."""
HOPELESS = 0.08
"""The chance, of being right or of being any call, under which it would not either."""
WORTH_KEEPING = 0.15
"""The chance from which a try is kept, to add to the next."""
STRAY_SOUNDS = 3
"""Up to this many more in a transcript than in a sentence are a misspelling, and no other word."""
LONGEST_LEAD_IN = 0.9
"""A window that opens more seconds than this before its sound holds an earlier piece too."""
LOUD, FEW_LETTERS = 15.0, 12
"""A sound that stands this many decibels out, and of which the first model wrote no more than this, is in doubt too:
a single word can come out in the wrong language, or not at all."""
SHARED = 5
"""How many of each model's best meanings the others score too."""
KEPT_TEXTS = 3
"""How many of a try's best calls are scored on the next, whose own search may lose them."""
MARGIN = 0.5
"""Seconds around a whole call that a model without word times hears."""


class Look:
    def __init__(self, engine: Engine, window: Window, context: Context, earlier: Try | None) -> None:
        self.window, self.context, self._engine = window, context, engine
        self.earlier = earlier if earlier and earlier.counts_at(window.span.end) else None
        self.concluded = False
        earlier_texts = self.earlier.texts if self.earlier and not self.earlier.accepted else ()
        self._first = engine.models[0].listen(window.audio, context.grammar)
        self.readings = [self._with_free_sentences(self._first, self._first.read(earlier_texts))]
        self.weighing, self.decision = self._judged()

    @property
    def best(self) -> Intents:
        """The likeliest meaning, whatever was decided."""
        return self.weighing.best.intents if self.weighing else ()

    @property
    def chance(self) -> float:
        """That a listened-for sentence was said. One that means nothing counts only when it is likely."""
        if self.weighing is None:
            return 0.0
        right = self.weighing.right
        return max(self.weighing.called, right if self.best or right >= ASK else 0.0)

    @property
    def promising(self) -> bool:
        return not self.concluded and self.chance >= HOPELESS

    @property
    def timed(self) -> bool:
        return self._engine.models[0].gives_times

    @property
    def said(self) -> Span:
        """When the best sentence was said, or else the sound, on the listener's clock."""
        start, sound = self.window.span.start, self.window.sound
        if self.weighing and self.chance >= HOPELESS and (words := self.weighing.best.reading.span):
            return Span(start + words.start, min(start + words.end, self.window.span.end))
        return Span(start if start < sound.start - LONGEST_LEAD_IN else max(start, sound.start), sound.end)

    @property
    def last_words(self) -> Span | None:
        """When the last stretch of the free transcript was said, by whomever."""
        start, stretches = self.window.span.start, self.readings[0].stretches
        if stretches and (words := stretches[-1].span):
            return Span(start + words.start, start + words.end)
        return None

    @property
    def text(self) -> str:
        if self.weighing and self.decision.intents:
            return self.weighing.best.reading.text
        return self.readings[0].free.text

    @property
    def why(self) -> str:
        parts = [f"{self.decision.ruling}, {self.decision.reason}"]
        if self.weighing:
            rivals = zip(self.weighing.meanings[:2], self.weighing.shares, strict=False)
            parts += [f'"{meaning.reading.text}" {share:.3f}' for meaning, share in rivals]
        parts += [f'freely "{readings.free.text}" {readings.free.score:.1f}' for readings in self.readings]
        return "; ".join([*parts, f"rise {self.window.rise(None):.0f} dB"])

    @property
    def counts(self) -> bool:
        return self.decision.ruling is Ruling.ACCEPTED and is_whole(self.best, self.context.expectation)

    @property
    def is_clear_call(self) -> bool:
        return not self.concluded and self.decision.ruling is Ruling.ACCEPTED and is_pair(self.best)

    @property
    def is_likely_call(self) -> bool:
        return self.weighing is not None and self.weighing.called >= ASK and is_pair(self.best)

    @property
    def vetoed(self) -> bool:
        return bool(self.context.understanding.doubts(self.readings[0].free.text))

    @property
    def is_denied(self) -> bool:
        """Whether a word such as "not" was plainly heard with the best sentence, and overruled it."""
        if self.weighing is None or self.decision.ruling is not Ruling.OVERRULED:
            return False
        return any(one.vetoes and one.clear for one in self.weighing.comparisons)

    @property
    def runs_on(self) -> bool:
        """Whether words go on from the best sentence."""
        if self.weighing is None or self.decision.ruling is Ruling.OVERRULED:
            return bool(self.readings[0].free.text)
        return self.weighing.comparisons[0].surplus > STRAY_SOUNDS

    @property
    def is_opening(self) -> bool:
        """Whether the next words may complete it, or lose their force by it."""
        if self.vetoed and not self.decision.intents and len(self.readings[0].free.text.split()) <= ASIDE_WORDS:
            return True
        return self.chance >= ASK and not is_whole(self.best, self.context.expectation)

    @property
    def repeats_an_entry(self) -> bool:
        return bool(self.weighing and self.earlier and self.earlier.accepted and self.weighing.trust["earlier"])

    @property
    def doubtful(self) -> bool:
        """Whether there are other models, and they could change the decision."""
        if len(self.readings) == len(self._engine.models):
            return False
        if self.weighing and self.chance >= HOPELESS:
            # One word that is misheard or lost can make up a command, or a call in unusual words.
            words = bare(self.weighing.best.reading.text).split()
            usual_call = is_pair(self.best) and self.context.grammar.allows(words)
            return self.weighing.right < SURE or not (usual_call or is_harmless(self.best) or not self.best)
        return self.window.rise(None) >= LOUD and letters(self.readings[0].free.text) <= FEW_LETTERS

    def as_try(self) -> Try | None:
        if (
            not self.weighing
            or not self.best
            or self.chance < WORTH_KEEPING
            or self.decision.ruling is Ruling.OVERRULED
        ):
            return None
        shares = dict(zip((meaning.intents for meaning in self.weighing.meanings), self.weighing.shares, strict=True))
        calls = [meaning for meaning in self.weighing.meanings if is_pair(meaning.intents)]
        return Try(shares, self.chance, self.counts, self.said.end, tuple(_texts(calls[:KEPT_TEXTS])))

    def consult(self) -> None:
        """Each model searches by itself and scores the best sentences so far. Those before it then score its own."""
        decodings, favourites = [self._first], _texts(self.weighing.meanings if self.weighing else ())
        for model in self._engine.models[1:]:
            decoding = model.listen(self._audio_for(model), self.context.grammar)
            latest = self._with_free_sentences(decoding, decoding.read(favourites))
            best = sorted(self.context.meanings([latest]), key=lambda meaning: -meaning.merits[0])[:SHARED]
            self.readings = [self._with_scores(best, *pair) for pair in zip(decodings, self.readings, strict=True)]
            self.readings.append(latest)
            decodings.append(decoding)
            favourites = list(dict.fromkeys([*favourites, *_texts(best)]))
        self.weighing, self.decision = self._judged()

    def _with_scores(self, meanings: Sequence[Meaning], decoding: Decoding, readings: Readings) -> Readings:
        known = {meaning.intents for meaning in self.context.meanings([readings])}
        news = decoding.score(_texts([meaning for meaning in meanings if meaning.intents not in known]))
        return replace(readings, candidates=(*readings.candidates, *news))

    def _audio_for(self, model: SpeechModel) -> Samples:
        span = self.weighing.best.reading.span if self.weighing and is_pair(self.weighing.best.intents) else None
        if span is None or model.gives_times:
            return self.window.audio
        return self.window.audio[max(round((span.start - MARGIN) * RATE), 0) : round((span.end + MARGIN) * RATE)]

    def _with_free_sentences(self, decoding: Decoding, readings: Readings) -> Readings:
        """Whatever could be typed is a candidate too, if it was heard freely."""
        texts = self.context.unlisted(readings)
        if readings.stretches:
            return replace(readings, candidates=(*readings.candidates, *decoding.score(texts)))
        free = [Reading(bare(text), readings.free.score) for text in texts]
        return replace(readings, candidates=(*readings.candidates, *free))

    def _judged(self) -> tuple[Weighing | None, Decision]:
        calibration = self._engine.calibrations[0 if len(self.readings) == 1 else 1]
        weighing = weigh(self.readings, self.context, calibration, self.window, self.earlier)
        if weighing and self.window.may_hold_a_tail(weighing.best.reading.span):
            return weighing, Decision(Ruling.OVERRULED, reason="perhaps the tail of a sentence")
        return weighing, decide(weighing, self.context.expectation)


def _texts(meanings: Sequence[Meaning]) -> list[str]:
    return [meaning.reading.text for meaning in meanings[:SHARED]]
