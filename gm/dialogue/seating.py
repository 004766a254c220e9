"""Who plays: before a game, names are said, read back and mended."""

from collections import Counter
from collections.abc import Callable

from gm.dialogue.describing import tokens_line
from gm.dialogue.names import alike_warnings, cleaned, hearable, in_doubt, is_clear, known_as, table_in_order, unusable
from gm.dialogue.nicknames import AGREE, accept_through, ask_nickname, with_nickname
from gm.dialogue.phases import BEFORE_GAME, Trigger
from gm.dialogue.routing import Handlers, after, handles
from gm.dialogue.seat_changes import SeatChange, change_seats
from gm.dialogue.state import State
from gm.dialogue.steps import Accept, Ask, Do, Happened, Later, Record, SetSeats, Steps, confirm, refuse, say
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Headcount, Nickname, Pronounce, Rename, Seat, ShareSeat, Substitute, Unseat
from gm.messages.line import Line, line
from gm.rules.events import Player, Renamed
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS

ROUND_SECONDS = 3.0  # players who give their names one by one are read back when they stop
MAX_NAMESAKES = 2  # a name that comes more often in one breath is being chanted


class Seating(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._start_over = False  # the next bare list replaces the names instead of adding to them
        self._owed = False  # somebody said only "me", and has been asked for a name
        self._twins: list[str] = []  # players who have the name of somebody already seated
        self._notes: list[Line] = []  # to say before the next question

    @after(Trigger.GREETED)
    def begin(self, *opening: Line) -> Steps:
        """Names from the command line need no reading back, but an engine may still be deaf to one."""
        state = self.state
        seats = state.given or state.seats or state.setup.last_table
        yield SetSeats(seats)
        yield Accept(frozenset(player.name for player in seats if hearable(state, player)))
        if not seats:
            yield _ask_names(*opening, line("seating.who"))
        elif not state.given:
            self._start_over = True
            again = line("seating.again", names=self.state.seated)
            yield confirm(*opening, again, yes=self._close, no=self.clear, lapses=False)
        elif in_doubt(self.state):
            yield from self._read_back_soon(*opening)
        else:
            yield self._done(*opening, *alike_warnings(self.state))

    @after(Trigger.TABLE_CLEARED)
    def clear(self) -> Steps:
        self._start_over, self._owed, self._twins = False, False, []
        yield SetSeats(())
        yield Accept(frozenset())
        yield _ask_names(line("seating.who"))

    @after(Trigger.SEATS_REOPENED)
    def reopen(self) -> Steps:
        self._start_over = False
        yield Do.HUSH
        yield from self._read_back_soon()

    @handles(Seat, during=BEFORE_GAME)
    def seat(self, intent: Seat) -> Steps:
        yield from self._back_to_seating()
        names = _without_chants(intent.names)
        several = len(names) > 1
        if several and not intent.explicit and (self._start_over or any(known_as(self.state, name) for name in names)):
            self._twins = []
            yield SetSeats(())
        answering, self._owed, self._start_over = self._owed, intent.unnamed, False
        yield from self._add(names, twins=intent.explicit or answering or several)
        if len(names) == 1 and not (intent.explicit or answering or self._owed or self._notes or self._twins):
            yield Do.CLOSE_QUESTION
            yield say(line("seating.hello", name=names[0]))
            yield Later(self._read_back, self.state.pause(ROUND_SECONDS))
        else:
            yield from self._read_back_soon()

    @handles(Unseat, Rename, Nickname, ShareSeat, Pronounce, Substitute, during=BEFORE_GAME)
    def mend(self, intent: SeatChange) -> Steps:
        yield from self._back_to_seating()
        self._start_over = False
        changed = change_seats(self.state, intent)
        if isinstance(changed, Line):
            yield from self._read_back_soon(changed)
            return
        yield SetSeats(changed.seats)
        if isinstance(intent, Rename) and self._has_played(changed.old) and not self._has_played(changed.new):
            yield Do.FALL_SILENT
            yield self._ask_same_person(Renamed(changed.old, changed.new))
        else:
            yield from self._read_back_soon(*changed.lines)

    @handles(Headcount)
    def headcount(self, intent: Headcount) -> Steps:
        if intent.count > MAX_PLAYERS:
            yield say(line("seating.too_many"))
        elif intent.count < MIN_PLAYERS:
            yield say(line("refusals.too_few"))
        elif self.state.phase is Phase.SEATING:
            yield from self._read_back_soon()

    @handles(Command.THATS_ALL, during=[Phase.SEATING])
    def thats_all(self, _: Command) -> Steps:
        """After a list it only asks for the read-back, and after the read-back it agrees."""
        question = self.state.question
        if (
            question
            and question.line.key == "seating.read_back"
            and question.line.details["names"] == self.state.seated
        ):
            return self._close()
        return self._read_back_soon()

    @handles(Command.NO, during=[Phase.SEATING])
    def disagree(self, _: Command) -> Steps:
        self._owed = False
        return self._mend_what() if self.state.seats else ()

    @handles(*AGREE, during=[Phase.SEATING])
    def agree(self, _: Command) -> Steps:
        self._owed = False
        return self._close()

    @handles(Command.TEACH, Command.SKIP, during=[Phase.SEATING])
    def rules(self, wish: Command) -> Steps:
        if not table_in_order(self.state) or self._twins:
            yield refuse(line("host.names_first"))
        elif wish is Command.TEACH:
            yield Happened(Trigger.RULES_WANTED)
        else:
            yield Do.HUSH
            yield Happened(Trigger.TABLE_READY, [tokens_line(len(self.state.seats))])

    def _back_to_seating(self) -> Steps:
        if self.state.phase is not Phase.SEATING:
            yield Happened(Trigger.SEATS_REOPENED)

    def _add(self, names: list[str], *, twins: bool) -> Steps:
        left_out = []
        for name in names:
            if reason := unusable(self.state, name):
                self._notes.append(reason)
            elif len(self.state.seats) + len(self._twins) >= MAX_PLAYERS:
                left_out.append(name)
            elif not known_as(self.state, name):
                yield SetSeats((*self.state.seats, Player(name)))
            elif twins:
                self._twins.append(name)
            else:
                self._notes.append(line("seating.already", name=name))
        if left_out:
            self._notes += [line("seating.full", name=tuple(left_out)), line("seating.too_many_how")]

    def _has_played(self, name: str) -> bool:
        state = self.state
        last_game = state.evening.game.players if state.evening.game else ()
        return name in last_game or any(player.name == name for player in state.setup.last_table)

    def _ask_same_person(self, renamed: Renamed) -> Ask:
        question = line("seating.same_person", old=renamed.old, new=renamed.new)
        return confirm(
            question, yes=lambda: [Record(renamed), *self._read_back_soon()], no=self._read_back_soon, lapses=False
        )

    def _mend_what(self) -> Steps:
        self._start_over = True
        yield Do.FALL_SILENT
        yield _ask_names(line("seating.mend"))

    def _read_back_soon(self, *notes: Line) -> Steps:
        """Once, after every intent of the utterance."""
        self._notes += notes
        yield Later(self._read_back, at_once=True)

    def _read_back(self) -> Steps:
        yield Do.FALL_SILENT
        twins, self._twins = self._twins, []
        yield from self._add(twins, twins=True)  # whose namesake has gone needs no nickname
        state = self.state
        notes, self._notes = [note for n, note in enumerate(self._notes) if note not in self._notes[:n]], []
        if self._owed:
            yield _ask_names(*notes, line("seating.your_name"))
        elif self._twins:
            why = line("seating.twins", name=self._twins[0])
            yield ask_nickname(state, self._twins[0], [*notes, why], self._name_twin)
        elif found := in_doubt(state):
            name = found[0].name
            yield ask_nickname(state, name, [*notes, found[1]], lambda nickname: self._nickname(name, nickname))
        elif len(state.seats) >= MIN_PLAYERS:
            question = line("seating.read_back", names=state.seated)
            yield confirm(*notes, question, yes=self._close, no=self._mend_what, lapses=False)
        else:
            yield _ask_names(
                *notes, line("seating.who_else", names=state.seated) if state.seats else line("seating.who")
            )

    def _close(self) -> Steps:
        if table_in_order(self.state) and not self._twins:
            yield Do.HUSH
            yield self._done()
        else:
            yield from self._read_back_soon()

    def _done(self, *opening: Line) -> Happened:
        state = self.state
        known = {player.name for player in state.evening.table or state.setup.last_table or state.seats}
        if state.taught and 2 * len(known & set(state.seated)) >= len(state.seats):
            return Happened(Trigger.TABLE_READY, [*opening, tokens_line(len(state.seats))])
        return Happened(Trigger.NEWCOMERS_SEATED, opening)

    def _name_twin(self, nickname: str) -> Steps:
        """A twin is seated under the nickname, or not at all."""
        if nickname and not is_clear(self.state, nickname):
            self._notes.append(line("seating.bad_nickname", name=nickname))
        elif self._twins:
            name = self._twins.pop(0)
            if nickname:
                self._notes.append(line("seating.twin_named", name=name, nickname=nickname))
                yield from self._add([nickname], twins=False)
        yield from self._read_back_soon()

    def _nickname(self, name: str, nickname: str) -> Steps:
        if nickname and not is_clear(self.state, nickname):
            yield from self._read_back_soon(line("seating.bad_nickname", name=nickname))
            return
        yield accept_through(self.state, name)
        if nickname:
            self._notes.append(line("seating.nicknamed", name=name, nickname=nickname))
            yield SetSeats(with_nickname(self.state.seats, name, nickname))
        yield from self._read_back_soon()


def _ask_names(*lines: Line) -> Ask:
    return Ask(lines, Answer.NEW_NAME, lambda intent: None, lapses=False)


def _without_chants(names: tuple[str, ...]) -> list[str]:
    counts = Counter(map(cleaned, names))
    kept: list[str] = []
    for name in map(cleaned, names):
        if counts[name] <= MAX_NAMESAKES or name not in kept:
            kept.append(name)
    return kept
