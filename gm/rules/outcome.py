"""How a pair's two cards compare, and what that is worth."""

from enum import StrEnum

VALUES = range(1, 11)


class Outcome(StrEnum):
    PERFECT = "perfect"
    NEAR = "near"
    NONE = "none"

    @classmethod
    def of(cls, first: int, second: int) -> "Outcome":
        """The outcome of two card values. The scale does not wrap: 10 and 1 are far apart."""
        return {0: cls.PERFECT, 1: cls.NEAR}.get(abs(first - second), cls.NONE)

    @property
    def points(self) -> int:
        """What each of the two takes: Bene tokens if positive, a Male token if negative."""
        return {Outcome.PERFECT: 2, Outcome.NEAR: 1, Outcome.NONE: -1}[self]
