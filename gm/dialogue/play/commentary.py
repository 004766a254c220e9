"""Remarks on the game that is being played: about one call in four gets one."""

from gm.dialogue.core.preferences import Talk
from gm.dialogue.core.steps import Say
from gm.messages.line import Line, Priority, line
from gm.rules.games import PartyGame, gain
from gm.rules.outcome import Outcome

# How many calls after the last remark the next may come: one about something that happened, and a mere joke.
SPACING = {Talk.NORMAL: (3, 4), Talk.MORE: (1, 2)}
COMEBACK_GAP = 3  # points behind the leader
STREAK = 3
LATE_START = 5  # calls before somebody's first Bene


class Commentary:
    def __init__(self) -> None:
        self._calls = 0
        self._told: set[tuple[int, str, object]] = set()

    def after_call(self, game: PartyGame, number: int, talk: Talk) -> Say | None:
        """`number` is the game's place in the evening. Nothing is remarked on twice in one game."""
        self._calls += 1
        if talk not in SPACING or game.over:
            return None
        for_news, for_jokes = SPACING[talk]
        news = [said for said in _news(game) if (number, said.key, said.details["name"]) not in self._told]
        if news and self._calls >= for_news:
            remark = news[0]
            self._told.add((number, remark.key, remark.details["name"]))
        elif self._calls >= for_jokes:
            remark = line(f"play.joke_{game.matches[-1].outcome}")
        else:
            return None
        self._calls = 0
        return Say([remark], Priority.COMMENTARY, droppable=True, fresh=not remark.details)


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
            news.append(line("remarks.comeback", name=name))
        elif game.leaders == (name,) and before[name] <= _best_other(before, name):
            news.append(line("remarks.new_leader", name=name))
        elif name in game.leaders and was_behind:
            news.append(line("remarks.level", name=name))
        if len(own) >= STREAK and Outcome.NONE not in own[-STREAK:]:
            news.append(line("play.joke_streak", name=name))
        if len(game.matches) >= LATE_START and set(own[:-1]) <= {Outcome.NONE}:
            news.append(line("remarks.first_bene", name=name))
    return sorted(news, key=lambda said: said.key not in ("remarks.comeback", "remarks.new_leader"))


def _best_other(scores: dict[str, int], name: str) -> int:
    return max(points for other, points in scores.items() if other != name)


def _worst_gap(game: PartyGame, name: str) -> int:
    own = game.history(name)
    return max(points - own[step] for other in game.players for step, points in enumerate(game.history(other)))
