"""The first words of an evening, and the way back into a saved one."""

from collections.abc import Callable

from gm.dialogue.core.dealer import actions_seen
from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.preferences import NEW_DEAL, SETTLES
from gm.dialogue.core.progress import RANKING
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import YES_NO, Accept, Ask, Do, Happened, Prefer, Record, SetDeal, Steps, say
from gm.dialogue.questions.answers import scores_lines
from gm.dialogue.seating.seat_changes import SeatChange
from gm.messages.effects import Continued, NewEvening
from gm.messages.expectation import Answer, Phase, result_of
from gm.messages.intents import ChooseExtra, Command, DropExtra, Headcount, Intent, Seat
from gm.messages.line import line
from gm.rules.events import Abandoned, Wished

_GO_ON = (Command.YES, Command.OKAY, Command.RESUME, Command.READY, Command.NEXT)
_DECLINE = (Command.NO, Command.RESTART, Command.REMATCH)
_ABOUT_A_NEW_TABLE = (Command.TEACH, Command.SKIP, Command.THATS_ALL)


class Greeting(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._saved_wishes = self.state.evening.wishes

    @handles(Command.WAKE, during=[Phase.ASLEEP])
    def wake(self, _: Command) -> Steps:
        yield Happened(Trigger.WOKEN)
        state = self.state
        if state.evening.unfinished:
            question = line("host.offer_saved", names=state.game.players)
            yield Ask([question], Answer.YES_NO, self._about_saved_game, YES_NO, lapses=False, blocks=_must_wait)
        else:
            yield from self.join_tonight()
            welcome = state.anew("host.welcome_back") if state.setup.last_table else line("host.welcome")
            yield Happened(Trigger.GREETED, [welcome])

    def _about_saved_game(self, intent: Intent) -> Steps | None:
        if intent in _GO_ON:
            return [Happened(Trigger.SAVED_GAME_OPENED)]
        if intent is Command.NEW_TABLE:
            return self._put_aside()
        return self._decline() if intent in _DECLINE else None

    def _decline(self) -> Steps:
        yield Record(Abandoned())
        yield from self.join_tonight()
        yield Happened(Trigger.GREETED)

    def _put_aside(self) -> Steps:
        """Other players have not declined the game, so it stays on offer."""
        yield from self.join_tonight()
        yield Happened(Trigger.TABLE_CLEARED)

    def join_tonight(self) -> Steps:
        """Takes up the evening that a new game belongs to. What has been wished since the greeting goes with it."""
        opened = self.state.evening
        tonight = self.state.setup.tonight(opened)
        if tonight is opened:
            yield from _granted(self.state, self._saved_wishes)
        elif opened.revision or tonight.revision:
            yield NewEvening(tonight)
            yield from _granted(self.state, tonight.wishes)
            yield from (Record(Wished(wish)) for wish in opened.wishes[len(self._saved_wishes) :])
        if self.state.setup.seed is None:
            self.state.dealer.leave_out(actions_seen(tonight))

    @after(Trigger.SAVED_GAME_OPENED)
    def resume(self) -> Steps:
        yield Do.HUSH
        yield Accept(frozenset(self.state.seated))
        yield from self._restore_wishes()
        state = self.state
        if state.evening.dealt:
            yield SetDeal(state.evening.dealt)
            yield Happened(Trigger.TABLE_READY, [line("host.resumed"), line("answers.players", names=state.seated)])
            return
        yield Continued(state.game)
        if state.game.over:
            yield Happened(Trigger.GAME_OVER)
            yield Happened(RANKING[result_of(state.game)])
        elif state.game.paused:
            yield Happened(Trigger.PAUSED)
            yield say(line("host.resumed"), *scores_lines(state), line("help.paused"))
        else:
            yield Happened(Trigger.RESUMED, [line("host.resumed"), *scores_lines(state)])

    def _restore_wishes(self) -> Steps:
        """Unless a wish says who deals, the actions do: empty ones mean the table's own cards."""
        state = self.state
        yield from _granted(self.state, self._saved_wishes)
        if not any(wish in NEW_DEAL for wish in state.evening.wishes):
            actions = state.evening.dealt or state.game.actions.values()
            yield Prefer(Command.HOST_CARDS if all(actions) else Command.OWN_CARDS)


def _granted(state: State, wishes: tuple[str, ...]) -> Steps:
    """A saved evening's wishes, unless the house remembers how they came out."""
    forgotten = (wish for wish in wishes if wish in SETTLES and state.setup.chosen.isdisjoint(SETTLES[wish]))
    return [Prefer(Command(wish)) for wish in forgotten]


def _must_wait(intent: Intent) -> bool:
    """Until it is known which evening this is, nobody can be seated or taught, and no extra chosen."""
    return isinstance(intent, Seat | SeatChange | Headcount | ChooseExtra | DropExtra) or intent in _ABOUT_A_NEW_TABLE
