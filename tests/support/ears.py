"""Stand-ins for hearing's tests: a model that reads tones as words, so that timing is tested without a real one."""

import numpy as np

from gm.hearing.audio_format import RATE
from gm.hearing.calibration import Calibration
from gm.hearing.engine import Engine
from gm.hearing.engines.registry import ENGINES
from gm.hearing.readings import PAUSE, Reading, Transcript, bare
from gm.messages.expectation import Expectation, Phase
from gm.messages.utterance import Span
from gm.rules.events import Player

WORDS = (  # noqa: SIM905
    "Anna Marco Giulia Mario Maria e abbinamento perfetto quasi nessun non se magari hanno fatto annulla scambio blu "
    "secondo noi per c'è sì no credo ci esempio pizza me ne vado niente sei"
).split()
WORD, BREATH, STEP = 0.2, 0.1, 100
NAMES = ("Anna", "Marco", "Giulia", "Mario", "Maria")


def table(*names, phase=Phase.PLAYING, answer=None):
    return Expectation(phase, tuple(map(Player, names or NAMES)), answer)


def spoken(*parts):
    """Each word is a tone of its own; a number is a pause of that many seconds."""
    time, audio = np.arange(int(WORD * RATE)) / RATE, []
    for part in parts:
        if isinstance(part, str):
            for word in part.split():
                audio += [
                    0.1 * np.sin(2 * np.pi * (400 + STEP * WORDS.index(word)) * time),
                    np.zeros(int(BREATH * RATE)),
                ]
        else:
            audio.append(np.zeros(int(part * RATE)))
    return np.concatenate(audio).astype(np.float32)


class Given:
    """A decoding with its scores made beforehand. A run of the transcript's stretches fits as well as they do."""

    def __init__(self, stretches, found=(), score=-0.1):
        self.transcript, self.found = Transcript(tuple(stretches), score, float(not stretches)), list(found)

    def search(self):
        return list(self.found)

    def score(self, texts):
        return [run for run in self.runs() if run.text in map(bare, texts)]

    def runs(self):
        stretches, found = self.transcript.stretches, []
        for last in range(len(stretches) + 1):
            for first in range(last):
                run = stretches[first:last]
                span = run[0].span and Span(run[0].span.start, run[-1].span.end)
                score = self.transcript.score - 3 * (len(stretches) - len(run))
                found.append(Reading(bare(" ".join(stretch.text for stretch in run)), score, span))
        return found


class ToneModel:
    """Certain of every word, and counts its work. It is like Parakeet, or without `gives_times` like Whisper."""

    def __init__(self, gives_times=True):
        self.gives_times = self.knows_the_party = gives_times
        self.reads = 0

    def can_hear(self, name):
        return True

    def listen(self, audio, grammar):
        self.reads += 1
        stretches = _stretches(audio)
        if stretches and not self.gives_times:
            stretches = [Reading(" ".join(stretch.text for stretch in stretches), -0.1)]
        return Given(stretches, [run for run in Given(stretches).runs() if grammar.allows(run.text.split())])


def _stretches(audio):
    size, stretches, last = RATE // 50, [], None
    for number, frame in enumerate(audio[: len(audio) // size * size].reshape(-1, size)):
        power = abs(np.fft.rfft(frame)) ** 2
        index = (power.argmax() * 50 - 400) / STEP
        pure = power.max() > 0.4 * power.sum() and power.max() > 20 and index in range(len(WORDS))
        word, at = WORDS[int(index)] if pure else None, number / 50
        if word and (not stretches or at - stretches[-1][2] >= PAUSE):
            stretches.append([[], at, at])
        if word:
            stretches[-1][0] += [word] * (word != last)
            stretches[-1][2] = at + 0.02
        last = word
    return tuple(Reading(" ".join(words), -0.1, Span(start, end)) for words, start, end in stretches)


def engine_of(model):
    """With the calibration of the real engine that it stands in for."""
    return Engine("tones", model, Calibration.load(ENGINES["parakeet" if model.gives_times else "whisper"].calibration))
