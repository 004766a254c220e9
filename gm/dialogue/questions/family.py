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
        elif couples := state.all_time().best_couples():
            yield say(line("family.duo_record", names=couples[0].names, record=couples[0].lid))
        else:
            yield say(line("answers.no_record"))

    @handles(Topic.PAST_WINNER)
    def past_winner(self, query: Query) -> Steps:
        """A day with no winner is answered with the last one that had one."""
        state = self.state
        days = {day: _wins_lines(totals) for day, totals in state.setup.family().days(state.evening).items()}
        days = {day: winners for day, winners in days.items() if winners}
        if query.number == 0 or not days:
            none_before = [] if query.number == 0 else [line("family.first_evening")]
            yield say(*none_before, evening_line(state))
            return
        last = list(days)[-1]
        day = last if query.number is None else query.number
        if day in days:
            key = "family.yesterday" if day == 1 else "family.last_time" if day == last else "family.that_day"
            yield say(line(key, places=days[day]))
        else:
            yield say(line("family.not_that_day"), line("family.last_time", places=days[last]))

    @handles(Topic.CHAMPION)
    def champion(self, _: Query) -> Steps:
        wins = {person.name: person.wins for person in self.state.all_time().ranking() if person.wins}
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
        person = self.state.all_time().person(query.player)
        lines = []
        if person.games:
            key = "family.wins" if person.wins else "family.no_wins"
            lines.append(line(key, name=person.name, wins=person.wins, games=person.games))
        if person.duo_wins:
            lines.append(line("family.duo_wins", name=person.name, wins=person.duo_wins))
        yield say(*(lines or [line("family.never_played", name=person.name)]))

    @handles(Topic.BEST_PAIR)
    def best_pair(self, _: Query) -> Steps:
        if pairs := self.state.all_time().best_pairs():
            yield say(line("family.best_pair", names=pairs[0].names, points=pairs[0].points))
        else:
            yield say(line("family.no_pair"))


def evening_line(state: State) -> Line:
    winners = _wins_lines(state.evening.totals)
    return line("finale.evening", places=winners) if winners else line("finale.no_wins")


def _wins_lines(totals: Totals) -> tuple[Line, ...]:
    """A game of two is won together and is in no ranking, so those wins are told apart."""
    kinds = {
        "finale.wins": {person.name: person.wins for person in totals.people.values() if person.wins},
        "family.wins_of_two": {person.name: person.duo_wins for person in totals.people.values() if person.duo_wins},
    }
    return tuple(line(key, names=names, wins=count) for key, wins in kinds.items() for names, count in places(wins))
