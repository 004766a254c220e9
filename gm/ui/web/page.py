"""The page's files, filled with the table's words."""

import json
from html import escape
from pathlib import Path
from string import Template

from gm.bundled import LANGUAGE
from gm.language.phrasebook import Phrasebook
from gm.messages.limits import MAX_NAME, MAX_OWN_ACTION
from gm.rules.events import COLOURS
from gm.rules.games import MAX_PLAYERS
from gm.ui.buttons import MENU
from gm.ui.web.orders import MAX_TYPED_NAMES

STATIC = Path(__file__).parent / "static"
# Windows' registry may call a script text/plain, which browsers refuse, so `mimetypes` is no use.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def page_files(book: Phrasebook) -> dict[str, str]:
    """Everything that can be fetched, read once, so that no request ever names a path on the disk."""
    files = {path.name: path.read_text(encoding="utf-8") for path in STATIC.iterdir() if path.suffix in MEDIA_TYPES}
    settings = {
        "words": _words(book),
        "colours": {colour: book.colour_name(colour).capitalize() for colour in COLOURS},
        "menu": MENU,
        "limits": {"name": MAX_NAME, "names": MAX_TYPED_NAMES, "action": MAX_OWN_ACTION, "players": MAX_PLAYERS},
    }
    files["settings.js"] = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in settings.items())
    files["index.html"] = _filled(files["index.html"], book, art=files["art.svg"])
    del files["refused.html"]
    return files


def refusal_page(book: Phrasebook) -> str:
    """It stands alone, since whoever gets it can fetch no style sheet."""
    return _filled((STATIC / "refused.html").read_text(encoding="utf-8"), book)


def _filled(html: str, book: Phrasebook, **markup: str) -> str:
    escaped = {key: escape(text) for key, text in _words(book).items()}
    return Template(html).substitute(escaped, language=LANGUAGE, **markup)


def _words(book: Phrasebook) -> dict[str, str]:
    """The lines with no placeholder. The view fills the others."""
    words = {}
    for file in ("board", "web"):
        for key in book.table(f"lines/{file}"):
            text = book.variants(f"{file}.{key}")[0]
            if "{" not in text:
                words[key] = text
    return words
