"""What comes with the intents of an utterance or a tap, and what came of them."""

from dataclasses import dataclass
from enum import StrEnum

ECHO_SECONDS = 5.0
"""From the end of one call to the end of the next: within this time, the same call again is the partner's report."""


@dataclass(frozen=True)
class Span:
    """When an utterance began and ended. Typing and tapping take no time."""

    start: float
    end: float


class Receipt(StrEnum):
    """What an order from a screen did."""

    DONE = "done"
    ASKED = "asked"
    """The host wants an answer first."""
    ALREADY = "already"
    """Somebody else has just said the same, and it counts once."""
    STALE = "stale"
    """The entry or the question that it aimed at has gone."""
    REFUSED = "refused"
    """It changed nothing, and the host has said why."""
    IGNORED = "ignored"
    """It means nothing at this moment."""
