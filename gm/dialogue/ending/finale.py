"""The end of a game: the ranking and the winner."""

from gm.dialogue.core.describing import places
from gm.dialogue.core.phases import Moment, Trigger
from gm.dialogue.core.routing import Handlers, after
from gm.dialogue.core.steps import Reached, Say, Steps
from gm.dialogue.ending.mentions import mentions
from gm.dialogue.questions.family import evening_line
from gm.messages.line import Line, Priority, line
from gm.rules.games import DuoGame, PartyGame

FULL_RANKING = 4  # with more places than this, the word "points" is left out to keep the finale short


class Finale(Handlers):
    @after(Trigger.WON, Trigger.LOST)
    def proclaim(self) -> Steps:
        game = self.state.game
        if isinstance(game, DuoGame):
            again = line("finale.duo_again" if game.lost else "finale.again")
            yield Say(self._duo_lines(game), Priority.END)
            yield Reached(Moment.PROCLAIMED)
            yield Say([again], Priority.COMMENTARY, repeat=())
        else:
            winner = line("finale.winner", names=game.winners, points=game.scores[game.winners[0]])
            yield from self._close(*ranking(game), winner)

    @after(Trigger.VERDICT_GIVEN)
    def proclaim_verdict(self) -> Steps:
        return self._close(line("finale.duel_winner", names=self.state.game.winners))

    def _close(self, *result: Line) -> Steps:
        state = self.state
        yield Say([*result, *(mentions(state) if state.talkative else [])], Priority.END)
        yield Reached(Moment.PROCLAIMED)
        if not state.leaving:
            standing = [evening_line(state)] if state.talkative and state.evening.earlier.ranking() else []
            yield Say([*standing, state.anew("finale.again")], Priority.COMMENTARY, repeat=())

    def _duo_lines(self, game: DuoGame) -> list[Line]:
        if not game.lost:
            return [line("finale.duo_won", names=game.players, rounds=len(game.rounds))]
        result = line("finale.duo_lost" if game.lid else "finale.duo_lost_at_once", lid=game.lid)
        if not game.missed:
            result = line("finale.duo_ended", lid=game.lid)
        record = self.state.duo_record(game.players, before_last=True)
        if game.lid > record:
            return [result, line("finale.duo_new_record")]
        return [result, line("finale.duo_record", record=record)] if record else [result]


def ranking(game: PartyGame) -> list[Line]:
    """The drum roll, and everybody behind the leaders, from the last up."""
    behind = places(game.scores)[1:]
    key = "finale.place" if len(behind) < FULL_RANKING else "finale.place_brief"
    return [line("finale.drumroll"), *(line(key, names=names, points=points) for names, points in reversed(behind))]
