"""Calls with three or more players: scoring them once, asking for what is missing, and correcting them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from gm.dialogue.describing import outcome_name, refusal_speech
from gm.dialogue.preferences import Talk
from gm.dialogue.progress import announce
from gm.dialogue.routing import Handlers, handles
from gm.dialogue.state import State
from gm.dialogue.steps import Ask, Do, Handle, Record, Steps, say
from gm.messages.expectation import IN_GAME, Answer, Phase
from gm.messages.intents import BadValue, Call, Correct, Intent, Names
from gm.messages.line import Line, line
from gm.messages.utterance import Span
from gm.rules.events import Matched
from gm.rules.games import Entry
from gm.rules.ledger import Refusal
from gm.rules.outcome import Outcome

ECHO_SECONDS = 5.0  # from one call's end to the next's: the partner is reporting the same match
AMEND_SECONDS = 15.0
PIECE_SECONDS = 1.5  # names, a breath, the outcome
SAME_BREATH_SECONDS = 0.7
CROWD = 5  # from this many players on, the sound alone tells the outcome


@dataclass
class _Report:
    entry: int
    match: Matched
    end: float


class Matches(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._reports: list[_Report] = []
        self._piece: tuple[Names, float] | None = None
        self._counted_in = Span(-1e9, -1e9)
        self._wanted: Call | None = None

    @handles(BadValue, during=[Phase.PLAYING])
    def bad_value(self, _: BadValue) -> Steps:
        yield say(line("play.bad_value"))

    @handles(Names, during=IN_GAME, duo=False)
    def names(self, names: Names) -> Steps:
        self._piece = names, self.state.span.end
        return ()

    @handles(Call, during=IN_GAME, duo=False)
    def call(self, call: Call) -> Steps:
        if self._piece and not call.players and self.state.span.start - self._piece[1] < PIECE_SECONDS:
            call = replace(call, players=self._piece[0].players)
        self._piece = None
        if (call.amends or call.restates) and len(call.players) == 2 and (amended := self._amended(call)):
            yield from self._replace(amended, call.players, call.outcome)
        elif (earlier := self._just_reported(call)) and earlier.match.outcome in (call.outcome, call.rival):
            earlier.end = self.state.span.end
            yield Do.TICK
        elif earlier and len(call.players) == 2:
            yield from self._ask_outcome(call.players, (earlier.match.outcome, call.outcome), earlier.entry)
        elif self.state.game.paused or (self.state.game.over and not self._same_breath):
            yield refusal_speech(Refusal.OVER if self.state.game.over else Refusal.PAUSED, self.state)
        elif len(call.players) != 2:
            yield from self._ask_players(call if len(call.players) < 2 else replace(call, players=()))
        elif call.rival:
            yield from self._ask_outcome(call.players, (call.outcome, call.rival), None)
        else:
            yield from self._count(call.players, call.outcome)

    @handles(Correct, during=IN_GAME, duo=False)
    def correct(self, correction: Correct) -> Steps:
        if not (found := self._corrected_call(correction)):
            if correction.outcome and correction.right:
                yield from self.call(Call(correction.right, correction.outcome))
            return
        entry, old = found
        players, outcome = self._corrected_pair(old, correction), correction.outcome or old.outcome
        if len(set(players)) == 2:
            yield from self._replace(entry.number, players, outcome)
        else:
            yield from self._ask_players(Call(players[:1], outcome), entry.number)

    def _corrected_call(self, correction: Correct) -> tuple[Entry, Matched] | None:
        """Which call a correction is about. It never takes the entry of a pair that it does not point to."""
        matches, right = self._matches(), set(correction.right)
        if correction.wrong:  # another pair may have called in the meantime
            return next((found for found in matches[:2] if set(correction.wrong) <= set(found[1].players)), None)
        own = next((found for found in matches if set(found[1].players) == right), None)
        if not matches or (own and correction.outcome):
            return own
        related = bool(right & set(matches[0][1].players))
        if right and correction.outcome:
            return matches[0] if related and self._recent(AMEND_SECONDS) else None
        return matches[0] if related or not own else None

    @staticmethod
    def _corrected_pair(old: Matched, correction: Correct) -> tuple[str, ...]:
        if len(correction.right) == 1 and correction.wrong:
            return tuple(correction.right[0] if name in correction.wrong else name for name in old.players)
        return correction.right or old.players

    @property
    def _same_breath(self) -> bool:
        breath = self.state.span
        return breath is self._counted_in or breath.start - self._counted_in.end < SAME_BREATH_SECONDS

    def _matches(self) -> list[tuple[Entry, Matched]]:
        """The latest first."""
        return [(entry, entry.event) for entry in self.state.latest_first if isinstance(entry.event, Matched)]

    def _recent(self, seconds: float) -> list[_Report]:
        """The calls that still stand, the latest first."""
        now = self.state.span.end
        self._reports = [r for r in self._reports if now - r.end <= AMEND_SECONDS and self.state.game.entry(r.entry)]
        return [report for report in reversed(self._reports) if now - report.end <= seconds]

    def _just_reported(self, call: Call) -> _Report | None:
        named = set(call.players)
        return next((r for r in self._recent(ECHO_SECONDS) if named and named <= set(r.match.players)), None)

    def _amended(self, call: Call) -> int | None:
        """The recent call of this pair, or the very last one if it differs by a single name."""
        recent = self._recent(AMEND_SECONDS)
        same = [report for report in recent if set(report.match.players) == set(call.players)]
        near = [r for r in recent[:1] if r.match.outcome is call.outcome and set(r.match.players) & set(call.players)]
        return next((report.entry for report in (same + near if call.amends else same)), None)

    def _count(self, players: tuple[str, ...], outcome: Outcome) -> Steps:
        before = [match for _, match in self._matches()[:1] if set(match.players) == set(players)]
        yield from self._enter(Matched((players[0], players[1]), outcome))
        brief = line(f"play.{outcome}_brief", names=players)
        if before and before[0].outcome is outcome:
            confirmation = line(f"play.{outcome}_again", names=players)
        elif self._sound_is_enough:
            confirmation = brief
        else:
            confirmation = line(f"play.{outcome}", names=players)
        self._counted_in = self.state.span
        yield from announce(self._current, confirmation, brief=brief, joke=self._joke(players, outcome))

    @property
    def _sound_is_enough(self) -> bool:
        state = self.state
        return not state.setup.turn_based and (len(state.game.players) >= CROWD or state.preferences.talk is Talk.LESS)

    def _joke(self, players: tuple[str, ...], outcome: Outcome) -> Line | None:
        if self.state.preferences.talk is not Talk.MORE:
            return None
        run = [match for _, match in self._matches()[:3]]
        for name in players if len(run) == 3 else ():
            if all(name in a.players and name in b.players and Outcome.NONE not in (a.outcome, b.outcome)
                   for a, b in pairwise(run)):  # fmt: skip
                return line("play.joke_streak", name=name)
        return line(f"play.joke_{outcome}")

    def _replace(self, entry: int, players: tuple[str, ...], outcome: Outcome) -> Steps:
        old = next((match for found, match in self._matches() if found.number == entry), None)
        out = tuple(name for name in old.players if name not in players) if old else ()
        if old and not out and old.outcome is outcome:
            yield say(line("play.unchanged", names=players, outcome=line(f"play.worth_{outcome}")))
            return
        yield from self._enter(Matched((players[0], players[1]), outcome, replaces=entry if old else None))
        left_out = [line("play.left_out", names=out)] if out else []
        yield from announce(self._current, line(f"play.{outcome}_corrected", names=players), *left_out)

    def _enter(self, match: Matched) -> Steps:
        yield Record(match, self._same_breath)
        self._reports.append(_Report(self.state.evening.revision, match, self.state.span.end))

    def _ask_players(self, call: Call, replaces: int | None = None) -> Steps:
        if self.state.question and self.state.question.answer is Answer.PLAYERS and self._wanted == call:
            return  # both partners shouted it, and one question is enough
        self._wanted, asked_at = call, self.state.evening.revision
        # The question takes time, and must not turn a partner's report into a second match.
        echoes = {report.entry for report in self._recent(ECHO_SECONDS) if report.match.outcome is call.outcome}

        def counted(pair: tuple[str, ...]) -> bool:
            own = (entry.number for entry, match in self._matches() if set(match.players) == set(pair))
            return any(number > asked_at or number in echoes for number in own)

        def on_answer(intent: Intent) -> Steps | None:
            if isinstance(intent, Call) and len(intent.players) == 2 and call.players and not replaces:
                if intent.outcome is call.outcome and set(call.players) <= set(intent.players):
                    return [Do.CLOSE_QUESTION, Handle(intent)]  # they said it all again, so a later name is no answer
                return None
            if not isinstance(intent, Names):
                return None
            pair = tuple(dict.fromkeys(call.players + intent.players))
            if len(pair) > 2 or pair == call.players:
                return None
            if len(pair) == 1:
                return self._ask_players(replace(call, players=pair), replaces)
            if replaces:
                return self._replace(replaces, pair, call.outcome)
            if counted(pair):
                return [Do.TICK]
            return self.call(Call(pair, call.outcome, call.rival))

        others = call.either or tuple(name for name in self.state.game.players if name not in call.players)
        if call.either:
            question = line("play.ask_either", names=call.either)
        else:
            question = line("play.ask_partner", name=call.players[0]) if call.players else line("play.ask_pair")
        yield Ask([question], Answer.PLAYERS, on_answer, tuple(Names((name,)) for name in others))

    def _ask_outcome(self, pair: tuple[str, ...], options: tuple[Outcome, Outcome], replaces: int | None) -> Steps:
        def on_answer(intent: Intent) -> Steps | None:
            match intent:
                case Call(named, outcome, None) | Correct(Outcome() as outcome, named) if set(named) <= set(pair):
                    pass
                case _:
                    return None
            if replaces:
                return self._replace(replaces, pair, outcome)
            return self._count(pair, outcome)

        question = line("play.ask_outcome", names=pair, outcomes=tuple(map(outcome_name, options)))
        choices = tuple(Call(pair, outcome) for outcome in options)
        yield Ask([question], Answer.OUTCOME, on_answer, choices)
