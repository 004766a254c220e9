"""The recordings that calibrations are fitted on: varied voices, at every loudness at which a decision is hard."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np
import soxr
from numpy.random import Generator

from gm.bench.party import LONGEST_BURST, Party, at_level, in_room
from gm.bench.scenes import Scene, idle_scenes, scenes, silent_scene
from gm.hearing.audio_format import RATE, Samples
from gm.messages.expectation import Expectation
from gm.soundcheck.labels import Clip, LabelKind
from gm.voice import sounds

CLIPS_PER_SCENE = 6
PAUSE = (1.8, 2.8)
SNRS = {
    LabelKind.CALL: (-6, -5, -4, -3, -2, -1, 0, 2, 6, 12, 25),
    LabelKind.COMMAND: (2, 6, 9, 12, 25),
    LabelKind.ASIDE: (-2, 2, 6, 12, 25),
}
TWICE = 0.2
"""The share of scenes in which each call is said again."""
IDLE_SECONDS = 25
SCRAPS = 16


def varied(audio: Samples, rng: Generator) -> Samples:
    """Half stay as they are. The others go towards a child or a giant, or towards a shout that clips."""
    if rng.random() < 0.35:
        audio = soxr.resample(audio, RATE * rng.choice([0.88, 1.12, 1.22, 1.32]), RATE)
    if rng.random() < 0.25:
        bright = np.append(audio[:1], audio[1:] - np.float32(0.7) * audio[:-1])
        audio = at_level(bright, rng.uniform(0.4, 1.0)).clip(-1, 1)
    return audio


def lone_noises(party: Party, speech: Samples, table: Expectation, rng: Generator) -> Scene:
    """In a quiet room, one at a time: roars, the host's own sounds, and scraps of speech played backwards."""
    effects = [soxr.resample(effect.samples, effect.rate, RATE) for effect in map(sounds.sound, sounds.NAMES)]
    backwards = speech[::-1]
    scraps = [backwards[rng.integers(len(speech) // 2) :][: int(rng.uniform(0.3, 2) * RATE)] for _ in range(SCRAPS)]
    noises = [*effects, *scraps, *(noise for noise in party.noises if len(noise) <= LONGEST_BURST)]
    parts = [at_level(noises[at], 10 ** rng.uniform(-2.8, -1)) for at in rng.permutation(len(noises))]
    audio = in_room(np.concatenate([np.pad(part, RATE) for part in parts]), party.rooms[0])
    return Scene(table, audio + silent_scene(table, len(audio) / RATE + 1).audio[: len(audio)])


def tuning_scenes(clips: Mapping[Clip, Samples], party: Party, seed: int, lift: float) -> Iterator[Scene]:
    """In random order, so that any number of them is a fair sample. The speakers are `lift` decibels louder."""
    rng = np.random.default_rng(seed)
    groups: dict[object, list[Clip]] = {}
    for clip in clips:
        groups.setdefault((clip.kind, clip.expectation), []).append(clip)
    chunks = [
        group[at : at + CLIPS_PER_SCENE] for group in groups.values() for at in range(0, len(group), CLIPS_PER_SCENE)
    ]
    table = max((clip.expectation for clip in clips), key=lambda expectation: len(expectation.players))
    yield from idle_scenes(party, table, IDLE_SECONDS, seed)
    yield from (lone_noises(party, np.concatenate([*clips.values()]), table, rng) for _ in range(2))
    for number in rng.permutation(len(chunks)):
        chunk, kind = chunks[number], chunks[number][0].kind
        room = replace(party, rooms=[party.rooms[number % len(party.rooms)]])
        voices = {clip: varied(clips[clip], rng) for clip in chunk}
        twice = kind is LabelKind.CALL and rng.random() < TWICE
        yield from scenes(voices, room, rng.choice(SNRS[kind]) + lift, int(rng.integers(2**31)), PAUSE, twice)
