"""A series, such as the best of three. Its tally is worked out from the games, so a correction changes it too."""

from collections import Counter
from dataclasses import replace

from gm.dialogue.core.describing import places
from gm.dialogue.core.phases import UNDER_WAY, Moment
from gm.dialogue.core.routing import after
from gm.dialogue.core.steps import Record, Say, Steps, refuse, say
from gm.dialogue.extras.extra import Extra
from gm.messages.intents import ChooseExtra
from gm.messages.line import Line, Priority, line
from gm.messages.snapshot import SeriesTally, Snapshot
from gm.rules.events import ExtraSet
from gm.rules.games import PartyGame

LENGTHS = (3, 5, 7, 9)


class Series(Extra):
    name = "series"

    def choose(self, choice: ChooseExtra) -> Steps:
        """A game that is under way is its first. Another length keeps the games of a series that is still open."""
        state, tally = self.state, self._tally()
        best_of = LENGTHS[0] if choice.amount is None else choice.amount
        if best_of not in LENGTHS:
            yield refuse(line("series.out_of_range", lengths=LENGTHS))
        elif len(state.names if state.phase in UNDER_WAY else state.seats) == 2:
            yield refuse(line("series.not_for_two"))
        elif self.setting and tally and tally.played and not tally.champion:
            yield Record(replace(self.setting, value=best_of))
            yield say(line("series.changed", best_of=best_of), *self.status())
        else:
            under_way = state.phase in UNDER_WAY
            yield Record(ExtraSet(self.name, best_of, since=len(state.evening.games) - under_way))
            yield say(line("series.from_now" if under_way else "series.chosen", best_of=best_of))

    def caption(self) -> Line | None:
        tally = self._tally()
        return line("series.caption", best_of=tally.best_of) if tally else None

    def status(self) -> list[Line]:
        tally = self._tally()
        if not tally or not tally.played:
            return [line("series.nothing_yet")]
        if tally.champion:
            return [line("series.champion", name=tally.champion, wins=tally.wins[tally.champion])]
        rows = tuple(line("finale.wins", names=names, wins=wins) for names, wins in places(tally.wins))
        return [line("series.tally", places=rows)]

    def reminder(self) -> list[Line]:
        tally = self._tally()
        return [line("series.can_win", names=tally.can_win)] if tally and tally.can_win else []

    def shown(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, series=tally) if (tally := self._tally()) else snapshot

    @after(Moment.PROCLAIMED)
    def count_the_game(self) -> Steps:
        tally = self._tally()
        if tally and tally.played and isinstance(self.state.game, PartyGame):
            yield Say(self.status(), Priority.END, repeat=())

    def _tally(self) -> SeriesTally | None:
        """None once the table has left the game that decided it."""
        state, setting = self.state, self.setting
        if not setting or not isinstance(setting.value, int):
            return None
        best_of, played = setting.value, 0
        wins: Counter[str] = Counter()
        for place in range(setting.since, len(state.evening.games)):
            game = state.evening.games[place]
            if isinstance(game, PartyGame) and game.winners:
                played += 1
                wins.update(game.winners)
            if champion := _champion(wins, best_of - played):
                on_the_table = state.in_game and game is state.game
                return SeriesTally(best_of, played, dict(wins), champion) if on_the_table else None
        can_win = (name for name in state.seated if _champion(wins + Counter([name]), best_of - played - 1) == name)
        return SeriesTally(best_of, played, dict(wins), can_win=tuple(can_win))


def _champion(wins: Counter[str], games_left: int) -> str | None:
    """Whoever can no longer be caught. A series that is level after its last game goes on."""
    (leader, most), (_, second), *_ = *wins.most_common(2), ("", 0), ("", 0)
    return leader if most - second > max(0, games_left) else None
