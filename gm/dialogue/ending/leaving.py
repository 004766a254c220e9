"""Leaving a game or the evening: a rematch, a new table, a goodbye, or a smart speaker whose table has gone."""

from collections.abc import Callable

from gm.dialogue.core.describing import tokens_line
from gm.dialogue.core.names import table_in_order
from gm.dialogue.core.phases import FINISHED, RUNNING, UNDER_WAY, Trigger
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Happened, Later, Record, Steps, Timer, confirm, say
from gm.messages.effects import Farewell
from gm.messages.expectation import BEFORE_GAME, Phase
from gm.messages.intents import Command
from gm.messages.line import line
from gm.messages.risk import Risk
from gm.rules.events import Abandoned, Ended

IDLE_SECONDS = 30 * 60.0
IDLE_AFTER_FINALE_SECONDS = 10 * 60.0


class Leaving(Handlers):
    @handles(Command.QUIT)
    def quit(self, _: Command) -> Steps:
        yield _make_sure("host.ask_quit", self._offer_the_winner)

    @handles(Command.RESTART, Command.REMATCH, Command.NEW_TABLE, during=UNDER_WAY)
    def give_up(self, wish: Command) -> Steps:
        def abandon() -> Steps:
            if self.state.evening.unfinished:
                yield Record(Abandoned())
            yield from self.new_table(wish) if wish is Command.NEW_TABLE else self.rematch(wish)

        yield _make_sure("host.ask_restart", abandon)

    @handles(Command.NEW_TABLE, during=(*BEFORE_GAME, *FINISHED))
    @handles(Command.RESTART, during=[Phase.SEATING])
    def new_table(self, _: Command) -> Steps:
        yield Do.HUSH
        yield Happened(Trigger.TABLE_CLEARED)

    @handles(Command.REMATCH, Command.RESTART, Command.READY, Command.WAKE, during=FINISHED)
    def rematch(self, _: Command) -> Steps:
        state = self.state
        yield Do.HUSH
        if not table_in_order(state):
            yield Happened(Trigger.SEATS_REOPENED)
        elif state.seated == state.game.players:
            yield Happened(Trigger.TABLE_READY, [state.anew("host.rematch")])
        else:
            players = line("answers.players", names=state.seated)
            yield Happened(Trigger.TABLE_READY, [players, tokens_line(len(state.seats))])

    def _offer_the_winner(self) -> Steps:
        state = self.state
        if state.phase not in RUNNING or len(state.names) == 2 or not state.scoring:
            yield from self._say_goodbye()
        else:
            question = line("host.ask_winner_first" if state.setup.is_saved() else "host.ask_winner_unsaved")
            yield confirm(
                question,
                yes=self._proclaim_and_leave,
                no=self._say_goodbye,
                on_lapse=self._say_goodbye,
                risk=Risk.ENDS,
                takes_okay=True,
            )

    def _proclaim_and_leave(self) -> Steps:
        """A tie keeps the host at the table."""
        yield Record(Ended())
        yield Do.HUSH
        yield Happened(Trigger.GAME_OVER)
        if self.state.game.tied:
            yield Happened(Trigger.TIED)
        else:
            yield Do.MARK_LEAVING
            yield Happened(Trigger.WON)
            yield Later(self._say_goodbye)

    def _say_goodbye(self) -> Steps:
        yield Do.HUSH
        if self.state.setup.is_saved():
            yield say(line("host.farewell_saved" if self.state.evening.unfinished else "host.farewell"))
        else:
            yield say(line("host.farewell_unsaved"))
        yield Do.MARK_LEAVING
        yield Later(_leave, timer=Timer.IDLE)


def postpone_sleep(state: State) -> Steps:
    """The table is still there."""
    if state.setup.sleeps and state.phase is not Phase.ASLEEP and not state.leaving:
        over = state.in_game and not state.evening.unfinished
        yield Later(_leave, IDLE_AFTER_FINALE_SECONDS if over else IDLE_SECONDS, Timer.IDLE)


def _make_sure(question: str, then: Callable[[], Steps]) -> Ask:
    return confirm(
        line(question),
        yes=then,
        no=lambda: [say(line("host.carry_on"))],
        risk=Risk.ENDS,
        on_lapse=lambda: [say(line("host.carry_on"))],
    )


def _leave() -> Steps:
    yield Do.HUSH
    yield Farewell()
