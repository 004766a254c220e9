"""Makes the windows that the model is trained on: somebody speaking in a party, with what should be written."""

from collections import deque
from pathlib import Path

import numpy as np
from numpy.random import Generator

from gm.hearing.audio_format import LEVEL, RATE, Samples
from tools.training import acoustics, sources
from tools.training.acoustics import coloured, decibels, echoed, levelled, shifted
from tools.training.utterances import MARKS, Utterance, Utterances, one_of, sound_of

BED_SAMPLES, BEDS = 8 * RATE, 60
LOUDNESS = {(-6, 5): 0.58, (5, 15): 0.24, (15, 45): 0.18}
"""Decibels of the speaker over the party, with the share of windows in each range."""
NOBODY, CUT, SECOND_SENTENCE, OWN_VOICE = 0.11, 0.16, 0.5, 0.1
ONE_SYLLABLE, LIFT = 4, 9
"""A text of up to so many characters is so many decibels louder. Drowned, it would teach the model to invent it."""
MOSTLY = 0.7
"""A word that the window cuts is written if this much of it is inside."""


class Windows:
    def __init__(self, takes: Path, share: Path, rng: Generator) -> None:
        self._rng, self._utterances = rng, Utterances(takes, share)
        self._bursts, self._music = sources.sounds(share, sources.BURSTS), sources.sounds(share, sources.MUSIC)
        self._beds = deque((self._bed() for _ in range(BEDS // 3)), BEDS)

    def batch(self, count: int, samples: int) -> list[tuple[Samples, str]]:
        self._beds.append(self._bed())
        return [self._window(samples) for _ in range(count)]

    def _window(self, samples: int) -> tuple[Samples, str]:
        rng = self._rng
        ringing = rng.uniform(0.15, 0.9)
        response = acoustics.room(ringing, rng)
        party = self._party(samples + RATE // 4)
        heard = levelled(echoed(party, response if rng.random() < 0.3 else acoustics.room(ringing, rng)))
        heard, text = heard[RATE // 4 :][:samples], ""
        if rng.random() > NOBODY:
            voice, text = self._speech(samples, response if rng.random() < 0.93 else np.ones(1, np.float32))
            low, high = list(LOUDNESS)[rng.choice(len(LOUDNESS), p=list(LOUDNESS.values()))]
            heard = voice + heard * decibels(-rng.uniform(low, high) - LIFT * (len(text) <= ONE_SYLLABLE))
            if text and rng.random() < OWN_VOICE:
                heard += self._own_voice(samples, ringing) * decibels(-rng.uniform(5, 18))
        heard = acoustics.overdriven(heard, rng) if rng.random() < 0.06 else heard
        narrow = rng.random() < 0.15
        heard = coloured(heard, rng, 2.5, rng.uniform(50, 250), rng.uniform(3400, 6000) if narrow else 9000)
        return (heard * np.float32(LEVEL)).clip(-1, 1), text

    def _speech(self, samples: int, response: Samples) -> tuple[Samples, str]:
        """One or two sentences at a power of 1. The window may cut the first or the last."""
        rng = self._rng
        cut = rng.random() < CUT
        first = self._fitting(2 * samples, by_words=True) if cut else self._fitting(samples - RATE // 5)
        length = len(sound_of(first))
        if cut:
            outside = int(length * rng.uniform(0.1, 0.7))
            start = -outside if rng.random() < 0.4 else samples - length + outside
        else:
            start = int(rng.integers(RATE // 20, samples - length - RATE // 20))
        placed = [(start, first)]
        after, before = samples - start - length, start
        if max(after, before) > 1.2 * RATE and rng.random() < SECOND_SENTENCE:
            second, gap = self._fitting(samples), int(rng.uniform(0.2, 1) * RATE)
            if len(second) > 1 or len(sound_of(second)) + gap < max(after, before):
                placed.append((start + length + gap if after > before else start - gap - len(sound_of(second)), second))
        track = np.zeros(samples, np.float32)
        for begins, utterance in placed:
            wet = self._across_the_room(sound_of(utterance), response)[max(-begins, 0) :][: samples - max(begins, 0)]
            track[max(begins, 0) :][: len(wet)] += wet
        texts = [_inside(utterance, begins, samples) for begins, utterance in sorted(placed, key=lambda one: one[0])]
        return track, " ".join(filter(None, texts))

    def _fitting(self, most: int, by_words: bool = False) -> Utterance:
        """At most so many samples long. `by_words` asks for one whose words' places are known."""
        while True:
            utterance = self._utterances.draw(self._rng)
            if len(sound_of(utterance)) < most and (len(utterance) > 1 or not by_words):
                return utterance

    def _across_the_room(self, voice: Samples, response: Samples) -> Samples:
        rng = self._rng
        voice = coloured(voice, rng, 3)
        voice = acoustics.overdriven(voice, rng) if rng.random() < 0.2 else voice
        voice = acoustics.through_a_small_speaker(voice, rng) if rng.random() < 0.06 else voice
        wet = echoed(voice, response)
        return wet * np.float32(decibels(rng.uniform(-2, 2)) / wet[: len(voice)].std())

    def _own_voice(self, samples: int, ringing: float) -> Samples:
        rng = self._rng
        voice = np.concatenate([sound_of(one_of(self._utterances.robots, rng)) for _ in range(3)])
        voice = acoustics.through_a_small_speaker(np.resize(voice, samples), rng)
        return levelled(echoed(voice, acoustics.room(ringing, rng))[:samples])

    def _party(self, samples: int) -> Samples:
        """Babble, with a roar, scream or laugh about every three seconds."""
        rng = self._rng
        start = rng.integers(BED_SAMPLES - samples)
        party = levelled(self._beds[rng.integers(len(self._beds))][start : start + samples])
        for start in rng.integers(-RATE // 2, samples, rng.poisson(samples / RATE / 3)):
            burst = shifted(one_of(self._bursts, rng)[: 2 * RATE], rng.uniform(0.55, 1.25))
            burst = levelled(burst)[max(-start, 0) :][: samples - max(start, 0)]
            party[max(start, 0) :][: len(burst)] += burst * rng.uniform(0.6, 2.2)
        return party

    def _bed(self) -> Samples:
        """So many talkers that none stands out, a murmur, and sometimes music. Some of them say the game's words."""
        rng, synthetic = self._rng, self._rng.random()
        talkers = [self._talker(rng.random() < synthetic) for _ in range(rng.integers(5, 13))]
        bed = levelled(np.sum(talkers, axis=0))
        murmur = np.sum([np.roll(bed, rng.integers(BED_SAMPLES))[::-1] for _ in range(6)], axis=0)
        bed += coloured(murmur, rng, 3) * rng.uniform(0, 1.2)
        hiss = coloured(rng.standard_normal(BED_SAMPLES, np.float32), rng, 6, highest=rng.uniform(1500, 8000))
        bed += hiss * rng.uniform(0, 1) ** 2
        if rng.random() < 0.25:
            bed += levelled(np.resize(one_of(self._music, rng), BED_SAMPLES)) * rng.uniform(0.3, 1.5)
        return coloured(bed, rng, 2)

    def _talker(self, synthetic: bool) -> Samples:
        rng, factor = self._rng, self._rng.uniform(0.72, 1.25)
        said = self._utterances.takes if synthetic else self._utterances.prompts
        talk = np.concatenate(
            [np.pad(sound_of(one_of(said, rng)), (0, int(rng.integers(RATE // 3)))) for _ in range(6)]
        )
        talk = shifted(np.resize(np.roll(talk, rng.integers(len(talk))), int(BED_SAMPLES * factor) + 100), factor)
        return levelled(talk[:BED_SAMPLES]) * np.float32(rng.uniform(0.6, 1))


def _inside(utterance: Utterance, start: int, samples: int) -> str:
    """The words that the window holds, written as Parakeet does."""
    words = []
    for piece in utterance:
        end = start + len(piece.audio)
        if piece.text and min(end, samples) - max(start, 0) >= MOSTLY * len(piece.audio):
            words.append(piece.text)
        start = end
    text = " ".join(words).replace("!", ".").replace(":", ",")
    if not text:
        return ""
    return text[0].upper() + (text[1:] if text[-1] in ".?" else text[1:].rstrip(MARKS) + ".")
