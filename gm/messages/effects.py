"""What the host asks of the world, in the order in which it must happen."""

from dataclasses import dataclass

from gm.messages.choices import Choices
from gm.messages.line import Line, Speech
from gm.rules.evening import Evening
from gm.rules.events import Event, Player, Undoable
from gm.rules.games import Game


@dataclass(frozen=True)
class Recorded:
    """An event for the journal. It always comes before the speech that confirms it."""

    number: int
    event: Event
    removed: Undoable | None = None
    """What it took back or replaced."""
    restored: Undoable | None = None
    """What it put back."""


@dataclass(frozen=True)
class Continued:
    """A saved game is on the table again."""

    game: Game


@dataclass(frozen=True)
class NewEvening:
    """From here on, events belong to the evening that `Setup.tonight` gave."""

    evening: Evening


@dataclass(frozen=True)
class Asked:
    line: Line


@dataclass(frozen=True)
class Hush:
    """Whatever is being said, or waiting to be, no longer applies."""


@dataclass(frozen=True)
class Adjust:
    """The voice's new levels."""

    volume: float
    speed: float


@dataclass(frozen=True)
class Remember:
    table: tuple[Player, ...]
    taught: bool


@dataclass(frozen=True)
class KeepChoices:
    """The table has decided these fields of `choices`, and the house is to remember them."""

    choices: Choices
    keys: tuple[str, ...]


@dataclass(frozen=True)
class SetPhones:
    """Opens the home network to them, or closes it."""

    connected: bool


@dataclass(frozen=True)
class Farewell:
    """The evening is over."""


Effect = (
    Speech | Recorded | Continued | NewEvening | Asked | Hush | Adjust | Remember | KeepChoices | SetPhones | Farewell
)
