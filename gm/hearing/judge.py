"""The one step that accepts, asks or ignores, whichever engine did the scoring."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from gm.hearing.context import Context, is_pair, is_whole
from gm.hearing.features import answers
from gm.hearing.weighing import Weighing
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import (
    Call,
    Command,
    Guess,
    Intent,
    Intents,
    Names,
    NoMatch,
    Remark,
    Seat,
    Swap,
    Unsure,
    is_answer,
)
from gm.messages.risk import Risk, is_read_back, only_steers, risk_of

SURE = 0.97
"""The chance of being right from which something that changes a score counts."""
CLEAR = 0.9
"""From this, a command that only steers the evening counts, and so does a yes that changes the game."""
LIKELY = 0.6
"""From this, what is harmless or read back counts, and a command is worth a question."""
POSSIBLE = 0.3
"""From this, a call or an awaited answer is asked for again."""


class Ruling(StrEnum):
    ACCEPTED = "accepted"
    ASKED = "asked"
    IGNORED = "ignored"


@dataclass(frozen=True)
class Decision:
    ruling: Ruling
    intents: Intents = ()
    reason: str = ""


def decide(weighing: Weighing, context: Context) -> Decision:
    intents, expectation = weighing.best.intents, context.expectation
    chances = f"right {weighing.right:.3f}, trust {weighing.trust:.3f}"
    if weighing.contradicted:
        repeat = (Remark.HALF_HEARD,) * (weighing.called >= LIKELY)
        return Decision(Ruling.ASKED if repeat else Ruling.IGNORED, repeat, f"the transcript says more, {chances}")
    is_torn = answers(intents, context) and weighing.shares[intents] < CLEAR
    if intents and not is_torn and weighing.right >= max(_needed(intent, expectation) for intent in intents):
        return Decision(Ruling.ACCEPTED, intents, chances)
    if question := _question(weighing, context):
        return Decision(Ruling.ASKED, question, chances)
    return Decision(Ruling.IGNORED, reason=chances)


def _needed(intent: Intent, expectation: Expectation) -> float:
    """The more it does at once, with no question or reading back in between, the surer it has to be."""
    if intent in (Command.YES, Command.OKAY):
        return CLEAR if expectation.yes_risk >= Risk.GAME else LIKELY
    if isinstance(intent, Names):
        return (
            SURE if expectation.answer in (Answer.PLAYERS, Answer.ENTRY) or expectation.phase is Phase.TIE else LIKELY
        )
    if risk_of(intent) < Risk.GAME or is_read_back(intent):
        return LIKELY
    return CLEAR if only_steers(intent) else SURE


def _question(weighing: Weighing, context: Context) -> Intents:
    """What is sure of it, as an intent that makes the host ask for the rest."""
    best, expectation = weighing.best.intents, context.expectation
    if weighing.called >= POSSIBLE:
        # While a question about a call is open, part of the next call would pass for its answer.
        if is_pair(best) and len(best) == 1 and expectation.answer not in (Answer.PLAYERS, Answer.OUTCOME):
            for part in _parts(weighing):
                if weighing.chance(partial(_covers, part)) >= SURE:
                    return (part,)
        return (Remark.HALF_HEARD,)
    if weighing.chance(lambda intents: answers(intents, context)) >= POSSIBLE:
        return (Remark.HALF_HEARD,)
    if weighing.chance(lambda intents: any(isinstance(intent, Swap) for intent in intents)) >= SURE:
        return (Swap(None),)
    if weighing.right < LIKELY or not is_whole(best, expectation) or is_answer(best[0]):
        return ()
    if len(best) > 1 or isinstance(best[0], Guess | NoMatch | Seat | Unsure):
        return (Remark.HALF_HEARD,)
    return (Unsure(best[0]),)


def _parts(weighing: Weighing) -> Iterator[Call]:
    """Ever less of the best call: which outcome, which of two partners, which partner, which pair."""
    calls = [intents[0] for intents in weighing.shares if intents]
    best, *rivals = (call for call in calls if isinstance(call, Call) and len(call.players) == 2)
    for rival in rivals[:1]:
        shared = tuple(name for name in best.players if name in rival.players)
        if len(shared) == 2 and rival.outcome is not best.outcome:
            yield Call(best.players, best.outcome, rival.outcome)
        if len(shared) == 1:
            either = tuple(name for name in (*best.players, *rival.players) if name not in shared)
            yield Call(shared, best.outcome, either=either)
    for name in best.players:
        yield Call((name,), best.outcome)
    yield Call((), best.outcome)


def _covers(part: Call, intents: Intents) -> bool:
    match intents:
        case (Call(players, outcome),):
            partner_fits = not part.either or not set(part.either).isdisjoint(players)
            return outcome in (part.outcome, part.rival) and set(part.players) <= set(players) and partner_fits
    return False
