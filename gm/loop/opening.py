"""How an evening opens: what the command line asked for, and the saved evening that it may go on with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from gm.dialogue.core.setup import Setup
from gm.dialogue.host import Host
from gm.loop.storage import Storage
from gm.messages.line import Line
from gm.problem import Problem
from gm.rules.events import Player
from gm.rules.ledger import Evening
from gm.settings import Settings

_LOST = ("store.game_lost", "store.players_lost")


class Opening(Enum):
    GREET = auto()
    START = auto()
    RESUME = auto()


@dataclass(frozen=True)
class EveningPlan:
    """What the command line asked for."""

    setup: Setup
    settings: Settings
    storage: Callable[[Callable[[Problem], None]], Storage]
    players: tuple[Player, ...] = ()
    opening: Opening = Opening.GREET


def new_host(
    plan: EveningPlan,
    opening: Opening,
    storage: Storage,
    notice: Callable[..., None],
    reading_seconds: Callable[[Sequence[Line]], float],
) -> Host:
    """A saved evening that cannot be opened is raised if it was asked for, and otherwise passed to `notice`."""
    evening = None
    try:
        if opening is not Opening.START:
            evening = storage.last_evening(lambda saved: _can_go_on(saved, plan.players, opening))
    except Problem as problem:
        if opening is Opening.RESUME:
            raise
        notice(problem, aloud=problem.key in _LOST)
    if opening is Opening.RESUME and not evening:
        raise Problem("cli.nothing_to_resume")
    memory = storage.memory
    setup = replace(
        plan.setup,
        last_table=memory.table,
        taught=memory.taught,
        family=storage.family,
        reading_seconds=reading_seconds,
    )
    return Host(setup, evening)


def _can_go_on(evening: Evening, players: tuple[Player, ...], opening: Opening) -> bool:
    """On request, also a table that was waiting to start, and a game whose ranking may not have been heard."""
    game, given = evening.game, {player.name for player in players}
    if evening.dealt:
        return opening is Opening.RESUME and given in (set(), {player.name for player in evening.table})
    if not game or game.abandoned or given not in (set(), set(game.players), set(game.starters)):
        return False
    return evening.unfinished or opening is Opening.RESUME
