"""The tie-break: two actions, a countdown and the question to the jury."""

from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.describing import duel_line, places
from gm.dialogue.core.names import cleaned
from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Handle, Later, Record, Say, Steps, refuse, say
from gm.dialogue.ending.finale import ranking
from gm.dialogue.ending.jury import ask_verdict
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, DuelActions, Intent, OwnAction, Query, Swap, Veto
from gm.messages.limits import MAX_OWN_ACTION
from gm.messages.line import Line, Priority, line
from gm.messages.snapshot import Snapshot
from gm.messages.topics import Topic
from gm.rules.events import COLOURS, DuelSet

DUEL_SECONDS = 8.0
_UNSAID = ("", "")  # the jury has chosen, and told only the players


class Duel(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._running = False

    def shown(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, duelling=self._running) if snapshot.phase is Phase.TIE else snapshot

    @after(Trigger.TIED)
    def begin(self) -> Steps:
        game = self.state.party
        leaders, points = places(game.scores)[0]
        judges = tuple(name for name in game.players if name not in leaders)
        yield from self._set(game.duel or self._draw())
        yield Say([*ranking(game), line("finale.tie", names=leaders, points=points)], Priority.END)
        yield Say([line("finale.judges", names=judges) if judges else line("finale.no_judges")], Priority.END)
        yield Say([duel_line(self.state), line("finale.duel_ready")], Priority.END)

    @after(Trigger.VERDICT_UNDONE)
    def back_to_the_judges(self, *undone: Line) -> Steps:
        yield Do.HUSH
        yield from self._set(self.state.party.duel or self._draw())
        yield say(*undone)
        yield from self._ask_verdict("finale.ask_verdict_again")

    @handles(Veto, Swap, during=[Phase.TIE])
    def other_actions(self, _: Veto | Swap) -> Steps:
        yield Do.HUSH
        yield from self._set(self._draw())
        yield say(duel_line(self.state), line("help.tie"))

    @handles(DuelActions, during=[Phase.TIE])
    def jury_chooses(self, choice: DuelActions) -> Steps:
        actions = tuple(filter(None, map(cleaned, choice.actions)))[:2]
        if any(len(action) > MAX_OWN_ACTION for action in actions):
            yield refuse(line("play.action_too_long", limit=MAX_OWN_ACTION))
            return

        def on_answer(intent: Intent) -> Steps | None:
            if isinstance(intent, OwnAction):
                intent = DuelActions((intent.action,))
            if not isinstance(intent, DuelActions):
                return None
            earlier = actions if len(intent.actions) == 1 else ()
            return [Handle(DuelActions((*earlier, *intent.actions)))]

        yield Do.HUSH
        yield from self._set(actions if len(actions) == 2 else _UNSAID)
        if len(actions) == 2:
            yield say(duel_line(self.state), line("help.tie"))
        else:
            question = line("finale.ask_second_action" if actions else "finale.ask_actions")
            yield Ask([question], Answer.ACTION, on_answer, on_lapse=lambda: [say(line("help.tie"))])

    @handles(Topic.ACTIONS, during=[Phase.TIE])
    def actions(self, _: Query) -> Steps:
        yield say(duel_line(self.state))

    @handles(Command.READY, during=[Phase.TIE])
    def fight(self, _: Command) -> Steps:
        if not self._running:
            self._running = True
            yield Do.HUSH
            yield Say([line("play.countdown")], Priority.END)
            yield Later(self._ask_verdict, self.state.pause(DUEL_SECONDS))

    def _draw(self) -> tuple[str, ...]:
        return tuple(self.state.dealer.draw(colour, self.state.preferences.actions) for colour in COLOURS[:2])

    def _set(self, actions: tuple[str, ...]) -> Steps:
        self._running = False
        if actions != self.state.party.duel:
            yield Record(DuelSet(actions))

    def _ask_verdict(self, key: str = "finale.ask_verdict") -> Steps:
        self._running = False
        yield ask_verdict(self._current, line(key))
