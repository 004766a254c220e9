"""What a page may send, and whether it is well formed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

from gm.messages.limits import MAX_NAME, MAX_OWN_ACTION
from gm.rules.games import MAX_PLAYERS
from gm.rules.outcome import Outcome

MAX_TYPED_NAMES = MAX_PLAYERS * (MAX_NAME + 2)  # characters of a whole list
_Figure = Annotated[int, msgspec.Meta(ge=-999, le=999)]
_Action = Annotated[str, msgspec.Meta(max_length=MAX_OWN_ACTION)]


class _Order(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", kw_only=True):
    id: Annotated[str, msgspec.Meta(min_length=8, max_length=64)]
    """Chosen by the page, and the same when it retries."""
    run: str | None = None
    """The start of the program that the page was showing. After a restart, numbers and ids mean nothing."""


class PressOrder(_Order, frozen=True, tag="press"):
    group: str
    subject: str
    about: str | None = None
    """The button's `about`, as the page saw it."""


class CallOrder(_Order, frozen=True, tag="call"):
    players: tuple[str, str]
    outcome: Outcome
    seen: int | None = None
    """The newest entry that the page showed. The same call under a later number is this one."""
    missed: bool = False


class MendOrder(_Order, frozen=True, tag="mend"):
    entry: int
    outcome: Outcome
    players: tuple[str, str] | None = None
    guess: bool | None = None


class PointsOrder(_Order, frozen=True, tag="points"):
    player: str
    was: _Figure
    """The score that the page showed. A call that came since must not be wiped out."""
    value: _Figure


class PileOrder(_Order, frozen=True, tag="pile"):
    pile: str
    was: _Figure
    value: Annotated[int, msgspec.Meta(ge=0, le=999)]


class SeatOrder(_Order, frozen=True, tag="seat"):
    name: Annotated[str, msgspec.Meta(max_length=MAX_TYPED_NAMES)]
    """One name, or a list of them."""
    question: int | None = None
    """The question that asks for this name as a nickname."""


class NameOrder(_Order, frozen=True, tag="name"):
    player: str
    change: Literal["rename", "nickname", "pronounce", "substitute", "share"]
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)]


class VerdictOrder(_Order, frozen=True, tag="verdict"):
    players: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]


class ActionOrder(_Order, frozen=True, tag="action"):
    colour: str
    text: _Action


class DuelOrder(_Order, frozen=True, tag="duel"):
    first: _Action
    second: _Action


class AnswerOrder(_Order, frozen=True, tag="answer"):
    question: int
    value: _Figure | _Action


class NetworkOrder(_Order, frozen=True, tag="network"):
    """Opens or closes the home network. Only a page on this computer may."""

    open: bool


Order = (
    PressOrder | CallOrder | MendOrder | PointsOrder | PileOrder | SeatOrder | NameOrder
    | VerdictOrder | ActionOrder | DuelOrder | AnswerOrder | NetworkOrder
)  # fmt: skip
_DECODER: msgspec.json.Decoder[Order] = msgspec.json.Decoder(Order)


def read_order(body: bytes, joins: Sequence[str]) -> Order | None:
    try:
        order = _DECODER.decode(body)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None
    return order if _makes_sense(order, joins) else None


def _makes_sense(order: Order, joins: Sequence[str]) -> bool:
    match order:
        case CallOrder(players=tuple(players)) | MendOrder(players=tuple(players)) | VerdictOrder(players=players):
            return len(set(players)) == len(players)
        case SeatOrder(name=typed):
            names = split_names(typed, joins)
            return _is_text(typed) and all(_is_text(name) and len(name) <= MAX_NAME for name in names)
        case NameOrder(name=text) | ActionOrder(text=text) | AnswerOrder(value=str(text)):
            return _is_text(text)
        case DuelOrder(first=first, second=second):
            return _is_text(first) and _is_text(second)
    return True


def _is_text(typed: str) -> bool:
    return any(map(str.isalnum, typed)) and all(unicodedata.category(char) != "Cc" for char in typed)


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def split_names(typed: str, joins: Sequence[str]) -> tuple[str, ...]:
    """The names of a list as people type it. A phone's keyboard may have given the joining word a capital."""
    join = "|".join(map(re.escape, joins))
    parts = re.split(rf" ?[,;](?: |$)(?:(?:{join}) )?| ?,| (?:{join}) ", tidy(typed), flags=re.IGNORECASE)
    return tuple(filter(None, parts))
