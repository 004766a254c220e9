"""Writes out the named parts of `parts.yaml` in the templates that use them."""

import re
from collections.abc import Mapping
from typing import Any

from gm.language.phrasebook import Phrasebook

_SLOT = re.compile(r"\{(\w+)\}")


def table_with_parts(book: Phrasebook, name: str) -> Any:
    parts = {part: f"({' | '.join(phrases)})" for part, phrases in book.table("parts").items()}
    return _written_out(book.table(name), parts)


def _written_out(node: Any, parts: Mapping[str, str]) -> Any:
    if isinstance(node, dict):
        return {key: _written_out(value, parts) for key, value in node.items()}
    if isinstance(node, list):
        return [_written_out(item, parts) for item in node]
    return _SLOT.sub(lambda slot: parts.get(slot[1], slot[0]), node) if node else node
