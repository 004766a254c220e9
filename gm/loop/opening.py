"""How an evening opens: what the command line asked for, and the saved evening that it may go on with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from gm.dialogue.host import Host
from gm.dialogue.setup import Setup
from gm.loop.storage import Storage
from gm.problem import Problem
from gm.rules.events import Player
from gm.rules.ledger import Evening
from gm.settings import Settings


class Opening(Enum):
    GREET = auto()
    START = auto()
    RESUME = auto()


@dataclass(frozen=True)
class Plan:
    """What the command line asked for."""

    setup: Setup
    settings: Settings
    storage: Callable[[Callable[[Problem], None]], Storage]
    players: tuple[Player, ...] = ()
    opening: Opening = Opening.GREET


def new_host(plan: Plan, opening: Opening, storage: Storage, on_problem: Callable[[Problem], None]) -> Host:
    """A saved evening that cannot be opened is raised if it was asked for, and otherwise passed to `on_problem`."""
    evening = None
    try:
        if opening is not Opening.START:
            evening = storage.last_evening(lambda saved: _can_go_on(saved, plan.players, opening))
    except Problem as problem:
        if opening is Opening.RESUME:
            raise
        on_problem(problem)
    if opening is Opening.RESUME and not evening:
        raise Problem("cli.nothing_to_resume")
    memory = storage.memory
    setup = replace(
        plan.setup,
        last_table=memory.table,
        taught=memory.taught,
        last_wishes=memory.wishes,
        record_of=memory.record_of,
    )
    return Host(setup, evening)


def _can_go_on(evening: Evening, players: tuple[Player, ...], opening: Opening) -> bool:
    game = evening.game
    if not game or game.abandoned:
        return False
    if players and {player.name for player in players} != set(game.players):
        return False
    # A game that has just ended can be resumed on request: its ranking may never have been heard.
    return evening.unfinished or opening is Opening.RESUME
