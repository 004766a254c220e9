"""One look at a window of audio: what was said in it and when, and what to do about that."""

from functools import cached_property

from gm.hearing.context import Context, is_pair, is_whole
from gm.hearing.engine import Engine
from gm.hearing.judge import POSSIBLE, Decision, Ruling, decide
from gm.hearing.readings import JOIN, Reading, bare
from gm.hearing.retries import Try
from gm.hearing.rivals import rivals_among, scored_sentences
from gm.hearing.weighing import Weighing, weigh
from gm.hearing.window import Window
from gm.messages.intents import Intents
from gm.messages.utterance import Span

SILENT = 0.7
"""From this chance that nobody spoke, a window is not searched."""
WORTH_KEEPING = 0.1
"""The chance from which the best sentence is taken to be where the words are, and is kept to add to a repeat."""
EDGE = 0.12
"""Words that begin this many seconds into a window may be the end of a longer sentence."""
LEAD_IN_WORDS = 3
"""Up to this many words just before a sentence, such as "for example", belong to it in spite of a pause."""
KEPT_CALLS = 3
PLAINLY_LOUD = 13.0
"""Decibels over the room."""


class Look:
    """The search is the costly part, and runs only when something asks for its result."""

    def __init__(self, engine: Engine, window: Window, context: Context, earlier: Try | None) -> None:
        self.window, self.context, self._calibration = window, context, engine.calibration
        self.earlier = earlier if earlier and earlier.counts_at(window.span.end) else None
        self._decoding = engine.model.listen(window.audio, context.grammar)
        self.transcript = self._decoding.transcript

    @cached_property
    def readings(self) -> list[Reading]:
        if self.transcript.silence >= SILENT:
            return []
        return scored_sentences(self._decoding, self.context, self.earlier.texts if self.earlier else ())

    @cached_property
    def weighing(self) -> Weighing | None:
        """None if no sentence has a chance."""
        rivals = rivals_among(self.readings, self.transcript, self.context)
        weighing = weigh(rivals, self.window, self.context, self._calibration, self.earlier)
        return weighing if weighing and weighing.trust >= WORTH_KEEPING else None

    @cached_property
    def decision(self) -> Decision:
        if self.weighing is None:
            return Decision(Ruling.IGNORED, reason="no sentence fits")
        if self.objection:
            return Decision(Ruling.IGNORED, reason=self.objection)
        return decide(self.weighing, self.context)

    @property
    def best(self) -> Intents:
        """The likeliest meaning, whatever was decided."""
        return self.weighing.best.intents if self.weighing else ()

    @property
    def text(self) -> str:
        return self.weighing.best.reading.text if self.weighing and self.decision.intents else self.transcript.text

    @cached_property
    def written(self) -> Span | None:
        """From the transcript's first word to its last, on the listener's clock."""
        spans = [self._span_of(stretch) for stretch in self.transcript.stretches]
        return Span(spans[0].start, spans[-1].end) if spans else None

    @cached_property
    def said(self) -> Span | None:
        """When the best sentence was said, or else the transcript."""
        return self._span_of(self.weighing.best.reading) if self.weighing else self.written

    @cached_property
    def stood_out(self) -> bool:
        """Whether its words were so loud that more of them would show in the level."""
        return self.window.rise(self.weighing.best.reading.span if self.weighing else None) >= PLAINLY_LOUD

    def next_words_after(self, said: Span) -> float | None:
        starts = (self._span_of(stretch).start for stretch in self.transcript.stretches)
        return next((start for start in starts if start > said.end), None)

    @property
    def opens_in_speech(self) -> bool:
        words = self.written
        return words is not None and self._is_at_the_edge(words)

    @cached_property
    def is_opening(self) -> bool:
        """Whether the next words may complete it, or lose their force by it."""
        if self.weighing and self.weighing.trust >= POSSIBLE:
            return not is_whole(self.best, self.context.expectation)
        text = self.transcript.text
        if self.context.players_in(text) and self.context.grammar.goes_on_after(bare(text).split()):
            return True
        return any(map(self._doubts_of_a_lead_in, self.transcript.stretches[-1:]))

    @property
    def repeats_an_entry(self) -> bool:
        return bool(self.weighing and self.earlier and self.earlier.accepted and self.weighing.features["earlier"])

    @property
    def why(self) -> str:
        parts = [f"{self.decision.ruling}, {self.decision.reason}"]
        if weighing := self.weighing:
            texts = {rival.intents: rival.reading.text for rival in reversed(weighing.rivals)}
            parts += [f'"{texts[intents]}" {share:.3f}' for intents, share in list(weighing.shares.items())[:2]]
        freely = f'freely "{self.transcript.text}" {self.transcript.score:.1f}'
        return "; ".join([*parts, freely, f"rise {self.window.rise(None):.0f} dB"])

    def as_try(self) -> Try | None:
        weighing, said = self.weighing, self.said
        if not weighing or not said or not self.best or self.objection:
            return None
        calls = {rival.intents: rival.reading.text for rival in reversed(weighing.rivals) if is_pair(rival.intents)}
        texts = [calls[intents] for intents in weighing.shares if intents in calls][:KEPT_CALLS]
        accepted = self.decision.ruling is Ruling.ACCEPTED and is_whole(self.best, self.context.expectation)
        return Try(weighing.shares, weighing.trust, accepted, said.end, texts[:1] if accepted else texts)

    @cached_property
    def objection(self) -> str:
        """What keeps the best sentence from counting, however well it fits."""
        if self.weighing is None:
            return ""
        best, said = self.weighing.best, self._span_of(self.weighing.best.reading)
        if self._is_at_the_edge(said):
            return "perhaps the end of a longer sentence"
        if blockers := self.context.understanding.blockers(self.transcript.text):
            return f"with {', '.join(sorted(blockers))}"
        if best.written and best.written.endswith("?") and self.context.intents(best.written) != best.intents:
            return "said as a question"
        for stretch in self.transcript.stretches:
            if 0 <= said.start - self._span_of(stretch).end < JOIN and (doubts := self._doubts_of_a_lead_in(stretch)):
                return f"after {', '.join(sorted(doubts))}"
        return ""

    def _doubts_of_a_lead_in(self, stretch: Reading) -> frozenset[str]:
        if len(bare(stretch.text).split()) > LEAD_IN_WORDS:
            return frozenset()
        return self.context.understanding.doubts(stretch.text)

    def _is_at_the_edge(self, words: Span) -> bool:
        return self.window.span.start > 0 and words.start < self.window.span.start + EDGE

    def _span_of(self, reading: Reading) -> Span:
        """Without word times, a sentence lasts as long as the sound."""
        window = self.window
        return window.on_the_clock(reading.span or window.sound or Span(0, window.span.end - window.span.start))
