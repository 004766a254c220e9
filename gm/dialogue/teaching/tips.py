"""The rest of the lesson: each rule is taught once, when it first comes up in play.

The tips that are still owed are noted in the game on the table, so they last through a restart and into the next game.
"""

from collections.abc import Callable

from gm.dialogue.core.phases import Moment, Trigger
from gm.dialogue.core.routing import Handlers, after
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Record, Say, Steps
from gm.messages.expectation import Phase
from gm.messages.line import Priority, line
from gm.rules.events import Noted, Swapped
from gm.rules.games import DuoGame, Game, piles

NOTE = "lesson"


def _is_half_over(game: Game) -> bool:
    if isinstance(game, DuoGame) or not game.ending.empty_piles:
        return False
    bene, male = piles(len(game.players))
    return 2 * game.bene <= bene or 2 * game.male <= male


def _has_calls(game: Game, count: int) -> bool:
    return len(game.rounds if isinstance(game, DuoGame) else game.matches) >= count


# When each is due. Its words are `teach.tip_` and its name.
TIPS: dict[str, Callable[[Game], bool]] = {
    "swap": lambda game: bool(game.events) and isinstance(game.events[-1], Swapped),
    "draw": lambda game: _has_calls(game, 1),
    "end": _is_half_over,
    "undo": lambda game: _has_calls(game, 2),
}


class Tips(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self.lesson_begun = False
        self._entries = 0  # of the game, when a tip was last looked for

    @after(Trigger.STARTED)
    def carry_over(self) -> Steps:
        games = self.state.evening.games
        owed = list(TIPS) if self.lesson_begun else _owed(games[-2]) if len(games) > 1 else []
        self.lesson_begun, self._entries = False, 0
        if owed:
            yield Record(Noted(NOTE, " ".join(owed)))

    @after(Moment.CHANGED)
    def teach(self) -> Steps:
        """One at most for each new entry."""
        state = self.state
        if state.phase is not Phase.PLAYING or not (owed := _owed(state.game)):
            return
        before, self._entries = self._entries, len(state.game.log)
        due = [tip for tip in owed if TIPS[tip](state.game)]
        if due and self._entries > before and state.last and state.talkative and not state.question:
            yield Record(Noted(NOTE, " ".join(tip for tip in owed if tip != due[0])))
            yield Say([line(f"teach.tip_{due[0]}")], Priority.COMMENTARY, gives_way=True)


def _owed(game: Game) -> list[str]:
    noted = game.noted(NOTE)
    return [tip for tip in str(noted[-1]).split() if tip in TIPS] if noted else []
