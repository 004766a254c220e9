"""The end of a game: the ranking, the tie-break and the winner."""

from collections import Counter
from collections.abc import Callable

from gm.dialogue.dealer import Dealer
from gm.dialogue.describing import places
from gm.dialogue.phases import Trigger
from gm.dialogue.preferences import Talk
from gm.dialogue.routing import Handlers, after, handles
from gm.dialogue.state import State
from gm.dialogue.steps import Ask, Do, Happened, Later, Record, Say, Steps, say
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Intent, Names, Query, Swap, Verdict, Veto
from gm.messages.line import Line, Priority, line
from gm.messages.topics import Topic
from gm.rules.events import COLOURS, TieBroken, Undone
from gm.rules.games import DuoGame, PartyGame
from gm.rules.outcome import Outcome

DUEL_SECONDS = 8.0
FULL_RANKING = 4  # with more places than this, the word "points" is left out to keep the finale short


def wins(state: State) -> dict[str, int]:
    return dict(Counter(name for game in state.evening.games for name in game.winners))


def evening_line(state: State) -> Line:
    if not (won := wins(state)):
        return line("finale.no_wins")
    return line("finale.evening", places=tuple(line("finale.wins", names=n, wins=w) for n, w in places(won)))


class Finale(Handlers):
    def __init__(self, current: Callable[[], State], dealer: Dealer) -> None:
        super().__init__(current)
        self._dealer = dealer
        self.duel: tuple[str, ...] = ()
        self._duelling = False

    @after(Trigger.TIED, Trigger.WON, Trigger.LOST)
    def begin(self) -> Steps:
        game = self.state.game
        if isinstance(game, DuoGame):
            yield from self._say(*self._duo_lines(game), line("finale.duo_again" if game.lost else "finale.again"))
        elif game.tied:
            names, points = places(game.scores)[0]
            yield from self._say(
                line("finale.drumroll"), *self._ranking(game), line("finale.tie", names=names, points=points)
            )
            yield from self.open_tie()
        else:
            winner = line("finale.winner", names=game.winners, points=game.scores[game.winners[0]])
            yield from self._say(line("finale.drumroll"), *self._ranking(game), winner, *self._mentions(game))
            yield from self._invite()

    def _say(self, *lines: Line) -> Steps:
        yield Say(lines, Priority.END)

    def _invite(self) -> Steps:
        several = sum(isinstance(game, PartyGame) and bool(game.winners) for game in self.state.evening.games) > 1
        standing = [evening_line(self.state)] if several and self.state.preferences.talk is not Talk.LESS else []
        yield Say([*standing, line("finale.again")], Priority.COMMENTARY, repeat=())

    def _ranking(self, game: PartyGame) -> list[Line]:
        behind = places(game.scores)[1:]
        key = "finale.place" if len(behind) < FULL_RANKING else "finale.place_brief"
        return [line(key, names=names, points=points) for names, points in reversed(behind)]

    def _mentions(self, game: PartyGame) -> list[Line]:
        if self.state.preferences.talk is Talk.LESS:
            return []
        earned: Counter[tuple[str, ...]] = Counter()
        for match in game.matches:
            earned[tuple(name for name in game.players if name in match.players)] += match.outcome.points
        top = [pair for pair, points in earned.items() if points == max(earned.values()) > 0]
        best = [line("finale.best_pair" if len(top) == 1 else "finale.a_best_pair", names=pair) for pair in top[:1]]
        last = places(game.scores)[-1][0]
        return best + ([] if set(last) & set(game.winners) else [_kind_word(game, last)])

    def _duo_lines(self, game: DuoGame) -> list[Line]:
        record = self.state.duo_record(game.players, before_last=True)
        if not game.lost:
            return [line("finale.duo_won", names=game.players, rounds=len(game.rounds))]
        lost = line("finale.duo_lost" if game.lid else "finale.duo_lost_at_once", lid=game.lid)
        if game.lid > record:
            return [lost, line("finale.duo_new_record")]
        return [lost, line("finale.duo_record", record=record)] if record else [lost]

    def open_tie(self) -> Steps:
        game = self.state.party
        judges = tuple(name for name in game.players if name not in game.leaders)
        yield from self._say(line("finale.judges", names=judges) if judges else line("finale.no_judges"))
        yield from self._propose()

    def _propose(self) -> Steps:
        first, second = (self._dealer.draw(colour, self.state.preferences.actions) for colour in COLOURS[:2])
        self.duel, self._duelling = (first, second), False
        yield from self._say(line("finale.duel", first=first, second=second), line("finale.duel_ready"))

    @handles(Veto, Swap, during=[Phase.TIE])
    def other_actions(self, _: Veto | Swap) -> Steps:
        yield Do.HUSH
        yield from self._propose()

    @handles(Topic.ACTIONS, during=[Phase.TIE])
    def actions(self, _: Query) -> Steps:
        yield say(line("finale.duel", first=self.duel[0], second=self.duel[1]))

    @handles(Command.READY, during=[Phase.TIE])
    def fight(self, _: Command) -> Steps:
        if self.state.question or not self._duelling:
            self._duelling = True
            yield Do.CLOSE_QUESTION
            yield from self._say(line("play.countdown"))
            yield Later(self._ask_verdict, self.state.pause(DUEL_SECONDS))

    @handles(Command.SHARE, Verdict, during=[Phase.TIE])
    def verdict(self, verdict: Command | Verdict) -> Steps:
        return self._verdict(verdict.players if isinstance(verdict, Verdict) else self.state.party.leaders)

    @after(Trigger.VERDICT_UNDONE)
    def back_to_the_judges(self, undone: Line) -> Steps:
        yield Do.HUSH
        yield say(undone)
        yield from self._ask_verdict("finale.ask_verdict_again")

    @handles(Verdict, during=[Phase.WON, Phase.STOPPING], duo=False)
    def overrule(self, verdict: Verdict) -> Steps:
        """Replaces a verdict that was misheard."""
        game, winners = self.state.party, set(verdict.players)
        for entry in (entry for entry in game.entries if isinstance(entry.event, TieBroken)):
            if winners != set(game.winners) and winners <= set(game.leaders):
                yield Record(Undone(entry.number))
                yield from self._verdict(verdict.players)

    def _ask_verdict(self, key: str = "finale.ask_verdict") -> Steps:
        def on_answer(intent: Intent) -> Steps | None:
            if isinstance(intent, Names) and set(intent.players) <= set(leaders):
                return self._verdict(intent.players)
            return None

        leaders = self.state.party.leaders
        yield Ask([line(key)], Answer.PLAYERS, on_answer, tuple(Names((name,)) for name in leaders), lapses=False)

    def _verdict(self, winners: tuple[str, ...]) -> Steps:
        leaders = self.state.party.leaders
        if not set(winners) <= set(leaders):
            yield say(line("finale.not_in_tie", names=leaders))
            return
        yield Record(TieBroken(winners))
        yield Do.HUSH
        yield Happened(Trigger.VERDICT_GIVEN)
        yield from self._say(line("finale.duel_winner", names=winners), *self._mentions(self.state.party))
        yield from self._invite()


def _kind_word(game: PartyGame, last: tuple[str, ...]) -> Line:
    """Something true about whoever came last."""
    tried = [match for match in game.matches if last[0] in match.players]
    if len(last) > 1 or not tried:
        return line("finale.kind_many", names=last)
    if any(match.outcome is Outcome.PERFECT for match in tried):
        return line("finale.kind_perfect", name=last[0])
    if not any(match.outcome is Outcome.NONE for match in tried):
        return line("finale.kind_clean", name=last[0])
    return line("finale.kind_brave", name=last[0], tries=len(tried))
