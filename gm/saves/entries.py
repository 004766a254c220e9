"""The journal's format: a header line, then one numbered, stamped and checksummed event a line."""

import codecs
import json
import re
import zlib
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

import msgspec

from gm.rules import events
from gm.rules.events import Event

VERSION = 3
READABLE = (1, 2, 3)  # each version only adds types, fields and values
HEADER = b'{"format":"gm-journal","version":%d}\n' % VERSION

# Spelled out, so that renaming a class cannot orphan saved games.
TYPES: dict[str, type[Event]] = {
    "seated": events.Seated,
    "started": events.Started,
    "matched": events.Matched,
    "swapped": events.Swapped,
    "guessed": events.Guessed,
    "revealed": events.Revealed,
    "paused": events.Paused,
    "resumed": events.Resumed,
    "tie_broken": events.TieBroken,
    "undone": events.Undone,
    "abandoned": events.Abandoned,
    "adjusted": events.Adjusted,
    "counted": events.Counted,
    "ended": events.Ended,
    "joined": events.Joined,
    "redone": events.Redone,
    "renamed": events.Renamed,
    "substituted": events.Substituted,
    "dealt": events.Dealt,
    "duel_set": events.DuelSet,
    "wished": events.Wished,
    "ending_chosen": events.EndingChosen,
    "head_start_set": events.HeadStartSet,
    "extra_set": events.ExtraSet,
    "noted": events.Noted,
}
_NAMES = {kind: name for name, kind in TYPES.items()}
_DECODERS = {name: msgspec.json.Decoder(kind) for name, kind in TYPES.items()}

# JSON escapes the quotes inside a string, so no name can imitate either mark.
_OPENING = b'{"n":'
_HEADER_OPENING = HEADER[: HEADER.rindex(b":") + 1]
_NEVER_WRITTEN = re.compile(rb"[\x00-\x1f\xf5-\xff]")
_SEAL = re.compile(rb',"crc":"([0-9a-f]{8})"\}')


@dataclass(frozen=True)
class SavedEntry:
    number: int
    at: datetime
    game: int
    """The number of the entry that started the game in hand, or 0 before the first."""
    event: Event


@dataclass(frozen=True)
class Scan:
    entries: tuple[SavedEntry, ...]
    damaged: bool
    length: int
    """How many bytes come before the torn last line, if there is one."""


class _Header(msgspec.Struct):
    version: int


class _Line(msgspec.Struct):
    n: int
    at: Annotated[datetime, msgspec.Meta(tz=True)]
    game: int
    type: str
    event: msgspec.Raw


def as_json(value: object) -> bytes:
    """Half a surrogate pair has no UTF-8, and becomes a question mark."""
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":"))
    return text.encode("utf-8", "replace")


def encode(entry: SavedEntry) -> bytes:
    event = msgspec.Raw(as_json(entry.event))
    body = msgspec.json.encode(_Line(entry.number, entry.at, entry.game, _NAMES[type(entry.event)], event))[:-1]
    return b'%b,"crc":"%08x"}\n' % (body, zlib.crc32(body))


def version_of(data: bytes) -> int | None:
    """The format that the first line declares, or None if it is unreadable."""
    try:
        return msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8).partition(b"\n")[0], type=_Header).version
    except (ValueError, RecursionError):
        return None


def version_digit(data: bytes) -> int | None:
    """Where the first line says that the format is an older one, if it does."""
    found = re.match(rb'[^\n]*"version":\s*(\d)\b', data)
    return found.start(1) if found and version_of(data) in READABLE[:-1] else None


def scan(data: bytes) -> Scan:
    """The sound entries. They are found by their opening, so a lost line break costs none of them."""
    head, *pieces = data.split(_OPENING)
    found: dict[int, SavedEntry] = {}
    position, length = len(head), data.rfind(b"\n") + 1
    strays = [head.partition(b"\n")[2]]
    for piece in (_OPENING + piece for piece in pieces):
        entry, rest = _decode(piece)
        position += len(piece)
        # The upper bound keeps a forged number from opening a gap that fills the memory.
        if entry and 0 < entry.number <= len(data) and entry.number not in found:
            found[entry.number] = entry
            length = max(length, position - len(rest))
            strays.append(rest)
        else:
            strays.append(piece)
    if not _is_torn(data[length:], first=not length):
        length = len(data)
    stray = b"".join(strays).removesuffix(data[length:])
    in_order = list(found) == list(range(1, len(found) + 1))
    headed = not length or version_of(data) in READABLE
    damaged = bool(stray.strip(b" \r\n")) or not in_order or not headed
    return Scan(tuple(found[number] for number in sorted(found)), damaged, length)


def _is_torn(tail: bytes, *, first: bool) -> bool:
    """Whether these last bytes are the start of one line. Zeros or noise may have been any number of whole ones."""
    opening = _HEADER_OPENING if first else _OPENING
    tail = tail.strip(b" \r")
    if len(tail) <= len(opening):
        return opening.startswith(tail)
    return tail.startswith(opening) and not _NEVER_WRITTEN.search(tail) and not _SEAL.search(tail)


def _decode(piece: bytes) -> tuple[SavedEntry | None, bytes]:
    """The entry that opens `piece`, if it is sound, and whatever follows it."""
    seal = _SEAL.search(piece)
    if not seal or zlib.crc32(piece[: seal.start()]) != int(seal[1], 16):
        return None, b""
    try:
        line = msgspec.json.decode(piece[: seal.end()], type=_Line)
        return SavedEntry(line.n, line.at, line.game, _DECODERS[line.type].decode(line.event)), piece[seal.end() :]
    except (ValueError, KeyError, RecursionError):
        return None, b""
