"""Grants what the table asks of the host itself: less talk, more volume, other actions."""

from gm.dialogue.phases import UNDER_WAY, Trigger
from gm.dialogue.preferences import NEW_DEAL, TALK, VOICE
from gm.dialogue.routing import Handlers, handles
from gm.dialogue.steps import Do, Happened, Prefer, SetDeal, Steps, say
from gm.messages.expectation import Phase
from gm.messages.intents import Command
from gm.messages.line import line


class Wishes(Handlers):
    @handles(*TALK, *VOICE)
    def manner(self, wish: Command) -> Steps:
        yield Prefer(wish)
        yield say(line(f"host.{wish}"))

    @handles(*NEW_DEAL)
    def actions(self, wish: Command) -> Steps:
        granted = line(f"host.{wish}")
        yield Prefer(wish)
        yield SetDeal(())
        if self.state.phase is Phase.READY:
            yield Do.HUSH
            yield Happened(Trigger.TABLE_READY, [granted])
        elif self.state.phase in UNDER_WAY:
            yield say(granted, line("host.from_next_swap"))
        else:
            yield say(granted)
