"""A game from the countdown to the moment a pile empties: routes its moves, pauses it and stops it."""

from gm.dialogue.calls import Calls
from gm.dialogue.duo import Duo
from gm.dialogue.finale import Finale
from gm.dialogue.swaps import Swaps
from gm.dialogue.table import Table
from gm.dialogue.undo import Undoer
from gm.messages.expectation import Phase, result_of
from gm.messages.intents import (
    BadValue,
    Call,
    Command,
    Correct,
    Guess,
    Intent,
    Names,
    NoMatch,
    Swap,
    Undo,
    Verdict,
    Veto,
)
from gm.messages.line import Line, Priority, as_is, line
from gm.rules.events import Paused, Resumed
from gm.rules.games import DuoGame
from gm.rules.ledger import Refusal
from gm.rules.outcome import Outcome

CORRECTION_SECONDS = 5.0  # between "stop" and the ranking
LOW_BENE, LOW_MALE = 4, 2  # what one call can take
RUNNING = (Phase.PLAYING, Phase.PAUSED)


class Play:
    def __init__(self, table: Table, swaps: Swaps, finale: Finale) -> None:
        self._table, self._floor, self._swaps, self._finale = table, table.floor, swaps, finale
        self._calls = Calls(table, self._settled, self._refused)
        self._duo = Duo(table, self._settled, self._refused)
        self._undoer = Undoer(table, self._settled)
        self._said_once: set[object] = set()

    def handle(self, intent: Intent) -> None:
        phase = self._table.phase
        match intent:
            case Undo(players, Outcome() as outcome) if len(players) == 2 and not self._undoer.finds(intent):
                self.handle(Correct(outcome, players))  # "undo", and then the call as it should have been
            case Undo():
                self._undoer.undo(intent)
            case Verdict(players):
                self._finale.overrule(players)
            case Swap(colour) if phase in RUNNING:
                self._swaps.swap(colour)
            case Veto(colour) if phase in RUNNING:
                self._swaps.veto(colour)
            case BadValue() if phase is Phase.PLAYING:
                self._floor.say(line("play.bad_value"))
            case Command.PAUSE | Command.RESHUFFLE if phase is Phase.PLAYING:
                self._pause(intent)
            case Command.RESUME | Command.READY | Command.NEXT if phase is Phase.PAUSED:
                self.carry_on()
            case _ if isinstance(self._table.game, DuoGame):
                self._duo_move(intent)
            case Call():
                self._calls.call(intent)
            case Names():
                self._calls.names(intent)
            case Correct():
                self._calls.correct(intent)

    def _duo_move(self, intent: Intent) -> None:
        match intent:
            case Guess(match):
                self._duo.guess(match)
            case NoMatch():
                self._duo.no_match()
            case Call():
                self._duo.result(intent)
            case Correct(outcome) if outcome:
                self._duo.correct(outcome)

    def _pause(self, why: Command) -> None:
        self._table.record(Paused())
        self._table.phase = Phase.PAUSED
        self._floor.close_question()
        self._floor.cancel("recital")
        self._said_once.discard(Refusal.PAUSED)
        self._floor.say(line("play.reshuffle" if why is Command.RESHUFFLE else "play.paused"))

    def carry_on(self, *opening: Line) -> None:
        """Repeats the actions and counts back in. Calls count at once."""
        self._table.record(Resumed())
        self._table.phase = Phase.PLAYING
        game = self._table.game
        closing = [line("play.countdown")]
        if isinstance(game, DuoGame) and game.guess is not None:
            closing.insert(0, line("duo.guess_stands", guess=line("duo.said_match" if game.guess else "duo.said_none")))
        self._floor.say(*(opening or [line("play.resumed")]))
        self._floor.recite([*self._table.action_recital(), *map(as_is, closing)])

    def _refused(self, refusal: Refusal) -> None:
        if refusal in (Refusal.PAUSED, Refusal.OVER) and self._first_time(refusal):
            self._floor.say(line(f"play.refused_{refusal}"))

    def _first_time(self, what: object) -> bool:
        first = what not in self._said_once
        self._said_once.add(what)
        return first

    def _settled(
        self, confirmation: Line, brief: Line | None = None, comment: Line | None = None, joke: Line | None = None
    ) -> None:
        """Confirms a change to the ledger, and follows the game into or out of its end."""
        table, was_running = self._table, self._table.phase in RUNNING
        if table.phase is Phase.WON and self._finale.reopens(confirmation):
            return
        if table.game.over:
            self._stop(confirmation, was_running)
            return
        table.phase = result_of(table.game)
        if not was_running:
            self._floor.hush()
            self._floor.say(confirmation, line("play.not_over"))
            return
        self._floor.say(confirmation, *filter(None, [comment]), brief=brief)
        if warning := self._warning():
            self._floor.say(warning, priority=Priority.COMMENTARY)
        elif joke:
            self._floor.say(joke, priority=Priority.COMMENTARY, droppable=True)

    def _warning(self) -> Line | None:
        game = self._table.game
        low = "bene" if game.bene <= LOW_BENE else "male" if 0 < game.male <= LOW_MALE else None
        if not low or isinstance(game, DuoGame) or not self._first_time(len(self._table.evening.games)):
            return None
        return line(f"play.low_{low}", left=game.bene if low == "bene" else game.male)

    def _stop(self, confirmation: Line, was_running: bool) -> None:
        table = self._table
        if table.phase is not Phase.STOPPING:
            self._floor.hush()
        self._said_once.discard(Refusal.OVER)
        table.phase = Phase.STOPPING
        lost = result_of(table.game) is Phase.LOST  # already confirmed, so there is nothing to wait for
        stop = [line("play.stop")] if was_running and not lost else []
        self._floor.say(*stop, confirmation, priority=Priority.END, interrupts=was_running)
        self._floor.go_on(self._rank, 0.0 if lost else CORRECTION_SECONDS)

    def _rank(self) -> None:
        if self._floor.question:
            self._floor.then(self._rank, 1.0)
        else:
            self._finale.begin()
