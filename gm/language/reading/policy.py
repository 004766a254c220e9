"""The last step of reading: do it, ask first, or ignore it.

The more a request can change, the more of the sentence it has to explain. The plainer it is that the host is meant, the
less.
"""

from enum import Enum, auto
from typing import NamedTuple

from gm.language.reading.proposal import Proposal
from gm.language.reading.ranking import Candidate
from gm.language.reading.situation import Situation
from gm.messages.intents import Command, Correct, Intent, Intents, Redo, Undo, Unsure
from gm.messages.risk import is_harmless, is_read_back, only_steers


class Stake(Enum):
    NOTHING = auto()
    """A needless answer, or a change in how the host speaks."""
    LITTLE = auto()
    """It changes no score and no name, or the host reads it back in any case."""
    MUCH = auto()
    """It changes a score or a name, or ends the game, with no further question."""


class Address(Enum):
    NAMED = auto()
    """The host was called by name."""
    TIMELY_AND_OF_THE_GAME = auto()
    TIMELY = auto()
    """The moment calls for it: the host has just spoken, or leads the talk."""
    OF_THE_GAME = auto()
    """It is put in the game's own words."""
    OVERHEARD = auto()


class Bars(NamedTuple):
    """The least coverage."""

    to_do: float
    to_ask: float


NEVER = 2.0
BARS = {
    Stake.NOTHING: {
        Address.NAMED: Bars(0, NEVER),
        Address.TIMELY_AND_OF_THE_GAME: Bars(0.1, NEVER),
        Address.TIMELY: Bars(0.2, NEVER),
        Address.OF_THE_GAME: Bars(0.25, NEVER),
        Address.OVERHEARD: Bars(0.6, NEVER),
    },
    Stake.LITTLE: {
        Address.NAMED: Bars(0, NEVER),
        Address.TIMELY_AND_OF_THE_GAME: Bars(0.2, NEVER),
        Address.TIMELY: Bars(0.25, NEVER),
        Address.OF_THE_GAME: Bars(0.35, NEVER),
        Address.OVERHEARD: Bars(0.9, NEVER),
    },
    Stake.MUCH: {
        Address.NAMED: Bars(0.4, 0),
        Address.TIMELY_AND_OF_THE_GAME: Bars(0.45, 0.25),
        Address.TIMELY: Bars(0.9, 0.7),
        Address.OF_THE_GAME: Bars(0.65, 0.55),
        Address.OVERHEARD: Bars(0.97, NEVER),
    },
}
FAR_FETCHED = 0.65
"""The least coverage for everyday words that are picked out of talk among the players. They never change a score."""
CLEAR_YES = 0.55
"""A yes that explains less is only an "okay", which confirms no ending and no change of points."""


def decide(candidate: Candidate, situation: Situation) -> Intents:
    decided = (_decide(intent, part, candidate, situation) for part in candidate.parts for intent in part.intents)
    return tuple(intent for intent in decided if intent is not None)


def _decide(intent: Intent, part: Proposal, candidate: Candidate, situation: Situation) -> Intent | None:
    if candidate.is_doubted(part):
        return Unsure(intent) if situation.named else None
    stake, address, coverage = _stake(intent), _address(part, candidate, situation), candidate.coverage
    if intent is Command.YES and (part.rough or coverage < CLEAR_YES):
        intent = Command.OKAY
    if part.rough and part.everyday and not situation.spoken_to and stake is not Stake.NOTHING:
        return intent if stake is Stake.LITTLE and coverage >= FAR_FETCHED else None
    bars = BARS[stake][address]
    may_be_other_talk = part.rough or (part.is_result and address is Address.TIMELY and candidate.goes_on)
    if coverage >= bars.to_do and not (may_be_other_talk and stake is Stake.MUCH):
        return intent
    return Unsure(intent) if coverage >= bars.to_ask else None


def _stake(intent: Intent) -> Stake:
    if is_harmless(intent):
        return Stake.NOTHING
    return Stake.LITTLE if is_read_back(intent) or only_steers(intent) else Stake.MUCH


def _address(part: Proposal, candidate: Candidate, situation: Situation) -> Address:
    if situation.named:
        return Address.NAMED
    is_of_the_game = candidate.is_of_the_game(part)
    if part.is_result:  # it is timely all through a game, so that tells nothing
        unsure = Address.OVERHEARD if situation.expected.duo else Address.TIMELY  # two players' results have no names
        return Address.OF_THE_GAME if is_of_the_game else unsure
    if isinstance(part.intents[0], Undo | Redo | Correct) and candidate.speaks_of_another_thing(part):
        is_of_the_game = False  # people mend and take back all sorts of things
    if situation.awaits(part.intents[0]):
        return Address.TIMELY_AND_OF_THE_GAME if is_of_the_game else Address.TIMELY
    return Address.OF_THE_GAME if is_of_the_game else Address.OVERHEARD
