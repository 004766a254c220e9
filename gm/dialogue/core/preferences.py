"""How the table wants its host: how much and how it talks, and whose actions are played."""

from dataclasses import dataclass, replace
from enum import IntEnum

from gm.messages.actions import ActionSet
from gm.messages.choices import Choices
from gm.messages.intents import Command
from gm.settings import RANGES

TALK = {Command.TALK_LESS: -1, Command.TALK_MORE: 1}
VOLUME = {Command.SOFTER: -1, Command.LOUDER: 1}
SPEED = {Command.SLOWER: -1, Command.FASTER: 1}
VOICE = (*VOLUME, *SPEED)
SETS = {Command.SEATED_SET: ActionSet.SEATED, Command.QUIET_SET: ActionSet.QUIET, Command.FULL_SET: ActionSet.ALL}
NEW_DEAL = (Command.OWN_CARDS, Command.HOST_CARDS, *SETS)
SETTLES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(TALK, ("talk",)),
    **dict.fromkeys(VOLUME, ("volume",)),
    **dict.fromkeys(SPEED, ("speed",)),
    **dict.fromkeys(NEW_DEAL, ("cards",)),
    **dict.fromkeys(SETS, ("cards", "actions")),
}
"""For every wish, the fields of Choices that it decides."""
_FACTORS = {"volume": 1.5, "speed": 1.15}  # of one step
_OPPOSITE = {
    wish: other for first, second in (TALK, VOLUME, SPEED) for wish, other in ((first, second), (second, first))
}


class Talk(IntEnum):
    LESS = 0
    NORMAL = 1
    MORE = 2


@dataclass(frozen=True)
class Dial:
    """The volume or the speed. It counts steps, so that one back undoes one that met the limit."""

    setting: str
    start: float
    steps: int = 0

    @property
    def value(self) -> float:
        low, high = RANGES[self.setting]
        return round(min(high, max(low, self.start * _FACTORS[self.setting] ** self.steps)), 3)

    def turned(self, steps: int) -> "Dial":
        turned = replace(self, steps=self.steps + steps)
        return self if turned.value == self.value else turned


@dataclass(frozen=True)
class Preferences:
    talk: Talk
    own_cards: bool
    actions: ActionSet
    volume: Dial
    speed: Dial

    def granting(self, wish: Command) -> "Preferences":
        if wish in TALK:
            return replace(self, talk=Talk(min(Talk.MORE, max(Talk.LESS, self.talk + TALK[wish]))))
        if wish in VOLUME:
            return replace(self, volume=self.volume.turned(VOLUME[wish]))
        if wish in SPEED:
            return replace(self, speed=self.speed.turned(SPEED[wish]))
        actions = SETS.get(wish, self.actions)
        if ActionSet.ALL not in (actions, self.actions) and actions is not self.actions:
            actions = ActionSet.SEATED_QUIET
        return replace(self, own_cards=wish is Command.OWN_CARDS, actions=actions)

    @property
    def choices(self) -> Choices:
        cards = "own" if self.own_cards else "host"
        return Choices(self.talk.name.lower(), cards, self.actions.value, self.volume.value, self.speed.value)


def opposites_of(wish: Command, before: Preferences, now: Preferences) -> list[Command]:
    """The wishes that take a wish back. One that changed nothing needs none."""
    if wish in _OPPOSITE:
        return [_OPPOSITE[wish]] if before.granting(wish) != before else []
    wishes = []
    if before.actions is not now.actions:
        wishes = [Command.FULL_SET] if now.actions is not ActionSet.ALL else []
        wishes += [choice for choice in (Command.SEATED_SET, Command.QUIET_SET) if before.actions.holds(SETS[choice])]
    if before.own_cards != (now.own_cards and not wishes):
        wishes.append(Command.OWN_CARDS if before.own_cards else Command.HOST_CARDS)
    return wishes
