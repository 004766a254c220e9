"""The two-player game: a guess, its result, and no defeat without a clear yes."""

import math
from collections.abc import Callable

from gm.dialogue.calls import ECHO_SECONDS
from gm.dialogue.table import Table, outcome_name
from gm.messages.expectation import Answer
from gm.messages.intents import Call, Correct, Intent
from gm.messages.line import line
from gm.rules.events import Guessed, Revealed
from gm.rules.games import DuoGame, duo_reward
from gm.rules.ledger import Refusal
from gm.rules.outcome import Outcome


class Duo:
    def __init__(self, table: Table, settled: Callable[..., None], refused: Callable[[Refusal], None]) -> None:
        self._table, self._floor = table, table.floor
        self._settled, self._refused = settled, refused
        self._repeating_until = -math.inf
        self._revealed = (0, -math.inf)  # the last result's entry, and when it was said
        self._doubt: tuple[int, Outcome] | None = None  # the open question, and the result that it is about

    @property
    def _game(self) -> DuoGame:
        assert isinstance(self._table.game, DuoGame)
        return self._table.game

    def guess(self, match: bool) -> None:
        if match == self._game.guess and self._table.breath.start < self._repeating_until:
            return
        if refusal := self._table.record(Guessed(match)):
            self._refused(refusal)
            return
        self._floor.close_question()
        self._floor.say(line("duo.guess_match" if match else "duo.guess_none"))
        self._repeating_until = math.inf
        self._floor.then(self._repeated, name="guess")

    def _repeated(self) -> None:
        self._repeating_until = self._floor.now

    def no_match(self) -> None:
        echo = self._just_revealed()
        if self._game.guess is None and not (echo and echo.outcome is Outcome.NONE) and not self._doubting():
            self.guess(False)
        elif self._game.guess is not False or self._table.breath.start >= self._repeating_until:  # else an echo
            self.result(Call((), Outcome.NONE))

    def result(self, call: Call) -> None:
        echo = self._just_revealed() if self._game.guess is None else None
        if (echo and echo.outcome in (call.outcome, call.rival)) or self._doubting() is call.outcome:
            self._floor.tick()
        elif echo:
            self._ask_outcome((echo.outcome, call.outcome), self.correct)
        elif self._game.paused or self._game.over:
            self._refused(Refusal.OVER if self._game.over else Refusal.PAUSED)
        elif call.rival:
            self._ask_outcome((call.outcome, call.rival), lambda outcome: self.result(Call((), outcome)))
        elif self._game.guess is None:
            self._ask_guess(call.outcome)
        else:
            self._settle(Revealed(self._game.guess, call.outcome))

    def correct(self, outcome: Outcome) -> None:
        """With a guess standing, "it was near" is this round's result; otherwise it mends the last round."""
        rounds = [(e.number, e.event) for e in self._game.entries if isinstance(e.event, Revealed)]
        if self._game.guess is not None or not rounds or (self._doubting() and not self._just_revealed()):
            self.result(Call((), outcome))
        elif rounds[-1][1].outcome is outcome:
            self._floor.close_question()
            self._floor.tick()
        else:
            self._settle(Revealed(rounds[-1][1].guess, outcome, replaces=rounds[-1][0]))

    def _just_revealed(self) -> Revealed | None:
        entry = self._game.entry(self._revealed[0])
        recent = self._table.breath.end - self._revealed[1] <= ECHO_SECONDS
        return entry.event if entry and recent and isinstance(entry.event, Revealed) else None

    def _doubting(self) -> Outcome | None:
        asked = self._floor.question
        return self._doubt[1] if asked and self._doubt and asked.number == self._doubt[0] else None

    def _doubt_about(self, outcome: Outcome) -> None:
        assert self._floor.question
        self._doubt = self._floor.question.number, outcome

    def _ask_guess(self, outcome: Outcome) -> None:
        right = outcome is not Outcome.NONE
        self._floor.confirm(
            line("duo.ask_guess"),
            yes=lambda: self._settle(Revealed(right, outcome)),
            no=lambda: self._settle(Revealed(not right, outcome)),
            clear=True,
        )
        self._doubt_about(outcome)

    def _settle(self, result: Revealed) -> None:
        if duo_reward(result.guess, result.outcome):
            self._enter(result)
            return
        guess = line("duo.said_match" if result.guess else "duo.said_none")
        stands = [] if self._game.guess is None else [line("duo.guess_stands", guess=guess)]
        self._floor.confirm(
            line("duo.ask_loss", guess=guess, outcome=outcome_name(result.outcome)),
            yes=lambda: self._enter(result),
            no=lambda: self._floor.say(line("duo.no_loss"), *stands),
            clear=True,
        )
        self._doubt_about(result.outcome)

    def _enter(self, result: Revealed) -> None:
        self._floor.close_question()
        if refusal := self._table.record(result):
            self._refused(refusal)
            return
        self._revealed = self._table.evening.revision, self._table.breath.end
        reward = duo_reward(result.guess, result.outcome)
        key = "duo.corrected" if result.replaces else f"duo.won_{reward}"
        self._settled(line(key if reward else "duo.missed", lid=self._game.lid))

    def _ask_outcome(self, options: tuple[Outcome, Outcome], chosen: Callable[[Outcome], None]) -> None:
        def on_answer(intent: Intent) -> bool:
            if not isinstance(intent, Call | Correct) or not intent.outcome:
                return False
            chosen(intent.outcome)
            return True

        question = line("duo.ask_outcome", outcomes=tuple(map(outcome_name, options)))
        choices = tuple(Call((), outcome) for outcome in options)
        self._floor.ask(question, answer=Answer.OUTCOME, on_answer=on_answer, choices=choices)
