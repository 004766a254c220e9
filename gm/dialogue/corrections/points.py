"""Points by hand. They are always read back, and need a yes."""

from dataclasses import replace

from gm.dialogue.core.phases import RUNNING
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Ask, Handle, Record, Steps, confirm, refuse, say
from gm.messages.expectation import IN_GAME, Answer
from gm.messages.intents import Accusation, Change, Intent, Names, Number, PileCount, Points
from gm.messages.line import line
from gm.messages.risk import Risk
from gm.rules.events import Adjusted, Pile
from gm.rules.games import DUO_TOKENS
from gm.rules.judging import score_range

_IN_MALE = (Change.PENALTY, Change.PARDON)


class PointsByHand(Handlers):
    @handles(Points, during=IN_GAME, duo=False)
    def points(self, points: Points) -> Steps:
        game = self.state.party
        if not points.players or not set(points.players) <= set(game.players):
            yield self._ask_who(points)
            return
        most_male = max(game.tokens.held[name, Pile.MALE] for name in points.players)
        if points.change is Change.PARDON and not most_male:
            yield refuse(line("points.no_male", names=points.players))
            return
        obvious = points.change is Change.PENALTY or (points.change is Change.PARDON and most_male == 1)
        if points.amount is None and not obvious:
            yield _ask_how_many(points)
            return
        allowed, changes = score_range(game), self._changes(points)
        if any(game.scores[change.player] + change.points not in allowed for change in changes):
            yield refuse(line("points.out_of_range", lowest=allowed[0], highest=allowed[-1]))
        elif not changes:
            yield refuse(line("points.unchanged", names=points.players, points=game.scores[points.players[0]]))
        else:
            key = f"points.{points.change}" if points.change in _IN_MALE else "points.change"
            read_back = [
                line(
                    key,
                    name=c.player,
                    count=abs(c.points),
                    old=game.scores[c.player],
                    new=game.scores[c.player] + c.points,
                )
                for c in changes
            ]
            topic = Points, frozenset(points.players)
            yield confirm(*read_back, line("points.ask"), yes=lambda: self._enter(points), risk=Risk.GAME, topic=topic)

    @handles(Points, during=IN_GAME, duo=True)
    def lid(self, points: Points) -> Steps:
        """Two players' points are the tokens in the lid."""
        if points.change is Change.PARDON:
            yield refuse(line("points.no_male", names=self.state.names))
            return
        if points.amount is None:
            yield _ask_how_many(points)
            return
        old = self.state.duo.lid
        new = old + _difference(points, old)
        if not 0 <= new <= DUO_TOKENS:
            yield refuse(line("points.lid_out_of_range"))
        else:
            yield Handle(PileCount(Pile.BENE, new, in_lid=True))

    @handles(Accusation)
    def accusation(self, accusation: Accusation) -> Steps:
        """Cheating is the table's business, so the host only offers the penalty."""
        state, rule, name = self.state, line("rules.cheating"), accusation.player
        if state.phase not in RUNNING or len(state.names) == 2:
            yield say(rule)
        elif name is None or name not in state.names:
            yield say(rule, line("points.how_to_punish"))
        else:
            penalty = Points((name,), Change.PENALTY, 1)
            question = line("points.ask_punish", name=name)
            yield confirm(rule, question, yes=lambda: self._enter(penalty), risk=Risk.GAME, about=penalty)

    def _changes(self, points: Points) -> list[Adjusted]:
        """Only a penalty is sure to be new. Any other change may explain what a count of the piles has found."""
        game, changes = self.state.party, []
        for name in (name for name in dict.fromkeys(points.players) if name in game.players):
            difference = _difference(points, game.scores[name])
            if points.change is Change.PARDON:
                difference = min(difference, game.tokens.held[name, Pile.MALE])
            if difference:
                changes.append(
                    Adjusted(name, difference, points.change in _IN_MALE, points.change is not Change.PENALTY)
                )
        return changes

    def _enter(self, points: Points) -> Steps:
        """Worked out again, since a call may have come before the yes."""
        changes = self._changes(points)
        yield from map(Record, changes)
        scores = self.state.game.scores
        totals = [line("points.done", name=change.player, points=scores[change.player]) for change in changes]
        yield from announce(self._current, *totals) if totals else [refuse(line("host.as_it_was"))]

    def _ask_who(self, points: Points) -> Ask:
        def on_answer(intent: Intent) -> Steps | None:
            return self.points(replace(points, players=intent.players)) if isinstance(intent, Names) else None

        players = self.state.game.players
        question = line("points.ask_who", names=players)
        return Ask([question], Answer.PLAYERS, on_answer, tuple(Names((name,)) for name in players))


def _ask_how_many(points: Points) -> Ask:
    def on_answer(intent: Intent) -> Steps | None:
        if isinstance(intent, Number):
            return [Handle(replace(points, amount=intent.value))]
        if isinstance(intent, Points):
            return [Handle(replace(intent, players=intent.players or points.players))]
        return None

    return Ask([line(f"points.ask_{points.change}")], Answer.NUMBER, on_answer)


def _difference(points: Points, score: int) -> int:
    amount = 1 if points.amount is None else points.amount
    if points.change is Change.SET:
        return amount - score
    return abs(amount) if points.change in (Change.GIVE, Change.PARDON) else -abs(amount)
