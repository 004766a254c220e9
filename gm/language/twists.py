"""The surprises' twists, from `lines/twists.yaml`."""

from gm.language.phrasebook import Phrasebook
from gm.messages.actions import Action, ActionSet

_SETS = {
    "gentle": frozenset(ActionSet),
    "seated": frozenset({ActionSet.ALL, ActionSet.SEATED}),
    "quiet": frozenset({ActionSet.ALL, ActionSet.QUIET}),
    "wild": frozenset({ActionSet.ALL}),
}


def load_twists(book: Phrasebook) -> list[Action]:
    return [Action(str(text), sets) for kind, sets in _SETS.items() for text in book.variants(f"twists.{kind}")]
