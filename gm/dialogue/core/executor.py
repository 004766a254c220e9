"""Carries out the handlers' steps. It is the one owner of the state: the phase, the ledger and the preferences."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from gm.dialogue.core.asking import Questions
from gm.dialogue.core.conversation import Conversation
from gm.dialogue.core.describing import refusal_speech
from gm.dialogue.core.phases import Moment, next_phase
from gm.dialogue.core.preferences import VOICE
from gm.dialogue.core.routing import Handlers, Routes
from gm.dialogue.core.state import Happening, State
from gm.dialogue.core.steps import (
    Accept,
    Ask,
    Cancel,
    Do,
    Handle,
    Happened,
    Later,
    Prefer,
    Reached,
    Record,
    Say,
    SetDeal,
    SetSeats,
    Step,
    Steps,
)
from gm.messages.effects import Adjust, Asked, Continued, Effect, Farewell, KeepChoices, NewEvening, Recorded, SetPhones
from gm.messages.intents import Command, Intent, Undo, Unsure, is_answer
from gm.messages.line import Priority, line
from gm.messages.risk import Risk
from gm.messages.utterance import Receipt, Span
from gm.rules.events import (
    Abandoned,
    Dealt,
    DuelSet,
    Event,
    Matched,
    Noted,
    Player,
    Redone,
    Revealed,
    Started,
    Undoable,
    Undone,
)
from gm.rules.ledger import Evening, Refusal, apply, decide

REMEMBERED_CALLS = 16
REMEMBERED_HAPPENINGS = 64
_BOOKKEEPING = (Dealt, DuelSet, Noted, Abandoned)


class Executor:
    def __init__(self, state: State, subjects: Iterable[type[Handlers]]) -> None:
        self.state = state
        self.effects: list[Effect] = []
        self.receipts: set[Receipt] = set()
        """What the steps have done, since the host last cleared it."""
        self.conversation = Conversation(self.effects.append, state.setup.reading_seconds)
        self._questions = Questions(self.conversation, self.effects.append, state.setup.turn_based)
        self.routes = Routes([subject(lambda: self.state) for subject in subjects])
        self._cause = 0
        self._reported = state  # as it was at the last Moment.CHANGED

    def set_time(self, now: float) -> None:
        self.conversation.now = now
        self._update(now=now)

    def set_utterance(self, span: Span, addressed: bool, tapped: bool) -> None:
        self._update(span=span, addressed=addressed, tapped=tapped)

    def give(self, players: tuple[Player, ...]) -> None:
        self._update(given=players)

    def hear(self, intent: Intent) -> None:
        """The open question has the first claim on an intent, and the phase's handler the second."""
        self._cause += 1
        self._update(heard=intent, heard_at=self.state.now)
        asked = self._questions.asked
        if asked and asked.blocks(intent):
            return
        if asked and self._is_unclear_answer(asked, intent):
            self.run([Do.ASK_AGAIN])
        elif asked and (steps := asked.on_answer(intent)) is not None:
            self._questions.settle()
            self.run(steps)
        else:
            self._route(intent)

    def set_talked_over(self, talked_over: bool) -> None:
        self._questions.talked_over = talked_over

    def _is_unclear_answer(self, asked: Ask, intent: Intent) -> bool:
        """A yes in the middle of other talk may belong to that talk, so it ends no game."""
        if isinstance(intent, Unsure):
            return is_answer(intent.intent) or intent.intent == Undo() or asked.on_answer(intent.intent) is not None
        in_other_talk = self._questions.talked_over and not self.state.addressed
        return in_other_talk and asked.yes_risk is Risk.ENDS and intent in (Command.YES, Command.OKAY)

    def run_due(self) -> None:
        self._report_changes()
        while later := self.conversation.take_due():
            self._cause += 1
            self.run(later.then())
            self._report_changes()
        self._questions.ask_next()
        self._follow_conversation()

    def _report_changes(self) -> None:
        watched = ("phase", "evening", "leaving")
        while any(getattr(self.state, name) is not getattr(self._reported, name) for name in watched):
            self._reported = self.state
            self.run([Reached(Moment.CHANGED)])

    def run(self, steps: Steps) -> None:
        self._follow_conversation()
        for step in steps:
            if not isinstance(step, Record):
                self._do(step)
            elif refusal := self._record(step):
                self._do(refusal_speech(refusal, self.state))
                break
            self._follow_conversation()

    def _follow_conversation(self) -> None:
        timers = self.conversation.timers
        self._update(
            question=self._questions.open,
            timers=self.state.timers if timers == self.state.timers else timers,
            speaking=self.conversation.speaking,
        )

    def _route(self, intent: Intent) -> None:
        phase, duo = self.state.phase, len(self.state.players) == 2
        meant = intent.intent if isinstance(intent, Unsure) and not is_answer(intent.intent) else intent
        handler = self.routes.handler(intent, phase, duo)
        if handler and self.routes.handler(meant, phase, duo):
            self.run(handler(intent))

    def _do(self, step: Step) -> None:
        match step:
            case Do():
                self._do_plain(step)
            case Say():
                self.conversation.say(step)
                if step.refuses:
                    self.receipts.add(Receipt.REFUSED)
            case Ask():
                self.receipts.add(Receipt.ASKED)
                self._update(asked_after=self.state.last_number)
                self.run(self._questions.ask(step))
            case Later():
                self.conversation.later(step)
            case Cancel(timer):
                self.conversation.cancel(timer)
            case Handle(intent):
                self.hear(intent)
            case Happened(trigger, lines):
                self.receipts.add(Receipt.DONE)
                self._update(phase=next_phase(self.state.phase, trigger))
                for follower in self.routes.followers(trigger):
                    self.run(follower(*lines))
            case Reached(moment):
                for follower in self.routes.followers(moment):
                    self.run(follower())
            case SetSeats(seats):
                self.receipts.add(Receipt.DONE)
                self._update(seats=seats)
            case Accept(names):
                self._update(accepted=names)
            case SetDeal(actions):
                self._update(dealt=actions)
            case Prefer(wish):
                self._update(preferences=self.state.preferences.granting(wish))
                if wish in VOICE:
                    preferences = self.state.preferences
                    self.effects.append(Adjust(preferences.volume.value, preferences.speed.value))
            case NewEvening(evening):
                self._update(evening=evening, happenings=(), entered_at={})
                self.effects.append(step)
            case Asked() | Continued() | Farewell() | KeepChoices() | SetPhones():
                self.effects.append(step)

    def _do_plain(self, step: Do) -> None:
        conversation, questions = self.conversation, self._questions
        match step:
            case Do.TICK:
                self.receipts.add(Receipt.ALREADY)
                conversation.say(Say([line("play.tick")], Priority.COMMENTARY, droppable=True))
            case Do.STALE:
                self.receipts.add(Receipt.STALE)
            case Do.FALL_SILENT:
                conversation.fall_silent()
            case Do.HUSH:
                conversation.fall_silent()
                questions.clear()
            case Do.REPEAT if conversation.last_said:
                conversation.say(Say(conversation.last_said))
            case Do.REPEAT_QUESTION:
                self.run(questions.repeat())
            case Do.ASK_AGAIN:
                self.receipts.add(Receipt.ASKED)
                questions.ask_again()
            case Do.CLOSE_QUESTION:
                questions.close()
            case Do.DROP_QUESTIONS:
                for dropped in questions.clear():
                    self.run(dropped.on_lapse() if dropped.lapses else ())
            case Do.MARK_TAUGHT:
                self._update(taught=True)
            case Do.MARK_LEAVING:
                self._update(leaving=True)

    def _record(self, step: Record) -> Refusal | None:
        state = self.state
        event = decide(state.evening, step.event, same_breath=step.same_breath)
        if isinstance(event, Refusal):
            return event
        evening = apply(state.evening, event)
        recorded = _recorded(event, state.evening, evening)
        self.effects.append(recorded)
        self.receipts.add(Receipt.DONE)
        self._update(evening=evening, seats=evening.table if state.in_game else state.seats)
        if isinstance(event, Started):
            self._update(happenings=(), asked_after=-1)
        elif not isinstance(event, _BOOKKEEPING):
            happening = Happening(recorded, state.evening, state.preferences, state.now, self._cause)
            self._update(happenings=(*state.happenings[-REMEMBERED_HAPPENINGS:], happening))
        if isinstance(event, Matched | Revealed):
            latest = list(state.entered_at.items())[-REMEMBERED_CALLS:]
            self._update(entered_at=dict(latest) | {evening.revision: state.span.end})
        return None

    def _update(self, **changes: Any) -> None:
        if any(getattr(self.state, name) is not value for name, value in changes.items()):
            self.state = replace(self.state, **changes)


def _recorded(event: Event, before: Evening, after: Evening) -> Recorded:
    def standing(evening: Evening, number: int) -> Undoable | None:
        entry = evening.games[-1].entry(number)
        return entry.event if entry else None

    match event:
        case Undone(target) | Matched(replaces=int(target)) | Revealed(replaces=int(target)):
            return Recorded(after.revision, event, removed=standing(before, target))
        case Redone(target):
            return Recorded(after.revision, event, restored=standing(after, target))
    return Recorded(after.revision, event)
