"""The family's own actions: added and removed after a read-back, and listed."""

from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.routing import handles
from gm.dialogue.core.setup import FamilyDeck
from gm.dialogue.core.steps import Ask, Steps, confirm, refuse, say
from gm.dialogue.extras.extra import Extra
from gm.messages.actions import Action, ActionSet
from gm.messages.expectation import Answer
from gm.messages.intents import AddAction, ChooseExtra, DuelActions, Intent, OwnAction, RemoveAction
from gm.messages.limits import MAX_OWN_ACTION
from gm.messages.line import Line, line
from gm.messages.risk import Risk
from gm.messages.snapshot import Snapshot

MOST_LISTED = 8


class OwnActions(Extra):
    """They belong to the house and not to an evening, so this extra is never on or off."""

    name = "own_actions"

    def choose(self, choice: ChooseExtra) -> Steps:
        return self.add(AddAction())

    def caption(self) -> Line | None:
        return None

    def unused(self) -> list[Line]:
        actions = self.state.dealer.own
        if not actions:
            return [line("own_actions.unused")]
        key = "own_actions.all" if len(actions) <= MOST_LISTED else "own_actions.latest"
        return [line(key, count=len(actions)), *map(_listed, actions[-MOST_LISTED:])]

    def shown(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, own_actions=self.state.dealer.own)

    @handles(AddAction)
    def add(self, wish: AddAction) -> Steps:
        state, deck, words = self.state, self.state.setup.family_deck, wish.text.strip()
        if deck is None:
            yield refuse(line("own_actions.unsaved"))
        elif not words:
            yield _ask_for_words(line("own_actions.ask_new"), lambda said: self.add(AddAction(said)))
        elif len(words) > MAX_OWN_ACTION:
            yield refuse(line("own_actions.too_long", limit=MAX_OWN_ACTION))
        elif not (action := deck.as_written(words)):
            yield refuse(line("own_actions.empty"))
        elif state.dealer.has(action):
            yield refuse(line("own_actions.known"))
        elif deck.is_command(action, state.players):
            yield refuse(line("own_actions.like_a_command"))
        else:
            question = line("own_actions.confirm_new", action=action)
            yield confirm(question, yes=lambda: self._keep(deck, action), risk=Risk.GAME, takes_okay=True)

    @handles(RemoveAction)
    def remove(self, wish: RemoveAction) -> Steps:
        actions, deck = self.state.dealer.own, self.state.setup.family_deck
        if not actions or deck is None:
            yield refuse(line("own_actions.unused"))
            return
        found = deck.closest(wish.text, actions) if wish.text.strip() else list(actions)
        if not found:
            yield refuse(line("own_actions.not_found"))
        elif len(found) > 1:
            choices = map(_listed, found[-MOST_LISTED:])
            question = line("own_actions.ask_which")
            yield _ask_for_words(question, lambda said: self.remove(RemoveAction(said)), *choices)
        elif not deck.holds(found[0]):
            yield refuse(line("own_actions.elsewhere", action=found[0]))
        else:
            question = line("own_actions.confirm_removal", action=found[0])
            yield confirm(question, yes=lambda: self._forget(deck, found[0]), risk=Risk.GAME)

    def _keep(self, deck: FamilyDeck, action: str) -> Steps:
        """Tonight it is dealt also if the table plays seated or quietly, since they chose it as they are."""
        if not deck.add(action):
            yield refuse(line("own_actions.unsaved"))
            return
        self.state.dealer.add(Action(action, frozenset({ActionSet.ALL, self.state.preferences.actions}), own=True))
        yield say(line("own_actions.added"))

    def _forget(self, deck: FamilyDeck, action: str) -> Steps:
        if not deck.remove(action):
            yield refuse(line("own_actions.unsaved"))
            return
        self.state.dealer.remove(action)
        yield say(line("own_actions.removed"))


def _listed(action: str) -> Line:
    return line("own_actions.one", action=action)


def _ask_for_words(question: Line, then: Callable[[str], Steps], *reason: Line) -> Ask:
    def on_answer(intent: Intent) -> Steps | None:
        match intent:
            case OwnAction(None, words) | DuelActions((words,)) | AddAction(words) | RemoveAction(words) if words:
                return then(words)
        return None

    return Ask([*reason, question], Answer.ACTION, on_answer)
