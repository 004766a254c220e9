"""How an evening opens: what the command line asked for, and the saved evening that it may go on with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from gm.dialogue.core.setup import Setup
from gm.dialogue.host import Host
from gm.loop.announcer import Announcer
from gm.loop.choices import Sources
from gm.loop.storage import Storage
from gm.messages.actions import Decks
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
    sources: Sources
    storage: Callable[[Callable[[Problem], None]], Storage]
    players: tuple[Player, ...] = ()
    opening: Opening = Opening.GREET
    read_decks: Callable[[], Decks] | None = None
    """For the later evenings of a smart speaker, since the family may have changed its deck by then."""

    def for_next_evening(self) -> "EveningPlan":
        return replace(self, setup=replace(self.setup, decks=self.read_decks())) if self.read_decks else self


def new_host(
    plan: EveningPlan,
    opening: Opening,
    storage: Storage,
    notice: Callable[..., None],
    announcer: Announcer,
    loudness: Callable[[float, float], Sequence[float]],
    may_hear_a_call: Callable[[], bool],
) -> Host:
    """A saved evening that cannot be opened is raised if it was asked for, and otherwise passed to `notice`."""
    evening = None
    try:
        if opening is not Opening.START:
            evening = _saved_evening(storage, plan.players, opening)
    except Problem as problem:
        if opening is Opening.RESUME:
            raise
        notice(problem, aloud=problem.key in _LOST)
    if opening is Opening.RESUME and not evening:
        raise Problem("cli.nothing_to_resume")
    memory = storage.memory
    setup = replace(
        plan.sources.apply(plan.setup, plan.settings, memory.choices),
        last_table=memory.table,
        taught=memory.taught,
        family=storage.family,
        tonight=storage.tonight,
        is_saved=storage.is_saved,
        reading_seconds=announcer.reading_seconds,
        is_worn=announcer.is_worn,
        loudness=loudness,
        may_hear_a_call=may_hear_a_call,
    )
    return Host(setup, evening)


def _saved_evening(storage: Storage, players: tuple[Player, ...], opening: Opening) -> Evening | None:
    """The last unfinished game. With none, `--resume` takes a waiting table, or a ranking that may be unheard."""
    given = {player.name for player in players}

    def is_theirs(evening: Evening) -> bool:
        if evening.dealt:
            return given in (set(), {player.name for player in evening.table})
        game = evening.game
        return game is not None and not game.abandoned and given in (set(), set(game.players), set(game.starters))

    def is_unfinished(evening: Evening) -> bool:
        return evening.unfinished and is_theirs(evening)

    unfinished = storage.open_latest(is_unfinished) or storage.open_put_aside(is_unfinished)
    return unfinished or (storage.open_latest(is_theirs) if opening is Opening.RESUME else None)
