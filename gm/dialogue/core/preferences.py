"""How the table wants its host: how much it talks, and whose actions are played."""

from dataclasses import dataclass, replace
from enum import IntEnum

from gm.messages.actions import ActionSet
from gm.messages.effects import Adjust
from gm.messages.intents import Command

TALK = {Command.TALK_LESS: -1, Command.TALK_MORE: 1}
VOICE = {
    Command.LOUDER: Adjust(volume=1),
    Command.SOFTER: Adjust(volume=-1),
    Command.FASTER: Adjust(speed=1),
    Command.SLOWER: Adjust(speed=-1),
}
SETS = {Command.SEATED_SET: ActionSet.SEATED, Command.QUIET_SET: ActionSet.QUIET, Command.FULL_SET: ActionSet.ALL}
NEW_DEAL = (Command.OWN_CARDS, Command.HOST_CARDS, *SETS)
WISHES = (*TALK, *VOICE, *NEW_DEAL)


class Talk(IntEnum):
    LESS = 0
    NORMAL = 1
    MORE = 2


@dataclass(frozen=True)
class Preferences:
    talk: Talk
    own_cards: bool
    actions: ActionSet

    def granting(self, wish: Command) -> "Preferences":
        if wish in TALK:
            return replace(self, talk=Talk(min(Talk.MORE, max(Talk.LESS, self.talk + TALK[wish]))))
        if wish in NEW_DEAL:
            return replace(self, own_cards=wish is Command.OWN_CARDS, actions=SETS.get(wish, self.actions))
        return self


_OPPOSITE_PAIRS = (tuple(TALK), (Command.LOUDER, Command.SOFTER), (Command.FASTER, Command.SLOWER))
_OPPOSITE = {wish: other for pair in _OPPOSITE_PAIRS for wish, other in (pair, pair[::-1])}


def opposites_of(wish: Command, before: Preferences, now: Preferences) -> list[Command]:
    """The wishes that take a wish back. One that changed nothing needs none."""
    if wish in VOICE or (wish in TALK and before.talk != now.talk):
        return [_OPPOSITE[wish]]
    wishes = [choice for choice, actions in SETS.items() if actions is before.actions is not now.actions]
    if before.own_cards != (now.own_cards and not wishes):
        wishes.append(Command.OWN_CARDS if before.own_cards else Command.HOST_CARDS)
    return wishes
