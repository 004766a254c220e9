"""What a finger can do right now. A screen can send only what is offered here, so a stale one can do no harm."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Colour, Command, Guess, Intent, Names, Swap, Undo, Unseat, Verdict, Veto
from gm.messages.snapshot import OpenQuestion, Snapshot
from gm.rules.events import COLOURS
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


@dataclass(frozen=True)
class Button:
    group: str
    """Where it is drawn: command, undo, card, unseat, answer, duel, verdict, guess or result."""
    subject: str
    """What it acts on: an entry's number, a colour, a name. With the group, this identifies the button."""
    label: str
    intent: Intent
    question: int | None = None


def offer(snapshot: Snapshot, game: Game | None, book: Phrasebook) -> tuple[Button, ...]:
    # While the host asks whether to teach at all, "next" would be a riddle.
    commands = () if snapshot.phase is Phase.TEACHING and snapshot.question else _COMMANDS.get(snapshot.phase, ())
    buttons = [_command(command, book) for command in commands]
    if snapshot.question:
        buttons += _answers(snapshot.question, book)
    buttons += _in_game(snapshot.phase, game, book) if game else _before_game(snapshot, book)
    return tuple(buttons)


def _command(command: Command, book: Phrasebook) -> Button:
    return Button("command", command, book.text(f"board.button_{command}"), command)


def _before_game(snapshot: Snapshot, book: Phrasebook) -> Iterator[Button]:
    if snapshot.phase is Phase.SEATING and len(snapshot.table) >= MIN_PLAYERS:
        yield Button("command", "seated", book.text("board.button_seated"), Command.READY)
    if snapshot.phase in (Phase.SEATING, Phase.READY):
        yield from (Button("unseat", name, book.text("board.button_unseat"), Unseat(name)) for name in snapshot.table)
    if snapshot.phase is Phase.READY and any(snapshot.actions):
        yield from (Button("card", colour, book.text("board.button_veto"), Veto(colour)) for colour in COLOURS)


def _in_game(phase: Phase, game: Game, book: Phrasebook) -> Iterator[Button]:
    if game.entries:
        last = game.entries[-1].number
        yield Button("undo", str(last), book.text("board.button_undo"), Undo(entry=last))
    if phase in (Phase.PLAYING, Phase.PAUSED):
        yield from (Button("card", colour, book.text("board.button_swap"), Swap(colour)) for colour in COLOURS)
    if phase is Phase.PLAYING and isinstance(game, DuoGame):
        yield from _duo(game, book)
    if phase is Phase.TIE and isinstance(game, PartyGame):
        for name in game.leaders:
            yield Button("verdict", name, book.text("board.button_verdict", player=name), Verdict((name,)))
        yield _command(Command.SHARE, book)
        yield Button("duel", "start", book.text("board.button_duel"), Command.READY)
        yield Button("duel", "veto", book.text("board.button_other_duel"), Veto())


def _duo(game: DuoGame, book: Phrasebook) -> Iterator[Button]:
    for subject, match in (("match", True), ("none", False)):
        yield Button("guess", subject, book.text(f"board.button_guess_{subject}"), Guess(match))
    if game.guess is not None:
        yield from (Button("result", o, book.text(f"board.outcome_{o}"), Call((), o)) for o in Outcome)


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
