"""A model that hears the audio played slower and lower. It then mishears differently, for no more memory."""

from collections.abc import Sequence
from dataclasses import replace

import soxr

from gm.hearing.audio_format import RATE, Samples
from gm.hearing.readings import Decoding, Reading, Readings, SpeechModel
from gm.language.grammar import Grammar
from gm.messages.utterance import Span

STRETCH = 1.1


class Slowed:
    def __init__(self, model: SpeechModel) -> None:
        self._model, self.gives_times = model, model.gives_times

    def can_hear(self, name: str) -> bool:
        return self._model.can_hear(name)

    def listen(self, audio: Samples, grammar: Grammar) -> "_SlowedDecoding":
        return _SlowedDecoding(self._model.listen(soxr.resample(audio, RATE, RATE * STRETCH), grammar))


class _SlowedDecoding:
    def __init__(self, decoding: Decoding) -> None:
        self._decoding = decoding

    def read(self, also: Sequence[str] = ()) -> Readings:
        slow = self._decoding.read(also)
        return Readings(slow.free, tuple(map(_in_time, slow.candidates)), tuple(map(_in_time, slow.stretches)))

    def score(self, texts: Sequence[str]) -> list[Reading]:
        return [_in_time(reading) for reading in self._decoding.score(texts)]


def _in_time(reading: Reading) -> Reading:
    if reading.span is None:
        return reading
    return replace(reading, span=Span(reading.span.start / STRETCH, reading.span.end / STRETCH))
