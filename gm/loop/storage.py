"""Keeps an evening on disk: its journal, and what the house remembers of it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from gm.messages.effects import Remember
from gm.problem import Problem
from gm.rules.events import Event
from gm.rules.family import FamilyRecord
from gm.rules.ledger import Evening, replay
from gm.saves import journal, past, upgrades
from gm.saves.journal import Journal
from gm.saves.memory import Memory


class Storage:
    def __init__(self, data: Path, games: Path, on_problem: Callable[[Problem], None]) -> None:
        self._data, self._games, self._on_problem = data, games, on_problem
        self.memory = upgrades.upgrade(data, games)
        self._journal = Journal.create(games, on_problem)
        self._unsaved: Memory | None = None
        self._family: FamilyRecord | None = None

    def last_evening(self, accept: Callable[[Evening], bool]) -> Evening | None:
        """The last evening, if it is accepted. Events then go on in its journal."""
        if not (path := journal.latest(self._games)):
            return None
        reopened, events = Journal.reopen(path, self._on_problem)
        evening = replay(events)
        if not accept(evening):
            reopened.close()
            return None
        self._journal = reopened
        return evening

    def start_afresh(self) -> None:
        self._journal.close()
        self._journal = Journal.create(self._games, self._on_problem)
        self._family = None

    def record(self, event: Event) -> None:
        self._journal.append(event)
        self._save_memory()

    def remember(self, remembered: Remember) -> None:
        self._unsaved = replace(self.memory, table=remembered.table, taught=remembered.taught)
        self._save_memory()

    def family(self) -> FamilyRecord:
        """Every other evening, read once."""
        if self._family is None:
            self._family = past.family_record(self._games, self.memory, self._journal.path, date.today())
        return self._family

    def close(self) -> None:
        self._journal.close()
        self._save_memory()

    def _save_memory(self) -> None:
        """After a bad disk it is tried again, as the journal is."""
        if self._unsaved and self._unsaved.save(self._data):
            self._unsaved = None
