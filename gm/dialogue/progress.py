"""Confirms a change to the ledger, and follows the game into or out of its end."""

from collections.abc import Callable

from gm.dialogue.phases import RUNNING, Trigger
from gm.dialogue.state import State
from gm.dialogue.steps import Do, Happened, Later, Say, Steps, say
from gm.messages.expectation import Phase, result_of
from gm.messages.line import Line, Priority, line
from gm.rules.events import TieBroken
from gm.rules.games import DuoGame

CORRECTION_SECONDS = 5.0  # between "stop" and the ranking
LOW_BENE, LOW_MALE = 4, 2  # what one call can take
RANKING = {Phase.TIE: Trigger.TIED, Phase.WON: Trigger.WON, Phase.LOST: Trigger.LOST}


def announce(current: Callable[[], State], *lines: Line, brief: Line | None = None, joke: Line | None = None) -> Steps:
    state = current()
    if state.phase is Phase.WON and state.last and isinstance(state.last.removed, TieBroken):
        yield Happened(Trigger.VERDICT_UNDONE, lines)
    elif state.game.over:
        yield from _stop(current, lines[0])
    elif state.phase not in RUNNING:
        yield Happened(Trigger.GAME_REOPENED)
        if state.game.paused:
            yield Happened(Trigger.PAUSED)
        yield Do.HUSH
        yield say(lines[0], line("play.not_over"))
    else:
        yield Say(lines, brief=brief)
        if warning := _warning(state):
            yield Say([warning], Priority.COMMENTARY, once=("low", len(state.evening.games)))
        elif joke:
            yield Say([joke], Priority.COMMENTARY, droppable=True)


def _warning(state: State) -> Line | None:
    game = state.game
    if isinstance(game, DuoGame):
        return None
    if game.bene <= LOW_BENE:
        return line("play.low_bene", left=game.bene)
    if game.male <= LOW_MALE:
        return line("play.low_male", left=game.male)
    return None


def _stop(current: Callable[[], State], confirmation: Line) -> Steps:
    def rank() -> Steps:
        if current().question:
            yield Later(rank, 1.0)
        else:
            yield Happened(RANKING[result_of(current().game)])

    state = current()
    was_running = state.phase in RUNNING
    if state.phase is not Phase.STOPPING:
        yield Do.HUSH
    yield Happened(Trigger.GAME_OVER)
    if result_of(state.game) is Phase.LOST:  # already confirmed, so there is nothing to wait for
        yield Say([confirmation], Priority.END, interrupts=was_running)
        yield Later(rank)
    else:
        stop = [line("play.stop")] if was_running else []
        yield Say([*stop, confirmation], Priority.END, interrupts=was_running)
        yield Later(rank, state.pause(CORRECTION_SECONDS))
