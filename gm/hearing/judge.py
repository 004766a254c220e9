"""The one step that accepts, asks or ignores, whichever engine did the scoring."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from gm.hearing.evidence import MOST_UNEXPLAINED, is_harmless
from gm.hearing.rivals import ALIKE, Intents, is_pair
from gm.hearing.weighing import Weighing
from gm.messages.expectation import Answer, Expectation
from gm.messages.intents import Call, Guess, Names, NoMatch, Remark, Swap, Unsure, is_answer

ACCEPT = 0.95
"""The chance of being right from which a meaning counts."""
ASK = 0.6
"""The chance from which it is worth a question. What is harmless counts from here, since it costs no more.
Raising it makes the host ask less, and also answer fewer half-heard questions."""

# Two things overrule any chance, since a model that is made to choose turns a sentence with a "not" into a call.
BETTER = 1.0
"""A free transcript can object only if it scores this much over the sentence."""
LEGIBLE = 0.75
"""From this likeness to the sentence, a free transcript is taken at its word: its vetoes count."""
SURPLUS = 6
"""More sounds than this, in most of the models' transcripts, show that the sentence is part of a longer one."""


class Ruling(StrEnum):
    ACCEPTED = "accepted"
    ASKED = "asked"
    IGNORED = "ignored"
    OVERRULED = "overruled"
    """Ignored for what was said around it."""


@dataclass(frozen=True)
class Decision:
    ruling: Ruling
    intents: Intents = ()
    reason: str = ""


def decide(weighing: Weighing | None, expectation: Expectation) -> Decision:
    if weighing is None:
        return Decision(Ruling.IGNORED, reason="no sentence fits")
    intents, right = weighing.best.intents, weighing.right
    chances = f"right {right:.3f}, called {weighing.called:.2f}"
    if objection := _objection(weighing):
        plainly = any(one.clear and (one.vetoes or not one.agrees) for one in weighing.comparisons)
        if weighing.called >= ASK and not plainly:
            return Decision(Ruling.ASKED, (Remark.HALF_HEARD,), f"{objection}, {chances}")
        return Decision(Ruling.OVERRULED, reason=f"{objection}, {chances}")
    if not intents:
        if weighing.called >= ASK and not weighing.best.vetoed:
            return Decision(Ruling.ASKED, (Remark.HALF_HEARD,), chances)
        return Decision(Ruling.IGNORED, reason=f"it asks for nothing, {chances}")
    if right >= ACCEPT or (right >= ASK and (is_harmless(intents) or _is_plain_part(weighing))):
        if _may_be_another_call(weighing, expectation):
            return Decision(Ruling.ASKED, (Remark.HALF_HEARD,), f"more was said than this answer, {chances}")
        return Decision(Ruling.ACCEPTED, intents, chances)
    if question := _question(weighing, expectation):
        return Decision(Ruling.ASKED, question, chances)
    return Decision(Ruling.IGNORED, reason=chances)


def _is_plain_part(weighing: Weighing) -> bool:
    """Half a call, which enters nothing by itself, and which a model plainly heard as just that."""
    plain = any(one.agrees and one.clear for one in weighing.comparisons)
    return bool(weighing.trust["part"]) and plain and weighing.shares[0] >= ACCEPT


def _may_be_another_call(weighing: Weighing, expectation: Expectation) -> bool:
    """An answer that would complete a call, though it may be all that was written of the next one."""
    completes = expectation.answer in (Answer.PLAYERS, Answer.OUTCOME)
    is_part = all(isinstance(intent, Call | Names) for intent in weighing.best.intents)
    return completes and is_part and weighing.ranking[0]["unexplained"] >= MOST_UNEXPLAINED


def _objection(weighing: Weighing) -> str:
    if is_harmless(weighing.best.intents):
        return ""
    better = [one for one in weighing.comparisons if one.shortfall > BETTER]
    read_as_a_call = [one for one in weighing.comparisons if one.agrees and is_pair(weighing.best.intents)]
    if vetoes := {veto for one in better + read_as_a_call if one.likeness >= LEGIBLE for veto in one.vetoes}:
        return f"vetoed by {', '.join(sorted(vetoes))}"
    if better and 2 * sum(one.surplus > SURPLUS for one in weighing.comparisons) > len(weighing.comparisons):
        return "part of a longer sentence"
    return ""


def _question(weighing: Weighing, expectation: Expectation) -> Intents:
    """What is sure of it, as an intent that makes the host ask for the rest."""
    best = weighing.best.intents
    if weighing.called >= ASK:
        for part in _parts(weighing) if is_pair(best) and len(best) == 1 else ():
            # Without both names, another pair's call would pass for the answer to "which outcome?".
            answers_another = expectation.answer is Answer.OUTCOME and len(part.players) < 2
            if not answers_another and weighing.chance(partial(_covers, part)) >= ACCEPT:
                return (part,)
        return (Remark.HALF_HEARD,)
    if (
        isinstance(best[0], Swap)
        and weighing.chance(lambda intents: any(isinstance(i, Swap) for i in intents)) >= ACCEPT
    ):
        return (Swap(None),)
    other_words = all(one.clear and one.shortfall > BETTER and one.likeness < ALIKE for one in weighing.comparisons)
    if weighing.right < ASK or other_words or isinstance(best[0], Call):
        return ()
    if is_answer(best[0]) and expectation.answer is None:
        return ()
    if len(best) > 1 or is_answer(best[0]) or isinstance(best[0], Guess | NoMatch):
        return (Remark.HALF_HEARD,)
    return (Unsure(best[0]),)


def _parts(weighing: Weighing) -> Iterator[Call]:
    """Ever less of the best call: which outcome, which of two partners, which partner, which pair."""
    calls = [meaning.intents[0] for meaning in weighing.meanings if meaning.intents]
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
