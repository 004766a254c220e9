"""Answers to the table's questions, and what can be said now."""

from gm.dialogue.finale import evening_line, places
from gm.dialogue.start import tokens_line
from gm.dialogue.table import Table
from gm.dialogue.undo import describe
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Query
from gm.messages.line import Line, line
from gm.rules.games import MIN_PLAYERS, DuoGame

RULE = "rule_"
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


def hints(table: Table) -> tuple[Line, ...]:
    names = tuple(player.name for player in table.players)
    keys = _HINTS[table.phase]
    if table.phase is Phase.PLAYING and len(names) == 2:
        keys = ("guess_match", "guess_none", "result", *keys[1:])
    if table.floor.question and table.floor.question.answer is Answer.YES_NO:
        keys = ("affirm", "deny")
    elif not names:
        keys = keys[:1]
    name = max(table.game.scores, key=table.game.scores.__getitem__) if table.in_game else names[-1] if names else ""
    return tuple(line(f"hints.{key}", names=names[:2], name=name) for key in keys)


def answer(table: Table, query: Query) -> list[Line]:
    topic, players = query.topic, table.players
    if topic == "rule_setup" and len(players) >= MIN_PLAYERS:
        return [tokens_line(len(players)), line("rules.cards")]
    if topic.startswith(RULE):
        rule = topic.removeprefix(RULE)
        return [line(f"rules.{rule}_duo" if len(players) == 2 and rule in _DIFFER_FOR_TWO else f"rules.{rule}")]
    match topic:
        case "help":
            return [line("answers.help", hints=tuple(line("answers.quoted", hint=hint) for hint in hints(table)))]
        case "privacy":
            return [line("answers.privacy")]
        case "evening":
            return [evening_line(table)]
        case "players" if players:
            return [line("answers.players", names=tuple(player.name for player in players))]
        case "record":
            record = table.duo_record(tuple(player.name for player in players)) if len(players) == 2 else 0
            return [line("finale.duo_record", record=record) if record else line("answers.no_record")]
        case "action" | "actions" if table.in_game or table.phase is Phase.READY:
            return [table.action_line(query.colour)] if query.colour else table.action_lines()
        case "scores" if table.in_game and len(players) > 2:
            won = [line("answers.won", names=table.game.winners)] if table.phase is Phase.WON else []
            return won + [line("answers.place", names=n, points=points) for n, points in places(table.game.scores)]
    return [_about_the_game(table, query) if table.in_game else line("answers.no_game")]


def _about_the_game(table: Table, query: Query) -> Line:
    game = table.game
    if query.topic == "last":
        entries = table.latest_first
        return line("answers.last", entry=describe(entries[0].event)) if entries else line("answers.no_entry")
    if isinstance(game, DuoGame):
        return line("answers.lid", lid=game.lid, left=game.bene)
    if query.player in game.scores:
        return line("answers.score", name=query.player, points=game.scores[query.player])
    return line("answers.tokens", bene=game.bene, male=game.male)
