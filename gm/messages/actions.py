"""The actions that the host deals in place of the box's cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum


class ActionSet(StrEnum):
    ALL = "all"
    SEATED = "seated"
    QUIET = "quiet"
    SEATED_QUIET = "seated-quiet"

    def holds(self, limit: "ActionSet") -> bool:
        """Whether every action of this set is seated, or quiet."""
        return self in (limit, ActionSet.SEATED_QUIET)


@dataclass(frozen=True)
class Action:
    text: str
    sets: frozenset[ActionSet] = frozenset({ActionSet.ALL})
    starter: bool = False
    own: bool = False
    """From the user's deck. These are dealt first, or they would seldom come up."""


Decks = Mapping[str, Sequence[Action]]
