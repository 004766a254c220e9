"""Answers about other games: this evening's, and the family's since it first played."""

from gm.dialogue.core.describing import places
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Steps, say
from gm.messages.intents import Query
from gm.messages.line import Line, line
from gm.messages.topics import Topic
from gm.rules.totals import Totals


class Family(Handlers):
    @handles(Topic.EVENING)
    def evening(self, _: Query) -> Steps:
        yield say(evening_line(self.state))

    @handles(Topic.RECORD)
    def record(self, _: Query) -> Steps:
        state = self.state
        if len(state.names) == 2:
            record = state.duo_record(state.names)
            yield say(line("finale.duo_record", record=record) if record else line("answers.no_record"))
        elif (best := max(all_time(state).pairs.values(), key=lambda pair: pair.lid, default=None)) and best.lid:
            yield say(line("family.duo_record", names=best.names, record=best.lid))
        else:
            yield say(line("answers.no_record"))

    @handles(Topic.PAST_WINNER)
    def past_winner(self, query: Query) -> Steps:
        """A day with no winner is answered with the last one that had one."""
        state = self.state
        days = {day: totals for day, totals in state.setup.family().days.items() if _wins(totals)}
        if query.number == 0 or not days:
            none_before = [] if query.number == 0 else [line("family.first_evening")]
            yield say(*none_before, evening_line(state))
            return
        day = query.number if query.number is not None and query.number in days else min(days)
        winners = _wins_lines(days[day].then(Totals(), state.evening.renames))
        if query.number not in (None, day):
            yield say(line("family.not_that_day"), line("family.last_time", places=winners))
        else:
            yield say(
                line(
                    "family.yesterday" if day == 1 else "family.last_time" if day == min(days) else "family.that_day",
                    places=winners,
                )
            )

    @handles(Topic.CHAMPION)
    def champion(self, _: Query) -> Steps:
        wins = {person.name: person.wins for person in all_time(self.state).ranking() if person.wins}
        if wins:
            names, most = places(wins)[0]
            yield say(line("family.champion", names=names, wins=most))
        else:
            yield say(line("family.no_champion"))

    @handles(Topic.WINS)
    def wins(self, query: Query) -> Steps:
        if query.player is None:
            yield from self.champion(query)
            return
        person = all_time(self.state).person(query.player)
        lines = []
        if person.games:
            key = "family.wins" if person.wins else "family.no_wins"
            lines.append(line(key, name=person.name, wins=person.wins, games=person.games))
        if person.duo_wins:
            lines.append(line("family.duo_wins", name=person.name, wins=person.duo_wins))
        yield say(*(lines or [line("family.never_played", name=person.name)]))

    @handles(Topic.BEST_PAIR)
    def best_pair(self, _: Query) -> Steps:
        if pairs := all_time(self.state).best_pairs():
            yield say(line("family.best_pair", names=pairs[0].names, points=pairs[0].points))
        else:
            yield say(line("family.no_pair"))


def all_time(state: State) -> Totals:
    return state.setup.family().totals.then(state.evening.totals, state.evening.renames)


def evening_line(state: State) -> Line:
    winners = _wins_lines(state.evening.totals)
    return line("finale.evening", places=winners) if winners else line("finale.no_wins")


def _wins(totals: Totals) -> dict[str, int]:
    wins = {person.name: person.wins + person.duo_wins for person in totals.people.values()}
    return {name: count for name, count in wins.items() if count}


def _wins_lines(totals: Totals) -> tuple[Line, ...]:
    return tuple(line("finale.wins", names=names, wins=wins) for names, wins in places(_wins(totals)))
