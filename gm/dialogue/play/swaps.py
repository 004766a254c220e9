"""Changes a colour's action: for a Scambia card in play, or because the table will not do it."""

import math
from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.describing import colour_name, describe
from gm.dialogue.core.names import cleaned
from gm.dialogue.core.phases import RUNNING, Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Record, Say, SetDeal, Steps, refuse, say
from gm.dialogue.corrections.undo import CHORUS_SECONDS
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Colour, Command, Intent, OwnAction, Swap, Veto
from gm.messages.limits import MAX_OWN_ACTION
from gm.messages.line import Priority, line
from gm.rules.events import COLOURS, Dealt, Swapped, Undone, Wished
from gm.rules.games import Entry

VETO_SECONDS = 20.0  # later than this, "not this one" is about something else
AMEND_SECONDS = 30.0  # the new action is said twice before anybody can object
_DEALT = (Phase.READY, *RUNNING)


class Swaps(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._swapped: dict[str, tuple[int, float]] = {}  # each colour's last entry, and when it was last called
        self._announced: tuple[str | None, str, float] = (None, "", -math.inf)  # a colour, its action, and when

    @after(Trigger.STARTED)
    def announced_all(self) -> Steps:
        self._announced = None, "", self.state.now
        return ()

    @handles(Swap, during=_DEALT)
    def swap(self, swap: Swap) -> Steps:
        state, colour = self.state, swap.colour
        if colour is None:
            yield from self._ask_colour(lambda chosen: self.swap(replace(swap, colour=chosen)))
            return
        if swap.amends and (wrong := self._just_swapped()):
            yield from self._swap_instead(wrong, colour)
            return
        entry, called = self._swapped.get(colour, (0, -math.inf))
        stands = state.phase is Phase.READY or state.game.entry(entry)
        if stands and state.span.end - called <= CHORUS_SECONDS:
            self._swapped[colour] = entry, state.span.end
            yield Do.TICK
        else:
            yield from self._change(colour)

    def _just_swapped(self) -> Entry | None:
        state = self.state
        swaps = [entry for entry in state.game.entries if isinstance(entry.event, Swapped)] if state.in_game else []
        return swaps[-1] if swaps and state.now - self._announced[2] <= AMEND_SECONDS else None

    def _swap_instead(self, wrong: Entry, colour: str) -> Steps:
        assert isinstance(wrong.event, Swapped)
        other = wrong.event.colour
        if other == colour:
            yield Do.TICK
            return
        yield Record(Undone(wrong.number))
        action = self.state.actions[other]
        back = line("play.undone_swap", colour=colour_name(other), action=action)
        yield Say([back if action else line("play.undone", entry=describe(wrong.event))], Priority.SWAP)
        yield from self._change(colour)

    @handles(Veto, during=_DEALT)
    def veto(self, veto: Veto) -> Steps:
        state = self.state
        last, action, when = self._announced
        if state.phase is Phase.READY:
            last = last if action in state.dealt else None
        elif state.now - when > VETO_SECONDS:
            return ()
        chosen = veto.colour or last
        return self._change(chosen) if chosen else self._ask_colour(self._change)

    @handles(OwnAction, during=_DEALT)
    def read_out(self, own: OwnAction) -> Steps:
        """The table reads out the card that it has turned. With no colour, it is the one that was just swapped."""
        state, action = self.state, cleaned(own.action)
        last, announced, _ = self._announced
        colour = own.colour or (last if not announced else None)
        if len(action) > MAX_OWN_ACTION:
            yield refuse(line("play.action_too_long", limit=MAX_OWN_ACTION))
        elif action and colour is None:
            yield from self._ask_colour(lambda chosen: self.read_out(OwnAction(chosen, action)))
        elif colour and state.actions[colour] == action:
            yield Do.TICK
        elif action and colour:
            if state.preferences.own_cards and Command.OWN_CARDS not in state.evening.wishes:
                yield Record(Wished(Command.OWN_CARDS))  # three actions read out would look like the host's own
            yield from self._set(colour, action)
            yield say(line("play.own_noted", colour=colour_name(colour), action=action))

    def _set(self, colour: str, action: str) -> Steps:
        if self.state.phase is Phase.READY:
            yield SetDeal(tuple((self.state.actions | {colour: action}).values()))
            yield Record(Dealt(self.state.dealt))
        else:
            yield Record(Swapped(colour, action))

    def _change(self, colour: str) -> Steps:
        state = self.state
        action = ""
        if not state.preferences.own_cards:
            action = state.dealer.draw(colour, state.preferences.actions, state.actions[colour])
        yield from self._set(colour, action)
        self._swapped[colour] = self.state.evening.revision, state.span.end
        self._announced = colour, action, state.now
        said = line("play.swap" if action else "play.own_swap", colour=colour_name(colour), action=action)
        yield Say([said], Priority.SWAP)

    def _ask_colour(self, chosen: Callable[[str], Steps]) -> Steps:
        def on_answer(intent: Intent) -> Steps | None:
            if isinstance(intent, Colour | Swap | Veto) and intent.colour:
                return chosen(intent.colour)
            return None

        question = self.state.question
        if not question or question.answer is not Answer.COLOUR:
            yield Ask([line("play.ask_colour")], Answer.COLOUR, on_answer, tuple(map(Colour, COLOURS)), queues=True)
