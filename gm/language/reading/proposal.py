"""What a matcher makes of a sentence, or of a stretch of it."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto

from gm.messages.intents import AskExtra, BadValue, Call, Guess, Intents, NoMatch, OwnCard, Query, is_answer


class Source(IntEnum):
    """What found a proposal. Of two that explain as much, the earlier wins."""

    ANSWER = auto()
    CALL = auto()
    COMMAND = auto()
    CALL_ABOUT_THE_PAST = auto()
    PART_OF_A_CALL = auto()
    QUESTION = auto()
    NOD = auto()
    """A yes or a no to nothing that was asked."""
    NAMES = auto()
    STORY = auto()
    ENGLISH = auto()
    KEYWORDS = auto()
    FREE_TEXT = auto()


@dataclass(frozen=True)
class Proposal:
    intents: Intents
    source: Source
    explained: frozenset[int]
    """The positions of the words that it accounts for."""
    rough: bool = False
    """It was picked out from among words that could mean anything."""
    everyday: bool = False
    """People also say its words to each other."""
    untimely: bool = False
    """It belongs to another phase of the evening."""

    @property
    def is_sound(self) -> bool:
        return not (self.rough or self.untimely)

    def shifted(self, by: int) -> "Proposal":
        return replace(self, explained=frozenset(at + by for at in self.explained))

    @property
    def is_result(self) -> bool:
        return isinstance(self.intents[0], Call | BadValue | Guess | NoMatch | OwnCard)

    @property
    def is_question(self) -> bool:
        return isinstance(self.intents[0], Query | AskExtra)

    @property
    def is_answer(self) -> bool:
        return is_answer(self.intents[0])
