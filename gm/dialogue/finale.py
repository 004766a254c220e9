"""The end of a game: the ranking, the tie-break and the winner."""

from collections import Counter
from itertools import groupby

from gm.dialogue.setup import Talk
from gm.dialogue.table import Table
from gm.messages.expectation import Answer, Phase, result_of
from gm.messages.intents import Command, Intent, Names, Swap, Verdict, Veto
from gm.messages.line import Line, Priority, line
from gm.rules.events import COLOURS, TieBroken, Undone
from gm.rules.games import DuoGame, PartyGame
from gm.rules.outcome import Outcome

DUEL_SECONDS = 8.0
FULL_RANKING = 4  # with more places than this, the word "points" is left out to keep the finale short


def places(scores: dict[str, int]) -> list[tuple[tuple[str, ...], int]]:
    """Who has each score, the highest first."""
    ranked = sorted(scores, key=lambda name: -scores[name])
    return [(tuple(names), points) for points, names in groupby(ranked, key=scores.__getitem__)]


def wins(table: Table) -> dict[str, int]:
    return dict(Counter(name for game in table.evening.games for name in game.winners))


def evening_line(table: Table) -> Line:
    if not (won := wins(table)):
        return line("finale.no_wins")
    return line("finale.evening", places=tuple(line("finale.wins", names=n, wins=w) for n, w in places(won)))


class Finale:
    def __init__(self, table: Table) -> None:
        self._table, self._floor = table, table.floor
        self.duel: tuple[str, ...] = ()
        self._duelling = False

    def begin(self) -> None:
        game = self._table.game
        self._table.phase = result_of(game)
        if isinstance(game, DuoGame):
            self._say(*self._duo_lines(game), line("finale.duo_again" if game.lost else "finale.again"))
        elif game.tied:
            names, points = places(game.scores)[0]
            self._say(line("finale.drumroll"), *self._ranking(game), line("finale.tie", names=names, points=points))
            self.open_tie()
        else:
            winner = line("finale.winner", names=game.winners, points=game.scores[game.winners[0]])
            self._say(line("finale.drumroll"), *self._ranking(game), winner, *self._mentions(game))
            self._invite()

    def _say(self, *lines: Line) -> None:
        self._floor.say(*lines, priority=Priority.END)

    def _invite(self) -> None:
        several = sum(isinstance(game, PartyGame) and bool(game.winners) for game in self._table.evening.games) > 1
        standing = [evening_line(self._table)] if several and self._table.talk is not Talk.LESS else []
        ranking = self._floor.last_said
        self._floor.say(*standing, line("finale.again"), priority=Priority.COMMENTARY)
        self._floor.last_said = ranking

    def _ranking(self, game: PartyGame) -> list[Line]:
        behind = places(game.scores)[1:]
        key = "finale.place" if len(behind) < FULL_RANKING else "finale.place_brief"
        return [line(key, names=names, points=points) for names, points in reversed(behind)]

    def _mentions(self, game: PartyGame) -> list[Line]:
        if self._table.talk is Talk.LESS:
            return []
        earned: Counter[tuple[str, ...]] = Counter()
        for match in game.matches:
            earned[tuple(name for name in game.players if name in match.players)] += match.outcome.points
        top = [pair for pair, points in earned.items() if points == max(earned.values()) > 0]
        best = [line("finale.best_pair" if len(top) == 1 else "finale.a_best_pair", names=pair) for pair in top[:1]]
        last = places(game.scores)[-1][0]
        return best + ([] if set(last) & set(game.winners) else [_kind_word(game, last)])

    def _duo_lines(self, game: DuoGame) -> list[Line]:
        record = self._table.duo_record(game.players, before_last=True)
        if not game.lost:
            return [line("finale.duo_won", names=game.players, rounds=len(game.rounds))]
        lost = line("finale.duo_lost" if game.lid else "finale.duo_lost_at_once", lid=game.lid)
        if game.lid > record:
            return [lost, line("finale.duo_new_record")]
        return [lost, line("finale.duo_record", record=record)] if record else [lost]

    def open_tie(self) -> None:
        game = self._party
        judges = tuple(name for name in game.players if name not in game.leaders)
        self._say(line("finale.judges", names=judges) if judges else line("finale.no_judges"))
        self._propose()

    @property
    def _party(self) -> PartyGame:
        assert isinstance(self._table.game, PartyGame)
        return self._table.game

    def _propose(self) -> None:
        first, second = (self._table.dealer.draw(colour, self._table.action_set) for colour in COLOURS[:2])
        self.duel, self._duelling = (first, second), False
        self._say(line("finale.duel", first=first, second=second), line("finale.duel_ready"))

    def handle(self, intent: Intent) -> bool:
        """What the table says during a tie-break."""
        match intent:
            case Veto() | Swap():
                self._floor.hush()
                self._propose()
            case Command.READY if self._floor.question or not self._duelling:
                self._duelling = True
                self._floor.close_question()
                self._say(line("play.countdown"))
                self._floor.go_on(self._ask_verdict, DUEL_SECONDS)
            case Command.SHARE:
                self._verdict(self._party.leaders)
            case Verdict(players):
                self._verdict(players)
            case _:
                return False
        return True

    def reopens(self, undone: Line) -> bool:
        """Goes straight back to the judges, if it is their verdict that has been taken back."""
        removed = self._table.last_removed
        if not isinstance(removed, TieBroken):
            return False
        self._floor.hush()
        self._table.phase = Phase.TIE
        self._floor.say(undone)
        self._ask_verdict("finale.ask_verdict_again")
        return True

    def overrule(self, winners: tuple[str, ...]) -> None:
        """Replaces a verdict that was misheard."""
        game = self._table.game
        for entry in (entry for entry in game.entries if isinstance(entry.event, TieBroken)):
            if set(winners) != set(game.winners) and set(winners) <= set(self._party.leaders):
                self._table.record(Undone(entry.number))
                self._verdict(winners)

    def _ask_verdict(self, key: str = "finale.ask_verdict") -> None:
        def on_answer(intent: Intent) -> bool:
            return isinstance(intent, Names) and set(intent.players) <= set(leaders) and self._verdict(intent.players)

        leaders = self._party.leaders
        choices = tuple(Names((name,)) for name in leaders)
        self._floor.ask(line(key), answer=Answer.PLAYERS, on_answer=on_answer, choices=choices, lapses=False)

    def _verdict(self, winners: tuple[str, ...]) -> bool:
        if self._table.record(TieBroken(winners)):
            self._floor.say(line("finale.not_in_tie", names=self._party.leaders))
            return False
        self._floor.hush()
        self._table.phase = Phase.WON
        self._say(line("finale.duel_winner", names=winners), *self._mentions(self._party))
        self._invite()
        return True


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
