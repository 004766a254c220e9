"""Everything about the evening that a screen may show, as plain data."""

from dataclasses import dataclass, field
from enum import StrEnum

from gm.messages.choices import Choices
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Intent
from gm.messages.line import Line
from gm.messages.risk import Risk
from gm.rules.events import Player, Undoable
from gm.rules.ledger import Evening


@dataclass(frozen=True)
class OpenQuestion:
    number: int
    """Counts the evening's questions, so that a stale screen cannot answer a newer one."""
    line: Line
    answer: Answer
    choices: tuple[Intent, ...]
    """The answers that a button can give: Command.YES and NO, Names of one player, Calls, or Colours.
    For WHEN they are Command.THIS_GAME and NEXT_GAME, and for ENTRY, NUMBER and ACTION there are none."""
    reason: tuple[Line, ...] = ()
    """What was said just before it, without which it makes no sense."""
    yes_risk: Risk = Risk.ASKS
    newcomers: tuple[str, ...] = ()
    """Whom it is about, if they are not in the game yet. A call may name them already."""


@dataclass(frozen=True)
class ListedEntry:
    """An entry of the game on the table, under the players' present names."""

    number: int
    """What Remove, Redo and Correct aim at. Mending an entry gives it a new number, in the same place."""
    event: Undoable
    removed: bool = False
    """It was taken back, and Redo puts it back."""
    earlier: tuple[Undoable, ...] = ()
    """What it was before each correction, the oldest first."""


class LessonTopic(StrEnum):
    TOKENS = "tokens"
    CARDS = "cards"
    LEVEL = "level"
    LADDER = "ladder"
    OFFER = "offer"
    """Offering a card, or with two players agreeing on a guess."""
    OUTCOMES = "outcomes"
    PRACTICE = "practice"


@dataclass(frozen=True)
class Lesson:
    """The piece of the rules that is being taught."""

    topic: LessonTopic
    lines: tuple[Line, ...]
    level: int | None = None
    """The ladder's rung, or the value of the card in an example."""
    player: str | None = None
    """Whose turn it is on the ladder."""


@dataclass(frozen=True)
class FamilyRow:
    """One person's finished games of three or more, over every saved evening and this one."""

    name: str
    games: int
    wins: int
    points: int


@dataclass(frozen=True)
class ShownExtra:
    """An extra that is on."""

    name: str
    """What ChooseExtra and DropExtra call it."""
    caption: Line
    """A few words that open no sentence, such as "best of three"."""


@dataclass(frozen=True)
class GameClock:
    """In whole seconds. Outside a game it is the next game's, and full."""

    total: int
    left: int
    running: bool


@dataclass(frozen=True)
class SeriesTally:
    best_of: int
    played: int
    wins: dict[str, int]
    champion: str | None = None
    can_win: tuple[str, ...] = ()
    """Whom one more win would make the champion."""


@dataclass(frozen=True)
class RoarGauge:
    player: str
    level: int
    """From 0 to 10: the needle while it is `listening`, and then the roar's level."""
    target: int | None = None
    """The ladder's rung."""
    listening: bool = False
    results: tuple[tuple[str, int], ...] = ()
    """The levels of this round so far, with their players."""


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
    seats: tuple[Player, ...] = ()
    """`table`, with nicknames. A player of the game who is not among them has left, and keeps their score."""
    entries: tuple[ListedEntry, ...] = ()
    """The whole game, in the order of play."""
    lesson: Lesson | None = None
    duelling: bool = False
    """The tie-break's countdown has been given, and the verdict has not been asked for yet."""
    family: tuple[FamilyRow, ...] = ()
    """The most wins first. It is filled once a game is over."""
    choices: Choices = Choices()  # noqa: RUF009 (it is frozen)
    own_cards: bool = False
    """The table turns its own action cards."""
    extras: tuple[ShownExtra, ...] = ()
    clock: GameClock | None = None
    series: SeriesTally | None = None
    twist: Line | None = None
    """The surprise that is on now."""
    head_starts: dict[str, int] = field(default_factory=dict)
    """Of the game on the table, whose scores include them, or else of the next one."""
    roar: RoarGauge | None = None
    themes: tuple[tuple[str, Line], ...] = ()
    """Those that can be chosen: what ChooseExtra calls each, and its name."""
    own_actions: tuple[str, ...] = ()
    """Those of the family's decks."""
    leaving: bool = False
    """The host is saying goodbye, and the program or the evening is about to end."""
