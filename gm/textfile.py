"""Reads text and YAML files however people saved them, within limits."""

import codecs
import math
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from gm import bundled
from gm.problem import Problem

YAML_SUFFIXES = (".yaml", ".yml")
MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_NODES = 100_000  # counted with aliases expanded, which is what stops an alias bomb
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What comes along when text is pasted from a chat or a terminal: code fences and colour codes.
_PASTED = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.MULTILINE)
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]


class Scalar(str):
    """A YAML scalar, always text, that knows where it stood."""

    line = 0
    last_line = 0
    quoted = False


def read_text(path: Path) -> str:
    """The file's text in NFC, with plain newlines and spaces."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Problem("files.missing", file=str(path)) from None
    except OSError:
        raise Problem("files.unreadable", file=str(path)) from None
    if len(raw) > MAX_BYTES:
        raise Problem("files.too_big", file=str(path))
    raw = raw.removeprefix(codecs.BOM_UTF8)
    text = raw.decode() if path.is_relative_to(bundled.PHRASES) else _decoded(raw)
    if text is None or "\0" in text:
        raise Problem("files.not_text", file=str(path))
    text = tidy(text)
    if text.startswith("{\\rtf"):
        raise Problem("files.rich_text", file=str(path))
    return _PASTED.sub("", text)


def _decoded(raw: bytes) -> str | None:
    """In the first of `_ENCODINGS` that fits."""
    from charset_normalizer import from_bytes

    matches = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    return next(map(str, sorted(matches, key=lambda match: _ENCODINGS.index(match.encoding))), None)


def tidy(text: str) -> str:
    """In NFC, with plain newlines and spaces."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.rstrip("\x1a"))


def intended(path: Path) -> Path:
    """Without the .txt or .rtf that an editor adds unseen: `play.yaml.txt` was meant as `play.yaml`."""
    if path.suffix.lower() in (".txt", ".rtf") and Path(path.stem).suffix.lower() in (*YAML_SUFFIXES, ".csv"):
        return path.with_suffix("")
    return path


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Any:
    """Dicts, lists and Scalars; None for a file with nothing in it. Tabs may indent."""
    text = "\n".join(_untabbed(line) for line in text.split("\n"))
    try:
        events = yaml.parse(text, _LOADER)
        builder = _Builder(path, events)
        documents = [builder.node(next(events), 0) for e in events if isinstance(e, yaml.DocumentStartEvent)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Problem("files.bad_yaml", file=str(path), line=str(mark.line + 1 if mark else 1)) from None
    documents = [document for document in documents if document != ""]
    if len(documents) > 1:
        raise Problem("files.many_documents", file=str(path))
    return documents[0] if documents else None


def _untabbed(line: str) -> str:
    body = line.lstrip(" \t")
    return line[: len(line) - len(body)].expandtabs(4) + body


class _Builder:
    """Builds from parser events, because PyYAML's own composer has no bound on depth or aliases."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path, self._events = path, events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = 0

    def node(self, event: Any, depth: int) -> Any:
        before = self._nodes
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._problem("files.bad_yaml", event)
            value, size = self._anchors[event.anchor]
            self._count(size, depth, event)
            return value
        self._count(1, depth, event)
        value = self._value(event, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._nodes - before
        return value

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            scalar = Scalar(event.value)
            scalar.line, scalar.quoted = _line(event), bool(event.style)
            scalar.last_line = _last_line(event)
            return scalar
        items = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            items.append(self.node(inner, depth))
        return items if isinstance(event, yaml.SequenceStartEvent) else self._mapping(items, event)

    def _mapping(self, items: list[Any], event: Any) -> dict[Scalar, Any]:
        mapping: dict[Scalar, Any] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise self._problem("files.bad_yaml", event)
            if key in mapping:
                raise Problem("files.repeated_key", file=str(self._path), line=str(key.line), key=key)
            mapping[key] = value
        return mapping

    def _count(self, nodes: int, depth: int, event: Any) -> None:
        self._nodes += nodes
        if self._nodes > MAX_NODES or depth > MAX_DEPTH:
            raise self._problem("files.too_tangled", event)

    def _problem(self, key: str, event: Any) -> Problem:
        return Problem(key, file=str(self._path), line=str(_line(event)))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _last_line(event: Any) -> int:
    return int(event.end_mark.line) + 1
