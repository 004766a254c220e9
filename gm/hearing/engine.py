"""What a speech engine gives: scored sentences. Whether to trust them is decided elsewhere, alike for every engine."""

from dataclasses import dataclass
from typing import Protocol

from gm.hearing.grammar import Grammar
from gm.hearing.samples import Samples

LETTER_CREDIT = 0.3
"""Every word costs likelihood, so in noise half a call would beat the whole. Each letter is paid this much back."""


@dataclass(frozen=True)
class Reading:
    text: str
    score: float
    """The natural logarithm of how likely the engine finds it that this was said: 0 is certain."""

    @property
    def letters(self) -> int:
        return letters(self.text)

    @property
    def merit(self) -> float:
        """The score by which sentences of different lengths are compared."""
        return self.score + LETTER_CREDIT * self.letters


@dataclass(frozen=True)
class Readings:
    free: Reading
    """What the engine hears when it may hear anything."""
    candidates: tuple[Reading, ...] = ()
    """The grammar's sentences that fit best."""


class Engine(Protocol):
    @property
    def name(self) -> str: ...

    def can_hear(self, name: str) -> bool:
        """Whether a player of this name can be recognised."""

    def read(self, audio: Samples, grammar: Grammar) -> Readings:
        """Weighs a few seconds of audio. Only one thread may call it at a time."""

    def reread(self, audio: Samples, grammar: Grammar) -> Readings | None:
        """A slower and surer `read`, for doubtful cases. None if the engine has no better one to give."""


def letters(text: str) -> int:
    """A digit stands for a word of about five."""
    return sum(5 if character.isdigit() else character.isalpha() for character in text)
