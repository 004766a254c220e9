"""The tie-break's verdict. While jurors disagree aloud there is none."""

from collections.abc import Callable
from enum import Enum, auto

from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Ask, Cancel, Do, Handle, Happened, Later, Record, Steps, confirm, refuse
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Intent, Names, Verdict
from gm.messages.line import Line, line
from gm.messages.risk import Risk
from gm.rules.events import TieBroken, Undone

VOTE_SECONDS = 4.0  # in which another juror may still speak
OBJECTION_SECONDS = 10.0  # after a verdict


class _Timer(Enum):
    VOTES = auto()


class Jury(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._votes: set[frozenset[str]] = set()
        self._was_split = False

    @after(Trigger.TIED)
    def sit(self) -> Steps:
        self._votes, self._was_split = set(), False
        yield Cancel(_Timer.VOTES)

    @handles(Command.SHARE, Verdict, during=[Phase.TIE])
    def verdict(self, verdict: Command | Verdict) -> Steps:
        state = self.state
        leaders = state.party.leaders
        winners = tuple(dict.fromkeys(verdict.players)) if isinstance(verdict, Verdict) else leaders
        if not winners or not set(winners) <= set(leaders):
            yield refuse(line("finale.not_in_tie", names=leaders))
        elif isinstance(verdict, Verdict) and verdict.vote:
            self._votes.add(frozenset(winners))
            yield Do.TICK
            yield Later(lambda: self._count_votes(winners), state.pause(VOTE_SECONDS), _Timer.VOTES, at_once=True)
        else:
            yield from self._give(winners)

    @handles(Names, during=[Phase.TIE], duo=False)
    def another_vote(self, names: Names) -> Steps:
        """The first name has closed the question, and the other jurors are still calling theirs."""
        if self._votes and set(names.players) <= set(self.state.party.leaders):
            yield from self.verdict(Verdict(names.players, vote=True))

    @handles(Verdict, during=[Phase.WON, Phase.STOPPING], duo=False)
    def overrule(self, verdict: Verdict) -> Steps:
        """A verdict replaces one that was misheard. A juror who objects at once reopens the question."""
        state = self.state
        game, winners = state.party, set(verdict.players)
        given = next((entry for entry in game.entries if isinstance(entry.event, TieBroken)), None)
        if not (given and winners and winners <= set(game.leaders)):
            return
        if winners == set(game.winners):
            yield Do.TICK
        elif not verdict.vote:
            yield Record(Undone(given.number))
            yield from self._give(tuple(dict.fromkeys(verdict.players)))
        elif state.phase is Phase.WON and state.last_number == given.number and state.since_last <= OBJECTION_SECONDS:
            self._was_split = True
            yield Record(Undone(given.number))
            yield Happened(Trigger.VERDICT_UNDONE, [line("finale.jury_split")])

    def _count_votes(self, winners: tuple[str, ...]) -> Steps:
        """Once the jury has been split, one voice alone decides nothing without a yes."""
        votes, self._votes = self._votes, set()
        if self.state.phase is not Phase.TIE:
            return
        if len(votes) > 1:
            self._was_split = True
            yield ask_verdict(self._current, line("finale.jury_split"), line("finale.ask_verdict_again"))
        elif self._was_split:
            again = ask_verdict(self._current, line("finale.ask_verdict_again"))
            yield confirm(
                line("unsure.verdict", names=winners),
                yes=lambda: [Handle(Verdict(winners))],
                no=lambda: [again],
                on_lapse=lambda: [again],
                risk=Risk.GAME,
                takes_okay=True,
            )
        else:
            yield from self._give(winners)

    def _give(self, winners: tuple[str, ...]) -> Steps:
        self._votes = set()
        yield Cancel(_Timer.VOTES)
        yield Record(TieBroken(winners))
        yield Do.HUSH
        yield Happened(Trigger.VERDICT_GIVEN)


def ask_verdict(current: Callable[[], State], *lines: Line) -> Ask:
    """A name that is called out is one juror's vote. One that is tapped is the verdict."""

    def on_answer(intent: Intent) -> Steps | None:
        if isinstance(intent, Names) and set(intent.players) <= set(current().party.leaders):
            return [Handle(Verdict(intent.players, vote=not current().tapped))]
        return None

    choices = tuple(Names((name,)) for name in current().party.leaders)
    return Ask(lines, Answer.PLAYERS, on_answer, choices, lapses=False, again=line("finale.ask_verdict_again"))
