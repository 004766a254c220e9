"""A call that the host missed is added after a yes: also in a pause, and after the ranking."""

from collections.abc import Callable

from gm.dialogue.core.describing import describe
from gm.dialogue.core.progress import announce
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Record, Steps, confirm
from gm.messages.intents import Call
from gm.messages.line import Line, line
from gm.messages.risk import Risk
from gm.rules.events import Matched
from gm.rules.outcome import Outcome


def offer_missed_call(current: Callable[[], State], pair: tuple[str, ...], outcome: Outcome, *reason: Line) -> Ask:
    match = Matched((pair[0], pair[1]), outcome, missed=True)

    def add() -> Steps:
        yield Record(match)
        yield from announce(current, line(f"play.{outcome}", names=pair))

    question = line("mending.ask_add", entry=describe(match))
    topic = Call, frozenset(pair)
    return confirm(*reason, question, yes=add, about=Call(pair, outcome), risk=Risk.GAME, takes_okay=True, topic=topic)
