"""Reads the list of names back, after asking about whatever is still wrong with it."""

from collections.abc import Callable

from gm.dialogue.core.describing import tokens_line
from gm.dialogue.core.names import in_doubt, is_clear, known_as, table_in_order, unusable
from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.routing import Handlers
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Happened, Later, SetSeats, Steps, confirm
from gm.dialogue.seating.nicknames import accept_through, ask_nickname, with_nickname
from gm.messages.expectation import Answer
from gm.messages.line import Line, line
from gm.rules.events import Player
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS


class ReadBack(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self.start_over = False
        """The next bare list replaces the names instead of adding to them."""
        self.denied = False
        """The table has said no to the list, so the next name may mend one of them."""
        self.owed = False
        """Somebody said only "me", and is to be asked for a name."""
        self.twins: list[str] = []
        """Players who have the name of somebody already seated."""
        self.notes: list[Line] = []
        """To say before the next question."""
        self.heard: tuple[str, ...] = ()
        """The list as the table last heard it."""

    def add(self, names: list[str], *, twins: bool) -> Steps:
        left_out = []
        for name in names:
            if reason := unusable(self.state, name):
                self.notes.append(reason)
            elif len(self.state.seats) + len(self.twins) >= MAX_PLAYERS:
                left_out.append(name)
            elif not known_as(self.state, name):
                yield SetSeats((*self.state.seats, Player(name)))
            elif twins:
                self.twins.append(name)
            else:
                self.notes.append(line("seating.already", name=name))
        if left_out:
            self.notes += [line("seating.full", name=tuple(left_out)), line("seating.too_many_how")]

    def mend_what(self) -> Steps:
        self.start_over = self.denied = True
        yield Do.FALL_SILENT
        yield ask_names(line("seating.mend"))

    def soon(self, *notes: Line) -> Steps:
        """Once, after every intent of the utterance."""
        self.notes += notes
        yield Later(self.now, at_once=True)

    def now(self) -> Steps:
        yield Do.FALL_SILENT
        twins, self.twins = self.twins, []
        yield from self.add(twins, twins=True)  # whose namesake has gone needs no nickname
        state = self.state
        notes, self.notes = [note for n, note in enumerate(self.notes) if note not in self.notes[:n]], []
        if self.owed:
            yield ask_names(*notes, line("seating.your_name"))
        elif self.twins:
            why = line("seating.twins", name=self.twins[0])
            yield ask_nickname(state, self.twins[0], [*notes, why], self._name_twin)
        elif found := in_doubt(state):
            name = found[0].name
            yield ask_nickname(state, name, [*notes, found[1]], lambda nickname: self._nickname(name, nickname))
        elif len(state.seats) >= MIN_PLAYERS:
            same = notes and state.seated == self.heard
            question = line("seating.all_right") if same else line("seating.read_back", names=state.seated)
            self.heard = state.seated
            yield confirm(*notes, question, yes=self.close, no=self.mend_what, lapses=False)
        else:
            yield ask_names(
                *notes, line("seating.who_else", names=state.seated) if state.seats else line("seating.who")
            )

    def close(self) -> Steps:
        if table_in_order(self.state) and not self.twins:
            yield Do.HUSH
            yield self.done()
        else:
            yield from self.soon()

    def done(self, *opening: Line) -> Happened:
        state = self.state
        known = {player.name for player in state.evening.table or state.setup.last_table or state.seats}
        if state.taught and 2 * len(known & set(state.seated)) >= len(state.seats):
            return Happened(Trigger.TABLE_READY, [*opening, tokens_line(len(state.seats))])
        return Happened(Trigger.NEWCOMERS_SEATED, opening)

    def _name_twin(self, nickname: str) -> Steps:
        """A twin is seated under the nickname, or not at all."""
        if nickname and not is_clear(self.state, nickname):
            self.notes.append(line("seating.bad_nickname", name=nickname))
        elif self.twins:
            name = self.twins.pop(0)
            if nickname:
                self.notes.append(line("seating.twin_named", name=name, nickname=nickname))
                yield from self.add([nickname], twins=False)
        yield from self.soon()

    def _nickname(self, name: str, nickname: str) -> Steps:
        if nickname and not is_clear(self.state, nickname):
            yield from self.soon(line("seating.bad_nickname", name=nickname))
            return
        yield accept_through(self.state, name)
        if nickname:
            self.notes.append(line("seating.nicknamed", name=name, nickname=nickname))
            yield SetSeats(with_nickname(self.state.seats, name, nickname))
        yield from self.soon()


def ask_names(*lines: Line) -> Ask:
    return Ask(lines, Answer.NEW_NAME, lambda intent: None, lapses=False)
