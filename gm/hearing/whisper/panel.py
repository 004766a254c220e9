"""Several models scoring the same sentences together. They mishear differently, so together they beat the best one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from gm.hearing.whisper.network import Decoding, Floats, Trail

Tokens = tuple[int, ...]


@dataclass
class Member:
    decoding: Decoding
    prompt: list[int]
    weight: float
    _trails: dict[Tokens, Trail] = field(default_factory=dict)

    def scores(self, sentences: Sequence[Tokens]) -> Floats:
        branches = [(self._trails[tokens[:-1]], tokens[-1:]) if tokens else ((), self.prompt) for tokens in sentences]
        trails, scores = self.decoding.extend(branches)
        self._trails = dict(zip(sentences, trails, strict=True))
        return scores


class Panel:
    def __init__(self, *members: Member) -> None:
        self._members = members

    def scores(self, sentences: Sequence[Tokens]) -> dict[Tokens, Floats]:
        """The log-probabilities of each sentence's next token. Each is one token longer than one of the last call."""
        if len(self._members) == 1:
            return dict(zip(sentences, self._members[0].scores(sentences), strict=True))
        scores = np.sum([member.weight * member.scores(sentences) for member in self._members], axis=0)
        scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return dict(zip(sentences, scores, strict=True))
