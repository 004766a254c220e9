"""Who plays: names are said, read back and mended, and those that could be misheard get a nickname."""

from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.floor import YES_NO
from gm.dialogue.table import Table
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Intent, Rename, Seat, Unseat
from gm.messages.limits import MAX_NAME
from gm.messages.line import Line, line
from gm.rules.events import Player, Seated
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS

ROUND_SECONDS = 3.0  # players who give their names one by one are read back when they stop
_AGREE = (Command.YES, Command.OKAY, Command.READY, Command.NEXT, Command.REMATCH)


class Seating:
    def __init__(self, table: Table, done: Callable[..., None]) -> None:
        self._table, self._floor, self._done = table, table.floor, done
        self._ear = table.setup.ear
        self._start_over = False  # the next bare list replaces the names instead of adding to them
        self._owed = False  # somebody said only "me", and has been asked for a name
        self._warned: set[str] = set()
        self._twins: list[str] = []  # players who have the name of somebody already seated

    def begin(self, offered: tuple[Player, ...], *opening: Line) -> None:
        self._table.phase, self._table.seats = Phase.SEATING, offered
        self._start_over, self._twins = bool(offered), []
        self._warned = {player.name for player in offered if self._hearable(player)}
        if offered:
            again = line("seating.again", names=self._table.names)
            self._floor.confirm(*opening, again, yes=self._close, no=lambda: self.begin(()), lapses=False)
        else:
            self._ask_names(*opening, line("seating.who"))

    def given(self, players: tuple[Player, ...], *opening: Line) -> None:
        """Typed names need no reading back, but an engine may still be deaf to one."""
        self._table.phase, self._table.seats = Phase.SEATING, players
        self._warned = {player.name for player in players if self._hearable(player)}
        if len(self._warned) < len(players):
            self._read_back(*opening)
        else:
            self._done(*opening, *self.warnings())

    def warnings(self) -> list[Line]:
        seats = self._table.seats
        deaf = [line("seating.warn_deaf", name=player.name) for player in seats if not self._hearable(player)]
        rivals = [(self._rival(player), player.name) for player in seats]
        return deaf + [line("seating.warn_alike", names=pair) for pair in rivals if pair[0]]

    def handle(self, intent: Intent) -> None:
        match intent:
            case Seat(names, explicit, unnamed):
                restated = len(names) > 1 and any(map(self._seated_as, names))
                if not explicit and (restated or (self._start_over and len(names) > 1)):
                    self._table.seats = ()
                owed, self._owed, self._start_over = self._owed, unnamed, False
                refusals = self._add(names, twins=explicit or owed or len(names) > 1)
                if unnamed:
                    self._ask_names(*refusals, line("seating.your_name"))
                elif len(names) == 1 and not (explicit or owed or refusals or self._twins):
                    self._floor.close_question()
                    self._floor.say(line("seating.hello", name=names[0]))
                    self._floor.go_on(self._read_back, ROUND_SECONDS)
                else:
                    self._read_back(*refusals)
            case Unseat() | Rename():
                self._start_over = False
                self._read_back(*self._mend(intent))
            case Command.NO if self._table.seats:
                self._mend_what()
            case _ if intent in _AGREE:
                self._close()

    def between_games(self, intent: Seat | Unseat | Rename) -> None:
        """A newcomer joins the next game; a leaver keeps the score."""
        before = self._table.names
        refusals = self._add(intent.names, twins=False) if isinstance(intent, Seat) else self._mend(intent)
        came = tuple(name for name in self._table.names if name not in before)
        went = tuple(name for name in before if name not in self._table.names)
        said = [line(key, names=names) for key, names in (("seating.joins", came), ("seating.leaves", went)) if names]
        if said:
            self._table.record(Seated(self._table.seats))
        if refusals or said:
            self._floor.say(*refusals, *said)

    @property
    def in_order(self) -> bool:
        """Whether a game can start with no more questions."""
        new = [player for player in self._table.seats if player.name not in self._warned]
        doubts = any(self._rival(player) or not self._hearable(player) for player in new)
        return len(self._table.seats) >= MIN_PLAYERS and not doubts and not self._twins

    def accept_all(self) -> None:
        self._warned |= set(self._table.names)

    def reopen(self) -> None:
        self._table.phase, self._start_over = Phase.SEATING, False
        self._read_back()

    def _seated_as(self, name: str) -> Player | None:
        seats = self._table.seats
        return next((p for p in seats if any(self._ear.same(name, form) for form in (p.name, *p.aliases))), None)

    def _hearable(self, player: Player) -> bool:
        return any(map(self._ear.can_hear, (player.name, *player.aliases)))

    def _rival(self, player: Player) -> str | None:
        """Somebody seated earlier whose name could be taken for this one."""
        earlier = () if player.aliases else self._table.seats[: self._table.seats.index(player)]
        return next((p.name for p in earlier if not p.aliases and self._ear.alike(p.name, player.name)), None)

    def _add(self, names: tuple[str, ...], *, twins: bool) -> list[Line]:
        refusals = []
        for name in names:
            if len(name) > MAX_NAME:
                refusals.append(line("seating.too_long", limit=MAX_NAME))
            elif len(self._table.seats) + len(self._twins) >= MAX_PLAYERS:
                refusals.append(line("seating.full", name=name))
            elif not self._seated_as(name):
                self._table.seats += (Player(name),)
            elif twins:
                self._twins.append(name)
            else:
                refusals.append(line("seating.already", name=name))
        return refusals

    def _mend(self, intent: Unseat | Rename) -> list[Line]:
        seats = self._table.seats
        old = intent.player or (seats[-1].name if seats else None)
        if isinstance(intent, Unseat):
            self._table.seats = tuple(player for player in seats if player.name != old)
        elif len(intent.name) > MAX_NAME:
            return [line("seating.too_long", limit=MAX_NAME)]
        elif (taken := self._seated_as(intent.name)) and taken.name != old:
            return [line("seating.already", name=intent.name)]
        else:
            self._table.seats = tuple(Player(intent.name) if p.name == old else p for p in seats)
        return []

    def _ask_names(self, *lines: Line) -> None:
        self._floor.cancel("next")
        self._floor.ask(*lines, answer=Answer.NEW_NAME, on_answer=lambda intent: False, lapses=False)

    def _mend_what(self) -> None:
        self._start_over = True
        self._ask_names(line("seating.mend"))

    def _read_back(self, *opening: Line) -> None:
        self._floor.cancel("next")
        names = self._table.names
        if self._ask_nickname(opening):
            return
        if len(names) < MIN_PLAYERS:
            self._ask_names(*opening, line("seating.who_else", names=names) if names else line("seating.who"))
        else:
            question = line("seating.read_back", names=names)
            self._floor.confirm(*opening, question, yes=self._close, no=self._mend_what, lapses=False)

    def _close(self) -> None:
        if self.in_order:
            self._floor.hush()
            self._done()
        else:
            self._read_back()

    def _ask_nickname(self, opening: tuple[Line, ...]) -> bool:
        """Asks about the first name in doubt, if there is one."""
        new = [player for player in self._table.seats if player.name not in self._warned]
        player = None if self._twins else next((p for p in new if self._rival(p) or not self._hearable(p)), None)
        if player and (rival := self._rival(player)):
            why = line("seating.alike", names=(rival, player.name), name=player.name)
        elif player or self._twins:
            why = line("seating.deaf", name=player.name) if player else line("seating.twins", name=self._twins[0])
        else:
            return False
        offer = next((nickname for nickname in self._ear.nicknames if self._free(nickname)), "")

        def on_answer(intent: Intent) -> bool:
            chosen = offer if intent in _AGREE else ""
            if isinstance(intent, Seat) and len(intent.names) == 1 and not intent.explicit:
                chosen = intent.names[0]
            elif not chosen and intent is not Command.NO:
                return False
            if chosen and not self._free(chosen):
                self._read_back(line("seating.bad_nickname", name=chosen))
            else:
                self._read_back(*self._nickname(player, chosen))
            return True

        question = line("seating.nickname", name=offer) if offer else line("seating.own_nickname")
        self._floor.ask(
            *opening, why, question, answer=Answer.NEW_NAME, on_answer=on_answer, choices=YES_NO, lapses=False
        )
        return True

    def _free(self, nickname: str) -> bool:
        forms = [form for player in self._table.seats for form in (player.name, *player.aliases)]
        distinct = not any(self._ear.same(nickname, form) or self._ear.alike(nickname, form) for form in forms)
        return distinct and len(nickname) <= MAX_NAME and self._ear.can_hear(nickname)

    def _nickname(self, player: Player | None, nickname: str) -> list[Line]:
        """A twin is seated under the nickname, or not at all; anybody else keeps their name beside it."""
        if player is None:
            said = line("seating.twin_named", name=self._twins.pop(0), nickname=nickname)
            return (self._add((nickname,), twins=False) or [said]) if nickname else []
        self._warned.add(player.name)
        if not nickname:
            return []
        self._table.seats = tuple(replace(p, aliases=(nickname,)) if p == player else p for p in self._table.seats)
        return [line("seating.nicknamed", name=player.name, nickname=nickname)]
