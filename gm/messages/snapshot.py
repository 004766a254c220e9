"""Everything about the evening that a screen may show, as plain data."""

from dataclasses import dataclass

from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Intent
from gm.messages.line import Line
from gm.rules.ledger import Evening


@dataclass(frozen=True)
class OpenQuestion:
    number: int
    """Counts the evening's questions, so that a stale screen cannot answer a newer one."""
    line: Line
    answer: Answer
    choices: tuple[Intent, ...]
    """The answers that a button can give: Command.YES and NO, Names of one player, Calls, or Colours."""


@dataclass(frozen=True)
class Snapshot:
    phase: Phase
    evening: Evening
    """Its last game is the one on the table, except in ASLEEP, SEATING, TEACHING and READY."""
    table: tuple[str, ...] = ()
    """Who is seated for the next game, including names not yet confirmed."""
    actions: tuple[str, ...] = ()
    """One for each of COLOURS, also before the game starts; each is empty with the table's own cards."""
    question: OpenQuestion | None = None
    hints: tuple[Line, ...] = ()
    """What can be said now."""
    duel: tuple[str, ...] = ()
    """The tie-break's two actions."""
    record: int = 0
    """The most tokens that these two players ever got into the lid."""
