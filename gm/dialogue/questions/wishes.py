"""Grants what the table asks of the host itself: less talk, more volume, other actions."""

from gm.dialogue.core.phases import UNDER_WAY, Trigger
from gm.dialogue.core.preferences import NEW_DEAL, SETTLES, TALK, VOICE
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Do, Happened, Prefer, Record, SetDeal, Steps, refuse, say
from gm.messages.effects import KeepChoices
from gm.messages.expectation import Phase
from gm.messages.intents import Command
from gm.messages.line import line
from gm.rules.events import Wished


class Wishes(Handlers):
    @handles(*TALK, *VOICE)
    def manner(self, wish: Command) -> Steps:
        if self.state.preferences.granting(wish) == self.state.preferences:
            yield refuse(line(f"host.{wish}_limit"))
            return
        yield from self._grant(wish)
        yield say(line(f"host.{wish}"))

    @handles(*NEW_DEAL)
    def actions(self, wish: Command) -> Steps:
        granted = line(f"host.{wish}")
        yield from self._grant(wish)
        yield SetDeal(())
        if self.state.phase is Phase.READY:
            yield Do.HUSH
            yield Happened(Trigger.TABLE_READY, [granted])
        elif self.state.phase in UNDER_WAY and wish is not Command.OWN_CARDS:
            yield say(granted, line("host.from_next_swap"))
        else:
            yield say(granted)

    def _grant(self, wish: Command) -> Steps:
        yield Record(Wished(wish))
        yield Prefer(wish)
        yield KeepChoices(self.state.preferences.choices, SETTLES[wish])
