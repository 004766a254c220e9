"""Pauses a game, and counts it back in."""

from gm.dialogue.core.describing import action_lines, guess_name
from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.steps import Cancel, Do, Happened, Record, Steps, Timer, recite, say
from gm.messages.expectation import Phase
from gm.messages.intents import Command
from gm.messages.line import Line, line
from gm.rules.events import Paused, Resumed
from gm.rules.games import DuoGame


class Pauses(Handlers):
    @handles(Command.PAUSE, Command.RESHUFFLE, during=[Phase.PLAYING])
    def pause(self, why: Command) -> Steps:
        yield Record(Paused())
        yield Happened(Trigger.PAUSED)
        yield Do.DROP_QUESTIONS
        yield Cancel(Timer.RECITAL)
        yield say(line("play.reshuffle" if why is Command.RESHUFFLE else "play.paused"))

    @handles(Command.PAUSE, Command.RESHUFFLE, during=[Phase.PAUSED])
    def already_paused(self, _: Command) -> Steps:
        yield Do.TICK

    @handles(Command.RESUME, Command.READY, Command.NEXT, during=[Phase.PAUSED])
    def resume(self, _: Command) -> Steps:
        yield Happened(Trigger.RESUMED, [line("play.resumed")])

    @after(Trigger.RESUMED)
    def count_back_in(self, *opening: Line) -> Steps:
        """Repeats the actions. Calls count at once."""
        game = self.state.game
        if game.paused:
            yield Record(Resumed())
        closing = [line("play.countdown")]
        if isinstance(game, DuoGame) and game.guess is not None:
            closing.insert(0, line("duo.guess_stands", guess=guess_name(game.guess)))
        yield say(*opening)
        yield recite(lambda: [*action_lines(self.state), *closing])
