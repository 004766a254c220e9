"""The two questions about a call: who, and how it went."""

from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.describing import outcome_name
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Handle, Steps, refuse
from gm.messages.expectation import Answer
from gm.messages.intents import Call, Correct, Intent, Names
from gm.messages.line import line
from gm.rules.outcome import Outcome


def ask_players(
    current: Callable[[], State],
    call: Call,
    then: Callable[[tuple[str, ...]], Steps],
    needed: Callable[[], bool] = lambda: True,
) -> Ask:
    """Asks until `call` has its two players."""

    def on_answer(intent: Intent) -> Steps | None:
        if isinstance(intent, Call) and _says_it_again(intent, call):
            return [Handle(intent)]
        if not isinstance(intent, Names):
            return None
        pair = tuple(dict.fromkeys(call.players + intent.players))
        if len(pair) > 2 or pair == call.players:
            return None
        if len(pair) == 1:
            return [replace(ask_players(current, replace(call, players=pair, either=()), then, needed), queues=False)]
        return then(pair)

    outcome = outcome_name(call.outcome)
    reminder = None
    if call.either:
        question = line("play.ask_either", names=call.either)
    elif call.players:
        question = line("play.ask_partner", name=call.players[0])
    else:
        question, reminder = line("play.ask_pair"), line("play.ask_pair_again", outcome=outcome)
    others = call.either or tuple(name for name in current().game.players if name not in call.players)
    return Ask(
        [question],
        Answer.PLAYERS,
        on_answer,
        tuple(Names((name,)) for name in others),
        queues=True,
        again=reminder,
        on_lapse=lambda: [refuse(line("play.dropped", outcome=outcome))],
        needed=needed,
    )


def _says_it_again(whole: Call, partial: Call) -> bool:
    """After the whole call, a later name is no answer. With no name to go by, it may be another pair's."""
    known = set(partial.players)
    if len(whole.players) != 2 or whole.outcome not in (partial.outcome, partial.rival):
        return False
    if partial.either and not set(partial.either) & set(whole.players):
        return False
    return bool(known or partial.either) and known <= set(whole.players)


def ask_outcome(pair: tuple[str, ...], options: tuple[Outcome, ...], then: Callable[[Outcome], Steps]) -> Ask:
    def on_answer(intent: Intent) -> Steps | None:
        match intent:
            case Call(named, outcome, None) if set(named) <= set(pair):
                return then(outcome)
            case Correct(Outcome() as outcome, named, of=of, entry=None) if {*named, *of} <= set(pair):
                return then(outcome)
        return None

    return Ask(
        [line("play.ask_outcome", names=pair, outcomes=tuple(map(outcome_name, options)))],
        Answer.OUTCOME,
        on_answer,
        tuple(Call(pair, outcome) for outcome in options),
        queues=True,
        on_lapse=lambda: [refuse(line("play.dropped_pair", names=pair))],
    )
