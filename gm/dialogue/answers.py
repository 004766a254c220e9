"""Answers to the table's questions, and what can be said now."""

from gm.dialogue.describing import action_line, action_lines, describe, places, tokens_line
from gm.dialogue.finale import evening_line
from gm.dialogue.phases import AWAKE, UNDER_WAY
from gm.dialogue.routing import Handlers, handles
from gm.dialogue.state import State
from gm.dialogue.steps import Do, Say, Steps
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Query
from gm.messages.line import Line, line
from gm.messages.topics import RULE
from gm.rules.games import MIN_PLAYERS, DuoGame

_DIFFER_FOR_TWO = ("worth", "discard", "pairs", "refuse", "end", "summary")
_HINTS = {
    Phase.ASLEEP: ("wake",),
    Phase.SEATING: ("names", "add", "remove"),
    Phase.TEACHING: ("next", "repeat", "skip"),
    Phase.READY: ("ready", "veto", "teach"),
    Phase.PLAYING: ("call", "undo", "swap", "pause", "scores"),
    Phase.PAUSED: ("resume", "scores"),
    Phase.STOPPING: ("undo",),
    Phase.TIE: ("ready", "veto", "verdict", "share"),
    Phase.WON: ("rematch", "evening", "new_table", "quit"),
    Phase.LOST: ("rematch", "undo", "quit"),
}


class Answers(Handlers):
    @handles(Query)
    def query(self, query: Query) -> Steps:
        yield Say(answer(self.state, query))

    @handles(Command.TEACH, during=UNDER_WAY)
    def summary(self, _: Command) -> Steps:
        return self.query(Query("rule_summary"))

    @handles(Command.REPEAT, during=set(AWAKE) - {Phase.TEACHING})
    def repeat(self, _: Command) -> Steps:
        yield Do.REPEAT


def scores_lines(state: State) -> list[Line]:
    return answer(state, Query("scores"))


def hints(state: State) -> tuple[Line, ...]:
    names = tuple(player.name for player in state.players)
    keys = _HINTS[state.phase]
    if state.phase is Phase.PLAYING and len(names) == 2:
        keys = ("guess_match", "guess_none", "result", *keys[1:])
    if state.question and state.question.answer is Answer.YES_NO:
        keys = ("affirm", "deny")
    elif not names:
        keys = keys[:1]
    name = max(state.game.scores, key=state.game.scores.__getitem__) if state.in_game else names[-1] if names else ""
    return tuple(line(f"hints.{key}", names=names[:2], name=name) for key in keys)


def answer(state: State, query: Query) -> list[Line]:
    topic, players = query.topic, state.players
    if topic == "rule_setup" and len(players) >= MIN_PLAYERS:
        return [tokens_line(len(players)), line("rules.cards")]
    if topic.startswith(RULE):
        rule = topic.removeprefix(RULE)
        return [line(f"rules.{rule}_duo" if len(players) == 2 and rule in _DIFFER_FOR_TWO else f"rules.{rule}")]
    match topic:
        case "help":
            return [line("answers.help", hints=tuple(line("answers.quoted", hint=hint) for hint in hints(state)))]
        case "privacy":
            return [line("answers.privacy")]
        case "evening":
            return [evening_line(state)]
        case "players" if players:
            return [line("answers.players", names=tuple(player.name for player in players))]
        case "record":
            record = state.duo_record(tuple(player.name for player in players)) if len(players) == 2 else 0
            return [line("finale.duo_record", record=record) if record else line("answers.no_record")]
        case "action" | "actions" if state.in_game or state.phase is Phase.READY:
            return [action_line(state, query.colour)] if query.colour else action_lines(state)
        case "scores" if state.in_game and len(players) > 2:
            won = [line("answers.won", names=state.game.winners)] if state.phase is Phase.WON else []
            return won + [line("answers.place", names=n, points=points) for n, points in places(state.game.scores)]
    return [_about_the_game(state, query) if state.in_game else line("answers.no_game")]


def _about_the_game(state: State, query: Query) -> Line:
    game = state.game
    if query.topic == "last":
        entries = state.latest_first
        return line("answers.last", entry=describe(entries[0].event)) if entries else line("answers.no_entry")
    if isinstance(game, DuoGame):
        return line("answers.lid", lid=game.lid, left=game.bene)
    if query.player in game.scores:
        return line("answers.score", name=query.player, points=game.scores[query.player])
    return line("answers.tokens", bene=game.bene, male=game.male)
