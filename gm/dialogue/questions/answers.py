"""Answers about the game on the table."""

from gm.dialogue.core.describing import action_line, action_lines, calls_lines, describe, places, result_key
from gm.dialogue.core.phases import AWAKE
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Say, Steps, say
from gm.messages.expectation import BEFORE_GAME, IN_GAME, Phase
from gm.messages.intents import Query
from gm.messages.line import Line, line
from gm.messages.topics import Topic
from gm.rules.events import Adjusted, Matched, Undoable
from gm.rules.games import DuoGame, Game, players_in

CALLS_READ = 4
_ABOUT_SCORES = (Topic.SCORE, Topic.SCORES, Topic.LEADER, Topic.LAST_PLACE, Topic.WHY, Topic.TOKENS)


class Answers(Handlers):
    @handles(*_ABOUT_SCORES, Topic.LAST, Topic.CALLS, Topic.RECAP, during=BEFORE_GAME)
    def no_game(self, _: Query) -> Steps:
        yield say(line("answers.no_game"))

    @handles(*_ABOUT_SCORES, during=IN_GAME, duo=True)
    def lid(self, _: Query) -> Steps:
        yield Say(scores_lines(self.state))

    @handles(Topic.SCORES, Topic.SCORE, during=IN_GAME, duo=False)
    def scores(self, query: Query) -> Steps:
        scores = self.state.game.scores
        if query.topic == Topic.SCORE and query.player in scores:
            yield say(line("answers.score", name=query.player, points=scores[query.player]))
        else:
            yield Say(scores_lines(self.state))

    @handles(Topic.LEADER, during=IN_GAME, duo=False)
    def leader(self, _: Query) -> Steps:
        yield Say(scores_lines(self.state)[:1])

    @handles(Topic.LAST_PLACE, during=IN_GAME, duo=False)
    def last_place(self, _: Query) -> Steps:
        *ahead, (names, points) = places(self.state.game.scores)
        yield say(
            line("answers.last_place", names=names, points=points) if ahead else line("answers.level", points=points)
        )

    @handles(Topic.WHY, during=IN_GAME, duo=False)
    def why(self, query: Query) -> Steps:
        game, name = self.state.game, query.player
        if name is None or name not in game.players:
            yield from self.calls(query)
        elif parts := _parts(game, name):
            yield say(line("answers.why", name=name, parts=parts, points=game.scores[name]))
        else:
            yield say(line("answers.nothing_for", name=name))

    @handles(Topic.TOKENS, during=IN_GAME, duo=False)
    def tokens(self, _: Query) -> Steps:
        yield say(line("answers.tokens", bene=self.state.game.bene, male=self.state.game.male))

    @handles(Topic.LAST, during=IN_GAME)
    def last(self, _: Query) -> Steps:
        entries = self.state.latest_first
        yield say(line("answers.last", entry=describe(entries[0].event)) if entries else line("answers.no_entry"))

    @handles(Topic.CALLS, during=IN_GAME)
    def calls(self, _: Query) -> Steps:
        yield Say(calls_lines(self.state.scoring[-CALLS_READ:]))

    @handles(Topic.RECAP, during=IN_GAME)
    def recap(self, _: Query) -> Steps:
        state = self.state
        actions = [] if state.game.over else action_lines(state)
        yield say(*scores_lines(state), *actions)

    @handles(Topic.ACTION, during=AWAKE)
    @handles(Topic.ACTIONS, during=set(AWAKE) - {Phase.TIE})
    def actions(self, query: Query) -> Steps:
        state = self.state
        if not state.actions:
            yield say(line("answers.no_actions"))
        elif query.colour:
            yield say(action_line(state, query.colour))
        else:
            yield Say(action_lines(state))

    @handles(Topic.PLAYERS)
    def players(self, _: Query) -> Steps:
        state = self.state
        here = tuple(name for name in state.seated if name in state.names)
        waiting = tuple(name for name in state.seated if name not in here)
        lines = [line("answers.players", names=here) if here else line("answers.nobody")]
        if waiting:
            lines.append(line("seating.joins", names=waiting))
        yield Say(lines)


def scores_lines(state: State) -> list[Line]:
    """The first names the leader."""
    game = state.game
    if isinstance(game, DuoGame):
        return [line("answers.lid", lid=game.lid, left=game.bene)]
    ranking = places(game.scores)
    rows = [line("answers.place", names=names, points=points) for names, points in ranking]
    leaders, points = ranking[0]
    if state.phase is Phase.WON:
        return [line("answers.won", names=game.winners), *rows]
    if len(ranking) == 1:
        return [line("answers.level", points=points)]
    return [line("answers.leader", names=leaders, points=points), *rows[1:]]


def _parts(game: Game, name: str) -> tuple[Line, ...]:
    parts = [_part(event, name) for event in game.events if name in players_in(event)]
    if name in game.head_starts:
        parts.insert(0, line("answers.part_head_start", points=game.head_starts[name]))
    return tuple(filter(None, parts))


def _part(event: Undoable, name: str) -> Line | None:
    if isinstance(event, Matched):
        partner = next(player for player in event.players if player != name)
        return line(f"answers.part_{result_key(event)}", name=partner)
    if isinstance(event, Adjusted):
        return line("answers.part_given" if event.points > 0 else "answers.part_taken", points=abs(event.points))
    return None
