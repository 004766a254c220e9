"""Runs the web scoreboard on a thread of its own. The game only ever hands it a view, and never waits."""

import asyncio
import logging
import operator
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

import uvicorn

from gm.language.phrasebook import Phrasebook
from gm.messages.line import Line
from gm.problem import Problem
from gm.ui.view import View
from gm.ui.web import address
from gm.ui.web.address import Address
from gm.ui.web.app import build_app
from gm.ui.web.connection import BoundedConnection
from gm.ui.web.feed import Feed
from gm.ui.web.guard import Guard
from gm.ui.web.intake import CarryOut, Intake, Post
from gm.ui.web.page import refusal_page
from gm.ui.web.pairing import Pairing, load_pairing, new_pairing, save_pairing

WATCH_SECONDS = 2.0  # between looks at the network and at the stored token
_CLOSE_SECONDS = 0.4
_FAREWELL_SECONDS = 0.05
_MAX_HEADERS = 16 * 1024


class WebBoard:
    """`post` has a job done on the game's thread, where `carry_out` and the two callbacks are then called."""

    def __init__(self, book: Phrasebook, carry_out: CarryOut, port: int, lan: bool, post: Post = operator.call) -> None:
        self.on_new_address: Callable[[str], None] = lambda url: None
        self.last_reply: Callable[[], Sequence[Line]] = lambda: ()
        self._book, self._lan, self._post = book, lan, post
        self._intake, self._feed = Intake(book, carry_out, lambda: self.last_reply(), post), Feed()
        self._address = Address(port)
        self._token_file: Path | None = None
        self._warn: Callable[[Problem], None] = lambda problem: None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: Thread | None = None
        self._closing = asyncio.Event()

    def keep_token_in(self, path: Path, warn: Callable[[Problem], None]) -> None:
        """Without this, or if the file cannot be written, the token lasts for one run."""
        self._token_file, self._warn = path, warn

    def start(self) -> str:
        """The page's address. Connections are accepted from this moment on."""
        listener = address.listen(self._address.port, self._lan)
        port = listener.getsockname()[1]
        self._address = Address(port)
        if self._lan:
            self._move_to(Address(port, self._first_token(port), tuple(address.lan_addresses())))
        app = build_app(self._book, self._feed, self._intake, lambda: self._address)
        server = _server(Guard(app, lambda: self._address, refusal_page(self._book)))
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._run, args=(self._loop, server, listener), name="web", daemon=True)
        self._thread.start()
        return self._address.url

    def show(self, view: View) -> None:
        self._intake.view = view
        if self._loop:
            with suppress(RuntimeError):  # the loop is closed
                self._loop.call_soon_threadsafe(self._feed.publish, view)

    def qr(self) -> str:
        """For a terminal: the QR code and the plain address, or a line on why phones cannot reach the page."""
        if not self._lan:
            return ""
        if not self._address.lan:
            return self._book.text("web.no_network")
        return f"{self._address.qr_text()}\n{self._book.text('web.from_here', url=self._address.local_url)}"

    def close(self) -> None:
        if self._loop and self._thread:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(_CLOSE_SECONDS)

    def _stored(self) -> Pairing | None:
        return load_pairing(self._token_file) if self._token_file else None

    def _first_token(self, port: int) -> str:
        stored = self._stored()
        pairing = Pairing(stored.token, port) if stored else new_pairing(port)
        if self._token_file and pairing != stored:
            try:
                save_pairing(self._token_file, pairing)
            except Problem as problem:
                self._warn(problem)
        return pairing.token

    def _move_to(self, new: Address) -> None:
        self._address = new
        self._feed.show_code(time.time_ns() // 1_000_000 if new.lan else 0)

    def _run(self, loop: asyncio.AbstractEventLoop, server: uvicorn.Server, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(self._serve(server, listener))

    async def _serve(self, server: uvicorn.Server, listener: socket.socket) -> None:
        serving = asyncio.create_task(server.serve([listener]))
        watching = asyncio.create_task(self._watch_address(server))
        await self._closing.wait()
        watching.cancel()
        server.should_exit = True
        self._feed.close()
        await asyncio.sleep(_FAREWELL_SECONDS)  # lets the last view and the goodbye reach the pages
        _disconnect_all(server)
        await serving

    async def _watch_address(self, server: uvicorn.Server) -> None:
        """Wi-Fi may come up after the game, and `gm qr --renew` may change the token under it."""
        while self._lan:
            await asyncio.sleep(WATCH_SECONDS)
            old, stored = self._address, self._stored()
            try:
                new = Address(old.port, stored.token if stored else old.token, tuple(address.lan_addresses()))
            except OSError:  # an interface went away while it was being read
                continue
            if new != old:
                self._move_to(new)
            if new.token != old.token:
                _disconnect_all(server)
            if new.url != old.url:
                self._post(partial(self.on_new_address, new.url))


def _disconnect_all(server: uvicorn.Server) -> None:
    for connection in list(server.server_state.connections):
        connection.transport.abort()


def _server(app: Guard) -> uvicorn.Server:
    # A malformed request is no news to the players, and a log line would tear the terminal board.
    logging.getLogger("uvicorn").addHandler(logging.NullHandler())
    config = uvicorn.Config(
        app,
        http=BoundedConnection,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        h11_max_incomplete_event_size=_MAX_HEADERS,
    )
    return uvicorn.Server(config)
