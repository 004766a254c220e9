"""What can be said now. The board shows it, and the host reads it out when asked."""

from gm.dialogue.core.describing import colour_name
from gm.dialogue.core.state import State
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Call, Colour, Command, Intent, Names
from gm.messages.line import Line, line
from gm.messages.snapshot import OpenQuestion

_BY_PHASE = {
    Phase.ASLEEP: ("wake",),
    Phase.SEATING: ("names", "add", "remove"),
    Phase.TEACHING: ("next", "example", "repeat", "skip"),
    Phase.READY: ("ready", "veto", "teach"),
    Phase.PLAYING: ("call", "near", "none", "undo", "scores", "swap", "pause", "complaint"),
    Phase.PAUSED: ("resume", "scores"),
    Phase.STOPPING: ("undo",),
    Phase.TIE: ("ready", "veto", "verdict", "share"),
    Phase.WON: ("rematch", "evening", "new_table", "quit"),
    Phase.LOST: ("rematch", "undo", "quit"),
}
_FOR_TWO = ("guess_match", "guess_none", "result", "undo", "swap", "pause")
_EXAMPLES = {Answer.NUMBER: ("number", "undo"), Answer.ENTRY: ("last_call", "undo"), Answer.ACTION: ("undo",)}
"""For the questions that offer no choices."""


def hints(state: State) -> tuple[Line, ...]:
    """While a question is open, its answers. Names can still be mended while they are being read back."""
    question = state.question
    if not question or (state.phase is Phase.TIE and question.answer is Answer.PLAYERS):
        return _of_phase(state)
    return _answers(question) + (
        _of_phase(state) if state.phase is Phase.SEATING and not state.evening.unfinished else ()
    )


def _of_phase(state: State) -> tuple[Line, ...]:
    names, keys = state.names, _BY_PHASE[state.phase]
    if state.phase is Phase.PLAYING and len(names) == 2:
        keys = _FOR_TWO
    elif not names:
        keys = keys[:1]
    shortest = sorted(names, key=len)[:2]  # so that the three outcomes fit one line of the board
    pair = tuple(each for each in names if each in shortest)
    name = names[-1] if names else ""
    if state.phase is Phase.TIE:
        name = state.party.leaders[0]
    return tuple(line(f"hints.{key}", names=pair, name=name) for key in keys)


def _answers(question: OpenQuestion) -> tuple[Line, ...]:
    examples = (line(f"hints.{key}") for key in _EXAMPLES.get(question.answer, ()))
    return (*filter(None, map(_as_said, question.choices)), *examples)


def _as_said(choice: Intent) -> Line | None:
    match choice:
        case Command():
            return line(f"hints.{choice}")
        case Call(outcome=outcome):
            return line(f"hints.{outcome}")
        case Names(players):
            return line("answers.bare", words=players)
        case Colour(colour):
            return line("answers.bare", words=colour_name(colour))
    return None
