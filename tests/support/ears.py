"""Stand-ins for hearing's tests: an engine that reads tones as words, so that timing is tested without a model."""

import numpy as np

from gm.hearing.engine import Reading, Readings
from gm.hearing.samples import RATE
from gm.messages.expectation import Expectation, Phase
from gm.rules.events import Player

WORDS = (  # noqa: SIM905
    "Anna Marco Giulia Mario Maria e abbinamento perfetto quasi nessun non se magari hanno fatto annulla scambio blu "
    "secondo noi per c'è sì no credo ci esempio pizza"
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


class ToneEngine:
    """Certain of every word, and counts its work."""

    name = "tones"

    def __init__(self):
        self.reads = 0

    def can_hear(self, name):
        return True

    def read(self, audio, grammar):
        self.reads += 1
        size, words, last = RATE // 50, [], None
        for frame in audio[: len(audio) // size * size].reshape(-1, size):
            power = abs(np.fft.rfft(frame)) ** 2
            index = (power.argmax() * 50 - 400) / STEP
            pure = power.max() > 0.4 * power.sum() and power.max() > 20 and index in range(len(WORDS))
            word = WORDS[int(index)] if pure else None
            words += [word] if word and word != last else []
            last = word
        reading = Reading(" ".join(words), -0.1)
        return Readings(reading, (reading,) if grammar.allows(words) else ())

    def reread(self, audio, grammar):
        return None
