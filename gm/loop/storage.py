"""Keeps an evening on disk: its journal, and what the house remembers of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from gm.messages.effects import Remember
from gm.problem import Problem
from gm.rules.events import Event
from gm.rules.family import FamilyRecord
from gm.rules.ledger import Evening, replay
from gm.saves import folder, past, saved, upgrades
from gm.saves.journal import Journal
from gm.saves.memory import KeptChoice, Memory
from gm.saves.remarks import SaidRemarks

SAME_EVENING = timedelta(hours=4)  # a longer break begins a new one


class Storage:
    def __init__(self, data: Path, games: Path, on_problem: Callable[[Problem], None]) -> None:
        self._data, self._games, self._on_problem = data, games, on_problem
        self.memory = upgrades.upgrade(data, games)
        self.remarks = SaidRemarks(data, datetime.now, SAME_EVENING)
        self._journal: Journal | None = None  # a new one is made when it is first needed
        self._tonight: Journal | None = None  # of the evening that `tonight` gave, until `switch` takes it up
        self._unsaved: Memory | None = None
        self._family: FamilyRecord | None = None

    def open_latest(self, accept: Callable[[Evening], bool]) -> Evening | None:
        """The last evening, if it is accepted. Events then go on in its journal. Raises Problem if it cannot be."""
        path = folder.latest(self._games)
        return self._open(path, accept) if path else None

    def open_put_aside(self, accept: Callable[[Evening], bool]) -> Evening | None:
        """The same for the earlier evenings whose game is unfinished. One that cannot be opened is passed over."""
        for path in folder.put_aside(self._games):
            with suppress(Problem):
                if evening := self._open(path, accept):
                    return evening
        return None

    def tonight(self, opened: Evening) -> Evening:
        """The evening that a new game belongs to: the last, if it was played within hours, or else an empty one.

        `opened` is the evening in hand, as it is by now. An unfinished game keeps its journal to itself.
        """
        path = folder.latest(self._games)
        with suppress(Problem):
            if not path or not _was_just_played(saved.read(path)):
                return Evening()
            if self._journal and self._journal.path == path:
                return Evening() if opened.unfinished else opened
            journal, events = Journal.reopen(path, self._on_problem)
            if not (evening := replay(events)).unfinished:
                self._tonight = journal
                return evening
            journal.close()
        return Evening()

    def switch(self) -> None:
        """From here on, events belong to the evening that `tonight` gave."""
        if self._journal:
            self._journal.close()
        self._journal, self._tonight, self._family = self._tonight, None, None

    def record(self, event: Event) -> None:
        self._current().append(event)
        self._save_memory()

    def is_saved(self) -> bool:
        """Whether the disk has every event, after one more try."""
        return self._journal is None or self._journal.catch_up()

    def remember(self, remembered: Remember) -> None:
        self.memory = self._unsaved = replace(self.memory, table=remembered.table, taught=remembered.taught)
        self._save_memory()

    def keep_choices(self, choices: dict[str, KeptChoice]) -> None:
        self.memory = self._unsaved = replace(self.memory, choices=self.memory.choices | choices)
        self._save_memory()

    def family(self) -> FamilyRecord:
        """Every other evening, read once."""
        if self._family is None:
            self._family = past.family_record(self._games, self.memory, self._current().path, date.today())
        return self._family

    def close(self) -> None:
        for journal in filter(None, (self._journal, self._tonight)):
            journal.close()
        self._save_memory()

    def _current(self) -> Journal:
        if self._journal is None:
            self._journal = Journal.create(self._games, self._on_problem)
        return self._journal

    def _open(self, path: Path, accept: Callable[[Evening], bool]) -> Evening | None:
        journal, events = Journal.reopen(path, self._on_problem)
        evening = replay(events)
        if not accept(evening):
            journal.close()
            return None
        self._journal = journal
        return evening

    def _save_memory(self) -> None:
        """After a bad disk it is tried again, as the journal is."""
        if self._unsaved and self._unsaved.save(self._data):
            self._unsaved = None


def _was_just_played(evening: saved.Saved) -> bool:
    """The clock may have been set back a little since."""
    played = evening.last_played
    return played is not None and not evening.damaged and abs(datetime.now().astimezone() - played) < SAME_EVENING
