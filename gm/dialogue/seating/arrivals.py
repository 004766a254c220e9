"""People come and go once a game has begun: newcomers, leavers, substitutes and new names."""

from itertools import chain

from gm.dialogue.core.names import cleaned, in_doubt, is_clear, known_as, objection
from gm.dialogue.core.phases import RUNNING, UNDER_WAY
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Ask, Do, Handle, Record, Steps, confirm, refuse, say
from gm.dialogue.seating.nicknames import accept_through, ask_nickname, with_nickname
from gm.dialogue.seating.renaming import rename_in_game
from gm.dialogue.seating.seat_changes import Changed, SeatChange, change_seats
from gm.messages.expectation import IN_GAME, Answer
from gm.messages.intents import Call, Command, Intent, Nickname, Pronounce, Rename, Seat, ShareSeat, Substitute, Unseat
from gm.messages.line import Line, line
from gm.rules.events import Joined, Player, Renamed, Seated, Substituted
from gm.rules.games import MAX_PLAYERS, DuoGame
from gm.rules.piles import BENE_EACH, MALE_EACH

_WHEN = {
    Command.THIS_GAME: True,
    Command.YES: True,
    Command.OKAY: True,
    Command.NEXT_GAME: False,
    Command.NO: False,
}


class Arrivals(Handlers):
    @handles(Seat, during=IN_GAME)
    def arrive(self, intent: Seat) -> Steps:
        newcomers = []
        for name in dict.fromkeys(map(cleaned, intent.names)):
            state = self.state
            known = known_as(state, name)
            if known and known not in state.seats:
                yield Record(Seated((*state.seats, known)))
                yield say(line("arrivals.back", name=known.name, points=state.game.scores[known.name]))
            elif known and known.name not in state.names and self._can_join([known.name]):
                newcomers.append(known.name)  # waiting for the next game, and now wants this one
            elif reason := objection(state, name):
                yield refuse(reason)
            elif len(state.seats) + len(newcomers) >= MAX_PLAYERS:
                yield refuse(line("seating.full", name=name), line("seating.too_many_how"))
                break
            elif not any(state.setup.ear.same(name, other) for other in newcomers):
                newcomers.append(name)
        if newcomers and intent.now is None and self._can_join(newcomers):
            yield self._ask_when(newcomers)
        elif newcomers:
            yield from self._admit(newcomers, now=intent.now is not False)

    @handles(Unseat, Nickname, ShareSeat, Pronounce, Rename, Substitute, during=IN_GAME)
    def change(self, intent: SeatChange) -> Steps:
        state = self.state
        changed = change_seats(state, intent)
        if isinstance(changed, Line):
            yield refuse(changed)
        elif isinstance(intent, Rename):
            yield from rename_in_game(self._current, Renamed(changed.old, changed.new), self._check_names)
        elif isinstance(intent, Substitute) and state.phase in UNDER_WAY and changed.old in state.names:
            question = line("arrivals.ask_substitute", old=changed.old, new=changed.new)
            yield confirm(question, yes=lambda: self._substitute(changed), topic=(Seat, changed.old))
        elif isinstance(intent, Unseat) and state.phase in UNDER_WAY:
            question = line("arrivals.ask_leave", name=changed.old)
            yield confirm(question, yes=lambda: self._reseat(intent), topic=(Seat, changed.old))
        else:
            yield from self._reseat(intent)

    def _reseat(self, intent: SeatChange) -> Steps:
        state = self.state
        changed = change_seats(state, intent)
        if isinstance(changed, Line):
            yield refuse(changed)
            return
        if changed.seats != state.seats:
            yield Record(Seated(changed.seats))
        yield say(*changed.lines, *_comings_and_goings(state.seated, self.state.seated))
        yield from self._check_names()

    def _can_join(self, names: list[str]) -> bool:
        state = self.state
        room = len(state.game.players) + len(names) <= MAX_PLAYERS
        return state.phase in RUNNING and room and not isinstance(state.game, DuoGame)

    def _ask_when(self, names: list[str]) -> Ask:
        def on_answer(intent: Intent) -> Steps | None:
            if isinstance(intent, Command) and intent in _WHEN:
                return self._admit(names, now=_WHEN[intent])
            if isinstance(intent, Call) and set(intent.players) & set(names):  # whoever plays has joined
                return chain(self._admit(names, now=True), [Handle(intent)])
            return None

        return Ask(
            [line("arrivals.ask_when", names=tuple(names))],
            Answer.WHEN,
            on_answer,
            (Command.THIS_GAME, Command.NEXT_GAME),
            queues=True,
            newcomers=tuple(names),
            needed=lambda: not set(names) <= set(self.state.names),
            on_lapse=lambda: self._admit(names, now=False),
        )

    def _admit(self, names: list[str], *, now: bool) -> Steps:
        if now and self._can_join(names):
            yield from (Record(Joined(name)) for name in names)
            tokens = {"bene": BENE_EACH * len(names), "male": MALE_EACH * len(names)}
            yield say(line("arrivals.joined", names=tuple(names), **tokens))
        else:
            state = self.state
            if new := tuple(Player(name) for name in names if name not in state.seated):
                yield Record(Seated((*state.seats, *new)))
            why = []
            if now and state.phase in RUNNING:
                why = [line("arrivals.no_third" if isinstance(state.game, DuoGame) else "arrivals.no_ninth")]
            yield say(*why, line("seating.joins", names=tuple(names)))
        yield from self._check_names()

    def _substitute(self, changed: Changed) -> Steps:
        yield Record(Substituted(changed.old, changed.new))
        yield Do.DROP_QUESTIONS
        yield say(line("arrivals.substituted", old=changed.old, new=changed.new))
        yield from self._check_names()

    def _check_names(self) -> Steps:
        if not (found := in_doubt(self.state)):
            return
        name = found[0].name

        def chosen(nickname: str) -> Steps:
            if nickname and is_clear(self.state, nickname):
                yield Record(Seated(with_nickname(self.state.seats, name, nickname)))
                yield say(line("seating.nicknamed", name=name, nickname=nickname))
            elif nickname:
                yield refuse(line("seating.bad_nickname", name=nickname))
            else:
                yield say(line("arrivals.no_nickname", name=name))
            yield from self._check_names()

        yield accept_through(self.state, name)
        yield ask_nickname(self.state, name, [found[1]], chosen)


def _comings_and_goings(before: tuple[str, ...], after: tuple[str, ...]) -> list[Line]:
    lines = []
    if came := tuple(name for name in after if name not in before):
        lines.append(line("seating.joins", names=came))
    if went := tuple(name for name in before if name not in after):
        lines.append(line("seating.leaves", names=went))
    return lines
