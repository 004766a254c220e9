"""Who may talk to the server, and how often. Every request passes here first."""

from collections.abc import Collection
from dataclasses import dataclass
from http import HTTPStatus
from secrets import compare_digest
from time import monotonic

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    # Keeps the token from other sites. "no-referrer" would also blank our own Origin header.
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}
_REMEMBERED_CLIENTS = 1024


class RateLimit:
    """A token bucket for each client's address."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, client: str, now: float) -> bool:
        tokens, then = self._buckets.pop(client, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            del self._buckets[next(iter(self._buckets))]
        return tokens >= 1


@dataclass(frozen=True)
class Access:
    hosts: Collection[str]
    """The `Host` headers that name this server. Any other comes from a site that pointed its own name at us."""
    root: str
    """Every path starts with this: a slash, or the token between two."""


class Guard:
    def __init__(self, app: ASGIApp, access: Access, refusal: str) -> None:
        self._app, self._access, self._refusal = app, access, refusal
        self._reads, self._writes = RateLimit(1000, 100), RateLimit(60, 10)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self._app
        if not self._admits(scope):
            app = PlainTextResponse(self._refusal, HTTPStatus.FORBIDDEN)
        elif not self._in_time(scope):
            app = PlainTextResponse("", HTTPStatus.TOO_MANY_REQUESTS, {"retry-after": "1"})
        await app(scope, receive, send_with_headers)

    def _admits(self, scope: Scope) -> bool:
        headers, root = Headers(scope=scope), self._access.root.encode()
        host = headers.get("host", "").lower()
        # Browsers name the origin of every POST. A request without one comes from a program, not from a site.
        same_origin = all(origin == f"http://{host}" for origin in headers.getlist("origin"))
        return host in self._access.hosts and same_origin and compare_digest(scope["raw_path"][: len(root)], root)

    def _in_time(self, scope: Scope) -> bool:
        limit = self._reads if scope["method"] in ("GET", "HEAD") else self._writes
        return limit.allows(scope["client"][0] if scope["client"] else "", monotonic())
