"""Strings labelled clips into recordings of a party."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from gm.bench.party import Party, at_level, in_room
from gm.hearing.audio_format import RATE, Samples
from gm.messages.expectation import Expectation
from gm.soundcheck.labels import Clip

SPEECH_RMS = 0.05
SPREAD = 3.0
"""Decibels by which a clip may be louder or softer."""
OPENING = 3 * RATE
RING = RATE // 4
PAUSE = (2.5, 3.5)
BEFORE_REPEAT = 1.2


@dataclass(frozen=True)
class SceneCue:
    clip: Clip
    start: float
    end: float


@dataclass(frozen=True)
class Scene:
    expectation: Expectation
    audio: Samples
    cues: tuple[SceneCue, ...] = ()

    @property
    def seconds(self) -> float:
        return len(self.audio) / RATE


def scenes(
    clips: Mapping[Clip, Samples],
    party: Party,
    snr: float,
    seed: int,
    pause: tuple[float, float] = PAUSE,
    twice: bool = False,
) -> Iterator[Scene]:
    """One for each situation. `snr` is a clip's mean power over the party's, both as heard in the room."""
    for number, expectation in enumerate(dict.fromkeys(clip.expectation for clip in clips)):
        rng, room = np.random.default_rng([seed, number]), party.rooms[number % len(party.rooms)]
        parts, cues = [np.zeros(OPENING, np.float32)], []
        for clip in (clip for clip in clips if clip.expectation == expectation):
            level = SPEECH_RMS * 10 ** (rng.uniform(-SPREAD, SPREAD) / 20)
            for gap in [*[BEFORE_REPEAT] * twice, rng.uniform(*pause)]:
                start = sum(map(len, parts)) / RATE
                cues.append(SceneCue(clip, start, start + len(clips[clip]) / RATE))
                parts.append(at_level(in_room(np.pad(clips[clip], (0, RING)), room), level))
                parts.append(np.zeros(int(gap * RATE), np.float32))
        speech = np.concatenate(parts)
        noise = at_level(in_room(party.noise(len(speech), rng), room), SPEECH_RMS * 10 ** (-snr / 20))
        yield Scene(expectation, np.clip(speech + noise, -1, 1), tuple(cues))


def idle_scenes(party: Party, expectation: Expectation, seconds: float, seed: int) -> Iterator[Scene]:
    """Nothing to score: up to `seconds` of each talker alone, and of the party at full voice."""
    length = int(seconds * RATE)
    tracks = [talker[:length] for talker in party.talk] + [party.noise(length, np.random.default_rng(seed))]
    for track in tracks:
        yield Scene(expectation, np.clip(at_level(in_room(track, party.rooms[0]), SPEECH_RMS), -1, 1))


def silent_scene(expectation: Expectation, seconds: float) -> Scene:
    """A microphone's own hiss."""
    return Scene(expectation, np.random.default_rng(0).normal(0, 3e-4, int(seconds * RATE)).astype(np.float32))
