"""The tutorial: short pieces that follow by themselves, and that can each be skipped."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

from gm.dialogue.start import tokens_line
from gm.dialogue.table import Table
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command, Guess, Intent, NoMatch
from gm.messages.line import Line, line
from gm.rules.outcome import VALUES

BREATH_SECONDS, RUNG_SECONDS, PRACTICE_SECONDS = 1.5, 2.0, 20.0


@dataclass(frozen=True)
class _Piece:
    lines: tuple[Line, ...]
    pause: float | None = BREATH_SECONDS
    """None waits for the table, which has something to do."""
    topic: str = ""


def _lesson(names: tuple[str, ...]) -> list[_Piece]:
    duo = len(names) == 2
    rungs = [
        _Piece(
            (line("teach.top_rung" if level == VALUES[-1] else "teach.rung", name=name, level=level),),
            RUNG_SECONDS,
            "ladder",
        )
        for level, name in zip(VALUES, cycle(names))
    ]
    scoring = ("teach.duo_guess", "teach.duo_score") if duo else ("teach.offer", "teach.score")
    practice = line("teach.duo_practice" if duo else "teach.practice", names=names[:2])
    return [
        _Piece((line("teach.opening"), tokens_line(len(names)), line("teach.cards")), None),
        _Piece((line("teach.level"),)),
        _Piece((line("teach.ladder"),), 0.5, "ladder"),
        *rungs,
        *(_Piece((line(key),)) for key in (*scoring, "teach.swap")),
        _Piece((practice,), PRACTICE_SECONDS, "practice"),
    ]


class Teaching:
    def __init__(self, table: Table, done: Callable[..., None]) -> None:
        self._table, self._floor, self._done = table, table.floor, done
        self._pieces: list[_Piece] = []

    def offer(self, *opening: Line) -> None:
        self._table.phase, self._pieces = Phase.TEACHING, []
        self._floor.confirm(*opening, line("teach.offer_rules"), yes=self.begin, no=self._skip, lapses=False)

    @property
    def offering(self) -> bool:
        return not self._pieces

    def begin(self) -> None:
        self._floor.hush()
        self._table.phase, self._pieces = Phase.TEACHING, _lesson(self._table.names)
        self._say()

    def handle(self, intent: Intent) -> None:
        if intent is Command.SKIP or (self.offering and intent is Command.NEXT):
            self._skip()
        elif self.offering:
            return
        elif intent in (Command.NEXT, Command.READY, Command.RESUME) or (
            intent in (Command.YES, Command.OKAY) and self._pieces[0].pause is None
        ):
            self._floor.hush()
            topic = self._pieces[0].topic
            while topic and self._pieces[1:] and self._pieces[1].topic == topic:
                del self._pieces[0]
            self._next()
        elif intent is Command.PAUSE:
            self._floor.hush()
            self._pieces.insert(0, _Piece((line("teach.paused"),), None))
            self._say()
        elif self._pieces[0].topic == "practice" and isinstance(intent, Call | Guess | NoMatch):
            self._practise(intent)

    def repeat(self) -> None:
        self._floor.hush()
        self._say()

    def _practise(self, intent: Call | Guess | NoMatch) -> None:
        if not isinstance(intent, Call):
            self._finish(line("teach.duo_practised"))
        elif len(intent.players) == 2:
            self._finish(line(f"play.{intent.outcome}_brief", names=intent.players), line("teach.practised"))
        else:
            self._floor.say(line("teach.duo_practice_again" if len(self._table.seats) == 2 else "teach.practice_again"))
            self._floor.cancel("next")

    def _say(self) -> None:
        piece = self._pieces[0]
        self._floor.say(*piece.lines)
        if piece.pause is None:
            return
        if not self._table.setup.turn_based:
            self._floor.then(self._next, piece.pause)
        elif piece.topic == "ladder":
            self._floor.go_on(self._next, piece.pause)
        elif not piece.topic:
            self._floor.say(line("teach.your_turn"))

    def _next(self) -> None:
        del self._pieces[0]
        if self._pieces:
            self._say()
        else:
            self._finish()

    def _skip(self) -> None:
        self._floor.hush()
        self._table.taught = True
        self._done(tokens_line(len(self._table.seats)))

    def _finish(self, *opening: Line) -> None:
        self._floor.hush()
        self._table.taught = True
        self._done(*opening, line("teach.closing"))
