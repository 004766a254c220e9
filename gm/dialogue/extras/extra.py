"""What every extra is. Its lines are in the file of `phrases/it/lines/` that has its name."""

from abc import ABC, abstractmethod
from typing import ClassVar

from gm.dialogue.core.phases import RUNNING
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers
from gm.dialogue.core.steps import Record, Steps, say
from gm.messages.intents import ChooseExtra, DropExtra
from gm.messages.line import Line, line
from gm.rules.events import Ending, EndingChosen, ExtraSet


class Extra(Handlers, ABC):
    """What it records lasts for the evening, survives a restart, and can be taken back."""

    name: ClassVar[str]
    speaks_first: ClassVar[bool] = False
    """It needs a host that can speak without being spoken to."""

    @abstractmethod
    def choose(self, choice: ChooseExtra) -> Steps:
        """Switches it on, or says in one sentence what can be chosen."""

    @abstractmethod
    def caption(self) -> Line | None:
        """A few words for the board and for reminders. None while it is off."""

    def drop(self, wish: DropExtra) -> Steps:
        """Called only while it is on."""
        yield Record(ExtraSet(self.name, None))
        yield say(line(f"{self.name}.dropped"))

    def status(self) -> list[Line]:
        """The answer to a question about it, while it is on."""
        return [line("extras.in_play", extras=self.caption())]

    def unused(self) -> list[Line]:
        """The same while it is off."""
        return [line(f"{self.name}.unused")]

    def reminder(self) -> list[Line]:
        """What it adds to its caption before a game."""
        return []

    @property
    def setting(self) -> ExtraSet | None:
        return self.state.evening.extras.get(self.name)

    def confirm_change(self, *lines: Line) -> Steps:
        """For a change that may end the game on the table."""
        return announce(self._current, *lines) if self.state.phase in RUNNING else [say(*lines)]


class WayToEnd(Extra):
    """An extra that replaces the rulebook's ending, and any other. Its `choose` calls `end_by`."""

    def end_by(self, ending: Ending, *said: Line, this_game: Ending | None = None) -> Steps:
        """It holds for the evening, and for a game that is being played, unless `this_game` gives that its own."""
        running = self.state.phase in RUNNING
        yield Record(EndingChosen(this_game or ending if running else ending, running))
        if self.state.evening.ending != ending:
            yield Record(EndingChosen(ending))
        yield from self.confirm_change(*said)

    def caption(self) -> Line | None:
        ending = self.state.evening.ending
        return line(f"{self.name}.caption", amount=self.amount(ending.amount)) if ending.name == self.name else None

    def amount(self, chosen: int) -> object:
        """As the caption says it."""
        return chosen

    def drop(self, wish: DropExtra) -> Steps:
        return self.end_by(Ending(), line(f"{self.name}.dropped"))
