"""What the house remembers between evenings. It is one small file, so start-up never reads the history."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from gm import disk
from gm.rules.evening import Evening
from gm.rules.events import Counted, Ended, Pile, Player
from gm.rules.games import DUO_TOKENS, MAX_PLAYERS, DuoGame, Entry
from gm.rules.totals import name_key
from gm.saves.entries import as_json

VERSION = 2
FILE = "memory.json"


@dataclass(frozen=True)
class KeptChoice:
    """What the table chose for a setting, by voice or from a phone."""

    value: str | float
    instead_of: str | float
    """What the settings file said then. Once it says something else, the file counts again."""


@dataclass(frozen=True)
class Memory:
    table: tuple[Player, ...] = ()
    """Who sat at the last table."""
    records: dict[str, int] = field(default_factory=dict)
    """The records of couples that no journal holds, such as "anna,marco". Only an upgrade puts any here."""
    taught: bool = False
    """Whether this house has had the rules."""
    choices: dict[str, KeptChoice] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> "Memory":
        """A missing, damaged or newer file is an empty memory."""
        with suppress(OSError, ValueError, RecursionError):
            data = (folder / FILE).read_text(encoding="utf-8-sig")
            if 0 < version(folder) <= VERSION:
                memory = msgspec.json.decode(data, type=cls)
                return replace(memory, table=_seatable(memory.table))
        return cls()

    def save(self, folder: Path) -> bool:
        """False on a bad disk, which the journal reports. A newer release's file is left alone."""
        try:
            if version(folder) <= VERSION:
                data = as_json({"version": VERSION, **msgspec.to_builtins(self)})
                disk.write_atomically(folder / FILE, msgspec.json.format(data) + b"\n")
        except OSError:
            return False
        return True

    def records_as_games(self) -> Evening:
        """Games that end with those tokens in the lid, so that they are added up and renamed like any other."""
        games = (
            DuoGame(names, (), (Entry(1, Counted(Pile.BENE, DUO_TOKENS - lid)), Entry(2, Ended())))
            for couple, lid in self.records.items()
            if len(names := tuple(couple.title().split(","))) == 2 and 0 < lid <= DUO_TOKENS
        )
        return Evening(games=tuple(games))


def _seatable(table: tuple[Player, ...]) -> tuple[Player, ...]:
    """A file that was edited by hand may repeat a name, leave one blank or have too many."""
    players: dict[str, Player] = {}
    for player in table:
        if player.name.strip():
            players.setdefault(name_key(player.name.strip()), player)
    return tuple(players.values())[:MAX_PLAYERS]


class _Versioned(msgspec.Struct):
    version: int


def version(folder: Path) -> int:
    """0 for a file that is missing or damaged."""
    try:
        return msgspec.json.decode((folder / FILE).read_text(encoding="utf-8-sig"), type=_Versioned).version
    except (OSError, ValueError, RecursionError):
        return 0
