"""How the table wants its host: how much it talks, how loud and how fast, and whose actions are played."""

from gm.dialogue.setup import Talk
from gm.dialogue.table import Table
from gm.messages.actions import ActionSet
from gm.messages.effects import Adjust
from gm.messages.intents import Command

_TALK = {Command.TALK_LESS: -1, Command.TALK_MORE: 1}
_VOICE = {
    Command.LOUDER: Adjust(volume=1),
    Command.SOFTER: Adjust(volume=-1),
    Command.FASTER: Adjust(speed=1),
    Command.SLOWER: Adjust(speed=-1),
}
_SETS = {Command.SEATED_SET: ActionSet.SEATED, Command.QUIET_SET: ActionSet.QUIET, Command.FULL_SET: ActionSet.ALL}
NEW_DEAL = (Command.OWN_CARDS, Command.HOST_CARDS, *_SETS)
PREFERENCES = (*_TALK, *_VOICE, *NEW_DEAL)


def wishes(table: Table) -> tuple[Command, ...]:
    """What the table would have to say again to be where it is, from where the settings put it."""
    steps = table.talk - table.setup.talk
    talk = [Command.TALK_MORE if steps > 0 else Command.TALK_LESS] * abs(steps)
    return (*talk, *(wish for wish, dealt in _SETS.items() if dealt is table.action_set is not table.setup.actions))


def prefer(table: Table, wish: Command) -> None:
    if wish in _TALK:
        table.talk = Talk(min(Talk.MORE, max(Talk.LESS, table.talk + _TALK[wish])))
    elif wish in _VOICE:
        table.floor.effects.append(_VOICE[wish])
    else:
        table.own_cards = wish is Command.OWN_CARDS
        table.action_set = _SETS.get(wish, table.action_set)
