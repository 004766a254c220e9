"""The lines that several subjects say: about entries, actions, tokens and refusals."""

from itertools import groupby

from gm.dialogue.state import State
from gm.dialogue.steps import Say
from gm.messages.line import Line, line
from gm.rules.events import COLOURS, Matched, Revealed, Swapped, Undoable
from gm.rules.games import piles
from gm.rules.ledger import Refusal


def colour_name(colour: str) -> Line:
    return line(f"colour.{colour}")


def outcome_name(outcome: str) -> Line:
    return line(f"play.outcome_{outcome}")


def guess_name(match: bool) -> Line:
    return line("duo.said_match" if match else "duo.said_none")


def describe(event: Undoable) -> Line:
    if isinstance(event, Matched):
        return line("play.entry_match", names=event.players, outcome=line(f"play.worth_{event.outcome}"))
    if isinstance(event, Swapped):
        return line("play.entry_swap", colour=colour_name(event.colour))
    if isinstance(event, Revealed):
        return line("play.entry_round", outcome=outcome_name(event.outcome))
    return line("play.entry_verdict")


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
    """A table that goes on calling during a pause, or after the end, is told once."""
    if refusal in (Refusal.PAUSED, Refusal.OVER):
        return Say([line(f"play.refused_{refusal}")], once=(refusal, state.evening.revision))
    return Say([line(f"refusals.{refusal}")])
