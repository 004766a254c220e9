"""Turns an order into an intent, if the view still offers it."""

from collections.abc import Sequence

from gm.messages.expectation import Answer, Phase
from gm.messages.intents import (
    Call,
    Change,
    Correct,
    DuelActions,
    Intent,
    Nickname,
    Number,
    OwnAction,
    PileCount,
    Points,
    Pronounce,
    Rename,
    Seat,
    ShareSeat,
    Substitute,
    Verdict,
)
from gm.rules.events import COLOURS, Pile
from gm.ui.tally import LID
from gm.ui.view import View
from gm.ui.web import orders
from gm.ui.web.orders import split_names, tidy

_NAME_CHANGES: dict[str, type[Rename | Nickname | Pronounce | Substitute | ShareSeat]] = {
    "rename": Rename,
    "nickname": Nickname,
    "pronounce": Pronounce,
    "substitute": Substitute,
    "share": ShareSeat,
}


def intent_of(order: orders.Order, view: View, joins: Sequence[str]) -> tuple[Intent, int | None] | None:
    """The intent, and the number of the question that it answers."""
    match order:
        case orders.PressOrder(group=group, subject=subject, about=about):
            button = view.button(group, subject)
            if button and about in (None, button.about):
                return button.intent, button.question
        case orders.SeatOrder(name=typed, question=None):
            if view.takes_names:
                return Seat(split_names(typed, joins)), None
        case orders.SeatOrder(name=typed, question=asked):
            if asked == view.nickname_question:
                return Seat(split_names(typed, joins), explicit=False), asked
        case orders.AnswerOrder(question=asked, value=value):
            if asked == view.question_number and (answer := _typed_answer(value, view)):
                return answer, asked
        case _:
            if intent := _change(order, view):
                return intent, None
    return None


def is_entered(order: orders.CallOrder, view: View) -> bool:
    """Whether the call has been entered since its page last looked, also before a restart."""
    unseen = (row for row in view.log if order.seen is not None and row.number > order.seen and not row.removed)
    return any(set(row.players) == set(order.players) and row.kind == order.outcome for row in unseen)


def _typed_answer(value: int | str, view: View) -> Intent | None:
    match view.answer, value:
        case Answer.NUMBER, int(number):
            return Number(number)
        case Answer.ACTION, str(text) if view.phase is Phase.TIE:
            return DuelActions((tidy(text),))
        case Answer.ACTION, str(text):
            return OwnAction(None, tidy(text))
    return None


def _change(order: orders.Order, view: View) -> Intent | None:
    match order:
        case orders.CallOrder(players=pair, outcome=outcome) if view.takes_calls and _all_play(pair, view):
            missed = order.missed or view.phase is not Phase.PLAYING
            return None if _is_in_question(pair, view) else Call(pair, outcome, missed=missed)
        case orders.MendOrder():
            return _correction(order, view)
        case orders.PointsOrder():
            return _points(order, view)
        case orders.PileOrder():
            return _pile_count(order, view)
        case orders.NameOrder(player=player, change=change, name=name) if player in (seat.name for seat in view.seats):
            return _NAME_CHANGES[change](player, tidy(name))
        case orders.VerdictOrder(players=winners) if all(view.button("verdict", name) for name in winners):
            return Verdict(winners)
        case orders.ActionOrder(colour=colour, text=text) if view.own_cards and colour in COLOURS:
            return OwnAction(colour, tidy(text))
        case orders.DuelOrder(first=first, second=second) if view.phase is Phase.TIE:
            return DuelActions((tidy(first), tidy(second)))
    return None


def _all_play(names: Sequence[str], view: View) -> bool:
    return set(names) <= {player.name for player in view.players}


def _is_in_question(pair: tuple[str, str], view: View) -> bool:
    """A call from a phone that has not seen the question yet would settle it, and might replace a right entry."""
    answers = (button.intent for button in view.buttons if button.group == "answer")
    return any(isinstance(answer, Call) and set(answer.players) == set(pair) for answer in answers)


def _correction(order: orders.MendOrder, view: View) -> Correct | None:
    pair = order.players or ()
    if any(row.number == order.entry and row.mendable for row in view.log) and _all_play(pair, view):
        return Correct(order.outcome, right=pair, entry=order.entry, guess=order.guess)
    return None


def _points(order: orders.PointsOrder, view: View) -> Points | None:
    """A difference and no new total, since a call may yet come before the table says yes."""
    scores = {player.name: player.score for player in view.players}
    if not view.piles or view.duo or scores.get(order.player) != order.was:
        return None
    change = Change.GIVE if order.value >= order.was else Change.TAKE
    return Points((order.player,), change, abs(order.value - order.was))


def _pile_count(order: orders.PileOrder, view: View) -> PileCount | None:
    counts = {pile.kind: pile.count for pile in view.piles}
    if counts.get(order.pile) != order.was:
        return None
    if order.pile == LID:
        return PileCount(Pile.BENE, order.value, in_lid=True)
    return PileCount(Pile(order.pile), order.value)
