"""When the host is spoken to it always answers, and after a long silence it speaks first."""

from collections.abc import Callable

from gm.dialogue.core.preferences import Talk
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Cancel, Do, Later, Say, Steps, Timer, listen, say
from gm.dialogue.questions.helping import quoted, what_now
from gm.dialogue.questions.hints import hints
from gm.messages.effects import Asked
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Remark
from gm.messages.line import Line, Priority, line

QUESTION_SILENCE_SECONDS = 20.0
SILENCE_SECONDS = {Phase.TEACHING: 45.0, Phase.READY: 45.0, Phase.PLAYING: 120.0, Phase.PAUSED: 300.0, Phase.TIE: 40.0}
MAX_NUDGES = 2
HINTS_OFFERED = 3


class Attention(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._missed_question: int | None = None

    @handles(Remark.ADDRESSED)
    def called(self, _: Remark) -> Steps:
        yield say(line("attention.listening"))
        yield Do.REPEAT_QUESTION
        yield listen()

    @handles(Remark.ENGLISH)
    def english(self, _: Remark) -> Steps:
        yield say(line("attention.english"))

    @handles(Remark.HALF_HEARD, during=[Phase.PLAYING, Phase.STOPPING, Phase.TEACHING])
    def half_heard(self, _: Remark) -> Steps:
        again = line("play.say_again")
        yield Asked(again)
        yield Say([again], Priority.QUESTION, repeat=())

    @handles(Remark.NOT_UNDERSTOOD)
    def not_understood(self, _: Remark) -> Steps:
        return self.missed(line("attention.not_understood"))

    def missed(self, apology: Line) -> Steps:
        """Says what can be said instead. Talk that goes on after that is taken for table talk."""
        state = self.state
        question = state.question
        if not (state.addressed or state.attentive):
            return
        if not question:
            yield Say(
                [apology, line("answers.help", hints=quoted(hints(state)[:HINTS_OFFERED]))], repeat=(), refuses=True
            )
        else:
            how = [line("attention.yes_or_no")] if question.answer is Answer.YES_NO else []
            yield Say([apology, *how], Priority.QUESTION, repeat=(), refuses=True)
            yield Do.REPEAT_QUESTION
        first_miss = question is not None and question.number != self._missed_question
        self._missed_question = question.number if question else None
        if state.addressed or (first_miss and not state.in_game):
            yield listen()
        else:
            yield Cancel(Timer.ATTENTION)

    def wait_for_silence(self, nudges: int = 0) -> Steps:
        """Each nudge waits twice as long as the one before."""
        state = self.state
        seconds = QUESTION_SILENCE_SECONDS if state.question else SILENCE_SECONDS.get(state.phase)
        if seconds is None or nudges == MAX_NUDGES or state.setup.turn_based or state.leaving:
            yield Cancel(Timer.SILENCE)
        else:
            yield Later(lambda: self._nudge(nudges), seconds * 2**nudges, Timer.SILENCE, patient=True)

    def _nudge(self, nudges: int) -> Steps:
        state = self.state
        if state.question:
            yield Do.REPEAT_QUESTION
            yield listen()
        elif state.phase is not Phase.PLAYING:
            yield Say(what_now(state, brief=True), Priority.COMMENTARY)
        elif state.preferences.talk is not Talk.LESS:
            help_line = line(f"attention.silence_{nudges}", hint=quoted(hints(state))[0])
            yield Say([help_line], Priority.COMMENTARY, once=("silence", nudges, len(state.evening.games)))
        yield from self.wait_for_silence(nudges + 1)
