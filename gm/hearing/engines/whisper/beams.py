"""Whisper's decoder, a token at a time: beams held to a graph of sentences, and the free transcript."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from gm.hearing.engines.onnx_session import Floats
from gm.hearing.engines.whisper.token_graph import Place, TokenGraph
from gm.hearing.readings import Reading

LETTER_CREDIT = 0.3
"""Every word costs probability, so in noise half a sentence would crowd out the whole. Each letter earns this."""
WRITINGS = 2
"""How many ways of writing the same words may stay in the beam; more would crowd out other names."""
LOOP_TOKENS = 5
"""On a short window Whisper may start again instead of ending. This many repeated tokens are such a loop."""

Tokens = tuple[int, ...]


@dataclass(frozen=True)
class Limits:
    width: int
    spread: float
    """A sentence whose merit is this far under the best is no rival any more."""
    floor: float
    """Nor can one whose merit has sunk to this ever be accepted."""


@dataclass(frozen=True)
class _Branch:
    tokens: Tokens
    score: float
    merit: float
    text: str
    place: Place


class Beams:
    def __init__(self, graph: TokenGraph, limits: Limits) -> None:
        self._graph, self._limits, self._floor = graph, limits, limits.floor
        self._branches = [_Branch((), 0.0, 0.0, "", graph.start)]
        self.sentences: list[Reading] = []

    def step(self, scores: Mapping[Tokens, Floats]) -> list[Tokens]:
        """Takes the scores of each branch's next token, and gives the branches that are still growing."""
        grown = [longer for branch in self._branches for longer in self._grown(branch, scores[branch.tokens])]
        self._branches = self._pruned(grown)
        return [branch.tokens for branch in self._branches]

    def _grown(self, branch: _Branch, scores: Floats) -> list[_Branch]:
        """One token longer in every way that is worth keeping. If it can end, it joins the sentences."""
        moves, grown = self._graph.moves(branch.place), []
        for move, gain in zip(moves, scores[[move.token for move in moves]].tolist(), strict=True):
            if (merit := branch.merit + gain + LETTER_CREDIT * move.letters) < self._floor:
                continue
            text = branch.text + move.written
            if move.place is None:
                self.sentences.append(Reading(text.strip(), branch.score + gain))
                self._floor = max(self._floor, merit - self._limits.spread)
            else:
                grown.append(_Branch((*branch.tokens, move.token), branch.score + gain, merit, text, move.place))
        return grown

    def _pruned(self, branches: list[_Branch]) -> list[_Branch]:
        kept: list[_Branch] = []
        writings: Counter[tuple[str, Place]] = Counter()
        least = self._floor
        for branch in sorted(branches, key=lambda branch: -branch.merit):
            if len(kept) == self._limits.width or branch.merit < least:
                break
            same = ("".join(filter(str.isalpha, branch.text)), branch.place)
            writings[same] += 1
            if writings[same] <= WRITINGS and not _starts_again(branch.text):
                kept.append(branch)
                least = kept[0].merit - self._limits.spread
        return kept


def _starts_again(text: str) -> bool:
    words = [word.rstrip(",.!?:") for word in text.split()]
    return len(words) > 3 and words[-2:] == words[:2]


@dataclass(frozen=True)
class Greedy:
    """The free transcript so far."""

    tokens: Tokens = ()
    score: float = 0.0
    ended: bool = False

    def grown(self, scores: Floats, end: int) -> "Greedy":
        token = int(scores[: end + 1].argmax())  # the tokens above `end` are not text
        tokens, score = (*self.tokens, token), self.score + float(scores[token])
        if token == end:
            half = self.tokens[: len(self.tokens) // 2]
            return Greedy(half if half * 2 == self.tokens else self.tokens, score, ended=True)
        for period in range(1, len(tokens) // 2 + 1):
            span = max(period, LOOP_TOKENS)
            if tokens[-span:] == tokens[-span - period : -period]:
                return Greedy(tokens[:-span], score, ended=True)
        return Greedy(tokens, score)
