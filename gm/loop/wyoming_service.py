"""Offers a session as a Wyoming `handle` service. The game lives here, since every utterance is a new connection."""

import asyncio
import socket
from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import Any, cast

from wyoming.asr import Transcript
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info

from gm import __version__
from gm.bundled import LANGUAGE
from gm.loop.inbox import Inbox
from gm.loop.session import Session
from gm.messages.expectation import Phase
from gm.messages.intents import Command
from gm.problem import Problem
from gm.ui.report import Report

MAX_BYTES = 16_384  # of any one part of a message
MAX_CONNECTIONS = 32
IDLE_SECONDS = 30.0
MAX_UNSAID = 16  # lines; what phones enter between two turns waits here


class _BoundedReader:
    """The protocol's own reader takes whatever length a message claims."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.readline = reader.readline

    async def readexactly(self, size: int) -> bytes:
        if size > MAX_BYTES:
            raise ValueError(size)
        return await self._reader.readexactly(size)


class WyomingService:
    def __init__(self, session: Session, inbox: Inbox) -> None:
        self._session, self._inbox = session, inbox
        self._unsaid: deque[str] = deque(maxlen=MAX_UNSAID)
        self._understood = False
        self._connections = 0
        session.screens.readers.append(self._collect)

    def start(self, host: str, port: int) -> str:
        """The address on which it is already listening."""
        try:
            listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, OverflowError, TypeError):
            raise Problem("wyoming.cannot_listen", host=host, port=str(port)) from None
        Thread(target=lambda: asyncio.run(self._serve(listener)), name="wyoming", daemon=True).start()
        return f"tcp://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"

    async def _serve(self, listener: socket.socket) -> None:
        await (await asyncio.start_server(self._converse, sock=listener, limit=MAX_BYTES)).serve_forever()

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections += 1
        bounded = cast(asyncio.StreamReader, _BoundedReader(reader))
        # Whatever a client sends that is no Wyoming message, its connection ends and nothing else.
        with suppress(Exception):
            while self._connections <= MAX_CONNECTIONS:
                async with asyncio.timeout(IDLE_SECONDS):
                    if (event := await async_read_event(bounded)) is None:
                        break
                    if reply := await self._reply(event):
                        await async_write_event(reply, writer)
        self._connections -= 1
        writer.close()

    async def _reply(self, event: Event) -> Event | None:
        if Describe.is_type(event.type):
            return self._info()
        if not Transcript.is_type(event.type):
            return None
        if not isinstance(text := event.data.get("text"), str):
            return NotHandled(self._session.book.text("wyoming.not_understood")).event()
        reply: Future[Event] = Future()
        self._inbox.via(self._turn)(text, reply)
        return await asyncio.wrap_future(reply)

    def _info(self) -> Event:
        about: dict[str, Any] = {
            "name": "gm",
            "attribution": Attribution("gm", ""),
            "installed": True,
            "description": self._session.book.text("wyoming.description"),
            "version": __version__,
        }
        return Info(handle=[HandleProgram(**about, models=[HandleModel(**about, languages=[LANGUAGE])])]).event()

    def _collect(self, report: Report) -> None:
        if report["type"] == "said":
            self._unsaid.append(report["text"])
        elif report["type"] == "tick":
            self._unsaid.append(self._session.book.text("wyoming.tick"))
        elif report["type"] == "heard":
            self._understood |= report["understood"]

    def _turn(self, text: str, reply: "Future[Event]") -> None:
        """On the loop's thread. The speaker's wake word has been said, so any sentence wakes the host, and no more."""
        if not reply.set_running_or_notify_cancel():
            return
        session = self._session
        self._understood = session.host.expectation.phase is Phase.ASLEEP
        if self._understood:
            self._unsaid.clear()
            session.submit(Command.WAKE)
        else:
            session.typed(text, addressed=True)
        said = " ".join(self._unsaid)
        self._unsaid.clear()
        if self._understood:
            asking = session.host.expectation.answer is not None
            reply.set_result(Handled(said or session.book.text("wyoming.noted"), continue_conversation=asking).event())
        else:
            reply.set_result(NotHandled(said or session.book.text("wyoming.not_understood")).event())
