"""Measures a table's own voices: records each call, has every engine hear it, and advises on placement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from gm.audio.samples import BLOCKS_PER_SECOND, RATE, Samples, loudest
from gm.hearing.engine import Engine
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.messages.intents import Call
from gm.rules.outcome import Outcome
from gm.soundcheck.labels import Clip

NOISE_SECONDS = 3.0
PATIENCE_SECONDS = 8.0
END_SECONDS = 1.2  # of quiet, which is longer than the breath between names and outcome
MARGIN_SECONDS = 0.3
SPEECH_DB = 8.0  # over the room
SOFT_DB, CLIPPING_SHARE, GOOD_SNR_DB = -40.0, 0.001, 12.0
_FLOOR_DB = -90.0


@dataclass(frozen=True)
class Take:
    clip: Clip
    audio: Samples
    """Empty if nobody spoke."""


@dataclass(frozen=True)
class Marks:
    right: int
    wrong: int

    @property
    def merit(self) -> tuple[int, int]:
        """Invent nothing, then hear the call."""
        return -self.wrong, self.right


def decibels(audio: Samples) -> float:
    return float(10 * np.log10(loudest(audio) ** 2 + 10 ** (_FLOOR_DB / 10)))


def calls_for(names: Sequence[str], count: int, book: Phrasebook) -> list[Clip]:
    """Everybody is named in turn, with each outcome."""
    clips = []
    for number, outcome in zip(range(count), cycle(Outcome)):
        step = 1 + number // len(names) % (len(names) - 1)
        pair = names[number % len(names)], names[(number + step) % len(names)]
        text = book.text(f"soundcheck.call_{outcome}", names=pair)
        clips.append(Clip(f"{number:02}.flac", tuple(names), text, players=pair, outcome=outcome))
    return clips


def record_noise(blocks: Iterator[Samples]) -> Samples:
    return np.concatenate([next(blocks) for _ in range(int(NOISE_SECONDS * BLOCKS_PER_SECOND))])


def record_call(blocks: Iterator[Samples], noise: Samples) -> Samples:
    threshold = max(decibels(noise) + SPEECH_DB, -65.0)
    kept: list[Samples] = []
    loud: list[int] = []
    while len(kept) < PATIENCE_SECONDS * BLOCKS_PER_SECOND:
        kept.append(next(blocks))
        loud += [len(kept)] * (decibels(kept[-1]) > threshold)
        if len(loud) > BLOCKS_PER_SECOND / 3 and len(kept) - loud[-1] > END_SECONDS * BLOCKS_PER_SECOND:
            break
    margin = int(MARGIN_SECONDS * BLOCKS_PER_SECOND)
    return np.concatenate(kept[max(0, loud[0] - margin) : loud[-1] + margin]) if loud else noise[:0]


def mark(engine: Engine, takes: Sequence[Take], noise: Samples, book: Phrasebook) -> Marks:
    right = wrong = 0
    for take in takes:
        listener = Listener(engine, book)
        listener.expect(take.clip.expectation)
        all_heard = listener.feed(np.concatenate([noise, take.audio, noise[:RATE]])) + listener.flush()
        calls = (intent for heard in all_heard for intent in heard.intents if isinstance(intent, Call))
        scored = {(frozenset(c.players), c.outcome) for c in calls if len(c.players) == 2 and not c.rival}
        wanted = frozenset(take.clip.players), take.clip.outcome
        right += wanted in scored
        wrong += len(scored - {wanted})
    return Marks(right, wrong)


def advice(speech: Samples, noise: Samples) -> list[str]:
    """The keys of the lines that apply."""
    faults = {
        "soundcheck.clipping": np.mean(np.abs(speech) > 0.99) > CLIPPING_SHARE,
        "soundcheck.soft": decibels(speech) < SOFT_DB,
        "soundcheck.noisy": decibels(speech) - decibels(noise) < GOOD_SNR_DB,
    }
    return [key for key, applies in faults.items() if applies] or ["soundcheck.well_placed"]
