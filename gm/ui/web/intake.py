"""Carries each order to the game's thread, once, and brings back what it did.

An order is checked against the view on that thread too, so nothing can happen between the check and the deed.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from http import HTTPStatus

from gm.language.phrasebook import Phrasebook
from gm.messages.intents import Intent
from gm.messages.line import Line
from gm.messages.utterance import Receipt
from gm.ui.view import View
from gm.ui.web.offers import intent_of
from gm.ui.web.orders import Order, read_order

CarryOut = Callable[[Intent, int | None], Receipt]
"""Hands the host an intent, and the number of the question that it answers."""
Post = Callable[[Callable[[], None]], None]

REMEMBERED_ORDERS = 1000
PATIENCE_SECONDS = 5.0  # the page waits a little longer: see static/link.js


@dataclass(frozen=True)
class OrderResult:
    receipt: Receipt
    reason: str = ""
    """The host's own words, if it refused."""


class Intake:
    """`last_reply` gives what the host said to the last intent."""

    def __init__(self, book: Phrasebook, carry_out: CarryOut, last_reply: Callable[[], Sequence[Line]], post: Post):
        self.view: View | None = None
        self._book, self._carry_out, self._last_reply, self._post = book, carry_out, last_reply, post
        self._joins = book.variants("web.between_names")
        self._results: dict[Order, OrderResult] = {}

    async def take(self, body: bytes) -> OrderResult | HTTPStatus:
        order = read_order(body, self._joins)
        if order is None:
            return HTTPStatus.BAD_REQUEST
        if self.view is None:
            return OrderResult(Receipt.STALE)
        result: Future[OrderResult] = Future()
        self._post(lambda: self._on_game_thread(order, result))
        try:
            return await asyncio.wait_for(asyncio.wrap_future(result), PATIENCE_SECONDS)
        except TimeoutError:
            return HTTPStatus.SERVICE_UNAVAILABLE

    def _on_game_thread(self, order: Order, result: Future[OrderResult]) -> None:
        if not result.set_running_or_notify_cancel():
            return  # the page was told that the game is busy, so the order must not act later
        if order not in self._results:
            self._results[order] = self._act(order)
        result.set_result(self._results[order])
        if len(self._results) > REMEMBERED_ORDERS:
            del self._results[next(iter(self._results))]

    def _act(self, order: Order) -> OrderResult:
        offered = self.view and intent_of(order, self.view, self._joins)
        if not offered:
            return OrderResult(Receipt.STALE)
        receipt = self._carry_out(*offered)
        if receipt is Receipt.REFUSED:
            return OrderResult(receipt, " ".join(map(self._book.render, self._last_reply())))
        return OrderResult(receipt)
