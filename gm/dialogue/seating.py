"""Who plays: names are said, read back and mended, and those that could be misheard get a nickname."""

from collections.abc import Callable, Generator
from dataclasses import replace

from gm.dialogue.describing import tokens_line
from gm.dialogue.names import free_nickname, hearable, in_doubt, rival, seated_as, table_in_order, warnings
from gm.dialogue.phases import Trigger
from gm.dialogue.routing import Handlers, after, handles
from gm.dialogue.state import State
from gm.dialogue.steps import (
    YES_NO,
    Accept,
    Ask,
    Cancel,
    Do,
    Happened,
    Later,
    Record,
    SetSeats,
    Step,
    Steps,
    Timer,
    confirm,
    say,
)
from gm.messages.expectation import IN_GAME, Answer, Phase
from gm.messages.intents import Command, Intent, Rename, Seat, Unseat
from gm.messages.limits import MAX_NAME
from gm.messages.line import Line, line
from gm.rules.events import Player, Seated
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS

ROUND_SECONDS = 3.0  # players who give their names one by one are read back when they stop
_AGREE = (Command.YES, Command.OKAY, Command.READY, Command.NEXT, Command.REMATCH)


class Seating(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._start_over = False  # the next bare list replaces the names instead of adding to them
        self._owed = False  # somebody said only "me", and has been asked for a name
        self._twins: list[str] = []  # players who have the name of somebody already seated

    @after(Trigger.GREETED)
    def begin(self, *opening: Line) -> Steps:
        """Names from the command line need no reading back, but an engine may still be deaf to one."""
        state = self.state
        seats = state.given or state.seats or state.setup.last_table
        yield SetSeats(seats)
        yield Accept(frozenset(player.name for player in seats if hearable(state, player)))
        if not seats:
            yield from self._ask_names(*opening, line("seating.who"))
        elif not state.given:
            self._start_over = True
            again = line("seating.again", names=self.state.seated)
            yield confirm(*opening, again, yes=self._close, no=self.clear, lapses=False)
        elif len(self.state.accepted) < len(seats):
            yield from self.read_back(*opening)
        else:
            yield self._done(*opening, *warnings(self.state))

    @after(Trigger.TABLE_CLEARED)
    def clear(self) -> Steps:
        self._start_over, self._twins = False, []
        yield SetSeats(())
        yield Accept(frozenset())
        yield from self._ask_names(line("seating.who"))

    @after(Trigger.SEATS_REOPENED)
    def reopen(self) -> Steps:
        self._start_over = False
        if not self._changing:
            yield from self.read_back()

    _changing = False

    @handles(Seat, Unseat, Rename, during=[Phase.TEACHING, Phase.READY])
    def late_change(self, intent: Seat | Unseat | Rename) -> Steps:
        yield Do.HUSH
        self._changing, start_over = True, self._start_over
        yield Happened(Trigger.SEATS_REOPENED)
        self._changing, self._start_over = False, start_over
        yield from self.seat(intent) if isinstance(intent, Seat) else self.mend(intent)

    @handles(Seat, during=[Phase.SEATING])
    def seat(self, intent: Seat) -> Steps:
        names = intent.names
        restated = len(names) > 1 and any(seated_as(self.state, name) for name in names)
        if not intent.explicit and (restated or (self._start_over and len(names) > 1)):
            yield SetSeats(())
        owed, self._owed, self._start_over = self._owed, intent.unnamed, False
        refusals = yield from self._add(names, twins=intent.explicit or owed or len(names) > 1)
        if intent.unnamed:
            yield from self._ask_names(*refusals, line("seating.your_name"))
        elif len(names) == 1 and not (intent.explicit or owed or refusals or self._twins):
            yield Do.CLOSE_QUESTION
            yield say(line("seating.hello", name=names[0]))
            yield Later(self.read_back, self.state.pause(ROUND_SECONDS))
        else:
            yield from self.read_back(*refusals)

    @handles(Unseat, Rename, during=[Phase.SEATING])
    def mend(self, intent: Unseat | Rename) -> Steps:
        self._start_over = False
        refusals = yield from self._mend(intent)
        yield from self.read_back(*refusals)

    @handles(Command.NO, during=[Phase.SEATING])
    def disagree(self, _: Command) -> Steps:
        if self.state.seats:
            yield from self._mend_what()

    @handles(*_AGREE, during=[Phase.SEATING])
    def agree(self, _: Command) -> Steps:
        return self._close()

    @handles(Command.TEACH, during=[Phase.SEATING])
    def teach(self, _: Command) -> Steps:
        if table_in_order(self.state) and not self._twins:
            yield Happened(Trigger.RULES_WANTED)
        else:
            yield say(line("host.names_first"))

    @handles(Seat, Unseat, Rename, during=IN_GAME)
    def between_games(self, intent: Seat | Unseat | Rename) -> Steps:
        """A newcomer joins the next game; a leaver keeps the score."""
        before = self.state.seated
        refusals = yield from self._add(intent.names, twins=False) if isinstance(intent, Seat) else self._mend(intent)
        came = tuple(name for name in self.state.seated if name not in before)
        went = tuple(name for name in before if name not in self.state.seated)
        said = [line(key, names=names) for key, names in (("seating.joins", came), ("seating.leaves", went)) if names]
        if said and len(self.state.seats) >= MIN_PLAYERS:
            yield Record(Seated(self.state.seats))
        if refusals or said:
            yield say(*refusals, *said)

    def _add(self, names: tuple[str, ...], *, twins: bool) -> Generator[Step, None, list[Line]]:
        refusals = []
        for name in names:
            if len(name) > MAX_NAME:
                refusals.append(line("seating.too_long", limit=MAX_NAME))
            elif len(self.state.seats) + len(self._twins) >= MAX_PLAYERS:
                refusals.append(line("seating.full", name=name))
            elif not seated_as(self.state, name):
                yield SetSeats((*self.state.seats, Player(name)))
            elif twins:
                self._twins.append(name)
            else:
                refusals.append(line("seating.already", name=name))
        return refusals

    def _mend(self, intent: Unseat | Rename) -> Generator[Step, None, list[Line]]:
        seats = self.state.seats
        old = intent.player or (seats[-1].name if seats else None)
        if isinstance(intent, Unseat):
            yield SetSeats(tuple(player for player in seats if player.name != old))
        elif len(intent.name) > MAX_NAME:
            return [line("seating.too_long", limit=MAX_NAME)]
        elif (taken := seated_as(self.state, intent.name)) and taken.name != old:
            return [line("seating.already", name=intent.name)]
        else:
            yield SetSeats(tuple(Player(intent.name) if p.name == old else p for p in seats))
        return []

    def _ask_names(self, *lines: Line) -> Steps:
        yield Cancel(Timer.NEXT)
        yield Ask(lines, Answer.NEW_NAME, lambda intent: None, lapses=False)

    def _mend_what(self) -> Steps:
        self._start_over = True
        return self._ask_names(line("seating.mend"))

    def read_back(self, *opening: Line) -> Steps:
        yield Cancel(Timer.NEXT)
        names = self.state.seated
        if self._twins or in_doubt(self.state):
            yield self._ask_nickname(opening)
        elif len(names) >= MIN_PLAYERS:
            question = line("seating.read_back", names=names)
            yield confirm(*opening, question, yes=self._close, no=self._mend_what, lapses=False)
        else:
            yield from self._ask_names(
                *opening, line("seating.who_else", names=names) if names else line("seating.who")
            )

    def _close(self) -> Steps:
        if table_in_order(self.state) and not self._twins:
            yield Do.HUSH
            yield self._done()
        else:
            yield from self.read_back()

    def _done(self, *opening: Line) -> Happened:
        state = self.state
        known = {player.name for player in state.evening.table or state.setup.last_table or state.seats}
        if state.taught and 2 * len(known & set(state.seated)) >= len(state.seats):
            return Happened(Trigger.TABLE_READY, [*opening, tokens_line(len(state.seats))])
        return Happened(Trigger.NEWCOMERS_SEATED, opening)

    def _ask_nickname(self, opening: tuple[Line, ...]) -> Ask:
        """Asks about the first name in doubt."""
        state = self.state
        player = None if self._twins else in_doubt(state)
        if not player:
            why = line("seating.twins", name=self._twins[0])
        elif other := rival(state, player):
            why = line("seating.alike", names=(other, player.name), name=player.name)
        else:
            why = line("seating.deaf", name=player.name)
        offer = next((nickname for nickname in state.setup.ear.nicknames if free_nickname(state, nickname)), "")

        def on_answer(intent: Intent) -> Steps | None:
            if isinstance(intent, Seat) and len(intent.names) == 1 and not intent.explicit:
                return self._nickname(player, intent.names[0])
            if offer and intent in _AGREE:
                return self._nickname(player, offer)
            if intent is Command.NO:
                return self._nickname(player, "")
            return None

        question = line("seating.nickname", name=offer) if offer else line("seating.own_nickname")
        return Ask([*opening, why, question], Answer.NEW_NAME, on_answer, YES_NO, lapses=False)

    def _nickname(self, player: Player | None, nickname: str) -> Steps:
        """A twin is seated under the nickname, or not at all; anybody else keeps their name beside it."""
        said = []
        if nickname and not free_nickname(self.state, nickname):
            said = [line("seating.bad_nickname", name=nickname)]
        elif player is None:
            named = line("seating.twin_named", name=self._twins.pop(0), nickname=nickname)
            if nickname:
                said = (yield from self._add((nickname,), twins=False)) or [named]
        else:
            yield Accept(self.state.accepted | {player.name})
            if nickname:
                yield SetSeats(tuple(replace(p, aliases=(nickname,)) if p == player else p for p in self.state.seats))
                said = [line("seating.nicknamed", name=player.name, nickname=nickname)]
        yield from self.read_back(*said)
