"""Teaches the lesson: its pieces follow by themselves, and each can be skipped, repeated or put another way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gm.dialogue.core.describing import tokens_line
from gm.dialogue.core.gauge import Gauge
from gm.dialogue.core.names import table_in_order
from gm.dialogue.core.phases import FINISHED, Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Cancel, Do, Happened, Later, Say, Steps, Timer, confirm, refuse, say
from gm.dialogue.questions.helping import duo_suffix
from gm.dialogue.teaching.lesson import LessonPiece, lesson_for, level_line, piece
from gm.dialogue.teaching.tips import Tips
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command, Guess, NoMatch, Query
from gm.messages.line import Line, line
from gm.messages.snapshot import Lesson, LessonTopic, Snapshot
from gm.messages.topics import Topic

_DIFFER_FOR_TWO = (LessonTopic.TOKENS, LessonTopic.OFFER, LessonTopic.OUTCOMES, LessonTopic.PRACTICE)


class Teaching(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._pieces: list[LessonPiece] = []  # what is left of the lesson; nothing while it is only on offer
        self._gauge = Gauge(current)

    def meet(self, subjects: Sequence[Handlers]) -> None:
        self._tips = next(subject for subject in subjects if isinstance(subject, Tips))

    @property
    def lesson(self) -> Lesson | None:
        return self._pieces[0].shown if self._pieces else None

    def shown(self, snapshot: Snapshot) -> Snapshot:
        if snapshot.phase is not Phase.TEACHING:
            return snapshot
        on_a_rung = self.lesson and self.lesson.player
        return replace(snapshot, lesson=self.lesson, roar=self._gauge.shown if on_a_rung else None)

    @after(Trigger.NEWCOMERS_SEATED)
    def offer(self, *opening: Line) -> Steps:
        self._pieces = []
        question = line("teach.offer_rules")
        yield confirm(*opening, question, yes=self.begin, no=lambda: self.skip(Command.NO), lapses=False)

    @handles(Command.TEACH, during=(Phase.TEACHING, Phase.READY, *FINISHED))
    def teach(self, _: Command) -> Steps:
        if table_in_order(self.state):
            yield Happened(Trigger.RULES_WANTED)
        else:
            yield refuse(line("host.names_first"))

    @after(Trigger.RULES_WANTED)
    def begin(self) -> Steps:
        self._pieces = lesson_for(self.state.seated)
        self._tips.lesson_begun = True
        yield Do.HUSH
        yield from self._say()

    @handles(Command.SKIP, during=[Phase.TEACHING])
    def skip(self, _: Command) -> Steps:
        return self._leave(tokens_line(len(self.state.seats)))

    @handles(Command.NEXT, Command.READY, Command.RESUME, during=[Phase.TEACHING])
    def go_on(self, command: Command) -> Steps:
        if self._pieces:
            yield Do.HUSH
            if self._pieces[0].shown.topic is LessonTopic.LADDER and self._pieces[0].pause is not None:
                self._pieces[1:] = [left for left in self._pieces[1:] if left.shown.topic is not LessonTopic.LADDER]
            yield from self._next()
        elif command is Command.NEXT:
            yield from self.skip(command)
        elif command is Command.READY:
            yield Do.CLOSE_QUESTION
            yield Happened(Trigger.HURRIED, [tokens_line(len(self.state.seats)), line("play.countdown")])

    @handles(Command.YES, Command.OKAY, during=[Phase.TEACHING])
    def done(self, _: Command) -> Steps:
        if self._pieces and self._pieces[0].pause is None:
            yield from self.go_on(Command.NEXT)

    @handles(Command.PAUSE, during=[Phase.TEACHING])
    def pause(self, _: Command) -> Steps:
        if self.lesson:
            waiting = piece(self.lesson.topic, line("teach.paused"), pause=None)
            if self._pieces[0] != waiting:
                self._pieces.insert(0, waiting)
            yield Do.HUSH
            yield from self._say()

    @handles(Command.REPEAT, during=[Phase.TEACHING])
    def repeat(self, _: Command) -> Steps:
        if self._pieces:
            yield Do.HUSH
            yield from self._say()
        else:
            yield Do.REPEAT

    @handles(Topic.EXAMPLE, Topic.SIMPLER, during=[Phase.TEACHING])
    def another_way(self, query: Query) -> Steps:
        """The lesson then waits, since whoever asked may need to think."""
        topic = self.lesson.topic if self.lesson else LessonTopic.LEVEL
        kind = "example" if query.topic == Topic.EXAMPLE else "simple"
        suffix = duo_suffix(self.state) if topic in _DIFFER_FOR_TWO else ""
        said = line(f"teach.{kind}_{topic}{suffix}", names=self.state.seated[:2])
        if not self._pieces:
            yield say(said)
            yield Do.REPEAT_QUESTION
            return
        yield Do.HUSH
        waits = [] if topic is LessonTopic.PRACTICE else [line("teach.your_turn")]
        self._pieces[0] = piece(topic, said, *waits, pause=None)
        yield from self._say()

    @handles(Call, Guess, NoMatch, during=[Phase.TEACHING])
    def practise(self, intent: Call | Guess | NoMatch) -> Steps:
        if not self.lesson or self.lesson.topic is not LessonTopic.PRACTICE:
            return
        if not isinstance(intent, Call):
            yield from self._finish(line("teach.duo_practised"))
        elif len(intent.players) == 2:
            yield from self._finish(line(f"play.{intent.outcome}", names=intent.players), line("teach.practised"))
        else:
            yield say(line("teach.duo_practice_again" if len(self.state.seats) == 2 else "teach.practice_again"))
            yield Cancel(Timer.NEXT)

    def _say(self) -> Steps:
        shown, pause = self._pieces[0].shown, self._pieces[0].pause
        yield Say(shown.lines)
        if pause is None:
            return
        if shown.player and self._gauge.hears:
            yield from self._gauge.measure(shown.player, shown.level, self._measured)
        elif not self.state.setup.turn_based:
            self._gauge.fit_to_room()
            yield Later(self._next, pause, patient=True)
        elif shown.topic is LessonTopic.PRACTICE:
            return
        elif shown.topic in (LessonTopic.TOKENS, LessonTopic.LADDER) or self._pieces[1].shown.topic is shown.topic:
            yield Later(self._next)
        else:
            yield say(line("teach.your_turn"))

    def _measured(self, loudness: float | None) -> Steps:
        """A T-Rex that only moves is as good, so silence gets no comment."""
        if loudness is not None and self.state.talkative and (level := self._gauge.level(loudness)):
            yield Say([level_line(level, self._pieces[0].shown.level)], repeat=())
        yield Later(self._next)

    def _next(self) -> Steps:
        del self._pieces[0]
        return self._say() if self._pieces else self._finish()

    def _finish(self, *opening: Line) -> Steps:
        return self._leave(*opening, line("teach.closing"))

    def _leave(self, *opening: Line) -> Steps:
        yield Do.HUSH
        yield Do.MARK_TAUGHT
        yield Happened(Trigger.TABLE_READY, opening)
