"""Calls with three or more players: scoring them once, and asking for what is missing."""

import math
from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.describing import refusal_speech
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Handle, Later, Record, Steps, Timer, confirm, refuse, say
from gm.dialogue.corrections.mending import AMEND_SECONDS, replace_call
from gm.dialogue.corrections.missed import offer_missed_call
from gm.dialogue.extras.surprises import is_doubling
from gm.dialogue.play.call_questions import ask_outcome, ask_players
from gm.dialogue.play.commentary import Commentary
from gm.messages.expectation import IN_GAME, Phase
from gm.messages.intents import BadValue, Call, Correct, Names, Remove
from gm.messages.line import line
from gm.messages.risk import Risk
from gm.messages.utterance import ECHO_SECONDS, Span
from gm.rules.events import Ended, Matched, Undone
from gm.rules.ledger import Refusal
from gm.rules.outcome import Outcome

OWN_ECHO_SECONDS = 1.0  # after the end of a confirmation
PIECE_SECONDS = 1.5  # names, a breath, the outcome
SAME_BREATH_SECONDS = 0.7


class Matches(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._commentary = Commentary()
        self._echoed: dict[int, float] = {}  # when an entry was last reported again
        self._piece: tuple[Names, float] | None = None
        self._counted_in = Span(-1e9, -1e9)
        self._incomplete: tuple[Call, Span, int] | None = None  # the last, when it was said, and `last_number` then

    @handles(BadValue, during=[Phase.PLAYING])
    def bad_value(self, _: BadValue) -> Steps:
        yield refuse(line("play.bad_value"))

    @handles(Names, during=set(IN_GAME) - {Phase.TIE}, duo=False)
    def names(self, names: Names) -> Steps:
        self._piece = names, self.state.span.end
        return ()

    @handles(Call, during=IN_GAME, duo=False)
    def call(self, call: Call) -> Steps:
        state = self.state
        if self._piece and not call.players and state.span.start - self._piece[1] < PIECE_SECONDS:
            call = replace(call, players=self._piece[0].players)
        self._piece = None
        whole = len(call.players) == 2
        number, earlier = self._just_reported(call)
        if call.missed:
            yield self._offer_missed(call)
        elif whole and (amended := self._amended(call)):
            yield from self._amend(amended, call)
        elif whole and call.restates:
            yield Handle(Correct(call.outcome, of=call.players))
        elif earlier and earlier.outcome in (call.outcome, call.rival):
            self._echoed[number] = state.span.end
            yield Do.TICK
        elif earlier and whole:
            yield from self._partners_disagree(number, call.players, (earlier.outcome, call.outcome))
        elif state.game.over and not self._same_breath:
            yield refusal_speech(Refusal.OVER, state)
        elif state.game.paused:
            yield refusal_speech(Refusal.PAUSED, state)
        elif not whole:
            yield from self._ask_players(call if len(call.players) < 2 else replace(call, players=()))
        elif call.rival:
            yield ask_outcome(call.players, (call.outcome, call.rival), lambda said: self._count(call.players, said))
        else:
            yield from self._count(call.players, call.outcome)

    @property
    def _same_breath(self) -> bool:
        """With the last call, or begun before the time ran out."""
        state, span = self.state, self.state.span
        if state.last and isinstance(state.last.event, Ended):
            return span.start < state.happenings[-1].at
        return span is self._counted_in or span.start - self._counted_in.end < SAME_BREATH_SECONDS

    def _offer_missed(self, call: Call) -> Ask:
        if len(call.players) == 2:
            return offer_missed_call(self._current, call.players, call.outcome)
        known = call if len(call.players) < 2 else replace(call, players=())
        return ask_players(self._current, known, lambda pair: [offer_missed_call(self._current, pair, call.outcome)])

    def _amend(self, number: int, call: Call) -> Steps:
        """A pair that has just failed says "no" as well. So their call counts, and the host asks about the other."""
        old = dict(self.state.matches)[number]
        if set(old.players) == set(call.players) or old.outcome is call.outcome or call.outcome is not Outcome.NONE:
            yield from replace_call(self._current, number, call.players, call.outcome)
            return
        yield from self._count(call.players, call.outcome)
        yield confirm(
            line("play.ask_instead", names=old.players),
            yes=lambda: [Handle(Remove(number))],
            on_lapse=lambda: [say(line("host.as_it_was"))],
            needed=lambda: self.state.game.entry(number) is not None,
            risk=Risk.GAME,
        )

    def _recent(self, seconds: float) -> list[tuple[int, Matched]]:
        """The calls that were reported so lately and still stand, the latest first."""
        state = self.state
        self._echoed = {
            number: at for number, at in self._echoed.items() if state.span.end - at <= seconds + AMEND_SECONDS
        }
        times = {**state.entered_at, **self._echoed}
        return [(n, match) for n, match in state.matches if n in times and state.span.end - times[n] <= seconds]

    def _just_reported(self, call: Call) -> tuple[int, Matched | None]:
        named = set(call.players)
        fitting = ((n, match) for n, match in self._recent(ECHO_SECONDS) if named and named <= set(match.players))
        return next(((n, match) for n, match in fitting if not self._mends_an_old_call(n)), (0, None))

    def _mends_an_old_call(self, number: int) -> bool:
        """Nobody is still reporting such a call, so the same words again are a new one."""
        state = self.state
        for happening in reversed(state.happenings):
            event = happening.event
            if happening.recorded.number == number and isinstance(event, Matched) and event.replaces:
                played_since = state.game.entry(number) != state.game.entries[-1]
                return played_since or happening.at - state.entered_at.get(event.replaces, -math.inf) > AMEND_SECONDS
        return False

    def _amended(self, call: Call) -> int | None:
        """The recent call of this pair or, after a "no", the very last one if it shares a name."""
        if not (call.amends or call.restates):
            return None
        recent, named = self._recent(AMEND_SECONDS), set(call.players)
        found = [number for number, match in recent if set(match.players) == named]
        if call.amends:
            found += [number for number, match in recent[:1] if named & {*match.players}]
        last = self.state.last
        just_removed = last and isinstance(last.event, Undone) and isinstance(last.removed, Matched)
        return found[0] if found and not (just_removed and call.amends) else None

    def _count(self, pair: tuple[str, ...], outcome: Outcome) -> Steps:
        last = [match for _, match in self.state.matches[:1]]
        again = any(set(match.players) == set(pair) and match.outcome is outcome for match in last)
        match = Matched((pair[0], pair[1]), outcome, doubled=is_doubling(self.state.game))
        yield Record(match, self._same_breath)
        state = self.state
        self._counted_in = state.span
        remark = self._commentary.after_call(state)
        confirmation = line(f"play.{outcome}_again" if again else f"play.{outcome}", names=pair)
        brief = line(f"play.{outcome}_brief", names=pair)
        if match.counts_double:
            confirmation = brief = line("play.double", names=pair)
        yield from announce(self._current, confirmation, brief=brief, remark=remark)
        yield Later(lambda: self._confirmed(state.evening.revision), timer=Timer.CONFIRMATION)

    def _confirmed(self, number: int) -> Steps:
        """A confirmation that had to wait for its turn may itself be heard back as the call."""
        reported = self._echoed.get(number, self.state.entered_at.get(number, 0.0))
        self._echoed[number] = max(reported, self.state.now + OWN_ECHO_SECONDS - ECHO_SECONDS)
        return ()

    def _partners_disagree(self, number: int, pair: tuple[str, ...], options: tuple[Outcome, Outcome]) -> Steps:
        question = ask_outcome(pair, options, lambda said: replace_call(self._current, number, pair, said))
        stands = refuse(line("play.unchanged", names=pair, outcome=line(f"play.worth_{options[0]}")))
        yield replace(question, on_lapse=lambda: [stands], needed=lambda: self.state.game.entry(number) is not None)

    def _ask_players(self, call: Call) -> Steps:
        state = self.state
        asked_at = state.last_number
        if state.question and self._incomplete:
            before, said, revision = self._incomplete
            if before == call and revision == asked_at and (call.players or state.span.end - said.end <= ECHO_SECONDS):
                yield Do.TICK  # both partners shouted it, and one question is enough
                return
            if not before.players and call.players and before.outcome is call.outcome and revision == asked_at:
                yield Do.CLOSE_QUESTION  # the same call again, with one of its names
        self._incomplete = call, state.span, asked_at
        # The question takes time, and must not turn a partner's report into a second match.
        echoes = {number for number, match in self._recent(ECHO_SECONDS) if match.outcome is call.outcome}

        def counted(names: tuple[str, ...], since: set[int]) -> bool:
            later = (match for number, match in self.state.matches if number > asked_at or number in since)
            return any(set(names) <= set(m.players) and m.outcome in (call.outcome, call.rival) for m in later)

        def with_pair(pair: tuple[str, ...]) -> Steps:
            if counted(pair, echoes):
                return [Do.TICK]
            return self.call(Call(pair, call.outcome, call.rival))

        yield ask_players(self._current, call, with_pair, needed=lambda: not counted(call.players, set()))
