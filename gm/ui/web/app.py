"""The routes: the page and its files, the stream of views, and the orders that buttons send."""

import io
import json
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

import segno
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from gm.language.phrasebook import Phrasebook
from gm.messages.limits import MAX_NAME
from gm.ui.web.feed import Feed
from gm.ui.web.orders import Orders

MAX_BODY = 2048
STATIC = Path(__file__).parent / "static"
# Windows' registry may call a script text/plain, which browsers refuse, so `mimetypes` is no use.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def build_app(book: Phrasebook, feed: Feed, orders: Orders, root: str, invitation: str | None) -> Starlette:
    """`invitation` is the address for the QR code, if phones can reach the page."""
    files = _files(book, invitation)

    async def file(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in files:
            return Response(status_code=HTTPStatus.NOT_FOUND)
        return Response(files[name], media_type=_TYPES[Path(name).suffix])

    async def events(request: Request) -> Response:
        return StreamingResponse(feed.stream(), media_type="text/event-stream")

    async def order(request: Request) -> Response:
        body = await _body(request)
        return Response(status_code=orders.take(body, feed.view) if isinstance(body, bytes) else body)

    routes = [Route(root, file), Route(f"{root}events", events), Route(f"{root}orders", order, methods=["POST"])]
    return Starlette(routes=[*routes, Route(root + "static/{name}", file)])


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
    is_json = request.headers.get("content-type", "").partition(";")[0].strip().lower() == "application/json"
    return body if is_json else HTTPStatus.UNSUPPORTED_MEDIA_TYPE


def _files(book: Phrasebook, invitation: str | None) -> dict[str, str]:
    """Everything that can be fetched, read once, so that no request ever names a path on the disk."""
    files = {path.name: path.read_text(encoding="utf-8") for path in STATIC.iterdir() if path.suffix in _TYPES}
    lines = {key: book.variants(f"{file}.{key}")[0] for file in ("board", "web") for key in book.table(f"lines/{file}")}
    words = {key: text for key, text in lines.items() if "{" not in text}  # the view fills the others
    settings = {"words": words, "invitation": invitation is not None, "maxName": MAX_NAME}
    files["settings.js"] = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in settings.items())
    escaped = {key: escape(text) for key, text in words.items()}
    files["index.html"] = Template(files["index.html"]).substitute(escaped, art=files["art.svg"])
    if invitation:
        picture = io.BytesIO()
        segno.make_qr(invitation).save(picture, kind="svg", border=2, light="#fff", omitsize=True)
        files["qr.svg"] = picture.getvalue().decode()
    return files
