"""The two-player game: a guess, its result, and no defeat without a clear yes."""

import math
from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.describing import guess_name, outcome_name, refusal_speech
from gm.dialogue.core.preferences import Talk
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Do, Handle, Later, Record, Say, Steps, Timer, confirm, refuse, say
from gm.messages.expectation import IN_GAME, Answer, Phase
from gm.messages.intents import Call, Command, Correct, Guess, Intent, NoMatch, OwnCard
from gm.messages.line import Line, Priority, line, remark
from gm.messages.risk import Risk
from gm.messages.utterance import ECHO_SECONDS
from gm.rules.events import Guessed, Revealed, Undone
from gm.rules.games import duo_reward
from gm.rules.ledger import Refusal
from gm.rules.outcome import VALUES, Outcome

CARD_SECONDS = 15.0
NEARLY_THERE = 2  # tokens left: one round can win


class Rounds(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._repeating_until = -math.inf
        self._first_card: tuple[OwnCard | None, int, float] = None, 0, 0.0  # the last happening then, and the time
        self._doubt: tuple[int, Outcome] | None = None  # the open question, and the result that it is about
        self._unsettled: tuple[Revealed, tuple[int, frozenset[int]]] | None = None  # a defeat, and where it came

    @handles(Guess, during=IN_GAME, duo=True)
    def guess(self, guess: Guess) -> Steps:
        state = self.state
        if guess.match == state.duo.guess and state.span.start < self._repeating_until:
            return
        if guess.agrees and self._doubting():
            yield Do.ASK_AGAIN  # it agrees with the result in question, and is no clear yes
            return
        if guess.agrees and (guess.match == state.duo.guess or (state.duo.guess is None and self._just_revealed())):
            yield Do.TICK
            return
        if loss := self._unsettled_loss():
            yield from self._ask_loss(loss, then=guess)
            return
        yield Record(Guessed(guess.match))
        yield Do.CLOSE_QUESTION
        yield say(line("duo.guess_match" if guess.match else "duo.guess_none"))
        self._repeating_until = math.inf
        yield Later(self._repeated, timer=Timer.GUESS)

    @handles(NoMatch, during=IN_GAME, duo=True)
    def no_match(self, _: NoMatch) -> Steps:
        guess, echo = self.state.duo.guess, self._just_revealed()
        if guess is None and not (echo and echo.outcome is Outcome.NONE) and not self._doubting():
            yield from self.guess(Guess(False))
        elif guess is not False or self.state.span.start >= self._repeating_until:  # else an echo
            yield from self.result(Call((), Outcome.NONE))

    @handles(OwnCard, during=[Phase.PLAYING], duo=True)
    def own_card(self, card: OwnCard) -> Steps:
        """The first card waits for the partner's, unless something else happens in between."""
        state, (first, number, when) = self.state, self._first_card
        waiting = first and number == state.last_number and state.now - when <= CARD_SECONDS
        if card.value not in VALUES:
            yield refuse(line("play.bad_value"))
        elif first and waiting and (card.player is None or card.player != first.player):
            self._first_card = None, 0, 0.0
            yield from self.result(Call((), Outcome.of(first.value, card.value)))
        else:
            self._first_card = card, state.last_number, state.now
            yield Do.TICK

    @handles(Call, during=IN_GAME, duo=True)
    def result(self, call: Call) -> Steps:
        game, loss = self.state.duo, self._unsettled_loss()
        echo = self._just_revealed() if game.guess is None else None
        if (echo and echo.outcome in (call.outcome, call.rival)) or self._doubting() is call.outcome:
            yield Do.TICK
        elif echo:
            yield _ask_outcome((echo.outcome, call.outcome), lambda outcome: self.correct(Correct(outcome)))
        elif game.over or game.paused:
            yield refusal_speech(Refusal.OVER if game.over else Refusal.PAUSED, self.state)
        elif loss and not self._doubting():
            yield from self._ask_loss(loss, then=None if call.outcome is loss.outcome else call)
        elif call.rival:
            yield _ask_outcome((call.outcome, call.rival), lambda outcome: self.result(Call((), outcome)))
        elif game.guess is None:
            yield from self._ask_guess(call.outcome)
        else:
            yield from self._settle(Revealed(game.guess, call.outcome))

    @handles(Command.GUESSED_RIGHT, Command.GUESSED_WRONG, during=[Phase.PLAYING], duo=True)
    def verdict_on_the_guess(self, said: Command) -> Steps:
        guess = self.state.duo.guess
        if guess is None:
            return [Do.TICK] if self._just_revealed() else ()
        if guess == (said is Command.GUESSED_RIGHT):
            return [_ask_outcome((Outcome.PERFECT, Outcome.NEAR), lambda outcome: self.result(Call((), outcome)))]
        return self.result(Call((), Outcome.NONE))

    @handles(Correct, during=IN_GAME, duo=True)
    def correct(self, correction: Correct) -> Steps:
        """With a guess standing, "it was near" is this round's result; otherwise it mends a round."""
        game = self.state.duo
        rounds = [(entry.number, entry.event) for entry in game.entries if isinstance(entry.event, Revealed)]
        taken_back = self.state.last and isinstance(self.state.last.event, Undone)
        open_round = (
            game.guess is not None or not rounds or taken_back or (self._doubting() and not self._just_revealed())
        )
        if open_round and correction.outcome and correction.entry is None and correction.place is None:
            self._unsettled = None
            yield from self.result(Call((), correction.outcome))
            return
        rounds = [
            (n, old) for n, old in rounds if correction.entry in (None, n) and correction.was in (None, old.outcome)
        ]
        place = -1 if correction.place is None else correction.place
        if correction.outcome is None and correction.guess is None:
            return
        if not -len(rounds) <= place < len(rounds):
            yield Do.STALE if correction.entry else refuse(line("mending.no_such_call"))
            return
        number, old = rounds[place]
        new = Revealed(
            old.guess if correction.guess is None else correction.guess, correction.outcome or old.outcome, number
        )
        if (new.guess, new.outcome) == (old.guess, old.outcome):
            yield Do.CLOSE_QUESTION
            yield Do.TICK
        else:
            yield from self._settle(new)

    def _repeated(self) -> Steps:
        self._repeating_until = self.state.now
        return ()

    def _just_revealed(self) -> Revealed | None:
        state = self.state
        latest = next((entry for entry in state.latest_first if isinstance(entry.event, Revealed)), None)
        if latest and state.span.end - state.entered_at.get(latest.number, -math.inf) <= ECHO_SECONDS:
            assert isinstance(latest.event, Revealed)
            return latest.event
        return None

    def _doubting(self) -> Outcome | None:
        asked = self.state.question
        return self._doubt[1] if asked and self._doubt and asked.number == self._doubt[0] else None

    def _doubt_about(self, outcome: Outcome) -> None:
        assert self.state.question
        self._doubt = self.state.question.number, outcome

    @property
    def _moment(self) -> tuple[int, frozenset[int]]:
        return len(self.state.evening.games), self.state.game.deciding

    def _unsettled_loss(self) -> Revealed | None:
        """A losing result that got neither a yes nor a no."""
        if self._unsettled and self._unsettled[1] == self._moment and self.state.phase is Phase.PLAYING:
            return self._unsettled[0]
        return None

    def _ask_guess(self, outcome: Outcome) -> Steps:
        right = outcome is not Outcome.NONE
        yield confirm(
            line("duo.ask_guess"),
            yes=lambda: self._settle(Revealed(right, outcome)),
            no=lambda: self._settle(Revealed(not right, outcome)),
            risk=Risk.GAME,
            on_lapse=lambda: [refuse(line("duo.dropped"))],
        )
        self._doubt_about(outcome)

    def _settle(self, result: Revealed) -> Steps:
        return self._enter(result) if duo_reward(result.guess, result.outcome) else self._ask_loss(result)

    def _ask_loss(self, result: Revealed, then: Intent | None = None) -> Steps:
        """`then` is the start of the next round, which has to wait for the answer."""

        def denied() -> Steps:
            self._unsettled = None
            guess = self.state.duo.guess
            stands = [] if guess is None or then else [line("duo.guess_stands", guess=guess_name(guess))]
            yield say(line("duo.no_loss"), *stands)
            if then:
                yield Handle(then)

        self._unsettled = result, self._moment
        first = [line("duo.first_the_last")] if then else []
        question = confirm(
            *first,
            line("duo.ask_loss", guess=guess_name(result.guess), outcome=outcome_name(result.outcome)),
            yes=lambda: self._enter(result),
            no=denied,
            risk=Risk.ENDS,
            on_lapse=lambda: [say(line("duo.unsettled"))],
        )
        yield replace(question, again=line("duo.ask_loss_again"))
        self._doubt_about(result.outcome)

    def _enter(self, result: Revealed) -> Steps:
        yield Do.CLOSE_QUESTION
        yield Record(result)
        self._unsettled = None
        reward, lid = duo_reward(result.guess, result.outcome), self.state.duo.lid
        if not reward:
            yield from announce(self._current, line("duo.missed"), confirmed=True)
        elif result.replaces:
            yield from announce(self._current, line("duo.corrected", lid=lid))
        else:
            yield from announce(self._current, line(f"duo.won_{reward}", lid=lid), remark=_remark(self.state))


def _remark(state: State) -> Say | None:
    game = state.duo
    record, said = state.duo_record(game.players), list[Line]()
    if record and game.history[-2] <= record < game.lid:
        said = [remark("remarks.duo_record")]
    elif game.bene <= NEARLY_THERE:
        said = [remark("remarks.duo_nearly")]
    if not said or state.preferences.talk is Talk.LESS:
        return None
    return Say(said, Priority.COMMENTARY, droppable=True, once=(said[0].key, len(state.evening.games)))


def _ask_outcome(options: tuple[Outcome, Outcome], chosen: Callable[[Outcome], Steps]) -> Ask:
    def on_answer(intent: Intent) -> Steps | None:
        if isinstance(intent, Call | Correct) and intent.outcome:
            return chosen(intent.outcome)
        return None

    question = line("duo.ask_outcome", outcomes=tuple(map(outcome_name, options)))
    return Ask([question], Answer.OUTCOME, on_answer, tuple(Call((), outcome) for outcome in options))
