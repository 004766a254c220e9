"""The sockets on which the board listens: one for this computer and, on request, one for each home address."""

import asyncio
import logging
import socket
from collections.abc import Sequence
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.server import ServerState

from gm.problem import Problem
from gm.ui.web import address
from gm.ui.web.connection import BoundedConnection

_MAX_HEADERS = 16 * 1024


class Entrances:
    """Lives on the server's event loop. While the home network is closed, nothing listens on it."""

    def __init__(self, app: ASGIApp) -> None:
        # A malformed request is no news to the players, and a log line would tear the terminal board.
        logging.getLogger("uvicorn").addHandler(logging.NullHandler())
        self._config = uvicorn.Config(
            app,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            h11_max_incomplete_event_size=_MAX_HEADERS,
        )
        self._state = ServerState()
        self._servers: dict[str, asyncio.Server] = {}

    async def open(self, listener: socket.socket) -> None:
        def connection() -> BoundedConnection:
            return BoundedConnection(self._config, self._state, {})

        host = listener.getsockname()[0]
        self._servers[host] = await asyncio.get_running_loop().create_server(connection, sock=listener)

    async def listen_at_home(self, hosts: Sequence[str], port: int) -> tuple[str, ...]:
        """On these home addresses and no others. Gives those that could be opened."""
        for host in self._servers.keys() - {address.LOOPBACK, *hosts}:
            self._servers.pop(host).close()
        for host in hosts:
            if host not in self._servers:
                with suppress(Problem):  # Windows lists an address before it can be used
                    await self.open(address.listen(host, port))
        return tuple(host for host in hosts if host in self._servers)

    def disconnect(self, *, but_this_computer: bool = False) -> None:
        for connection in list(self._state.connections):
            local = connection.transport.get_extra_info("sockname")[0] == address.LOOPBACK
            if not (local and but_this_computer):
                connection.transport.abort()

    def close(self) -> None:
        for server in self._servers.values():
            server.close()
