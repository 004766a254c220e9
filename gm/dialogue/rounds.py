"""The two-player game: a guess, its result, and no defeat without a clear yes."""

import math
from collections.abc import Callable

from gm.dialogue.describing import guess_name, outcome_name, refusal_speech
from gm.dialogue.matches import ECHO_SECONDS
from gm.dialogue.progress import announce
from gm.dialogue.routing import Handlers, handles
from gm.dialogue.state import State
from gm.dialogue.steps import Ask, Do, Later, Record, Steps, Timer, confirm, say
from gm.messages.expectation import IN_GAME, Answer
from gm.messages.intents import Call, Correct, Guess, Intent, NoMatch
from gm.messages.line import line
from gm.rules.events import Guessed, Revealed
from gm.rules.games import duo_reward
from gm.rules.ledger import Refusal
from gm.rules.outcome import Outcome


class Rounds(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._repeating_until = -math.inf
        self._revealed = (0, -math.inf)  # the last result's entry, and when it was said
        self._doubt: tuple[int, Outcome] | None = None  # the open question, and the result that it is about

    @handles(Guess, during=IN_GAME, duo=True)
    def guessed(self, guess: Guess) -> Steps:
        return self.guess(guess.match)

    @handles(Correct, during=IN_GAME, duo=True)
    def corrected(self, correction: Correct) -> Steps:
        return self.correct(correction.outcome) if correction.outcome else ()

    def guess(self, match: bool) -> Steps:
        if match == self.state.duo.guess and self.state.span.start < self._repeating_until:
            return
        yield Record(Guessed(match))
        yield Do.CLOSE_QUESTION
        yield say(line("duo.guess_match" if match else "duo.guess_none"))
        self._repeating_until = math.inf
        yield Later(self._repeated, timer=Timer.GUESS)

    def _repeated(self) -> Steps:
        self._repeating_until = self.state.now
        return ()

    @handles(NoMatch, during=IN_GAME, duo=True)
    def no_match(self, _: NoMatch) -> Steps:
        echo = self._just_revealed()
        if self.state.duo.guess is None and not (echo and echo.outcome is Outcome.NONE) and not self._doubting():
            yield from self.guess(False)
        elif self.state.duo.guess is not False or self.state.span.start >= self._repeating_until:  # else an echo
            yield from self.result(Call((), Outcome.NONE))

    @handles(Call, during=IN_GAME, duo=True)
    def result(self, call: Call) -> Steps:
        echo = self._just_revealed() if self.state.duo.guess is None else None
        if (echo and echo.outcome in (call.outcome, call.rival)) or self._doubting() is call.outcome:
            yield Do.TICK
        elif echo:
            yield from self._ask_outcome((echo.outcome, call.outcome), self.correct)
        elif self.state.duo.paused or self.state.duo.over:
            yield refusal_speech(Refusal.OVER if self.state.duo.over else Refusal.PAUSED, self.state)
        elif call.rival:
            yield from self._ask_outcome((call.outcome, call.rival), lambda outcome: self.result(Call((), outcome)))
        elif self.state.duo.guess is None:
            yield from self._ask_guess(call.outcome)
        else:
            yield from self._settle(Revealed(self.state.duo.guess, call.outcome))

    def correct(self, outcome: Outcome) -> Steps:
        """With a guess standing, "it was near" is this round's result; otherwise it mends the last round."""
        rounds = [(e.number, e.event) for e in self.state.duo.entries if isinstance(e.event, Revealed)]
        if self.state.duo.guess is not None or not rounds or (self._doubting() and not self._just_revealed()):
            yield from self.result(Call((), outcome))
        elif rounds[-1][1].outcome is outcome:
            yield Do.CLOSE_QUESTION
            yield Do.TICK
        else:
            yield from self._settle(Revealed(rounds[-1][1].guess, outcome, replaces=rounds[-1][0]))

    def _just_revealed(self) -> Revealed | None:
        entry = self.state.duo.entry(self._revealed[0])
        recent = self.state.span.end - self._revealed[1] <= ECHO_SECONDS
        return entry.event if entry and recent and isinstance(entry.event, Revealed) else None

    def _doubting(self) -> Outcome | None:
        asked = self.state.question
        return self._doubt[1] if asked and self._doubt and asked.number == self._doubt[0] else None

    def _doubt_about(self, outcome: Outcome) -> None:
        assert self.state.question
        self._doubt = self.state.question.number, outcome

    def _ask_guess(self, outcome: Outcome) -> Steps:
        right = outcome is not Outcome.NONE
        yield confirm(
            line("duo.ask_guess"),
            yes=lambda: self._settle(Revealed(right, outcome)),
            no=lambda: self._settle(Revealed(not right, outcome)),
            clear=True,
        )
        self._doubt_about(outcome)

    def _settle(self, result: Revealed) -> Steps:
        if duo_reward(result.guess, result.outcome):
            yield from self._enter(result)
            return
        guess = guess_name(result.guess)
        stands = [] if self.state.duo.guess is None else [line("duo.guess_stands", guess=guess)]
        yield confirm(
            line("duo.ask_loss", guess=guess, outcome=outcome_name(result.outcome)),
            yes=lambda: self._enter(result),
            no=lambda: [say(line("duo.no_loss"), *stands)],
            clear=True,
        )
        self._doubt_about(result.outcome)

    def _enter(self, result: Revealed) -> Steps:
        yield Do.CLOSE_QUESTION
        yield Record(result)
        self._revealed = self.state.evening.revision, self.state.span.end
        reward = duo_reward(result.guess, result.outcome)
        key = "duo.corrected" if result.replaces else f"duo.won_{reward}"
        yield from announce(self._current, line(key if reward else "duo.missed", lid=self.state.duo.lid))

    def _ask_outcome(self, options: tuple[Outcome, Outcome], chosen: Callable[[Outcome], Steps]) -> Steps:
        def on_answer(intent: Intent) -> Steps | None:
            if not isinstance(intent, Call | Correct) or not intent.outcome:
                return None
            return chosen(intent.outcome)

        question = line("duo.ask_outcome", outcomes=tuple(map(outcome_name, options)))
        choices = tuple(Call((), outcome) for outcome in options)
        yield Ask([question], Answer.OUTCOME, on_answer, choices)
