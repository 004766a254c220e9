"""Brings what an earlier release saved up to date, so that nothing outside this package knows of older formats.

A journal of version 1 is read as it is. A `memory.json` of version 1 held two things that belong in the journals.
"""

from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from gm.problem import Problem
from gm.rules.events import Wished
from gm.rules.family import AllGames
from gm.saves import folder, memory, past
from gm.saves.journal import Journal
from gm.saves.memory import Memory


class _FirstMemory(msgspec.Struct):
    wishes: tuple[str, ...] = ()


def upgrade(data: Path, games: Path) -> Memory:
    """The house's memory. On a disk that cannot be written, it is upgraded again the next time."""
    current = current_memory(data, games)
    if memory.version(data) == 1:
        _move_wishes(data, games)
        current.save(data)
    return current


def current_memory(data: Path, games: Path) -> Memory:
    """Changes no file. Of the couples' records, those stay that are better than any in the journals."""
    found = Memory.load(data)
    if memory.version(data) != 1 or not found.records:
        return found
    totals = AllGames.of(each.evening for each in past.evenings(games, lambda problem: None)).totals
    better = {couple: lid for couple, lid in found.records.items() if lid > totals.pair(tuple(couple.split(","))).lid}
    return replace(found, records=better)


def _move_wishes(data: Path, games: Path) -> None:
    """They are the last evening's."""
    with suppress(OSError, ValueError, Problem):
        wishes = msgspec.json.decode((data / memory.FILE).read_text(encoding="utf-8-sig"), type=_FirstMemory).wishes
        if wishes and (path := folder.latest(games)):
            last, events = Journal.reopen(path, lambda problem: None)
            with closing(last):
                if not any(isinstance(event, Wished) for event in events):
                    for wish in wishes:
                        last.append(Wished(wish))
