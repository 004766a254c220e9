"""What the house remembers between evenings. It is one small file, so start-up never reads the history."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from gm import disk
from gm.rules.events import Player

VERSION = 1
_FILE = "memory.json"


@dataclass(frozen=True)
class Memory:
    table: tuple[Player, ...] = ()
    """Who sat at the last table."""
    records: dict[str, int] = field(default_factory=dict)
    """The most tokens that each couple has got into the lid."""
    taught: bool = False
    """Whether this house has had the rules."""
    wishes: tuple[str, ...] = ()
    """What the last table asked of the host, in case its game is resumed."""

    @classmethod
    def load(cls, folder: Path) -> "Memory":
        """A missing, damaged or newer file is an empty memory."""
        with suppress(OSError, ValueError, RecursionError):
            data = (folder / _FILE).read_text(encoding="utf-8-sig")
            if _version(folder) == VERSION:
                return msgspec.json.decode(data, type=cls)
        return cls()

    def save(self, folder: Path) -> None:
        """Silent on a bad disk, which the journal reports. A newer release's file is left alone."""
        with suppress(OSError):
            if _version(folder) <= VERSION:
                data = msgspec.json.encode({"version": VERSION, **msgspec.to_builtins(self)})
                disk.write_atomically(folder / _FILE, msgspec.json.format(data) + b"\n")

    def record_of(self, names: Iterable[str]) -> int:
        return self.records.get(_couple(names), 0)

    def with_record(self, names: Iterable[str], lid: int) -> "Memory":
        """The memory after a game that ended with `lid` tokens. A worse game leaves the record standing."""
        couple = _couple(names)
        return replace(self, records=self.records | {couple: lid}) if lid > self.records.get(couple, 0) else self


class _Versioned(msgspec.Struct):
    version: int


def _version(folder: Path) -> int:
    try:
        return msgspec.json.decode((folder / _FILE).read_text(encoding="utf-8-sig"), type=_Versioned).version
    except (OSError, ValueError, RecursionError):
        return 0


def _couple(names: Iterable[str]) -> str:
    """The same key in any order or case. Names are given as a list with commas, so none holds one."""
    return ",".join(sorted(unicodedata.normalize("NFC", name).casefold() for name in names))
