"""Offers a nickname for a name that could be misheard."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from gm.dialogue.core.names import cleaned, is_clear
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import YES_NO, Accept, Ask, Steps
from gm.messages.expectation import Answer
from gm.messages.intents import Command, Intent, Nickname, Seat
from gm.messages.line import Line, line
from gm.rules.events import Player

AGREE = (Command.YES, Command.OKAY, Command.READY, Command.NEXT, Command.REMATCH)


def ask_nickname(state: State, name: str, why: list[Line], then: Callable[[str], Steps]) -> Ask:
    """`then` gets the nickname, or an empty one for a no."""
    offer = next((nickname for nickname in state.setup.ear.nicknames if is_clear(state, nickname)), "")

    def on_answer(intent: Intent) -> Steps | None:
        if isinstance(intent, Seat) and len(intent.names) == 1 and not intent.explicit:
            return then(cleaned(intent.names[0]))
        if isinstance(intent, Nickname) and intent.player in (None, name):
            return then(cleaned(intent.name))
        if offer and intent in (AGREE[:2] if state.in_game else AGREE):
            return then(offer)
        if intent is Command.NO:
            return then("")
        return None

    question = line("seating.own_nickname", player=name)
    if offer:
        question = line("seating.nickname", name=offer, player=name)
    # In a game, any word that is shouted could be taken for a free name.
    answer = Answer.YES_NO if state.in_game else Answer.NEW_NAME
    return Ask([*why, question], answer, on_answer, YES_NO, lapses=state.in_game, on_lapse=lambda: then(""))


def accept_through(state: State, name: str) -> Accept:
    """Names are looked at in the order of the seats, so the earlier ones are in no doubt."""
    earlier = takewhile(lambda seated: seated != name, state.seated)
    return Accept(state.accepted | {*earlier, name})


def with_nickname(seats: tuple[Player, ...], name: str, nickname: str) -> tuple[Player, ...]:
    return tuple(replace(p, aliases=(*p.aliases, nickname)) if p.name == name else p for p in seats)
