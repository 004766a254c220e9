"""The meanings of the commands about extras, and about the family's own actions.

An extra needs no code here. Its entries are named `choose_clock`, `drop_clock` and `ask_clock`.
"""

from collections.abc import Callable
from functools import partial

from gm.language.reading.meanings.fit import Fit, Meaning
from gm.language.reading.meanings.score import whole_amount
from gm.messages.intents import AddAction, AskExtra, ChooseExtra, DropExtra, Intent, Intents, RemoveAction

ANY = "extra"  # `drop_extra` and `ask_extra` name none
OPTION = "_option"  # a slot such as {theme_option} holds one of an extra's kinds


def meaning(key: str) -> Meaning | None:
    verb, _, extra = key.partition("_")
    return partial(_VERBS[verb], extra) if verb in _VERBS else None


def _choose(extra: str, fit: Fit) -> Intents:
    whole_length = fit.sentence.held("seconds")[:1] if fit.all("seconds") else ()  # of "a minute and ten seconds"
    amounts: list[int | None] = [int(str(seconds)) for _, seconds in whole_length]
    amounts += [2 * wins - 1 for wins in fit.all("wins")]
    amounts += [whole_amount(amount, fit.sentence) for amount in fit.all("amount")]
    options = [str(value) for slot, value in fit.captures if slot.endswith(OPTION)]
    if len(amounts) > 1 or len(set(options)) > 1:
        return ()
    amount, option = next(iter(amounts), None), next(iter(options), None)
    return tuple(ChooseExtra(extra, amount, player, option) for player in fit.all("player") or (None,))


def _drop(extra: str, fit: Fit) -> Intents:
    return tuple(DropExtra(None if extra == ANY else extra, player) for player in fit.all("player") or (None,))


def _ask(extra: str, fit: Fit) -> Intents:
    return (AskExtra(None if extra == ANY else extra),)


def _family_action(kind: Callable[[str], Intent], fit: Fit) -> Intents:
    """ "The blue action" is one that is in play."""
    text = fit.first("text")
    if text and (text.start in fit.sentence.colours or fit.sentence.opens_with("before_an_action", text.start)):
        return ()
    return (kind(fit.text_of("text")),)


_VERBS = {"choose": _choose, "drop": _drop, "ask": _ask}
MEANINGS: dict[str, Meaning] = {
    "add_action": partial(_family_action, AddAction),
    "remove_action": partial(_family_action, RemoveAction),
}
