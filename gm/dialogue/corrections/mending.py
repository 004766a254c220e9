"""Mends any call of a game of three or more. A sentence about the past adds no call without a yes."""

from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.describing import calls_lines, result_key
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Handle, Record, Steps, refuse, say
from gm.dialogue.corrections.missed import offer_missed_call
from gm.dialogue.corrections.places import at_place
from gm.dialogue.play.call_questions import ask_players
from gm.messages.expectation import IN_GAME, Answer
from gm.messages.intents import Call, Command, Complaint, Correct, Intent, Names, PileCount, Points, Redo, Remove, Undo
from gm.messages.line import Line, line
from gm.rules.events import Matched, Redone, Undone
from gm.rules.outcome import Outcome

AMEND_SECONDS = 15.0
PROTEST_SECONDS = 5.0
CALLS_READ = 3
NumberedCall = tuple[int, Matched]


class Mending(Handlers):
    @handles(Correct, during=IN_GAME, duo=False)
    def correct(self, correction: Correct) -> Steps:
        state = self.state
        if correction.entry is not None:
            found = [(number, match) for number, match in state.matches if number == correction.entry]
            return self._mend(found[0], correction) if found else [Do.STALE]
        if correction.either_way:
            correction = _as_entered(state, correction)
        if correction.of or correction.was or correction.place is not None:
            return self._mend_among(_pointed_at(state, correction), correction)
        if (removed := _just_removed(state, correction)) is not None:
            return self._put_back_mended(removed, correction)
        if latest := _meant_without_pointing(state, correction):
            return self._mend(latest, correction)
        return self._offer_to_add(correction.right, correction.outcome)

    @handles(Complaint, during=IN_GAME, duo=False)
    def complaint(self, complaint: Complaint) -> Steps:
        pointer = Correct(of=complaint.players, place=complaint.place)
        calls = _pointed_at(self.state, pointer)
        if not calls:
            yield refuse(
                line("mending.no_such_call" if self.state.matches else "answers.no_entry"), line("mending.by_hand")
            )
        elif len(calls) == 1 and (complaint.place is not None or len(complaint.players) == 2):
            yield self._ask_what_it_was(calls[0])
        else:
            yield self._ask_which(calls[-CALLS_READ:], Correct(), line("mending.ask_wrong"))

    @handles(Command.NO, during=IN_GAME)
    def protest(self, _: Command) -> Steps:
        """A bare "no!" is about an entry only straight after it, and with no question since."""
        state = self.state
        entry = state.game.entry(state.last_number)
        if not entry or state.question or state.since_last > PROTEST_SECONDS or state.asked_after == entry.number:
            return
        if isinstance(entry.event, Matched):
            question = self._ask_what_it_was((entry.number, entry.event))
            yield replace(question, lines=[line("mending.ask_no")], on_lapse=lambda: [say(line("host.as_it_was"))])
        else:
            yield Handle(Command.DISPUTE)

    def _put_back_mended(self, removed: NumberedCall, correction: Correct) -> Steps:
        number, old = removed
        pair, outcome = _corrected_pair(old, correction), correction.outcome or old.outcome
        if len(pair) != 2 or self.state.since_last > AMEND_SECONDS:
            yield from self._offer_to_add(pair, outcome) or [refuse(line("play.no_such_entry"))]
        elif set(pair) == set(old.players) and outcome is old.outcome:
            yield Handle(Redo(entry=number))
        else:
            yield Record(Redone(number))
            yield from replace_call(self._current, number, pair, outcome)

    def _mend_among(self, calls: list[NumberedCall], correction: Correct) -> Steps:
        if not calls:
            pair = correction.right if len(correction.right) == 2 else correction.of
            never_called = not _pointed_at(self.state, Correct(of=pair))
            offer = self._offer_to_add(pair, correction.outcome) if never_called else ()
            return offer or [refuse(line("mending.no_such_call"))]
        if correction.outcome and not correction.right:
            calls = [found for found in calls if found[1].outcome is not correction.outcome] or calls[-1:]
        all_alike = len({(frozenset(match.players), match.outcome) for _, match in calls}) == 1
        if all_alike or _is_recent(self.state, calls[-1][0]):
            return self._mend(calls[-1], correction)
        return [self._ask_which(calls[-CALLS_READ:], correction, line("mending.ask_which"))]

    def _mend(self, found: NumberedCall, correction: Correct) -> Steps:
        number, old = found
        if not (correction.outcome or correction.right or correction.wrong):
            return [self._ask_what_it_was(found)]
        pair, outcome = _corrected_pair(old, correction), correction.outcome or old.outcome
        if len(pair) == 2:
            return replace_call(self._current, number, pair, outcome)
        question = ask_players(
            self._current, Call(pair[:1], outcome), lambda named: replace_call(self._current, number, named, outcome)
        )
        return [replace(question, queues=False, on_lapse=lambda: [refuse(line("host.as_it_was"))])]

    def _offer_to_add(self, pair: tuple[str, ...], outcome: Outcome | None) -> Steps:
        if len(pair) != 2 or outcome is None:
            return ()
        return [offer_missed_call(self._current, pair, outcome, line("mending.no_such_call"))]

    def _ask_which(self, calls: list[NumberedCall], correction: Correct, question: Line) -> Ask:
        def chosen(pointer: Correct) -> Steps | None:
            fitting = _pointed_at(self.state, pointer, calls) or _pointed_at(self.state, pointer)
            return self._mend(fitting[-1], correction) if fitting else None

        def on_answer(intent: Intent) -> Steps | None:
            match intent:
                case Names(players):
                    return chosen(Correct(of=players))
                case Complaint(players, place) if players or place is not None:
                    return chosen(Correct(of=players, place=place))
                case Undo(players, place=int(place)) if found := _pointed_at(
                    self.state, Correct(of=players, place=place), calls
                ):
                    return [Handle(Remove(found[0][0]))]
                case Call((_, _) as pair, outcome, None) if found := _pointed_at(self.state, Correct(of=pair), calls):
                    return self._mend_among(found, Correct(outcome))
                case Call((), outcome, None) if correction.outcome:
                    return chosen(Correct(was=outcome))
                case Call((), outcome, None) if len(calls) == 1:
                    return self._mend(calls[0], Correct(outcome))
                case Correct() | Points() | PileCount():
                    return [Handle(intent)]
            return None

        return Ask([*calls_lines([match for _, match in calls]), question], Answer.ENTRY, on_answer)

    def _ask_what_it_was(self, found: NumberedCall) -> Ask:
        number, old = found

        def on_answer(intent: Intent) -> Steps | None:
            match intent:
                case Undo() if intent == Undo():
                    return [Handle(Remove(number))]
                case Call(named, outcome, None) if set(named) <= set(old.players):
                    return self._mend(found, Correct(outcome))
                case Correct(entry=None, place=None) if set(intent.of) <= set(old.players):
                    return self._mend(found, intent)
                case Names((_, _) as pair):
                    return self._mend(found, Correct(right=pair))
            return None

        others = tuple(Call(old.players, outcome) for outcome in Outcome if outcome is not old.outcome)
        lines = [*calls_lines([old]), line("mending.ask_what")]
        return Ask(lines, Answer.OUTCOME, on_answer, others, needed=lambda: self.state.game.entry(number) is not None)


def replace_call(current: Callable[[], State], number: int, pair: tuple[str, ...], outcome: Outcome) -> Steps:
    old = dict(current().matches).get(number)
    left_out = tuple(name for name in old.players if name not in pair) if old else ()
    if old and not left_out and old.outcome is outcome:
        yield say(line("play.unchanged", names=pair, outcome=line(f"play.worth_{result_key(old)}")))
        return
    doubled_elsewhere = any(match.counts_double for other, match in current().matches if other != number)
    missed, doubled = (old.missed, old.doubled and not doubled_elsewhere) if old else (False, False)
    new = Matched((pair[0], pair[1]), outcome, number, missed, doubled)
    yield Record(new)
    losers = [line("play.left_out", names=left_out)] if left_out else []
    yield from announce(current, line(f"play.{result_key(new)}_corrected", names=pair), *losers)


def _pointed_at(state: State, pointer: Correct, among: list[NumberedCall] | None = None) -> list[NumberedCall]:
    """The calls that fit, in the order of play."""
    if among is None:
        among = [(entry.number, entry.event) for entry in state.game.entries if isinstance(entry.event, Matched)]
    named = {*pointer.of, *pointer.wrong}
    calls = [(n, match) for n, match in among if named <= set(match.players) and pointer.was in (None, match.outcome)]
    if pointer.place is None:
        return calls
    found = at_place(calls, among, pointer.place)
    return [found] if found else []


def _as_entered(state: State, mix_up: Correct) -> Correct:
    """Of two who were mixed up, the wrong one is whoever the latest call of either names."""
    both = {*mix_up.right, *mix_up.wrong}
    calls = _pointed_at(state, Correct(place=mix_up.place))
    entered = next((both & set(match.players) for _, match in reversed(calls) if both & set(match.players)), both)
    if entered == both:
        return Correct(of=tuple(both)) if calls else Correct(place=-1)
    return Correct(right=tuple(both - entered), wrong=tuple(entered), of=tuple(entered), place=mix_up.place)


def _just_removed(state: State, correction: Correct) -> NumberedCall | None:
    """After an undo, a correction is about the call that was taken back, unless its names are another's."""
    last = state.last
    if not (last and isinstance(last.event, Undone) and isinstance(last.removed, Matched)):
        return None
    players = set(last.removed.players)
    own = any(set(match.players) == set(correction.right) for _, match in state.matches)
    if not set(correction.wrong) <= players or (own and set(correction.right) != players):
        return None
    return last.event.target, last.removed


def _meant_without_pointing(state: State, correction: Correct) -> NumberedCall | None:
    """The last call, unless the names say otherwise. It never takes the entry of a pair that they do not touch."""
    matches, right = state.matches, set(correction.right)
    if correction.wrong:  # another pair may have called in the meantime
        return next((found for found in matches[:2] if set(correction.wrong) <= set(found[1].players)), None)
    own = next((found for found in matches if set(found[1].players) == right), None)
    if not matches or (own and correction.outcome):
        return own
    related = bool(right & set(matches[0][1].players))
    if right and correction.outcome:
        return matches[0] if related and _is_recent(state, matches[0][0]) else None
    return matches[0] if related or not own else None


def _is_recent(state: State, number: int) -> bool:
    """Whether it is the latest call, and only just made."""
    entered = state.entered_at.get(number)
    return number == state.matches[0][0] and entered is not None and state.span.end - entered <= AMEND_SECONDS


def _corrected_pair(old: Matched, correction: Correct) -> tuple[str, ...]:
    """One player if the other is still to be named."""
    if len(correction.right) == 2:
        return tuple(dict.fromkeys(correction.right))
    if correction.wrong:
        stand_in = correction.right[:1]
        names = (name for player in old.players for name in (stand_in if player in correction.wrong else [player]))
        return tuple(dict.fromkeys(names))
    if correction.right:
        return tuple(
            dict.fromkeys(
                (*correction.of[:1], correction.right[0]) if len(correction.of) == 1 else correction.right[:1]
            )
        )
    return old.players
