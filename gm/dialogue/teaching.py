"""The tutorial: short pieces that follow by themselves, and that can each be skipped."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

from gm.dialogue.describing import tokens_line
from gm.dialogue.names import table_in_order
from gm.dialogue.phases import FINISHED, Trigger
from gm.dialogue.routing import Handlers, after, handles
from gm.dialogue.state import State
from gm.dialogue.steps import Cancel, Do, Happened, Later, Steps, Timer, confirm, say
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command, Guess, NoMatch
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


class Teaching(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._pieces: list[_Piece] = []  # what is left of the lesson; nothing while it is only on offer

    @after(Trigger.NEWCOMERS_SEATED)
    def offer(self, *opening: Line) -> Steps:
        self._pieces = []
        yield confirm(*opening, line("teach.offer_rules"), yes=self.begin, no=self._skip, lapses=False)

    @handles(Command.TEACH, during=(Phase.TEACHING, Phase.READY, *FINISHED))
    def teach(self, _: Command) -> Steps:
        if table_in_order(self.state):
            yield Happened(Trigger.RULES_WANTED)
        else:
            yield say(line("host.names_first"))

    @after(Trigger.RULES_WANTED)
    def begin(self) -> Steps:
        self._pieces = _lesson(self.state.seated)
        yield Do.HUSH
        yield from self._say()

    @handles(Command.SKIP, during=[Phase.TEACHING])
    def skip(self, _: Command) -> Steps:
        return self._skip()

    @handles(Command.NEXT, Command.READY, Command.RESUME, during=[Phase.TEACHING])
    def go_on(self, command: Command) -> Steps:
        if self._pieces:
            yield Do.HUSH
            topic = self._pieces[0].topic
            while topic and self._pieces[1:] and self._pieces[1].topic == topic:
                del self._pieces[0]
            yield from self._next()
        elif command is Command.NEXT:
            yield from self._skip()
        elif command is Command.READY:
            yield Do.CLOSE_QUESTION
            yield Happened(Trigger.HURRIED, [tokens_line(len(self.state.seats)), line("play.countdown")])

    @handles(Command.YES, Command.OKAY, during=[Phase.TEACHING])
    def done(self, _: Command) -> Steps:
        if self._pieces and self._pieces[0].pause is None:
            yield from self.go_on(Command.NEXT)

    @handles(Command.PAUSE, during=[Phase.TEACHING])
    def pause(self, _: Command) -> Steps:
        if self._pieces:
            self._pieces.insert(0, _Piece((line("teach.paused"),), None))
            yield Do.HUSH
            yield from self._say()

    @handles(Command.REPEAT, during=[Phase.TEACHING])
    def repeat(self, _: Command) -> Steps:
        if self._pieces:
            yield Do.HUSH
            yield from self._say()
        else:
            yield Do.REPEAT

    @handles(Call, Guess, NoMatch, during=[Phase.TEACHING])
    def practise(self, intent: Call | Guess | NoMatch) -> Steps:
        if self._pieces and self._pieces[0].topic == "practice":
            yield from self._practise(intent)

    def _practise(self, intent: Call | Guess | NoMatch) -> Steps:
        if not isinstance(intent, Call):
            yield from self._finish(line("teach.duo_practised"))
        elif len(intent.players) == 2:
            yield from self._finish(line(f"play.{intent.outcome}_brief", names=intent.players), line("teach.practised"))
        else:
            yield say(line("teach.duo_practice_again" if len(self.state.seats) == 2 else "teach.practice_again"))
            yield Cancel(Timer.NEXT)

    def _say(self) -> Steps:
        piece = self._pieces[0]
        yield say(*piece.lines)
        if piece.pause is None:
            return
        if not self.state.setup.turn_based:
            yield Later(self._next, piece.pause)
        elif piece.topic == "ladder":
            yield Later(self._next)
        elif not piece.topic:
            yield say(line("teach.your_turn"))

    def _next(self) -> Steps:
        del self._pieces[0]
        if self._pieces:
            yield from self._say()
        else:
            yield from self._finish()

    def _skip(self) -> Steps:
        yield Do.HUSH
        yield Do.MARK_TAUGHT
        yield Happened(Trigger.TABLE_READY, [tokens_line(len(self.state.seats))])

    def _finish(self, *opening: Line) -> Steps:
        yield Do.HUSH
        yield Do.MARK_TAUGHT
        yield Happened(Trigger.TABLE_READY, [*opening, line("teach.closing")])
