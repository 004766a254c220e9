"""The one view model: everything that the terminal and the page show, already in the table's words."""

from dataclasses import dataclass, replace
from math import log

from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import IN_GAME, Answer, Phase
from gm.messages.snapshot import FamilyRow, Lesson, ListedEntry, OpenQuestion, Snapshot
from gm.notices import Download
from gm.rules.events import COLOURS
from gm.rules.games import MAX_PLAYERS, DuoGame, PartyGame
from gm.ui import status_lines, tally
from gm.ui.buttons import Button, offer
from gm.ui.entry_rows import EntryRow, entry_row
from gm.ui.extra_buttons import offer_extras
from gm.ui.extras import Extras, shown_extras
from gm.ui.seat_rows import SeatRow, seat_rows

ENTRIES_SHOWN = 4
_QUIETEST = 0.001
_MICROPHONE = {True: "board.microphone_alive", False: "board.microphone_dead", None: "board.microphone_absent"}


@dataclass(frozen=True)
class LoopState:
    """What the loop knows and the dialogue does not. A device is None if there is none, else whether it works."""

    heard: str = ""
    said: str = ""
    level: float = 0.0
    """The RMS of the last 100 ms, from 0 to 1."""
    microphone: bool | None = None
    speaker: bool | None = None
    countdown: int | None = None
    """3, 2, 1, then 0 for the start itself."""
    notice: str = ""
    download: Download | None = None
    deafness: str = ""
    """Why the host cannot hear yet, and what to do meanwhile."""


@dataclass(frozen=True)
class ActionCard:
    colour: str
    name: str
    action: str


@dataclass(frozen=True)
class LessonSlide:
    topic: str
    text: str
    level: int | None
    player: str | None


@dataclass(frozen=True)
class View:
    phase: Phase
    phase_name: str
    headline: str
    leaving: bool
    cards: tuple[ActionCard, ...]
    own_cards: bool
    """Whether the table turns its own cards, and a screen may say what is on one."""
    players: tuple[tally.PlayerRow, ...]
    seats: tuple[SeatRow, ...]
    duo: bool
    piles: tuple[tally.PileRow, ...]
    """Empty until the game starts."""
    entries: tuple[EntryRow, ...]
    """The last few that stand, newest first."""
    log: tuple[EntryRow, ...]
    """The whole game in the order of play, with what was removed."""
    evening: tuple[tally.EveningRow, ...]
    family: tuple[FamilyRow, ...]
    lesson: LessonSlide | None
    extras: Extras
    voice_levels: str
    duel: tuple[str, ...]
    duelling: bool
    guess: str
    guessed: bool | None
    record: str
    question: str
    reason: str
    """Why the question is asked."""
    question_number: int | None
    answer: Answer | None
    """The kind of answer that the question takes."""
    hints: tuple[str, ...]
    buttons: tuple[Button, ...]
    takes_calls: bool
    """Whether a screen may send any two players and an outcome. Out of play, that is a missed call."""
    takes_names: bool
    """Whether a screen may seat somebody."""
    nickname_question: int | None
    """The open question's number, if a typed nickname answers it."""
    heard: str
    said: str
    aside: str
    """`said`, unless it is the question or the lesson, which are shown anyway."""
    microphone: bool | None
    microphone_text: str
    meter: float
    """The microphone's level as the ear judges it: -60 dB to 0 dB, from 0 to 1."""
    countdown: str
    notices: tuple[str, ...]
    download: status_lines.DownloadLine | None
    deafness: str

    def button(self, group: str, subject: str | None = None) -> Button | None:
        return next((b for b in self.buttons if b.group == group and subject in (None, b.subject)), None)


def build_view(snapshot: Snapshot, state: LoopState, book: Phrasebook) -> View:
    phase, question = snapshot.phase, snapshot.question
    game = snapshot.evening.game if phase in IN_GAME else None
    duo = isinstance(game, DuoGame)
    guess = game.guess if isinstance(game, DuoGame) else None
    latest = reversed(game.entries[-ENTRIES_SHOWN:]) if game else ()
    return View(
        phase=phase,
        phase_name=book.text(f"board.phase_{phase}"),
        headline=status_lines.headline(snapshot, game, book),
        leaving=snapshot.leaving,
        cards=_cards(snapshot.actions, book),
        own_cards=snapshot.own_cards and bool(snapshot.actions),
        players=tally.player_rows(snapshot, game),
        seats=seat_rows(snapshot, game, book),
        duo=duo,
        piles=tally.pile_rows(game, book) if game else (),
        entries=tuple(entry_row(ListedEntry(entry.number, entry.event), book) for entry in latest),
        log=tuple(entry_row(entry, book) for entry in snapshot.entries) if game else (),
        evening=tally.evening_rows(snapshot.evening.totals),
        family=snapshot.family,
        lesson=_slide(snapshot.lesson, book),
        extras=shown_extras(snapshot, book),
        voice_levels=status_lines.voice_levels(snapshot.choices, book),
        duel=snapshot.duel,
        duelling=snapshot.duelling,
        guess=status_lines.guess(guess, book),
        guessed=guess,
        record=book.text("board.record", count=str(snapshot.record)) if duo and snapshot.record else "",
        question=book.render(question.line) if question else "",
        reason=" ".join(map(book.render, question.reason)) if question else "",
        question_number=question.number if question else None,
        answer=question.answer if question else None,
        hints=() if state.deafness else tuple(map(book.render, snapshot.hints)),
        buttons=offer(snapshot, game, book) + offer_extras(snapshot, book),
        takes_calls=isinstance(game, PartyGame),
        takes_names=phase is not Phase.ASLEEP and len(snapshot.table) < MAX_PLAYERS,
        nickname_question=_nickname_question(question),
        heard=state.heard,
        said=state.said,
        aside=status_lines.aside(snapshot, state.said, book),
        microphone=state.microphone,
        microphone_text=book.text(_MICROPHONE[state.microphone]),
        meter=_meter(state),
        countdown=status_lines.countdown(state.countdown, book),
        notices=_notices(state, book),
        download=status_lines.download(state.download, book),
        deafness=state.deafness,
    )


def with_level(view: View, state: LoopState) -> View:
    """For a state in which only the microphone's level is new, as it is ten times a second."""
    return replace(view, meter=_meter(state))


def _nickname_question(question: OpenQuestion | None) -> int | None:
    """A plain "who plays?" has no choices, and any number of phones may answer it by seating somebody."""
    if question and question.answer is Answer.NEW_NAME and question.choices:
        return question.number
    return None


def _meter(state: LoopState) -> float:
    if state.microphone and state.level > _QUIETEST:
        return min(1.0, 1 - log(state.level, _QUIETEST))
    return 0.0


def _notices(state: LoopState, book: Phrasebook) -> tuple[str, ...]:
    devices = {"board.microphone_dead": state.microphone, "board.speaker_dead": state.speaker}
    faults = [book.text(key) for key, works in devices.items() if works is False]
    return tuple(filter(None, [state.notice, *faults]))


def _cards(actions: tuple[str, ...], book: Phrasebook) -> tuple[ActionCard, ...]:
    return tuple(
        ActionCard(colour, book.colour_name(colour).capitalize(), action or book.text("board.own_card"))
        for colour, action in zip(COLOURS, actions, strict=False)
    )


def _slide(lesson: Lesson | None, book: Phrasebook) -> LessonSlide | None:
    if not lesson:
        return None
    return LessonSlide(lesson.topic, " ".join(map(book.render, lesson.lines)), lesson.level, lesson.player)
