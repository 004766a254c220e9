"""The lines that several subjects say: about entries, actions, tokens and refusals."""

from collections.abc import Sequence
from itertools import groupby

from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Say, refuse
from gm.messages.line import Line, line
from gm.rules.events import COLOURS, Adjusted, Counted, Ended, Joined, Matched, Revealed, Swapped, TieBroken, Undoable
from gm.rules.games import piles
from gm.rules.ledger import Refusal


def colour_name(colour: str) -> Line:
    return line(f"colour.{colour}")


def outcome_name(outcome: str) -> Line:
    return line(f"play.outcome_{outcome}")


def guess_name(match: bool) -> Line:
    return line("duo.said_match" if match else "duo.said_none")


def result_key(match: Matched) -> str:
    """The part of a line's key that says what a match was worth."""
    return "double" if match.counts_double else match.outcome


def describe(event: Undoable) -> Line:
    match event:
        case Matched(players):
            return line("play.entry_match", names=players, outcome=line(f"play.worth_{result_key(event)}"))
        case Swapped(colour):
            return line("play.entry_swap", colour=colour_name(colour))
        case Revealed(outcome=outcome):
            return line("play.entry_round", outcome=outcome_name(outcome))
        case Adjusted(player, points):
            return line("play.entry_given" if points > 0 else "play.entry_taken", name=player, points=abs(points))
        case Counted(pile):
            return line(f"play.entry_count_{pile}")
        case Joined(player):
            return line("play.entry_joined", name=player)
        case Ended():
            return line("play.entry_ended")
        case TieBroken():
            return line("play.entry_verdict")


def calls_lines(events: Sequence[Undoable]) -> list[Line]:
    if not events:
        return [line("answers.no_entry")]
    first, *later = map(describe, events)
    return [line("answers.one_call", entry=first), *(line("answers.next_call", entry=entry) for entry in later)]


def duel_line(state: State) -> Line:
    first, second = state.party.duel
    return line("finale.duel", first=first, second=second) if first else line("finale.duel_unsaid")


def action_line(state: State, colour: str) -> Line:
    key = "play.action" if state.actions[colour] else "play.own_action"
    return line(key, colour=colour_name(colour), action=state.actions[colour])


def action_lines(state: State) -> list[Line]:
    if not any(state.actions.values()):
        return [line("play.own_actions")]
    return [action_line(state, colour) for colour in COLOURS]


def tokens_line(players: int) -> Line:
    bene, male = piles(players)
    return line("start.tokens" if male else "start.tokens_duo", bene=bene, male=male)


def places(scores: dict[str, int]) -> list[tuple[tuple[str, ...], int]]:
    """Who has each score, the highest first."""
    ranked = sorted(scores, key=lambda name: -scores[name])
    return [(tuple(names), points) for points, names in groupby(ranked, key=scores.__getitem__)]


def refusal_speech(refusal: Refusal, state: State) -> Say:
    """A table that goes on calling during a pause, or after the end, is told once, unless it asks by name."""
    if refusal in (Refusal.PAUSED, Refusal.OVER):
        once = None if state.addressed else (refusal, state.evening.revision)
        return Say([line(f"play.refused_{refusal}")], once=once, refuses=True)
    return refuse(line(f"refusals.{refusal}"))
