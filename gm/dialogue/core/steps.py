"""What a handler yields. The executor carries out each step before it asks the handler for the next."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from gm.dialogue.core.phases import Moment, Trigger
from gm.messages.effects import Asked, Continued, Farewell, KeepChoices, NewEvening, SetPhones
from gm.messages.expectation import Answer
from gm.messages.intents import Command, Intent
from gm.messages.line import Line, Priority, line
from gm.messages.risk import Risk
from gm.rules.events import Event, Player

ATTENTION_SECONDS = 8.0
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
    refuses: bool = False
    """It tells the table why nothing was done."""
    gives_way: bool = False
    """Whatever is more urgent cuts it short. After a confirmation it is said once more."""


@dataclass(frozen=True)
class Ask:
    lines: Sequence[Line]
    """The last is the question."""
    answer: Answer
    on_answer: Callable[[Intent], "Steps | None"]
    """Gives None for an intent that is no answer. The steps are not always carried out, so it changes nothing."""
    choices: tuple[Intent, ...] = ()
    lapses: bool = True
    blocks: Callable[[Intent], bool] = lambda intent: False
    """The intents that mean nothing until it is answered."""
    queues: bool = False
    """It waits behind an open question, and comes back after one that is put in between."""
    topic: Hashable | None = None
    """With one, it comes back whole after a question that is put in between, unless that has the same topic."""
    again: Line | None = None
    on_lapse: Callable[[], "Steps"] = lambda: [refuse(line("host.no_answer"))]
    needed: Callable[[], bool] = lambda: True
    """Once it is not, it is neither repeated nor dropped aloud."""
    yes_risk: Risk = Risk.ASKS
    """What a yes would do."""
    newcomers: tuple[str, ...] = ()
    """Who can be named while it is open, though they are not in the game."""

    @property
    def reminder(self) -> Line:
        """How it is put a second time."""
        return self.again or self.lines[-1]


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


@dataclass(frozen=True)
class Reached:
    moment: Moment


class Timer(Enum):
    """Each holds one thing to do, and setting it again replaces that. A subject may have an Enum of its own."""

    NEXT = auto()
    RECITAL = auto()
    QUESTION = auto()
    GUESS = auto()
    CONFIRMATION = auto()
    IDLE = auto()
    SILENCE = auto()
    ATTENTION = auto()
    """While it runs, whatever is said is said to the host."""
    DISPUTE = auto()
    """While it runs, a denial is about the last entry."""


@dataclass(frozen=True)
class Later:
    """Goes on once the last speech has ended and `delay` has passed."""

    then: Callable[[], "Steps"]
    delay: float = 0.0
    timer: Enum = Timer.NEXT
    patient: bool = False
    """It starts again after every further speech and, with no voice, allows for reading that."""
    at_once: bool = False
    """It waits for no speech."""


@dataclass(frozen=True)
class Cancel:
    timer: Enum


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
    STALE = auto()
    """The entry that a screen aimed at has changed."""
    FALL_SILENT = auto()
    """Drops the speeches and the next step."""
    HUSH = auto()
    """Drops the questions too: the evening has moved on."""
    REPEAT = auto()
    REPEAT_QUESTION = auto()
    ASK_AGAIN = auto()
    """The answer was not clear enough. The open question is put again briefly, and its time starts afresh."""
    CLOSE_QUESTION = auto()
    DROP_QUESTIONS = auto()
    """They all lapse now."""
    MARK_TAUGHT = auto()
    MARK_LEAVING = auto()


Step = (
    Say | Ask | Record | Happened | Reached | Later | Cancel | Handle | SetSeats | Accept | SetDeal | Prefer | Do
    | Asked | Continued | Farewell | NewEvening | KeepChoices | SetPhones
)  # fmt: skip
Steps = Iterable[Step]


def say(*lines: Line) -> Say:
    return Say(lines)


def refuse(*lines: Line) -> Say:
    return Say(lines, refuses=True)


def listen() -> Later:
    """The host counts as spoken to, until shortly after what it is saying."""
    return Later(tuple, ATTENTION_SECONDS, Timer.ATTENTION)


def confirm(
    *lines: Line,
    yes: Callable[[], Steps],
    no: Callable[[], Steps] = lambda: [say(line("host.as_it_was"))],
    risk: Risk = Risk.ASKS,
    takes_okay: bool = False,
    about: Intent | None = None,
    **options: Any,
) -> Ask:
    """A yes-or-no question, with any of Ask's `options`.

    If a yes would change the game, a mere "okay" is none unless it `takes_okay`. Saying what it is `about` is a yes.
    """

    def on_answer(intent: Intent) -> Steps | None:
        if intent in (Command.YES, about) or (intent is Command.OKAY and (takes_okay or risk < Risk.GAME)):
            return yes()
        if intent is Command.NO:
            return no()
        return None

    return Ask(lines, Answer.YES_NO, on_answer, YES_NO, yes_risk=risk, **options)


def recite(lines: Callable[[], Sequence[Line]], start: int = 0) -> Later:
    """Says lines one at a time and as they are by then, so that a call or a swap can come between them."""

    def next_line() -> Steps:
        current = lines()
        yield Say(current[start : start + 1], Priority.COMMENTARY, repeat=current)
        if start + 1 < len(current):
            yield recite(lines, start + 1)

    return Later(next_line, timer=Timer.RECITAL)
