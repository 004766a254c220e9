"""Runs the web scoreboard on a thread of its own. The game only ever hands it a view, and never waits."""

import asyncio
import operator
import socket
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from gm.language.phrasebook import Phrasebook
from gm.messages.line import Line
from gm.problem import Problem
from gm.ui.view import View
from gm.ui.web import address
from gm.ui.web.address import BoardAddress
from gm.ui.web.app import build_app
from gm.ui.web.entrances import Entrances
from gm.ui.web.feed import Feed, FeedEnd
from gm.ui.web.guard import Guard
from gm.ui.web.intake import CarryOut, Intake, Post
from gm.ui.web.page import refusal_page
from gm.ui.web.pairing import Pairing, load_pairing, new_pairing, save_pairing

WATCH_SECONDS = 2.0  # between looks at the network and at the stored token
_CLOSE_SECONDS = 0.4
_FAREWELL_SECONDS = 0.05  # lets the last words reach the pages


class WebBoard:
    """`post` has a job done on the game's thread, where `carry_out` and the callbacks are then called."""

    def __init__(self, book: Phrasebook, carry_out: CarryOut, port: int, lan: bool, post: Post = operator.call) -> None:
        self.on_new_address: Callable[[str], None] = lambda url: None
        self.last_reply: Callable[[], Sequence[Line]] = lambda: ()
        self.lan = lan
        """Whether the home network is open, or is about to be."""
        self._book, self._post = book, post
        self._intake = Intake(book, carry_out, lambda: self.last_reply(), self, post)
        self._feed = Feed(self._intake.run)
        self._address = BoardAddress(port)
        self._token: str | None = None
        self._token_file: Path | None = None
        self._warn: Callable[[Problem], None] = lambda problem: None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: Thread | None = None
        self._ending: FeedEnd | None = None
        self._asked = asyncio.Event()  # to open or close the home network, or to end

    @property
    def local_url(self) -> str:
        return self._address.local_url

    def keep_token_in(self, path: Path, warn: Callable[[Problem], None]) -> None:
        """Without this, or if the file cannot be written, the token lasts for one run."""
        self._token_file, self._warn = path, warn

    def start(self) -> str:
        """The page's address. Connections are accepted from this moment on."""
        listener = address.listen(address.LOOPBACK, self._address.port)
        self._address = BoardAddress(listener.getsockname()[1])
        self.set_lan(self.lan)
        app = build_app(self._book, self._feed, self._intake, lambda: self._address)
        entrances = Entrances(Guard(app, lambda: self._address, refusal_page(self._book)))
        self._loop = asyncio.SelectorEventLoop()
        listening: Future[None] = Future()
        self._thread = Thread(target=self._run, args=(entrances, listener, listening), name="web", daemon=True)
        self._thread.start()
        listening.result()
        return self._address.url

    def show(self, view: View) -> None:
        self._intake.view = view
        self._on_loop(partial(self._feed.publish, view))

    def set_lan(self, lan: bool) -> None:
        """Opens the home network, behind the token, or closes it. `on_new_address` follows."""
        if lan and not self._token:
            self._token = self._first_token()
        self.lan = lan
        self._on_loop(self._asked.set)

    def qr(self) -> str:
        """For a terminal: the QR code and the plain address, or a line on why phones cannot reach the page."""
        if not self._address.token:
            return ""
        if not self._address.lan:
            return self._book.text("web.no_network")
        return f"{self._address.qr_text()}\n{self._book.text('web.from_here', url=self.local_url)}"

    def close(self, *, returning: bool = False) -> None:
        """The pages are told goodbye or, if it is `returning`, to wait."""
        self._ending = FeedEnd.RESTART if returning else FeedEnd.GOODBYE
        self._on_loop(self._asked.set)
        if self._thread:
            self._thread.join(_CLOSE_SECONDS)

    def _on_loop(self, job: Callable[[], None]) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the loop is closed
                self._loop.call_soon_threadsafe(job)

    def _stored(self) -> Pairing | None:
        return load_pairing(self._token_file) if self._token_file else None

    def _first_token(self) -> str:
        stored, port = self._stored(), self._address.port
        pairing = Pairing(stored.token, port) if stored else new_pairing(port)
        if self._token_file and pairing != stored:
            try:
                save_pairing(self._token_file, pairing)
            except Problem as problem:
                self._warn(problem)
        return pairing.token

    def _run(self, entrances: Entrances, listener: socket.socket, listening: Future[None]) -> None:
        loop = self._loop
        assert loop
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            try:
                runner.run(entrances.open(listener))
                runner.run(self._follow_network(entrances))
            finally:
                listening.set_result(None)
            runner.run(self._serve(entrances))

    async def _serve(self, entrances: Entrances) -> None:
        while not self._ending:
            with suppress(TimeoutError):
                async with asyncio.timeout(WATCH_SECONDS):
                    await self._asked.wait()
            self._asked.clear()
            url = self._address.url
            await self._follow_network(entrances)
            if self._address.url != url:
                self._post(partial(self.on_new_address, self._address.url))
        entrances.close()
        self._feed.close(self._ending)
        await asyncio.sleep(_FAREWELL_SECONDS)
        entrances.disconnect()

    async def _follow_network(self, entrances: Entrances) -> None:
        """Wi-Fi may come up after the game, and `gm qr --renew` may change the token under it."""
        old, hosts, token = self._address, [], None
        if self.lan:
            if stored := self._stored():
                self._token = stored.token
            token = self._token
            try:
                hosts = address.lan_addresses()
            except OSError:  # an interface went away while it was being read
                hosts = list(old.lan)
        new = BoardAddress(old.port, token, await entrances.listen_at_home(hosts, old.port))
        if new == old:
            return
        self._address = new
        self._feed.show_network(is_open=bool(token), code=time.time_ns() // 1_000_000 if new.lan else 0)
        if old.token and not token:
            await asyncio.sleep(_FAREWELL_SECONDS)
            entrances.disconnect(but_this_computer=True)
        elif old.token and token != old.token:
            entrances.disconnect()
