"""Two who share a seat go their own ways. The seat's tokens stay with it."""

from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Handle, Record, SetSeats, Steps, refuse, say
from gm.messages.expectation import BEFORE_GAME, IN_GAME
from gm.messages.intents import PartSeat, Seat
from gm.messages.line import line
from gm.rules.events import Seated
from gm.rules.renaming import without_alias


class Parting(Handlers):
    @handles(PartSeat, during=[*BEFORE_GAME, *IN_GAME])
    def part(self, intent: PartSeat) -> Steps:
        state, name = self.state, intent.name
        shared = next((seat for seat in state.seats if name in seat.partners), None)
        if not shared:
            yield refuse(line("seating.unknown"))
            return
        seats = tuple(without_alias(seat, name) for seat in state.seats)
        if state.in_game:
            yield Record(Seated(seats))
            yield say(line("seating.parted", name=name, player=shared.name))
        else:
            yield SetSeats(seats)
        yield Handle(Seat((name,)))
