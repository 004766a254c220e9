"""What a finger can do right now. A screen can send only what is offered here, so a stale one can do no harm."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from gm.language.phrasebook import Phrasebook
from gm.messages.actions import ActionSet
from gm.messages.expectation import Phase
from gm.messages.intents import (
    Call,
    Colour,
    Command,
    Guess,
    Intent,
    Names,
    PartSeat,
    Redo,
    Remove,
    Seat,
    Swap,
    Undo,
    Unseat,
    Verdict,
    Veto,
)
from gm.messages.snapshot import ListedEntry, OpenQuestion, Snapshot
from gm.rules.events import COLOURS, Player
from gm.rules.games import MIN_PLAYERS, DuoGame, Game, PartyGame
from gm.rules.outcome import Outcome

Submit = Callable[[Intent, int | None], None]
"""Hands the host an intent, and the number of the question that it answers. Thread-safe, and never blocks."""

_COMMANDS = {
    Phase.ASLEEP: (Command.WAKE,),
    Phase.TEACHING: (Command.NEXT, Command.SKIP),
    Phase.READY: (Command.READY, Command.NEW_TABLE),
    Phase.PLAYING: (Command.PAUSE,),
    Phase.PAUSED: (Command.RESUME,),
    Phase.WON: (Command.REMATCH, Command.NEW_TABLE),
    Phase.LOST: (Command.REMATCH, Command.NEW_TABLE),
}
MENU = {
    "game": (Command.END_NOW, Command.RESTART, Command.TEACH, Command.REPEAT, Command.NEW_TABLE, Command.QUIT),
    "voice": (Command.TALK_LESS, Command.TALK_MORE, Command.SOFTER, Command.LOUDER, Command.SLOWER, Command.FASTER),
    "actions": (Command.HOST_CARDS, Command.OWN_CARDS, Command.SEATED_SET, Command.QUIET_SET, Command.FULL_SET),
}
"""The commands that are seldom needed, by heading."""
_HOST_ASKS_FIRST = (Phase.PLAYING, Phase.PAUSED, Phase.STOPPING, Phase.TIE)
_ONLY_IN = {
    Command.END_NOW: (Phase.PLAYING, Phase.PAUSED),
    Command.RESTART: (Phase.PLAYING, Phase.PAUSED, Phase.TIE),
}


@dataclass(frozen=True)
class Button:
    group: str
    """Where it is drawn: command, menu, undo, remove, restore, card, unseat, reseat, part, answer, duel, verdict,
    guess, result, or one of `extra_buttons.py`."""
    subject: str
    """What it acts on: an entry's number, a colour, a name. With the group, this identifies the button."""
    label: str
    intent: Intent
    question: int | None = None
    about: str = ""
    """What it would replace or skip. Once that has changed, a second tap means something else."""
    warning: str = ""
    """What a screen must have confirmed first, because the host will not ask."""
    on: bool | None = None
    """For a choice: whether it holds now."""


def offer(snapshot: Snapshot, game: Game | None, book: Phrasebook) -> tuple[Button, ...]:
    if snapshot.leaving:
        return ()
    buttons = [*_commands(snapshot, book)]
    if snapshot.phase is Phase.ASLEEP:
        return tuple(buttons)
    if snapshot.question:
        buttons += _answers(snapshot.question, book)
    if game:
        buttons += _in_game(snapshot, game, book)
        buttons += _entries(snapshot.entries, book)
    else:
        buttons += _before_game(snapshot, book)
    buttons += [*_seats(snapshot.table, game, book), *_partings(snapshot.seats, book), *_menu(snapshot, book)]
    return tuple(_with_warning(button, snapshot.phase, book) for button in buttons)


def _with_warning(button: Button, phase: Phase, book: Phrasebook) -> Button:
    if button.intent is Command.NEW_TABLE and phase not in _HOST_ASKS_FIRST:
        return replace(button, warning=book.text("board.warning_new_table"))
    return button


def _command(command: Command, book: Phrasebook, group: str = "command") -> Button:
    return Button(group, command, book.text(f"board.button_{command}"), command)


def _commands(snapshot: Snapshot, book: Phrasebook) -> Iterator[Button]:
    if snapshot.phase is Phase.TEACHING and snapshot.question:
        return  # while the host asks whether to teach at all, "next" would be a riddle
    for command in _COMMANDS.get(snapshot.phase, ()):
        button = _command(command, book)
        if command is Command.NEXT and snapshot.lesson:
            button = replace(button, about=" ".join(line.key for line in snapshot.lesson.lines))
        yield button


def _menu(snapshot: Snapshot, book: Phrasebook) -> Iterator[Button]:
    choices, actions = snapshot.choices, ActionSet(snapshot.choices.actions)
    holds = {
        Command.TALK_LESS: choices.talk == "less",
        Command.TALK_MORE: choices.talk == "more",
        Command.HOST_CARDS: not snapshot.own_cards,
        Command.OWN_CARDS: snapshot.own_cards,
        Command.SEATED_SET: actions.holds(ActionSet.SEATED),
        Command.QUIET_SET: actions.holds(ActionSet.QUIET),
        Command.FULL_SET: actions is ActionSet.ALL,
    }
    for commands in MENU.values():
        for command in commands:
            if command not in _ONLY_IN or snapshot.phase in _ONLY_IN[command]:
                yield replace(_command(command, book, "menu"), on=holds.get(command))


def _seats(table: Sequence[str], game: Game | None, book: Phrasebook) -> Iterator[Button]:
    for name in table:
        yield Button("unseat", name, book.text("board.button_unseat"), Unseat(name))
    for name in game.players if game else ():
        if name not in table:
            yield Button("reseat", name, book.text("board.button_reseat"), Seat((name,)))


def _partings(seats: Sequence[Player], book: Phrasebook) -> Iterator[Button]:
    for seat in seats:
        for name in seat.partners:
            yield Button("part", name, book.text("board.button_part", name=name), PartSeat(name))


def _before_game(snapshot: Snapshot, book: Phrasebook) -> Iterator[Button]:
    if snapshot.phase is Phase.SEATING and len(snapshot.table) >= MIN_PLAYERS:
        yield Button("command", "seated", book.text("board.button_seated"), Command.READY)
    if snapshot.phase is Phase.READY and any(snapshot.actions) and not snapshot.own_cards:
        for colour, action in zip(COLOURS, snapshot.actions, strict=True):
            yield Button("card", colour, book.text("board.button_veto"), Veto(colour), about=action)


def _in_game(snapshot: Snapshot, game: Game, book: Phrasebook) -> Iterator[Button]:
    phase = snapshot.phase
    # After a guess, the last round is not what "undo" means to the players.
    guessed = isinstance(game, DuoGame) and game.guess is not None and not game.over
    if game.entries and not guessed:
        last = game.entries[-1].number
        yield Button("undo", str(last), book.text("board.button_undo"), Undo(entry=last))
    if phase in (Phase.PLAYING, Phase.PAUSED):
        for colour, action in game.actions.items():
            yield Button("card", colour, book.text("board.button_swap"), Swap(colour), about=action)
    if phase is Phase.PLAYING and isinstance(game, DuoGame):
        yield from _duo(game, book)
    if phase is Phase.TIE and isinstance(game, PartyGame):
        for name in game.leaders:
            yield Button("verdict", name, book.text("board.button_verdict", player=name), Verdict((name,)))
        yield _command(Command.SHARE, book)
        if not snapshot.duelling:
            yield Button("duel", "start", book.text("board.button_duel"), Command.READY)
        yield Button("duel", "veto", book.text("board.button_other_duel"), Veto(), about=" ".join(snapshot.duel))


def _entries(entries: Sequence[ListedEntry], book: Phrasebook) -> Iterator[Button]:
    remove, restore = book.text("board.button_undo"), book.text("board.button_restore")
    for entry in entries:
        if entry.removed:
            yield Button("restore", str(entry.number), restore, Redo(entry=entry.number))
        else:
            yield Button("remove", str(entry.number), remove, Remove(entry.number))


def _duo(game: DuoGame, book: Phrasebook) -> Iterator[Button]:
    for subject, match in (("match", True), ("none", False)):
        yield Button("guess", subject, book.text(f"board.button_guess_{subject}"), Guess(match))
    if game.guess is not None:
        for outcome in Outcome:
            label = book.text(f"board.outcome_{outcome}")
            yield Button("result", outcome, label, Call((), outcome), about=str(game.guess))


def _answers(question: OpenQuestion, book: Phrasebook) -> Iterator[Button]:
    for place, choice in enumerate(question.choices):
        yield Button("answer", f"{question.number}.{place}", _answer_label(choice, book), choice, question.number)


def _answer_label(choice: Intent, book: Phrasebook) -> str:
    match choice:
        case Names(players):
            return book.text("board.pair", players=players)
        case Call(outcome=outcome):
            return book.text(f"board.outcome_{outcome}")
        case Colour(colour):
            return book.colour_name(colour).capitalize()
    return book.text(f"board.button_{choice}")
