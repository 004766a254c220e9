"""Keeps an evening on disk: its journal, and what the house remembers of it."""

from collections.abc import Callable
from pathlib import Path

from gm.messages.effects import Remember
from gm.problem import Problem
from gm.rules.events import Event
from gm.rules.ledger import Evening, replay
from gm.saves import journal
from gm.saves.journal import Journal
from gm.saves.memory import Memory


class Storage:
    def __init__(self, data: Path, games: Path, on_problem: Callable[[Problem], None]) -> None:
        self._data, self._games, self._on_problem = data, games, on_problem
        self.memory = Memory.load(data)
        self._journal = Journal.create(games, on_problem)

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

    def record(self, event: Event) -> None:
        self._journal.append(event)

    def remember(self, remembered: Remember) -> None:
        """Starts from the evening's first memory each time, so that a record that is undone is forgotten."""
        memory = Memory(remembered.table, self.memory.records, remembered.taught, remembered.wishes)
        for names, lid in remembered.lids:
            memory = memory.with_record(names, lid)
        memory.save(self._data)

    def close(self) -> None:
        self._journal.close()
