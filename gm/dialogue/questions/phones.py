"""Opens the home network to the table's phones, after a yes, and closes it again."""

from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Steps, confirm, refuse, say
from gm.messages.effects import SetPhones
from gm.messages.intents import Command
from gm.messages.line import line
from gm.messages.risk import Risk


class Phones(Handlers):
    @handles(Command.CONNECT_PHONES)
    def connect(self, _: Command) -> Steps:
        if self.state.setup.turn_based:  # its words come over the network, from anybody who can reach the port
            yield refuse(line("phones.only_at_the_computer"))
            return
        connected: Steps = [SetPhones(connected=True), say(line("phones.connected"), line("phones.firewall"))]
        yield confirm(line("phones.ask"), yes=lambda: connected, risk=Risk.ENDS)

    @handles(Command.DISCONNECT_PHONES)
    def disconnect(self, _: Command) -> Steps:
        disconnected: Steps = [SetPhones(connected=False), say(line("phones.disconnected"))]
        yield confirm(line("phones.ask_disconnect"), yes=lambda: disconnected, risk=Risk.GAME)
