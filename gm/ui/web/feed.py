"""Pushes the latest view to every open page, as server-sent events.

Nothing is queued: a page that reads slowly skips to the newest view, and costs the others nothing.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from time import monotonic

import msgspec

from gm.ui.view import View

# The page takes silence for a dead link, which is how a phone that slept finds out. See static/link.js.
HEARTBEAT_SECONDS = 3.0
METER_BARS = 5
METER_SECONDS = 0.25


class FeedEnd(StrEnum):
    """Why a stream ends."""

    GOODBYE = "goodbye"
    RESTART = "restart"
    UNPLUGGED = "unplugged"
    """The home network was closed."""


class Feed:
    """Lives on the server's event loop. `run` tells this start of the program from any other."""

    def __init__(self, run: str) -> None:
        self._view: View | None = None
        self._view_event = b""
        self._run, self._open, self._code = run, False, 0
        self._bars, self._bars_time = 0, 0.0
        self._pages: set[asyncio.Event] = set()
        self._ending: FeedEnd | None = None

    def publish(self, view: View) -> None:
        """The meter moves all the time, so it travels apart from the view, coarsely and seldom."""
        steady, bars = replace(view, meter=0.0), round(view.meter * METER_BARS)
        if steady != self._view:
            self._view, self._view_event = steady, _event("view", msgspec.to_builtins(steady))
            self._wake()
        if bars != self._bars and monotonic() - self._bars_time >= METER_SECONDS:
            self._bars, self._bars_time = bars, monotonic()
            self._wake()

    def show_network(self, *, is_open: bool, code: int) -> None:
        """A new `code` has the pages fetch the QR code again. With 0 there is none."""
        self._open, self._code = is_open, code
        self._wake()

    def close(self, ending: FeedEnd) -> None:
        self._ending = ending
        self._wake()

    async def stream(self, *, local: bool) -> AsyncIterator[bytes]:
        """A `local` page is on this computer."""
        changed = asyncio.Event()
        sent: tuple[bytes, ...] = ()
        self._pages.add(changed)
        try:
            while True:
                changed.clear()
                server = {"run": self._run, "open": self._open, "code": self._code, "local": local}
                current = (_event("server", server), self._view_event)
                news = b"".join(event for event in current if event not in sent)
                sent = current
                if self._ending or not (local or self._open):
                    yield news + _event("ending", self._ending or FeedEnd.UNPLUGGED)
                    return
                yield news + _event("meter", self._bars)
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
        finally:
            self._pages.discard(changed)

    def _wake(self) -> None:
        for page in self._pages:
            page.set()


def _event(name: str, data: object) -> bytes:
    return f"event: {name}\ndata: {json.dumps(data, separators=(',', ':'))}\n\n".encode("ascii")
