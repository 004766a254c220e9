"""Carries out the handlers' steps. It is the one owner of the state: the phase, the ledger and the preferences."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from gm.dialogue.conversation import Conversation
from gm.dialogue.describing import refusal_speech
from gm.dialogue.phases import next_phase
from gm.dialogue.preferences import VOICE
from gm.dialogue.routing import Handlers, Routes
from gm.dialogue.state import State
from gm.dialogue.steps import (
    Accept,
    Ask,
    Cancel,
    Do,
    Handle,
    Happened,
    Later,
    Prefer,
    Record,
    Say,
    SetDeal,
    SetSeats,
    Step,
    Steps,
)
from gm.messages.effects import Effect, NewEvening, Recorded
from gm.messages.intents import Intent
from gm.messages.line import Priority, line
from gm.messages.utterance import Span
from gm.rules.events import Event, Matched, Player, Revealed, Undoable, Undone
from gm.rules.ledger import Evening, Refusal, apply, decide


class Executor:
    def __init__(self, state: State, subjects: Callable[[Callable[[], State]], Iterable[Handlers]]) -> None:
        self.state = state
        self.effects: list[Effect] = []
        self.conversation = Conversation(state.setup.turn_based, self.effects.append)
        self.routes = Routes(subjects(lambda: self.state))

    def set_time(self, now: float, span: Span | None = None) -> None:
        self.conversation.now = now
        self._update(now=now, span=span or self.state.span)

    def give(self, players: tuple[Player, ...]) -> None:
        self._update(given=players)

    def hear(self, intent: Intent) -> None:
        """The open question has the first claim on an intent, and the phase's handler the second."""
        question, asked = self.conversation.question, self.conversation.asked
        if asked and asked.blocks(intent):
            return
        steps = asked.on_answer(intent) if asked else None
        if steps is None:
            self._route(intent)
            return
        self.run(steps)
        if self.conversation.question is question:
            self.run(self.conversation.settle())

    def run_due(self) -> None:
        while later := self.conversation.take_due():
            self.run(later.then())

    def run(self, steps: Steps) -> None:
        self._update(question=self.conversation.question)
        for step in steps:
            if not isinstance(step, Record):
                self._do(step)
            elif refusal := self._record(step):
                self.conversation.say(refusal_speech(refusal, self.state))
                break
            self._update(question=self.conversation.question)
        self._update(question=self.conversation.question)

    def _route(self, intent: Intent) -> None:
        if handler := self.routes.handler(intent, self.state.phase, len(self.state.players) == 2):
            self.run(handler(intent))

    def _do(self, step: Step) -> None:
        conversation = self.conversation
        match step:
            case Say():
                conversation.say(step)
            case Ask():
                conversation.ask(step)
            case Later():
                conversation.later(step)
            case Cancel(timer):
                conversation.cancel(timer)
            case Handle(intent):
                self.hear(intent)
            case Happened(trigger, lines):
                self._update(phase=next_phase(self.state.phase, trigger))
                if follower := self.routes.follower(trigger):
                    self.run(follower(*lines))
            case SetSeats(seats):
                self._update(seats=seats)
            case Accept(names):
                self._update(accepted=names)
            case SetDeal(actions):
                self._update(dealt=actions)
            case Prefer(wish):
                self._update(preferences=self.state.preferences.granting(wish))
                if wish in VOICE:
                    self.effects.append(VOICE[wish])
            case Do.TICK:
                conversation.say(Say([line("play.tick")], Priority.COMMENTARY, droppable=True))
            case Do.HUSH:
                conversation.hush()
            case Do.REPEAT:
                if conversation.last_said:
                    conversation.say(Say(conversation.last_said))
            case Do.CLOSE_QUESTION:
                conversation.close_question()
            case Do.MARK_TAUGHT:
                self._update(taught=True)
            case Do.MARK_LEAVING:
                self._update(leaving=True)
            case NewEvening():
                self._update(evening=Evening())
                self.effects.append(step)
            case _:
                assert not isinstance(step, Record)
                self.effects.append(step)

    def _record(self, step: Record) -> Refusal | None:
        state = self.state
        event = decide(state.evening, step.event, same_breath=step.same_breath)
        if isinstance(event, Refusal):
            return event
        evening = apply(state.evening, event)
        recorded = Recorded(evening.revision, event, self._removed_by(event))
        known = tuple({player.name: player for player in (*state.known, *evening.table)}.values())
        self._update(evening=evening, last=recorded, recorded_at=state.now, known=known)
        self.effects.append(recorded)
        return None

    def _removed_by(self, event: Event) -> Undoable | None:
        match event:
            case Undone(target) | Matched(replaces=int(target)) | Revealed(replaces=int(target)):
                entry = self.state.game.entry(target)
                return entry.event if entry else None
        return None

    def _update(self, **changes: Any) -> None:
        if any(getattr(self.state, name) is not value for name, value in changes.items()):
            self.state = replace(self.state, **changes)
