"""The routes: the page and its files, the stream of views, and the orders that buttons send."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from gm.language.phrasebook import Phrasebook
from gm.messages.utterance import Receipt
from gm.ui.web.address import BoardAddress
from gm.ui.web.feed import Feed
from gm.ui.web.guard import is_local
from gm.ui.web.intake import Intake
from gm.ui.web.page import MEDIA_TYPES, page_files

MAX_BODY = 2048
_CHANGED_NOTHING = (Receipt.STALE, Receipt.REFUSED, Receipt.IGNORED)


def build_app(book: Phrasebook, feed: Feed, intake: Intake, address: Callable[[], BoardAddress]) -> Starlette:
    files = page_files(book)

    async def file(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in files:
            return Response(status_code=HTTPStatus.NOT_FOUND)
        return Response(files[name], media_type=MEDIA_TYPES[Path(name).suffix])

    async def code(request: Request) -> Response:
        if not address().lan:
            return Response(status_code=HTTPStatus.NOT_FOUND)
        return Response(address().qr_svg(), media_type=MEDIA_TYPES[".svg"])

    async def events(request: Request) -> Response:
        return StreamingResponse(feed.stream(local=is_local(request.scope, address())), media_type="text/event-stream")

    async def order(request: Request) -> Response:
        body = await _body(request)
        local = is_local(request.scope, address())
        result = await intake.take(body, local=local) if isinstance(body, bytes) else body
        if isinstance(result, HTTPStatus):
            return Response(status_code=result)
        status = HTTPStatus.CONFLICT if result.receipt in _CHANGED_NOTHING else HTTPStatus.ACCEPTED
        return JSONResponse({"receipt": result.receipt, "reply": result.reply}, status)

    app = Starlette(
        routes=[
            Route("/", file),
            Route("/events", events),
            Route("/orders", order, methods=["POST"]),
            Route("/static/qr.svg", code),
            Route("/static/{name}", file),
        ]
    )
    app.router.redirect_slashes = False  # a redirect would lose the token
    return app


async def _body(request: Request) -> bytes | HTTPStatus:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    except ClientDisconnect:
        return HTTPStatus.BAD_REQUEST
    # No other site's form can send this type without the browser asking us first.
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        return HTTPStatus.UNSUPPORTED_MEDIA_TYPE
    return body
