"""A beam search for the sentences of a graph, summed over every way of aligning them with the frames.

Rivals are compared when they have spelt equally many letters. All the ways of writing the same letters are merged into
one, so that they neither crowd the beam nor split their probability.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from gm.hearing.engines.onnx_session import Floats
from gm.hearing.engines.parakeet.free_text import LAST_SOUND, Doubles, FreeTranscript, after_blanks
from gm.hearing.engines.parakeet.letter_graph import LetterGraph, LetterSteps, Position
from gm.hearing.engines.parakeet.network import FRAME_SECONDS, Tokens, Transducer
from gm.hearing.readings import Reading
from gm.messages.utterance import Span

LETTER_CREDIT = 0.45
"""Every letter costs probability, so in noise half a sentence would crowd out the whole. Each is paid this back."""
NEGLIGIBLE = 1e-3
"""The share of a prefix's probability under which a frame is not looked at."""
LONGEST_SYLLABLE = 7
"""Frames that may pass between two tokens of a word."""
MARKS_IN_A_ROW = 2
LIKELY_MARK = 0.03
"""The share of a prefix's probability from which punctuation after it is followed up."""


@dataclass(frozen=True)
class Beam:
    width: int
    spread: float
    """How far under the best merit a prefix may be."""
    floor: float


@dataclass
class _Prefix:
    letters: str
    position: Position
    tokens: Tokens
    """Its likeliest writing, which the predictor sees."""
    arrived: Doubles
    """By frame: the probability of being there with these letters written, then that times the first token's frame,
    and times the last one's. The last row is the end of the window."""


@dataclass
class _Offer:
    """The ways into one prefix, not yet worked out."""

    position: Position
    chance: float = 0.0
    ways: list[tuple[float, "_Expanded", int]] = field(default_factory=list)


@dataclass
class _Expanded:
    prefix: _Prefix
    steps: LetterSteps
    frames: NDArray[np.int64]
    here: Doubles
    """`arrived` at those frames, after any blanks."""
    chances: Floats
    """Frames by the tokens of `steps`."""
    durations: Floats

    def followed(self, group: int) -> tuple[int, Doubles]:
        """The likeliest token of a group, and where all of its tokens lead."""
        first, last = [*self.steps.firsts, len(self.steps.tokens)][group : group + 2]
        chances = self.chances[:, first:last]
        written = self.here * chances.sum(axis=1, keepdims=True)
        if self.steps.letters[group]:
            written[:, 2] = written[:, 0] * self.frames
            if not self.prefix.letters:
                written[:, 1] = written[:, 2]
        arrived = np.zeros_like(self.prefix.arrived)
        targets = np.minimum(self.frames[:, None] + np.arange(self.durations.shape[1]), len(arrived) - 1)
        np.add.at(arrived, targets, written[:, None] * self.durations[:, :, None])
        return self.steps.tokens[first + int(np.einsum("f,ft->t", self.here[:, 0], chances).argmax())], arrived


class SentenceSearch:
    def __init__(self, network: Transducer, frames: Floats, free: FreeTranscript, graph: LetterGraph, beam: Beam):
        self._network, self._frames, self._free, self._graph, self._beam = network, frames, free, graph, beam
        self._offers: defaultdict[int, dict[str, _Offer]] = defaultdict(dict)
        self._found: defaultdict[str, Doubles] = defaultdict(lambda: np.zeros(3))
        self._floor = beam.floor

    def run(self) -> list[Reading]:
        """The likeliest first."""
        arrived = np.zeros((len(self._frames) + 1, 3))
        arrived[:, 0] = self._free.before
        prefixes = [_Prefix("", self._graph.start, (), arrived)]
        while prefixes or self._offers:
            for _ in range(MARKS_IN_A_ROW + 1):
                prefixes = [marked for one in self._expanded(prefixes) if (marked := self._offer_steps(one))]
            prefixes = self._shortest_offers()
        readings = [self._reading(letters, *sums) for letters, sums in self._found.items() if letters and sums[0] > 0]
        return sorted(readings, key=lambda reading: -reading.score)

    def _reading(self, letters: str, chance: float, first: float, last: float) -> Reading:
        span = Span(FRAME_SECONDS * first / chance, FRAME_SECONDS * last / chance + LAST_SOUND)
        return Reading(self._graph.sentence(letters), math.log(chance), span)

    def _shortest_offers(self) -> list[_Prefix]:
        if not self._offers:
            return []
        offers = self._offers.pop(min(self._offers))
        best = sorted(offers.items(), key=lambda item: -item[1].chance)[: self._beam.width]
        return [_accepted(letters, offer) for letters, offer in best if _merit(letters, offer.chance) > self._floor]

    def _expanded(self, prefixes: Sequence[_Prefix]) -> list[_Expanded]:
        """Asks the network about all of them at once, and notes those that may end."""
        if not prefixes:
            return []
        all_steps = [self._graph.steps(prefix.position, prefix.letters[-1:]) for prefix in prefixes]
        all_frames = [self._frames_for(*pair) for pair in zip(prefixes, all_steps, strict=True)]
        predictions = self._network.predict([prefix.tokens for prefix in prefixes])
        sums = [self._frames[frames] + prediction for frames, prediction in zip(all_frames, predictions, strict=True)]
        columns = np.array(sorted(self._free.likely.union(*(steps.tokens for steps in all_steps))))
        chances, durations = self._network.join_among(np.concatenate(sums), columns.tolist())
        expanded, row = [], 0
        for prefix, steps, frames in zip(prefixes, all_steps, all_frames, strict=True):
            rows = slice(row, row := row + len(frames))
            blanks = chances[rows, np.searchsorted(columns, self._network.blank)]
            here = after_blanks(prefix.arrived, frames, blanks, durations[rows])
            if steps.ends:
                self._found[prefix.letters] += self._ending(prefix.arrived, here)
            own = chances[rows, np.searchsorted(columns, steps.tokens)]
            expanded.append(_Expanded(prefix, steps, frames, here[frames], own, durations[rows]))
        return expanded

    def _ending(self, arrived: Doubles, here: Doubles) -> Doubles:
        """Blanks until the window ends, or else other talk."""
        ending: Doubles = here[-1] + np.einsum("f,fk->k", self._free.after[:-1], arrived[:-1])
        return ending

    def _frames_for(self, prefix: _Prefix, steps: LetterSteps) -> NDArray[np.int64]:
        chances, count = prefix.arrived[:, 0], len(self._frames)
        alive = np.flatnonzero(chances >= chances.max() * NEGLIGIBLE)
        last = count if steps.between_words else min(alive[-1] + LONGEST_SYLLABLE, count)
        return np.arange(min(alive[0], count - 1), last)

    def _offer_steps(self, one: _Expanded) -> _Prefix | None:
        """Offers each group of letters to its own length. Gives the prefix with one more mark, if that is likely."""
        prefix, steps = one.prefix, one.steps
        chances = np.add.reduceat(np.einsum("f,ft->t", one.here[:, 0], one.chances), steps.firsts)
        merits = np.log(chances + 1e-300) + LETTER_CREDIT * (len(prefix.letters) + np.array([*map(len, steps.letters)]))
        self._floor = max(self._floor, merits[1:].max(initial=-np.inf) - self._beam.spread)
        for group in (np.flatnonzero(merits[1:] > self._floor) + 1).tolist():
            letters = prefix.letters + steps.letters[group]
            offer = self._offers[len(letters)].setdefault(letters, _Offer(steps.positions[group]))
            offer.chance += chances[group]
            offer.ways.append((chances[group], one, group))
        if merits[0] <= self._floor or chances[0] < LIKELY_MARK * prefix.arrived[:, 0].sum():
            return None
        token, arrived = one.followed(0)
        return _Prefix(prefix.letters, prefix.position, (*prefix.tokens, token), arrived)


def _merit(letters: str, chance: float) -> float:
    return math.log(chance) + LETTER_CREDIT * len(letters)


def _accepted(letters: str, offer: _Offer) -> _Prefix:
    ways = sorted(offer.ways, key=lambda way: -way[0])
    followed = [one.followed(group) for chance, one, group in ways if chance >= NEGLIGIBLE * offer.chance]
    tokens = (*ways[0][1].prefix.tokens, followed[0][0])
    return _Prefix(letters, offer.position, tokens, np.sum([arrived for _, arrived in followed], axis=0))
