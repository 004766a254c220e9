"""Adds a first try's evidence to its repeat, to the partner's echo, or to the answer to a question about it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gm.messages.intents import Call, Intents, Names
from gm.messages.utterance import ECHO_SECONDS

REPEAT_SECONDS = 8.0
"""From the end of one try to the end of the next: time for a short question, and for saying it again."""
SAME = 0.01
"""The chance that the two tries mean the same thing, each by its own evidence, under which they are different calls."""
SAME_AS_ENTRY = 0.5
"""The same after a try that was entered, when nobody has been asked to repeat and another call is likelier."""
UNSUPPORTED = 0.02
"""Under this share, a first try says no more against a meaning, since it may have missed it altogether."""


@dataclass(frozen=True)
class Try:
    shares: Mapping[Intents, float]
    chance: float
    """That there was a call at all."""
    accepted: bool
    end: float
    texts: Sequence[str] = ()
    """Its likeliest calls, in words. They compete with the next try, whose own search may lose them."""

    def counts_at(self, moment: float) -> bool:
        return moment - self.end <= (ECHO_SECONDS if self.accepted else REPEAT_SECONDS)


def support(earlier: Try | None, meanings: Sequence[Intents], shares: Sequence[float]) -> list[float]:
    """For each meaning, the logarithm of how much likelier the earlier try makes it. All 0 for a different call."""
    if earlier is None:
        return [0.0] * len(meanings)
    fitting = [_share_that_fits(earlier, intents) for intents in meanings]
    same = sum(share * fit for share, fit in zip(shares, fitting, strict=True))
    if same < (SAME_AS_ENTRY if earlier.accepted else SAME):
        return [0.0] * len(meanings)
    return [math.log1p(earlier.chance * fit / UNSUPPORTED) for fit in fitting]


def _share_that_fits(earlier: Try, later: Intents) -> float:
    return sum(share for intents, share in earlier.shares.items() if _fits(intents, later))


def _fits(earlier: Intents, later: Intents) -> bool:
    """The later one may be just the part that was asked for. Commands are left out: noise repeats itself too."""
    match earlier, later:
        case (Call(players, outcome),), (Call(named, said),) if len(players) == 2:
            return said is outcome and set(named) <= set(players)
        case (Call(players),), (Names(named),) if len(players) == 2:
            return set(named) <= set(players)
    return False
