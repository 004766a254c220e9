"""Runs the web scoreboard on a thread of its own. The game only ever hands it a view, and never waits."""

import asyncio
import io
import logging
import secrets
import socket
from contextlib import suppress
from threading import Thread

import segno
import uvicorn

from gm.language.phrasebook import Phrasebook
from gm.ui.buttons import Submit
from gm.ui.view import View
from gm.ui.web import address
from gm.ui.web.app import build_app
from gm.ui.web.connection import BoundedConnection
from gm.ui.web.feed import Feed
from gm.ui.web.guard import Access, Guard
from gm.ui.web.orders import Orders

_CLOSE_SECONDS = 0.4
_FAREWELL_SECONDS = 0.05
_MAX_HEADERS = 16 * 1024


class WebBoard:
    def __init__(self, book: Phrasebook, submit: Submit, port: int, lan: bool) -> None:
        self._book, self._orders, self._port, self._lan = book, Orders(submit), port, lan
        self._feed = Feed()
        self._invitation: str | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: Thread | None = None
        self._closing = asyncio.Event()

    def start(self) -> str:
        """The page's address. Connections are accepted from this moment on."""
        listener = address.listen(self._port, self._lan)
        port = listener.getsockname()[1]
        names = [*(address.lan_addresses() if self._lan else ()), address.LOOPBACK, "localhost"]
        root = f"/{secrets.token_urlsafe(16)}/" if self._lan else "/"
        url = f"http://{names[0]}:{port}{root}"
        self._invitation = None if names[0] == address.LOOPBACK else url
        app = build_app(self._book, self._feed, self._orders, root, self._invitation)
        hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
        server = _server(Guard(app, Access(hosts, root), self._book.text("web.forbidden")))
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._run, args=(self._loop, server, listener), name="web", daemon=True)
        self._thread.start()
        return url

    def show(self, view: View) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the loop is closed
                self._loop.call_soon_threadsafe(self._feed.publish, view)

    def qr(self) -> str:
        """The address as a QR code for a terminal with light text, or a line on why phones cannot reach it."""
        if not self._invitation:
            return self._book.text("web.no_network") if self._lan else ""
        picture = io.StringIO()
        segno.make_qr(self._invitation).terminal(picture, border=2, compact=True)
        return picture.getvalue().rstrip("\n")

    def close(self) -> None:
        if self._loop and self._thread:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(_CLOSE_SECONDS)

    def _run(self, loop: asyncio.AbstractEventLoop, server: uvicorn.Server, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(self._serve(server, listener))

    async def _serve(self, server: uvicorn.Server, listener: socket.socket) -> None:
        serving = asyncio.create_task(server.serve([listener]))
        await self._closing.wait()
        server.should_exit = True
        self._feed.close()
        await asyncio.sleep(_FAREWELL_SECONDS)  # lets the last view reach the pages
        for connection in list(server.server_state.connections):
            connection.transport.abort()
        await serving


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
