"""One pass of Whisper's decoder: a beam search held to the grammar, and a free transcript beside it."""

from collections import Counter
from dataclasses import dataclass

from gm.hearing.engine import LETTER_CREDIT, Reading
from gm.hearing.whisper.lexicon import Lexicon, Place
from gm.hearing.whisper.network import Floats
from gm.hearing.whisper.panel import Panel, Tokens

SPREAD = 10.0
"""A sentence whose merit is this far under the best is no rival any more."""
HOPELESS = -12.0
"""Nor can one whose merit has sunk to this ever be accepted."""
LOST = -14.0
"""With no sentence left, a free transcript that scores under this is not worth finishing."""
WRITINGS = 2
"""How many ways of writing the same words may stay in the beam; more would crowd out other names."""
LOOP_TOKENS = 5
"""On a short window Whisper may start again instead of ending. This many repeated tokens are such a loop."""


@dataclass(frozen=True)
class Transcript:
    tokens: Tokens = ()
    score: float = 0.0
    ended: bool = False


@dataclass(frozen=True)
class _Beam:
    tokens: Tokens
    score: float
    merit: float
    text: str
    place: Place


class Search:
    def __init__(self, panel: Panel, lexicon: Lexicon, width: int) -> None:
        self._panel, self._lexicon, self._width = panel, lexicon, width
        self._beams = [_Beam((), 0.0, 0.0, "", lexicon.start)]
        self._floor = HOPELESS
        self.free = Transcript()
        self.sentences: list[Reading] = []
        self._scores = panel.scores([()])

    def step(self) -> bool:
        """Reads one more token of everything that is still growing. False when nothing is."""
        if not self.free.ended:
            self.free = _greedy(self.free, self._scores[self.free.tokens], self._lexicon.end)
        self._beams = self._pruned([longer for beam in self._beams for longer in self._grown(beam)])
        growing = [beam.tokens for beam in self._beams]
        if not self.free.ended and (growing or self.sentences or self.free.score > LOST):
            growing = list(dict.fromkeys([*growing, self.free.tokens]))
        if growing:
            self._scores = self._panel.scores(growing)
        return bool(growing)

    def _grown(self, beam: _Beam) -> list[_Beam]:
        """The beam, one token longer in every way that is worth keeping. If it can end, it joins the sentences."""
        moves, grown = self._lexicon.moves(beam.place), []
        for move, gain in zip(moves, self._scores[beam.tokens][[move.token for move in moves]].tolist(), strict=True):
            if (merit := beam.merit + gain + LETTER_CREDIT * move.letters) < self._floor:
                continue
            text = beam.text + move.written
            if move.place is None:
                self.sentences.append(Reading(text.strip(), beam.score + gain))
                self._floor = max(self._floor, merit - SPREAD)
            else:
                grown.append(_Beam((*beam.tokens, move.token), beam.score + gain, merit, text, move.place))
        return grown

    def _pruned(self, beams: list[_Beam]) -> list[_Beam]:
        kept: list[_Beam] = []
        writings: Counter[tuple[str, Place]] = Counter()
        for beam in sorted(beams, key=lambda beam: -beam.merit):
            if len(kept) == self._width or beam.merit < (kept[0].merit - SPREAD if kept else self._floor):
                break
            same = ("".join(filter(str.isalpha, beam.text)), beam.place)
            writings[same] += 1
            if writings[same] <= WRITINGS and not _starts_again(beam.text):
                kept.append(beam)
        return kept


def _starts_again(text: str) -> bool:
    words = [word.rstrip(",.!?:") for word in text.split()]
    return len(words) > 3 and words[-2:] == words[:2]


def _greedy(free: Transcript, scores: Floats, end: int) -> Transcript:
    token = int(scores[: end + 1].argmax())  # the tokens above `end` are not text
    tokens, score = (*free.tokens, token), free.score + float(scores[token])
    if token == end:
        half = free.tokens[: len(free.tokens) // 2]
        return Transcript(half if half * 2 == free.tokens else free.tokens, score, ended=True)
    for period in range(1, len(tokens) // 2 + 1):
        span = max(period, LOOP_TOKENS)
        if tokens[-span:] == tokens[-span - period : -period]:
            return Transcript(tokens[:-span], score, ended=True)
    return Transcript(tokens, score)
