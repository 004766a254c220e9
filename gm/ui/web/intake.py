"""Carries each order to the game's thread, once, and brings back what it did.

An order is checked against the view on that thread too, so nothing can happen between the check and the deed.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from http import HTTPStatus
from typing import Protocol

from gm.language.phrasebook import Phrasebook
from gm.messages.intents import Intent
from gm.messages.line import Line
from gm.messages.utterance import Receipt
from gm.ui.view import View
from gm.ui.web.offers import intent_of, is_entered
from gm.ui.web.orders import CallOrder, NetworkOrder, Order, read_order

CarryOut = Callable[[Intent, int | None], Receipt]
"""Hands the host an intent, and the number of the question that it answers."""
Post = Callable[[Callable[[], None]], None]

REMEMBERED_ORDERS = 1000
PATIENCE_SECONDS = 5.0  # the page waits a little longer: see static/link.js


class HomeNetwork(Protocol):
    lan: bool

    def set_lan(self, lan: bool) -> None: ...


@dataclass(frozen=True)
class OrderResult:
    receipt: Receipt
    reply: str = ""
    """The host's own words for what it did, or for why it refused."""


class Intake:
    """`last_reply` gives what the host said to the last intent."""

    def __init__(
        self,
        book: Phrasebook,
        carry_out: CarryOut,
        last_reply: Callable[[], Sequence[Line]],
        network: HomeNetwork,
        post: Post,
    ) -> None:
        self.view: View | None = None
        self.run = secrets.token_hex(4)
        self._network = network
        self._book, self._carry_out, self._last_reply, self._post = book, carry_out, last_reply, post
        self._joins = book.variants("web.between_names")
        self._results: dict[Order, OrderResult] = {}

    async def take(self, body: bytes, *, local: bool) -> OrderResult | HTTPStatus:
        order = read_order(body, self._joins)
        if order is None:
            return HTTPStatus.BAD_REQUEST
        if isinstance(order, NetworkOrder) and not local:
            return HTTPStatus.FORBIDDEN
        if self.view is None:
            return OrderResult(Receipt.STALE)
        result: Future[OrderResult] = Future()
        self._post(lambda: self._on_game_thread(order, local, result))
        try:
            return await asyncio.wait_for(asyncio.wrap_future(result), PATIENCE_SECONDS)
        except TimeoutError:
            return HTTPStatus.SERVICE_UNAVAILABLE

    def _on_game_thread(self, order: Order, local: bool, result: Future[OrderResult]) -> None:
        if not result.set_running_or_notify_cancel():
            return  # the page was told that the game is busy, so the order must not act later
        if order not in self._results:
            self._results[order] = self._act(order) if local or self._network.lan else OrderResult(Receipt.STALE)
        result.set_result(self._results[order])
        if len(self._results) > REMEMBERED_ORDERS:
            del self._results[next(iter(self._results))]

    def _act(self, order: Order) -> OrderResult:
        assert self.view
        if isinstance(order, CallOrder):
            if is_entered(order, self.view):
                return OrderResult(Receipt.ALREADY)
        elif order.run not in (None, self.run):
            return OrderResult(Receipt.STALE)
        if isinstance(order, NetworkOrder):
            self._network.set_lan(order.open)
            return OrderResult(Receipt.DONE)
        offered = intent_of(order, self.view, self._joins)
        if not offered:
            return OrderResult(Receipt.STALE)
        receipt = self._carry_out(*offered)
        if receipt in (Receipt.DONE, Receipt.REFUSED):
            return OrderResult(receipt, " ".join(map(self._book.render, self._last_reply())))
        return OrderResult(receipt)
