"""Who may talk to the server, and how often. Every request passes here first."""

import re
from collections.abc import Callable
from http import HTTPStatus
from secrets import compare_digest
from time import monotonic

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gm.ui.web.address import LOCAL_NAMES, LOOPBACK, BoardAddress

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
_TOKEN_PATH = re.compile(r"/(?!static/)[^/]+/")


class RateLimit:
    """A token bucket for each client's address."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, client: str, now: float) -> bool:
        tokens, then = self._buckets.pop(client, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        allowed = tokens >= 1
        if allowed:
            tokens -= 1
        self._buckets[client] = (tokens, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            del self._buckets[next(iter(self._buckets))]
        return allowed


class Guard:
    """The app behind it sees paths without the token. `refusal` is the page for those who are kept out."""

    def __init__(self, app: ASGIApp, address: Callable[[], BoardAddress], refusal: str) -> None:
        self._app, self._address, self._refusal = app, address, refusal
        self._reads, self._writes = RateLimit(1000, 100), RateLimit(60, 10)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app, path = self._app, admitted_path(scope, self._address())
        if path is None:
            app = HTMLResponse(self._refusal, HTTPStatus.FORBIDDEN)
        elif not self._in_time(scope):
            app = PlainTextResponse("", HTTPStatus.TOO_MANY_REQUESTS, {"retry-after": "1"})
        await app({**scope, "path": path}, receive, send_with_headers)

    def _in_time(self, scope: Scope) -> bool:
        limit = self._reads if scope["method"] in ("GET", "HEAD") else self._writes
        return limit.allows(_client(scope), monotonic())


def admitted_path(scope: Scope, address: BoardAddress) -> str | None:
    """The path that was asked for, without the token. None if the request must be refused."""
    headers = Headers(scope=scope)
    host = headers.get("host", "").lower()
    # Any other host is a site that pointed its own name at us.
    if host not in address.hosts((*address.lan, *LOCAL_NAMES)):
        return None
    # Browsers name the origin of every POST. A request without one comes from a program, not from a site.
    if any(origin != f"http://{host}" for origin in headers.getlist("origin")):
        return None
    path: str = scope["path"]
    root = f"/{address.token}/"
    if address.token and compare_digest(scope["raw_path"][: len(root)], root.encode()):
        return path[len(root) - 1 :]
    if address.token and _TOKEN_PATH.match(path):
        return None  # on this computer too, so that the page of a dead token can say so
    return path if is_local(scope, address) else None


def is_local(scope: Scope, address: BoardAddress) -> bool:
    """Whether the request comes from this computer, under this computer's own name."""
    return _client(scope) == LOOPBACK and Headers(scope=scope).get("host", "").lower() in address.hosts(LOCAL_NAMES)


def _client(scope: Scope) -> str:
    return str(scope["client"][0]) if scope["client"] else ""
