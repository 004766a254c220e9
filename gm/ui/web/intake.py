"""Carries each order to the game's thread, once, and brings back what it did.

An order is checked against the view on that thread too, so nothing can happen between the check and the deed.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from http import HTTPStatus

from gm.language.phrasebook import Phrasebook
from gm.messages.intents import Intent
from gm.messages.utterance import Receipt
from gm.ui.view import View
from gm.ui.web.offers import intent_of
from gm.ui.web.orders import Order, read_order

CarryOut = Callable[[Intent, int | None], Receipt]
"""Hands the host an intent, and the number of the question that it answers."""
Post = Callable[[Callable[[], None]], None]

REMEMBERED_ORDERS = 1000
PATIENCE_SECONDS = 5.0  # the page waits a little longer: see static/link.js


class Intake:
    def __init__(self, book: Phrasebook, carry_out: CarryOut, post: Post) -> None:
        self.view: View | None = None
        self._carry_out, self._post = carry_out, post
        self._joins = book.variants("web.between_names")
        self._receipts: dict[Order, Receipt] = {}

    async def take(self, body: bytes) -> Receipt | HTTPStatus:
        order = read_order(body, self._joins)
        if order is None:
            return HTTPStatus.BAD_REQUEST
        if self.view is None:
            return Receipt.STALE
        receipt: Future[Receipt] = Future()
        self._post(lambda: self._on_game_thread(order, receipt))
        try:
            return await asyncio.wait_for(asyncio.wrap_future(receipt), PATIENCE_SECONDS)
        except TimeoutError:
            return HTTPStatus.SERVICE_UNAVAILABLE

    def _on_game_thread(self, order: Order, receipt: Future[Receipt]) -> None:
        if not receipt.set_running_or_notify_cancel():
            return  # the page was told that the game is busy, so the order must not act later
        if order not in self._receipts:
            self._receipts[order] = self._act(order)
        receipt.set_result(self._receipts[order])
        if len(self._receipts) > REMEMBERED_ORDERS:
            del self._receipts[next(iter(self._receipts))]

    def _act(self, order: Order) -> Receipt:
        offered = self.view and intent_of(order, self.view, self._joins)
        return self._carry_out(*offered) if offered else Receipt.STALE
