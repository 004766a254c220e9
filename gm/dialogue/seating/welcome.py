"""What the host remembers of a table. It is said while they lay out the tokens, so it delays no game."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from itertools import combinations

from gm.dialogue.core.phases import Moment
from gm.dialogue.core.routing import Handlers, after
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Later, Say, Steps
from gm.messages.expectation import Phase
from gm.messages.line import Line, Priority, remark
from gm.rules.past import Past, pair_key
from gm.rules.totals import name_key

MOST_LINES = 2
STREAK = 2
GAMES_WITHOUT_A_MATCH = 3


class _Timer(Enum):
    WELCOME = auto()


class Welcome(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._told: set[Hashable] = set()

    @after(Moment.INVITED)
    def invited(self) -> Steps:
        """The saved evenings are read only once the actions have been said."""
        if self.state.phase is Phase.READY and self.state.talkative:
            yield Later(self._welcome, timer=_Timer.WELCOME)

    def _welcome(self) -> Steps:
        state = self.state
        past = state.past()
        if state.phase is not Phase.READY or state.question or not state.talkative:
            return
        untold = [said for said in self._greetings(past) if _subject(said) not in self._told]
        self._told.update(map(_subject, untold))
        lines = [said for said in untold if state.first_unworn(said)][:MOST_LINES]
        if lines:
            yield Say(lines, Priority.COMMENTARY, repeat=(), gives_way=True)

    def _greetings(self, past: Past) -> list[Line]:
        state, lines = self.state, []
        names = state.seated
        if past.known and (new := tuple(name for name in names if name_key(name) not in past.known)):
            lines.append(remark("memories.newcomer", names=new))
        if len(names) == 2:
            record = state.duo_record(names)
            return [*lines, remark("memories.duo_record", record=record)] if record else lines
        champions = past.champions(names)
        if champions and not any(state.evening.totals.person(name).games for name in champions):
            lines.append(remark("memories.champion", names=champions, wins=past.wins[name_key(champions[0])]))
        for name in names:
            if (streak := past.streaks[name_key(name)]) == STREAK:
                lines.append(remark("memories.on_a_streak", name=name, streak=streak))
                break
        for pair in combinations(names, 2):
            if pair_key(pair) not in past.matched and past.together[pair_key(pair)] >= GAMES_WITHOUT_A_MATCH:
                lines.append(remark("memories.never_matched", name=pair[0], other=pair[1]))
                break
        return lines


def _subject(said: Line) -> Hashable:
    return said.key, *said.details.values()
