"""What the finale says besides the result: the best pair, a kind word for the last, and the family's news."""

from gm.dialogue.core.describing import places
from gm.dialogue.core.phases import Moment
from gm.dialogue.core.routing import Handlers, after
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Say, Steps
from gm.messages.line import Line, Priority, remark
from gm.rules.games import PartyGame
from gm.rules.outcome import Outcome
from gm.rules.past import Past, counts_for_records
from gm.rules.totals import Totals, name_key

GAMES_BEFORE_NEWS = 2  # before a first win or a personal best is worth telling
STREAK = 3


class FamilyNews(Handlers):
    @after(Moment.PROCLAIMED)
    def tell(self) -> Steps:
        state = self.state
        if state.talkative and isinstance(state.game, PartyGame):
            past = state.past()
            if news := _record(state, past) or state.first_unworn(*_winners_news(state.game, past)):
                yield Say(news, Priority.END, repeat=())


def mentions(state: State) -> list[Line]:
    game, lines = state.party, []
    if pairs := Totals().with_game(game).best_pairs():
        alone = len(pairs) == 1 or pairs[0].points > pairs[1].points
        names = tuple(name for name in game.players if name in pairs[0].names)
        lines.append(state.anew("finale.best_pair" if alone else "finale.a_best_pair", names=names))
    last = places(game.scores)[-1][0]
    if not set(last) & set(game.winners):
        own = _kind_words(game, last[0], state.past()) if len(last) == 1 else []
        lines += state.first_unworn(*own) or [state.anew("finale.kind_many", names=last)]
    return lines


def _kind_words(game: PartyGame, name: str, past: Past) -> list[Line]:
    """All that is true of whoever came last, the most consoling first. A head start is taken to mean a child."""
    key, outcomes = name_key(name), [match.outcome for match in game.matches if name in match.players]
    is_best = key in past.best and game.scores[name] > past.best[key] and counts_for_records(game)
    true = {
        "memories.kind_child": game.head_starts.get(name, 0) > 0,
        "memories.kind_personal_best": is_best and past.games[key] >= GAMES_BEFORE_NEWS,
        "memories.kind_first_game": bool(past.known) and key not in past.known,
        "finale.kind_perfect": Outcome.PERFECT in outcomes,
        "memories.kind_has_won": past.wins[key] > 0,
        "finale.kind_clean": bool(outcomes) and Outcome.NONE not in outcomes and game.scores[name] > 0,
        "finale.kind_brave": bool(outcomes),
    }
    return [remark(said, name=name, tries=len(outcomes), wins=past.wins[key]) for said in true if true[said]]


def _record(state: State, past: Past) -> list[Line]:
    game = state.party
    points = max(game.scores.values())
    if past.record is None or points <= max(0, past.record) or not counts_for_records(game):
        return []
    return [state.anew("memories.record", names=game.leaders, points=points, record=past.record)]


def _winners_news(game: PartyGame, past: Past) -> list[Line]:
    if len(game.winners) > 1:
        return []
    name = game.winners[0]
    key = name_key(name)
    wins, streak = past.wins[key], past.streaks[key] + 1
    rivals = max((count for other, count in past.wins.items() if other != key), default=0)
    is_even = not any(game.head_starts.values())
    true = {
        "memories.first_win": not wins and past.games[key] >= GAMES_BEFORE_NEWS,
        "memories.new_champion": is_even and wins == rivals > 0,
        "memories.streak": is_even and streak >= STREAK,
    }
    return [remark(said, name=name, wins=wins + 1, streak=streak) for said in true if true[said]]
