"""What the house remembers between evenings. It is one small file, so start-up never reads the history."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from gm import disk
from gm.rules.events import Player
from gm.rules.games import MAX_PLAYERS
from gm.rules.totals import name_key
from gm.saves.entries import as_json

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
    """What the table of a version 1 journal asked of the host. A later journal holds that itself."""

    @classmethod
    def load(cls, folder: Path) -> "Memory":
        """A missing, damaged or newer file is an empty memory."""
        with suppress(OSError, ValueError, RecursionError):
            data = (folder / _FILE).read_text(encoding="utf-8-sig")
            if _version(folder) == VERSION:
                memory = msgspec.json.decode(data, type=cls)
                return replace(memory, table=_seatable(memory.table))
        return cls()

    def save(self, folder: Path) -> bool:
        """False on a bad disk, which the journal reports. A newer release's file is left alone."""
        try:
            if _version(folder) <= VERSION:
                data = as_json({"version": VERSION, **msgspec.to_builtins(self)})
                disk.write_atomically(folder / _FILE, msgspec.json.format(data) + b"\n")
        except OSError:
            return False
        return True

    def record_of(self, names: Iterable[str]) -> int:
        return self.records.get(_couple(names), 0)

    def with_record(self, names: Iterable[str], lid: int) -> "Memory":
        """The memory after a game that ended with `lid` tokens. A worse game leaves the record standing."""
        couple = _couple(names)
        return replace(self, records=self.records | {couple: lid}) if lid > self.records.get(couple, 0) else self

    def renamed(self, old: str, new: str) -> "Memory":
        memory = replace(self, records={})
        for couple, lid in self.records.items():
            memory = memory.with_record([new if name == name_key(old) else name for name in couple.split(",")], lid)
        return memory


def _seatable(table: tuple[Player, ...]) -> tuple[Player, ...]:
    """A file that was edited by hand may repeat a name, leave one blank or have too many."""
    players: dict[str, Player] = {}
    for player in table:
        if player.name.strip():
            players.setdefault(name_key(player.name.strip()), player)
    return tuple(players.values())[:MAX_PLAYERS]


class _Versioned(msgspec.Struct):
    version: int


def _version(folder: Path) -> int:
    try:
        return msgspec.json.decode((folder / _FILE).read_text(encoding="utf-8-sig"), type=_Versioned).version
    except (OSError, ValueError, RecursionError):
        return 0


def _couple(names: Iterable[str]) -> str:
    """The same key in any order or case. Names are given as a list with commas, so none holds one."""
    return ",".join(sorted(map(name_key, names)))
