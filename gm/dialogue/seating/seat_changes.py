"""What an intent makes of the list of seats. The same holds before a game and during one."""

from dataclasses import dataclass, replace

from gm.dialogue.core.names import cleaned, is_clear, known_as, objection
from gm.dialogue.core.state import State
from gm.messages.intents import Nickname, Pronounce, Rename, ShareSeat, Substitute, Unseat
from gm.messages.limits import MAX_NAME
from gm.messages.line import Line, line
from gm.rules.events import Player
from gm.rules.renaming import with_name

MAX_ALIASES = 5
SeatChange = Unseat | Rename | Nickname | ShareSeat | Pronounce | Substitute


@dataclass(frozen=True)
class Changed:
    seats: tuple[Player, ...]
    lines: tuple[Line, ...] = ()
    old: str = ""
    """The player whom it was about."""
    new: str = ""
    """The name that it brought in."""


def change_seats(state: State, intent: SeatChange) -> Changed | Line:
    """The line says why nothing changed."""
    player = state.seats[-1] if intent.player is None and state.seats else known_as(state, intent.player or "")
    if player is None:
        return line("seating.unknown")
    if isinstance(intent, Unseat):
        if player not in state.seats:
            return line("arrivals.already_gone", name=player.name)
        return Changed(tuple(seat for seat in state.seats if seat != player), old=player.name)
    if isinstance(intent, Pronounce):
        said = cleaned(intent.said)
        if not 0 < len(said) <= MAX_NAME:
            return line("seating.too_long", limit=MAX_NAME)
        return _with(state, player, replace(player, said=said), line("seating.pronounced", name=player.name))
    name = cleaned(intent.name)
    if isinstance(intent, Substitute):
        return _substitute(state, player, name)
    if isinstance(intent, ShareSeat) and not state.in_game:
        state = _without_seat(state, name, but=player)
    if reason := objection(state, name, player.name):
        return reason
    if isinstance(intent, Rename):
        return _with(state, player, with_name(player, name))
    return _alias(state, player, name, shares=isinstance(intent, ShareSeat))


def _substitute(state: State, player: Player, name: str) -> Changed | Line:
    """The substitute may be waiting at the table for the next game."""
    waiting = known_as(state, name)
    if waiting and waiting.name not in state.names:
        state, name = _without_seat(state, name, but=player), waiting.name
    if reason := objection(state, name):
        return reason
    return _with(state, player, Player(name))


def _alias(state: State, player: Player, name: str, *, shares: bool) -> Changed | Line:
    key = "seating.shared" if shares else "seating.nicknamed"
    if player not in state.seats:
        return line("arrivals.already_gone", name=player.name)
    if known_as(state, name):
        return Changed(state.seats, (line(key, name=player.name, nickname=name),))
    if len(player.aliases) >= MAX_ALIASES:
        return line("seating.too_many_names", name=player.name)
    lines = [line(key, name=player.name, nickname=name)]
    if not is_clear(state, name, player.name):
        lines.append(line("seating.unclear_nickname", name=name))
    partners = (*player.partners, name) if shares else player.partners
    return _with(state, player, replace(player, aliases=(*player.aliases, name), partners=partners), *lines)


def _with(state: State, old: Player, new: Player, *lines: Line) -> Changed:
    return Changed(tuple(new if seat == old else seat for seat in state.seats), lines, old.name, new.name)


def _without_seat(state: State, name: str, but: Player) -> State:
    other = known_as(state, name)
    return replace(state, seats=tuple(seat for seat in state.seats if seat == but or seat != other))
