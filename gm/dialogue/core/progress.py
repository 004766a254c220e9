"""Confirms a change to the ledger, and follows the game into or out of its end."""

from collections.abc import Callable, Sequence

from gm.dialogue.core.phases import RUNNING, Trigger
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Do, Happened, Later, Say, Steps, Timer, say
from gm.messages.expectation import Phase, result_of
from gm.messages.line import Line, Priority, line
from gm.rules.events import Counted, TieBroken
from gm.rules.games import DuoGame

CORRECTION_SECONDS = 5.0  # between "stop" and the ranking
DISPUTE_SECONDS = 20.0  # in which a remark on an entry needs no name to be for the host
LOW_BENE, LOW_MALE = 4, 2  # what one call can take
RANKING = {Phase.TIE: Trigger.TIED, Phase.WON: Trigger.WON, Phase.LOST: Trigger.LOST}


def announce(
    current: Callable[[], State],
    *lines: Line,
    brief: Line | None = None,
    remark: Say | None = None,
    confirmed: bool = False,
) -> Steps:
    """An end that the table has `confirmed` waits for no correction."""
    state = current()
    if state.phase is Phase.WON and state.game.tied and state.last and isinstance(state.last.removed, TieBroken):
        yield Happened(Trigger.VERDICT_UNDONE, lines)
    elif state.game.over:
        yield from _stop(current, lines, confirmed)
    elif state.phase not in RUNNING:
        yield Happened(Trigger.GAME_REOPENED)
        if state.game.paused:
            yield Happened(Trigger.PAUSED)
        yield Do.HUSH
        yield say(*lines, line("play.not_over_paused" if state.game.paused else "play.not_over"))
    else:
        yield Say(lines, brief=brief)
        yield from _afterword(state, remark)
    yield Later(tuple, DISPUTE_SECONDS, Timer.DISPUTE)


def _afterword(state: State, remark: Say | None) -> Steps:
    """One warning in a game, when a pile is nearly empty. From then on there are no remarks."""
    game = state.game
    if not (isinstance(game, DuoGame) or game.ending.empty_piles or (game.bene and game.male)):
        yield Say([line("piles.outlasted")], Priority.COMMENTARY, once=("low", len(state.evening.games)))
    if isinstance(game, DuoGame) or not game.ending.empty_piles or (game.bene > LOW_BENE and game.male > LOW_MALE):
        yield from filter(None, [remark])
    elif not (state.last and isinstance(state.last.event, Counted)):
        warning = (
            line("play.low_bene", left=game.bene) if game.bene <= LOW_BENE else line("play.low_male", left=game.male)
        )
        yield Say([warning], Priority.COMMENTARY, once=("low", len(state.evening.games)))


def _stop(current: Callable[[], State], lines: Sequence[Line], confirmed: bool) -> Steps:
    def rank() -> Steps:
        if current().question:
            yield Later(rank, 1.0)
        else:
            yield Happened(RANKING[result_of(current().game)])

    state = current()
    was_running = state.phase in RUNNING
    if state.phase is not Phase.STOPPING:
        yield Do.FALL_SILENT
    yield Happened(Trigger.GAME_OVER)
    stop = [line("play.stop")] if was_running and not confirmed else []
    yield Say([*stop, *lines], Priority.END, interrupts=was_running)
    if state.phase is not Phase.STOPPING:
        yield Do.DROP_QUESTIONS
    yield Later(rank, 0.0 if confirmed else state.pause(CORRECTION_SECONDS))
