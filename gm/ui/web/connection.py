"""Limits that uvicorn lacks: it keeps any number of connections, for as long as they care to stay silent."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_CONNECTIONS = 192  # macOS gives a process 256 files, and the journal needs one of them
MAX_PER_CLIENT = 64
PATIENCE_SECONDS = 10.0


class BoundedConnection(H11Protocol):
    _watch: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        addresses = [other.client[0] for other in self.connections if isinstance(other, H11Protocol) and other.client]
        siblings = addresses.count(self.client[0]) if self.client else 0
        if len(self.connections) > MAX_CONNECTIONS or siblings > MAX_PER_CLIENT:
            transport.abort()
        else:
            self._restart_watch()

    def on_response_complete(self) -> None:
        self._restart_watch()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._watch:
            self._watch.cancel()
        super().connection_lost(exc)

    def _restart_watch(self) -> None:
        if self._watch:
            self._watch.cancel()
        self._watch = self.loop.call_later(PATIENCE_SECONDS, self._drop_if_stuck)

    def _drop_if_stuck(self) -> None:
        """Only a page that is being streamed to, and that keeps reading, may stay."""
        streaming = self.cycle and self.cycle.response_started and not self.cycle.response_complete
        if streaming and not self.flow.write_paused:
            self._restart_watch()
        else:
            self.transport.abort()
