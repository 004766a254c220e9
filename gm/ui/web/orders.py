"""Turns a page's request into an intent, if the current view offers it, and only once."""

import unicodedata
from http import HTTPStatus
from typing import Annotated

import msgspec

from gm.messages.intents import Call, Intent, Seat
from gm.messages.limits import MAX_NAME
from gm.rules.outcome import Outcome
from gm.ui.buttons import Submit
from gm.ui.view import View

REMEMBERED_ORDERS = 1000


class _Order(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    id: Annotated[str, msgspec.Meta(min_length=8, max_length=64)]
    """Chosen by the page, and the same when it retries."""


class Press(_Order, frozen=True, tag="press"):
    group: str
    subject: str


class Report(_Order, frozen=True, tag="call"):
    players: tuple[str, str]
    outcome: Outcome


class Join(_Order, frozen=True, tag="seat"):
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)]
    question: int | None = None
    """The question that asks for this name as a nickname."""

    @property
    def tidy_name(self) -> str:
        return " ".join(unicodedata.normalize("NFC", self.name).split())


_DECODER: msgspec.json.Decoder[Press | Report | Join] = msgspec.json.Decoder(Press | Report | Join)


class Orders:
    def __init__(self, submit: Submit) -> None:
        self._submit = submit
        self._done: dict[Press | Report | Join, None] = {}

    def take(self, body: bytes, view: View | None) -> HTTPStatus:
        try:
            order = _DECODER.decode(body)
        except (ValueError, msgspec.DecodeError, RecursionError):
            return HTTPStatus.BAD_REQUEST
        if not _makes_sense(order):
            return HTTPStatus.BAD_REQUEST
        if order in self._done:
            return HTTPStatus.ACCEPTED
        wanted = view and _intent(order, view)
        if not wanted:
            return HTTPStatus.CONFLICT
        self._done[order] = None
        if len(self._done) > REMEMBERED_ORDERS:
            del self._done[next(iter(self._done))]
        self._submit(*wanted)
        return HTTPStatus.ACCEPTED


def _makes_sense(order: Press | Report | Join) -> bool:
    match order:
        case Report(players=(first, second)):
            return first != second
        case Join(name=name):
            return any(map(str.isalnum, name)) and all(unicodedata.category(char) != "Cc" for char in name)
    return True


def _intent(order: Press | Report | Join, view: View) -> tuple[Intent, int | None] | None:
    match order:
        case Press(group=group, subject=subject) if button := view.button(group, subject):
            return button.intent, button.question
        case Report(players=pair, outcome=outcome) if view.takes_calls and set(pair) <= {p.name for p in view.players}:
            return Call(pair, outcome), None
        case Join(question=None) if view.takes_names:
            return Seat((order.tidy_name,)), None
        case Join(question=int(asked)) if asked == view.nickname_question:
            return Seat((order.tidy_name,), explicit=False), asked
    return None
