"""Remarks on the game that is being played: about one call in four gets one."""

from gm.dialogue.core.preferences import Talk
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Say
from gm.messages.line import Line, Priority, remark
from gm.rules.games import PartyGame, gain
from gm.rules.outcome import Outcome
from gm.rules.past import Past, counts_for_records, pair_key
from gm.rules.totals import name_key

# How many calls after the last remark the next may come: one about something that happened, and a mere joke.
SPACING = {Talk.NORMAL: (3, 4), Talk.MORE: (1, 2)}
COMEBACK_GAP = 3  # points behind the leader
STREAK = 3
LATE_START = 5  # calls before somebody's first Bene
GAMES_TOGETHER = 2  # before a pair's first match is news
WINS_TO_BE_TEASED = 2


class Commentary:
    def __init__(self) -> None:
        self._calls = 0
        self._told: set[tuple[int, str, object]] = set()
        self._past, self._past_of = Past(), object()

    def after_call(self, state: State) -> Say | None:
        """Nothing is remarked on twice in one game. What the house has never seen is told at once."""
        self._calls += 1
        game, talk = state.party, state.preferences.talk
        if talk not in SPACING or game.over:
            return None
        for_news, for_jokes = SPACING[talk]
        past = self._known_past(state)
        due = _firsts(game, past)
        if self._calls >= for_news:
            due += [*_news(game), *_teasing(game, past)]
        due = [said for said in due if _subject(state, said) not in self._told]
        if self._calls >= for_jokes:
            due.append(remark(f"play.joke_{game.matches[-1].outcome}"))
        chosen = state.first_unworn(*due)
        if not chosen:
            return None
        self._told.add(_subject(state, chosen[0]))
        self._calls = 0
        return Say(chosen, Priority.COMMENTARY, droppable=True)

    def _known_past(self, state: State) -> Past:
        """Empty until the saved evenings have been read: a confirmation never waits for that."""
        now = len(state.evening.games), state.evening.renames
        if state.chronicle.opened and self._past_of != now:
            self._past, self._past_of = state.past(), now
        return self._past


def _subject(state: State, said: Line) -> tuple[int, str, object]:
    return len(state.evening.games), said.key, said.details.get("name")


def _firsts(game: PartyGame, past: Past) -> list[Line]:
    last, firsts = game.matches[-1], []
    if last.outcome is Outcome.NONE:
        return []
    if past.record is not None and past.record > 0 and counts_for_records(game):
        above = tuple(name for name in last.players if game.scores[name] > past.record)
        firsts += [remark("memories.above_record", names=above)] if above else []
    pair = pair_key(last.players)
    tonight = [match for match in game.matches if pair_key(match.players) == pair and match.outcome is not Outcome.NONE]
    if len(tonight) == 1 and pair not in past.matched and past.together[pair] >= GAMES_TOGETHER:
        firsts.append(remark("memories.first_match"))
    return firsts


def _teasing(game: PartyGame, past: Past) -> list[Line]:
    """Only whoever has won the most is teased, and never while they are last."""
    last, lowest = game.matches[-1], min(game.scores.values())
    return [
        remark("memories.tease_champion", name=name)
        for name in past.champions(last.players)
        if last.outcome is Outcome.NONE and past.wins[name_key(name)] >= WINS_TO_BE_TEASED
        if game.scores[name] > lowest
    ]


def _news(game: PartyGame) -> list[Line]:
    """What the last call did, the most striking first."""
    last, scores = game.matches[-1], game.scores
    before = {name: points - gain(last, name) for name, points in scores.items()}
    news = []
    for name in last.players if last.outcome is not Outcome.NONE else ():
        own = [match.outcome for match in game.matches if name in match.players]
        was_behind = before[name] < max(before.values())
        if (
            game.leaders == (name,)
            and _worst_gap(game, name) >= COMEBACK_GAP
            and before[name] <= _best_other(before, name)
        ):
            news.append(remark("remarks.comeback", name=name))
        elif game.leaders == (name,) and before[name] <= _best_other(before, name):
            news.append(remark("remarks.new_leader", name=name))
        elif name in game.leaders and was_behind:
            news.append(remark("remarks.level", name=name))
        if len(own) >= STREAK and Outcome.NONE not in own[-STREAK:]:
            news.append(remark("play.joke_streak", name=name))
        if len(game.matches) >= LATE_START and set(own[:-1]) <= {Outcome.NONE}:
            news.append(remark("remarks.first_bene", name=name))
    return sorted(news, key=lambda said: said.key not in ("remarks.comeback", "remarks.new_leader"))


def _best_other(scores: dict[str, int], name: str) -> int:
    return max(points for other, points in scores.items() if other != name)


def _worst_gap(game: PartyGame, name: str) -> int:
    own = game.history(name)
    return max(points - own[step] for other in game.players for step, points in enumerate(game.history(other)))
