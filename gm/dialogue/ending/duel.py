"""The tie-break: two actions, a countdown and the jury's verdict."""

from collections.abc import Callable

from gm.dialogue.core.describing import duel_line, places
from gm.dialogue.core.names import cleaned
from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Handle, Happened, Later, Record, Say, Steps, refuse, say
from gm.dialogue.ending.finale import ranking
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, DuelActions, Intent, Names, OwnAction, Query, Swap, Verdict, Veto
from gm.messages.limits import MAX_OWN_ACTION
from gm.messages.line import Line, Priority, line
from gm.messages.topics import Topic
from gm.rules.events import COLOURS, DuelSet, TieBroken, Undone

DUEL_SECONDS = 8.0
_UNSAID = ("", "")  # the jury has chosen, and told only the players


class Duel(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self.running = False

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
        if not self.running:
            self.running = True
            yield Do.HUSH
            yield Say([line("play.countdown")], Priority.END)
            yield Later(self._ask_verdict, self.state.pause(DUEL_SECONDS))

    @handles(Command.SHARE, Verdict, during=[Phase.TIE])
    def verdict(self, verdict: Command | Verdict) -> Steps:
        leaders = self.state.party.leaders
        winners = tuple(dict.fromkeys(verdict.players)) if isinstance(verdict, Verdict) else leaders
        if not winners or not set(winners) <= set(leaders):
            yield refuse(line("finale.not_in_tie", names=leaders))
            return
        yield Record(TieBroken(winners))
        yield Do.HUSH
        yield Happened(Trigger.VERDICT_GIVEN)

    @handles(Verdict, during=[Phase.WON, Phase.STOPPING], duo=False)
    def overrule(self, verdict: Verdict) -> Steps:
        """Replaces a verdict that was misheard."""
        game, winners = self.state.party, set(verdict.players)
        given = next((entry for entry in game.entries if isinstance(entry.event, TieBroken)), None)
        if given and winners == set(game.winners):
            yield Do.TICK
        elif given and winners and winners <= set(game.leaders):
            yield Record(Undone(given.number))
            yield from self.verdict(verdict)

    def _draw(self) -> tuple[str, ...]:
        return tuple(self.state.dealer.draw(colour, self.state.preferences.actions) for colour in COLOURS[:2])

    def _set(self, actions: tuple[str, ...]) -> Steps:
        self.running = False
        if actions != self.state.party.duel:
            yield Record(DuelSet(actions))

    def _ask_verdict(self, key: str = "finale.ask_verdict") -> Steps:
        def on_answer(intent: Intent) -> Steps | None:
            if isinstance(intent, Names) and set(intent.players) <= set(self.state.party.leaders):
                return self.verdict(Verdict(intent.players))
            return None

        self.running = False
        choices = tuple(Names((name,)) for name in self.state.party.leaders)
        yield Ask([line(key)], Answer.PLAYERS, on_answer, choices, lapses=False, again=line("finale.ask_verdict_again"))
