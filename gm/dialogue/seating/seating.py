"""Who plays: before a game, names are said and mended."""

from collections import Counter
from collections.abc import Callable

from gm.dialogue.core.describing import tokens_line
from gm.dialogue.core.names import alike_warnings, cleaned, hearable, in_doubt, known_as, misheard_as, table_in_order
from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Accept, Ask, Do, Happened, Later, Record, SetSeats, Steps, confirm, refuse, say
from gm.dialogue.seating.nicknames import AGREE
from gm.dialogue.seating.read_back import ReadBack, ask_names
from gm.dialogue.seating.renaming import question_before_game
from gm.dialogue.seating.seat_changes import SeatChange, change_seats
from gm.messages.expectation import BEFORE_GAME, Phase
from gm.messages.intents import Command, Headcount, Nickname, Pronounce, Rename, Seat, ShareSeat, Substitute, Unseat
from gm.messages.line import Line, line
from gm.rules.events import Renamed
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS

ROUND_SECONDS = 3.0  # players who give their names one by one are read back when they stop
MAX_NAMESAKES = 2  # a name that comes more often in one breath is being chanted


class Seating(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._list = ReadBack(current)

    @after(Trigger.GREETED)
    def begin(self, *opening: Line) -> Steps:
        """Names from the command line need no reading back, but an engine may still be deaf to one."""
        state = self.state
        seats = state.given or state.setup.last_table or state.seats
        yield SetSeats(seats)
        yield Accept(frozenset(player.name for player in seats if hearable(state, player)))
        if not seats:
            yield ask_names(*opening, line("seating.who"))
        elif not state.given:
            self._list.start_over = True
            again = line("seating.again", names=self.state.seated)
            yield confirm(*opening, again, yes=self._list.close, no=self.clear, lapses=False)
        elif in_doubt(self.state):
            yield from self._list.soon(*opening)
        else:
            yield self._list.done(*opening, *alike_warnings(self.state))

    @after(Trigger.TABLE_CLEARED)
    def clear(self) -> Steps:
        self._list.start_over, self._list.owed, self._list.twins = False, False, []
        self._list.heard = ()
        yield SetSeats(())
        yield Accept(frozenset())
        yield ask_names(line("seating.who"))

    @after(Trigger.SEATS_REOPENED)
    def reopen(self) -> Steps:
        self._list.start_over = False
        self._list.heard = ()
        yield Do.HUSH
        yield from self._list.soon()

    @handles(Seat, during=BEFORE_GAME)
    def seat(self, intent: Seat) -> Steps:
        names = _without_chants(intent.names)
        several = len(names) > 1
        denied, self._list.denied = self._list.denied and self._list.start_over, False
        one_new = len(names) == 1 and not intent.explicit and not known_as(self.state, names[0])
        if denied and one_new and (misheard := misheard_as(self.state, names[0])):
            yield from self.mend(Rename(misheard.name, names[0]))
            return
        yield from self._back_to_seating()
        if (
            several
            and not intent.explicit
            and (self._list.start_over or any(known_as(self.state, name) for name in names))
        ):
            self._list.twins = []
            yield SetSeats(())
        answering, self._list.owed, self._list.start_over = self._list.owed, intent.unnamed, False
        yield from self._list.add(names, twins=intent.explicit or answering or several)
        if len(names) == 1 and not (
            intent.explicit or answering or self._list.owed or self._list.notes or self._list.twins
        ):
            yield Do.CLOSE_QUESTION
            yield say(line("seating.hello", name=names[0]))
            yield Later(self._list.now, self.state.pause(ROUND_SECONDS))
        else:
            yield from self._list.soon()

    @handles(Unseat, Rename, Nickname, ShareSeat, Pronounce, Substitute, during=BEFORE_GAME)
    def mend(self, intent: SeatChange) -> Steps:
        yield from self._back_to_seating()
        self._list.start_over = False
        if isinstance(intent, Rename) and not intent.player and (misheard := misheard_as(self.state, intent.name)):
            intent = Rename(misheard.name, intent.name)
        changed = change_seats(self.state, intent)
        if isinstance(changed, Line):
            yield from self._list.soon(changed)
            return
        yield SetSeats(changed.seats)
        renamed = Renamed(changed.old, changed.new)
        if isinstance(intent, Rename) and (question := question_before_game(self.state, renamed)):
            yield Do.FALL_SILENT
            yield self._ask_same_person(question, renamed)
        else:
            yield from self._list.soon(*changed.lines)

    @handles(Headcount)
    def headcount(self, intent: Headcount) -> Steps:
        if intent.count > MAX_PLAYERS:
            yield say(line("seating.too_many"))
        elif intent.count < MIN_PLAYERS:
            yield say(line("refusals.too_few"))
        elif self.state.phase is Phase.SEATING:
            yield from self._list.soon()

    @handles(Command.THATS_ALL, during=[Phase.SEATING])
    def thats_all(self, _: Command) -> Steps:
        """After a list it only asks for the read-back, and after the read-back it agrees."""
        if self._list.heard == self.state.seated and not self._list.owed:
            return self._list.close()
        return self._list.soon()

    @handles(Command.NO, during=[Phase.SEATING])
    def disagree(self, _: Command) -> Steps:
        self._list.owed = False
        return self._list.mend_what() if self.state.seats else ()

    @handles(*AGREE, during=[Phase.SEATING])
    def agree(self, _: Command) -> Steps:
        self._list.owed = False
        return self._list.close()

    @handles(Command.TEACH, Command.SKIP, during=[Phase.SEATING])
    def rules(self, wish: Command) -> Steps:
        if not table_in_order(self.state) or self._list.twins:
            yield refuse(line("host.names_first"))
        elif wish is Command.TEACH:
            yield Happened(Trigger.RULES_WANTED)
        else:
            yield Do.HUSH
            yield Happened(Trigger.TABLE_READY, [tokens_line(len(self.state.seats))])

    def _back_to_seating(self) -> Steps:
        if self.state.phase is not Phase.SEATING:
            yield Happened(Trigger.SEATS_REOPENED)

    def _ask_same_person(self, question: Line, renamed: Renamed) -> Ask:
        return confirm(question, yes=lambda: [Record(renamed), *self._list.soon()], no=self._list.soon, lapses=False)


def _without_chants(names: tuple[str, ...]) -> list[str]:
    counts = Counter(map(cleaned, names))
    kept: list[str] = []
    for name in map(cleaned, names):
        if counts[name] <= MAX_NAMESAKES or name not in kept:
            kept.append(name)
    return kept
