"""The first words of an evening, and the way back into a saved one."""

from gm.dialogue.answers import scores_lines
from gm.dialogue.phases import Trigger
from gm.dialogue.preferences import WISHES
from gm.dialogue.progress import RANKING
from gm.dialogue.routing import Handlers, after, handles
from gm.dialogue.steps import YES_NO, Accept, Ask, Do, Happened, Prefer, Steps
from gm.messages.effects import Continued, NewEvening
from gm.messages.expectation import Answer, Phase, result_of
from gm.messages.intents import Command, Intent, Rename, Seat, Unseat
from gm.messages.line import line

_GO_ON = (Command.YES, Command.OKAY, Command.RESUME, Command.READY, Command.NEXT)
_START_OVER = (Command.NO, Command.RESTART, Command.REMATCH, Command.NEW_TABLE)


class Greeting(Handlers):
    @handles(Command.WAKE, during=[Phase.ASLEEP])
    def wake(self, _: Command) -> Steps:
        yield Happened(Trigger.WOKEN)
        state = self.state
        if state.evening.unfinished:
            question = line("host.offer_saved", names=state.game.players)
            yield Ask([question], Answer.YES_NO, self._about_saved_game, YES_NO, lapses=False, blocks=_waits)
        else:
            welcome = line("host.welcome_back" if state.setup.last_table else "host.welcome")
            yield Happened(Trigger.GREETED, [welcome])

    def _about_saved_game(self, intent: Intent) -> Steps | None:
        if intent in _GO_ON:
            return [Happened(Trigger.SAVED_GAME_OPENED)]
        if intent in _START_OVER:
            return [NewEvening(), Happened(Trigger.GREETED)]
        return None

    @after(Trigger.SAVED_GAME_OPENED)
    def resume(self) -> Steps:
        state = self.state
        yield Do.HUSH
        yield Accept(state.accepted | set(state.seated))
        yield from (Prefer(wish) for wish in WISHES if wish in state.setup.last_wishes)
        yield Prefer(Command.HOST_CARDS if any(state.game.actions.values()) else Command.OWN_CARDS)
        yield Continued(state.game)
        if state.game.over:
            yield Happened(Trigger.GAME_OVER)
            yield Happened(RANKING[result_of(state.game)])
        else:
            yield Happened(Trigger.RESUMED, [line("host.resumed"), *scores_lines(state)])


def _waits(intent: Intent) -> bool:
    """Until it is known which evening this is, nobody can be seated or taught."""
    return isinstance(intent, Seat | Unseat | Rename) or intent is Command.TEACH
