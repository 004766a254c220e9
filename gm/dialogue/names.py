"""What can be wrong with a name at this table."""

from gm.dialogue.state import State
from gm.messages.limits import MAX_NAME
from gm.messages.line import Line, line
from gm.rules.events import Player
from gm.rules.games import MIN_PLAYERS


def seated_as(state: State, name: str) -> Player | None:
    same = state.setup.ear.same
    return next((p for p in state.seats if any(same(name, form) for form in (p.name, *p.aliases))), None)


def hearable(state: State, player: Player) -> bool:
    return any(map(state.setup.ear.can_hear, (player.name, *player.aliases)))


def rival(state: State, player: Player) -> str | None:
    """Somebody seated earlier whose name could be taken for this one."""
    if player.aliases:
        return None
    earlier = state.seats[: state.seats.index(player)]
    return next((p.name for p in earlier if not p.aliases and state.setup.ear.alike(p.name, player.name)), None)


def in_doubt(state: State) -> Player | None:
    """The first player who needs a nickname, and has not been offered one."""
    new = (player for player in state.seats if player.name not in state.accepted)
    return next((player for player in new if rival(state, player) or not hearable(state, player)), None)


def table_in_order(state: State) -> bool:
    """Whether a game can start with no more questions."""
    return len(state.seats) >= MIN_PLAYERS and not in_doubt(state)


def warnings(state: State) -> list[Line]:
    deaf = [line("seating.warn_deaf", name=player.name) for player in state.seats if not hearable(state, player)]
    rivals = [(rival(state, player), player.name) for player in state.seats]
    return deaf + [line("seating.warn_alike", names=pair) for pair in rivals if pair[0]]


def free_nickname(state: State, nickname: str) -> bool:
    ear = state.setup.ear
    forms = [form for player in state.seats for form in (player.name, *player.aliases)]
    distinct = not any(ear.same(nickname, form) or ear.alike(nickname, form) for form in forms)
    return distinct and len(nickname) <= MAX_NAME and ear.can_hear(nickname)
