"""The one view model: everything that the terminal and the page show, already in the table's words."""

from dataclasses import dataclass
from math import log

from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Answer, Phase
from gm.messages.snapshot import Snapshot
from gm.rules.events import COLOURS
from gm.rules.games import DUO_TOKENS, MAX_PLAYERS, DuoGame, Game, PartyGame
from gm.ui import tally
from gm.ui.buttons import Button, offer

ENTRIES_SHOWN = 4
_BEFORE_GAME = (Phase.ASLEEP, Phase.SEATING, Phase.TEACHING, Phase.READY)
_QUIETEST = 0.001


@dataclass(frozen=True)
class Senses:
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


@dataclass(frozen=True)
class Card:
    colour: str
    name: str
    action: str


@dataclass(frozen=True)
class View:
    phase: Phase
    phase_name: str
    headline: str
    cards: tuple[Card, ...]
    players: tuple[tally.Standing, ...]
    duo: bool
    piles: tuple[tally.Pile, ...]
    """Empty until the game starts."""
    entries: tuple[tally.EntryRow, ...]
    """The last few, newest first."""
    evening: tuple[tally.EveningRow, ...]
    duel: tuple[str, ...]
    guess: str
    record: str
    question: str
    hints: tuple[str, ...]
    buttons: tuple[Button, ...]
    takes_calls: bool
    """Whether a screen may send any two players and an outcome."""
    takes_names: bool
    """Whether a screen may seat somebody."""
    nickname_question: int | None
    """The open question's number, if a typed nickname answers it."""
    heard: str
    said: str
    microphone: bool | None
    microphone_text: str
    meter: float
    """The microphone's level as the ear judges it: -60 dB to 0 dB, from 0 to 1."""
    countdown: str
    notices: tuple[str, ...]

    def button(self, group: str, subject: str | None = None) -> Button | None:
        return next((b for b in self.buttons if b.group == group and subject in (None, b.subject)), None)


def build_view(snapshot: Snapshot, senses: Senses, book: Phrasebook) -> View:
    phase, question = snapshot.phase, snapshot.question
    game = None if phase in _BEFORE_GAME else snapshot.evening.game
    # A plain "who plays?" has no choices, and any number of phones may answer it by seating somebody.
    asks_nickname = question and question.answer is Answer.NEW_NAME and question.choices
    has_room = phase in (Phase.SEATING, Phase.READY) and len(snapshot.table) < MAX_PLAYERS
    duo = isinstance(game, DuoGame)
    return View(
        phase=phase,
        phase_name=book.text(f"board.phase_{phase}"),
        headline=_headline(phase, game, book),
        cards=_cards(snapshot.actions, book),
        players=tally.standings(game) if game else tuple(map(tally.Standing, snapshot.table)),
        duo=duo,
        piles=tally.token_piles(game, book) if game else (),
        entries=tuple(tally.entry_row(e, book) for e in reversed(game.entries[-ENTRIES_SHOWN:])) if game else (),
        evening=tally.evening_table(snapshot.evening.games),
        duel=snapshot.duel,
        guess=_guess(game, book),
        record=book.text("board.record", count=str(snapshot.record)) if duo and snapshot.record else "",
        question=book.render(question.line) if question else "",
        hints=tuple(map(book.render, snapshot.hints)),
        buttons=offer(snapshot, game, book),
        takes_calls=phase is Phase.PLAYING and isinstance(game, PartyGame),
        takes_names=has_room,
        nickname_question=question.number if question and asks_nickname else None,
        heard=senses.heard,
        said=senses.said,
        microphone=senses.microphone,
        microphone_text=book.text(_MICROPHONE[senses.microphone]),
        meter=_meter(senses.level) if senses.microphone else 0.0,
        countdown=book.text("board.go") if senses.countdown == 0 else str(senses.countdown or ""),
        notices=_notices(senses, book),
    )


_MICROPHONE = {True: "board.microphone_alive", False: "board.microphone_dead", None: "board.microphone_absent"}


def _meter(level: float) -> float:
    return min(1.0, 1 - log(level, _QUIETEST)) if level > _QUIETEST else 0.0


def _notices(senses: Senses, book: Phrasebook) -> tuple[str, ...]:
    devices = {"board.microphone_dead": senses.microphone, "board.speaker_dead": senses.speaker}
    faults = [book.text(key) for key, works in devices.items() if works is False]
    return tuple(filter(None, [senses.notice, *faults]))


def _cards(actions: tuple[str, ...], book: Phrasebook) -> tuple[Card, ...]:
    return tuple(
        Card(colour, book.colour_name(colour).capitalize(), action or book.text("board.own_card"))
        for colour, action in zip(COLOURS, actions, strict=False)
    )


def _guess(game: Game | None, book: Phrasebook) -> str:
    if not isinstance(game, DuoGame) or game.guess is None:
        return ""
    return book.text("board.guess_match" if game.guess else "board.guess_none")


def _headline(phase: Phase, game: Game | None, book: Phrasebook) -> str:
    if phase in (Phase.WON, Phase.LOST):
        if isinstance(game, DuoGame):
            return book.text(f"board.headline_duo_{phase}", lid=str(game.lid), total=str(DUO_TOKENS))
        return tally.announce(game.winners, book) if game and game.winners else ""
    if phase is Phase.TIE:
        return book.text("board.headline_tie", players=game.leaders) if isinstance(game, PartyGame) else ""
    return "" if phase is Phase.PLAYING else book.text(f"board.headline_{phase}")
