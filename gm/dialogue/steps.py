"""What a handler yields. The executor carries out each step before it asks the handler for the next."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gm.dialogue.phases import Trigger
from gm.messages.effects import Adjust, Continued, Farewell, NewEvening
from gm.messages.expectation import Answer
from gm.messages.intents import Command, Intent
from gm.messages.line import Line, Priority
from gm.rules.events import Event, Player

YES_NO = (Command.YES, Command.NO)


@dataclass(frozen=True)
class Say:
    """The first five fields are those of a Speech."""

    lines: Sequence[Line]
    priority: Priority = Priority.CONFIRMATION
    brief: Line | None = None
    interrupts: bool = False
    droppable: bool = False
    repeat: Sequence[Line] | None = None
    """What "repeat" says after it, if not these lines. Empty leaves that as it was."""
    once: Hashable | None = None
    """It is not said if a step with this key has been."""


@dataclass(frozen=True)
class Ask:
    lines: Sequence[Line]
    """The last is the question."""
    answer: Answer
    on_answer: Callable[[Intent], "Steps | None"]
    """Gives None for an intent that is no answer."""
    choices: tuple[Intent, ...] = ()
    lapses: bool = True
    blocks: Callable[[Intent], bool] = lambda intent: False
    """The intents that mean nothing until it is answered."""


@dataclass(frozen=True)
class Record:
    """Enters an event in the ledger. If the rules refuse it, the table is told why and the handler goes no further."""

    event: Event
    same_breath: bool = False


@dataclass(frozen=True)
class Happened:
    trigger: Trigger
    lines: Sequence[Line] = ()
    """For the trigger's `@after` method to say first."""


class Timer(Enum):
    """Each holds one thing to do, and setting it again replaces that."""

    NEXT = auto()
    RECITAL = auto()
    QUESTION = auto()
    GUESS = auto()
    IDLE = auto()


@dataclass(frozen=True)
class Later:
    """Goes on once the last speech has ended and `delay` has passed."""

    then: Callable[[], "Steps"]
    delay: float = 0.0
    timer: Timer = Timer.NEXT


@dataclass(frozen=True)
class Cancel:
    timer: Timer


@dataclass(frozen=True)
class Handle:
    """Goes on as if the table had said this."""

    intent: Intent


@dataclass(frozen=True)
class SetSeats:
    seats: tuple[Player, ...]


@dataclass(frozen=True)
class Accept:
    """The names that get no more offers of a nickname."""

    names: frozenset[str]


@dataclass(frozen=True)
class SetDeal:
    """The next game's actions. With none, they are still to be dealt."""

    actions: tuple[str, ...]


@dataclass(frozen=True)
class Prefer:
    wish: Command


class Do(Enum):
    """The steps that carry nothing."""

    TICK = auto()
    """Heard, and already counted."""
    HUSH = auto()
    """Drops the speeches, the question and the next step: the evening has moved on."""
    REPEAT = auto()
    CLOSE_QUESTION = auto()
    MARK_TAUGHT = auto()
    MARK_LEAVING = auto()


Step = (
    Say | Ask | Record | Happened | Later | Cancel | Handle | SetSeats | Accept | SetDeal | Prefer | Do
    | Adjust | Continued | Farewell | NewEvening
)  # fmt: skip
Steps = Iterable[Step]


def say(*lines: Line) -> Say:
    return Say(lines)


def confirm(
    *lines: Line, yes: Callable[[], Steps], no: Callable[[], Steps], lapses: bool = True, clear: bool = False
) -> Ask:
    """A yes-or-no question. If it must be `clear`, a mere "okay" is no yes."""

    def on_answer(intent: Intent) -> Steps | None:
        if intent is Command.YES or (intent is Command.OKAY and not clear):
            return yes()
        if intent is Command.NO:
            return no()
        return None

    return Ask(lines, Answer.YES_NO, on_answer, YES_NO, lapses)


def recite(lines: Callable[[], Sequence[Line]], start: int = 0) -> Later:
    """Says lines one at a time and as they are by then, so that a call or a swap can come between them."""

    def next_line() -> Steps:
        current = lines()
        yield Say(current[start : start + 1], Priority.COMMENTARY, repeat=current)
        if start + 1 < len(current):
            yield recite(lines, start + 1)

    return Later(next_line, timer=Timer.RECITAL)
