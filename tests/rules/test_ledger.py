import random
import typing

import pytest

from gm.rules.events import (
    COLOURS,
    Adjusted,
    Counted,
    Ended,
    Guessed,
    Joined,
    Matched,
    Paused,
    Pile,
    Redone,
    Renamed,
    Resumed,
    Revealed,
    Started,
    Substituted,
    Swapped,
    TieBroken,
    Undoable,
    Undone,
)
from gm.rules.games import DuoGame, piles
from gm.rules.ledger import Refusal, apply, decide, replay
from gm.rules.outcome import Outcome
from tests.support.evenings import reopen, save

PERFECT, NEAR, NONE = Outcome
NAMES = tuple("ABCDEFGH")
ACTIONS = ("x", "y", "z")


def after(players, *events):
    return replay([Started(NAMES[:players], ACTIONS), *events])


def test_the_piles_of_every_table():
    assert [piles(n) for n in range(2, 9)] == [(15, 0), (16, 8), (20, 10), (24, 12), (28, 14), (32, 16), (36, 18)]


@pytest.mark.parametrize(("values", "outcome"), [((5, 5), PERFECT), ((6, 5), NEAR), ((5, 7), NONE), ((10, 1), NONE)])
def test_values_give_the_outcome(values, outcome):
    assert Outcome.of(*values) is outcome


def test_the_last_match_is_paid_in_full_from_the_box():
    game = after(3, *[Matched(("A", "B"), PERFECT)] * 3, Matched(("A", "C"), NEAR), Matched(("A", "C"), PERFECT)).game
    assert (game.scores, game.bene, game.winners) == ({"A": 9, "B": 6, "C": 3}, 0, ("A",))


def test_the_highest_score_wins_even_if_it_is_zero():
    assert after(3, *[Matched(("A", "B"), NONE)] * 4).game.winners == ("C",)


def test_only_the_same_breath_counts_after_the_end():
    over, late = after(3, *[Matched(("A", "B"), NONE)] * 4), Matched(("A", "C"), NEAR)
    assert (decide(over, late), decide(over, late, same_breath=True)) == (Refusal.OVER, late)


def test_a_verdict_adds_no_points_and_falls_with_its_scores():
    tied = after(3, *[Matched(("A", "B"), PERFECT)] * 4)
    assert decide(tied, TieBroken(("C",))) is Refusal.NOT_TIED
    won = apply(tied, TieBroken(("B",)))
    assert (won.game.winners, won.game.scores) == (("B",), tied.game.scores)
    assert apply(apply(won, Undone(2)), Matched(("A", "B"), PERFECT)).game.tied


@pytest.mark.parametrize(
    ("guess", "outcome", "lid", "lost"),
    [
        (True, PERFECT, 2, False),
        (True, NEAR, 1, False),
        (True, NONE, 0, True),
        (False, PERFECT, 0, True),
        (False, NEAR, 0, True),
        (False, NONE, 1, False),
    ],
)
def test_two_players_rounds(guess, outcome, lid, lost):
    game = after(2, Revealed(guess, outcome)).game
    assert (game.lid, game.lost) == (lid, lost)


def test_two_players_at_fourteen_win_with_fifteen():
    game = after(2, *[Revealed(True, PERFECT)] * 8).game
    assert (game.lid, game.winners) == (15, ("A", "B"))


@pytest.mark.parametrize(
    ("evening", "proposal", "refusal"),
    [
        (replay([]), Started(("A",), ACTIONS), Refusal.TOO_FEW),
        (replay([]), Started((*NAMES, "I"), ACTIONS), Refusal.TOO_MANY),
        (replay([]), Started(("A", "A"), ACTIONS), Refusal.SAME_NAME),
        (replay([]), Paused(), Refusal.NO_GAME),
        (after(3), Matched(("A", "A"), NEAR), Refusal.NOT_A_PAIR),
        (after(3), Matched(("A", "Z"), NEAR), Refusal.NOT_A_PAIR),
        (after(3), Guessed(True), Refusal.WRONG_GAME),
        (after(2), Matched(("A", "B"), NEAR), Refusal.WRONG_GAME),
        (after(3), Swapped("rosso", "w"), Refusal.UNKNOWN_COLOUR),
        (after(3), Adjusted("A", 17), Refusal.OUT_OF_RANGE),
        (after(3), Adjusted("Z", 1), Refusal.NOT_A_PLAYER),
        (after(3), Counted(Pile.MALE, 9), Refusal.OUT_OF_RANGE),
        (after(2), Joined("Z"), Refusal.WRONG_GAME),
        (after(8), Joined("Z"), Refusal.TOO_MANY),
        (after(3), Renamed("A", "B"), Refusal.SAME_NAME),
        (after(3, Matched(("A", "B"), NEAR)), Redone(2), Refusal.NO_SUCH_ENTRY),
        (after(3), Undone(1), Refusal.NO_SUCH_ENTRY),
        (after(3, Paused()), Matched(("A", "B"), NEAR), Refusal.PAUSED),
    ],
)
def test_refusals_are_named(evening, proposal, refusal):
    assert decide(evening, proposal) is refusal


def test_a_point_that_is_taken_away_is_a_bene_put_back_or_else_a_male():
    evening = after(3, Matched(("A", "B"), NEAR), Adjusted("A", -3), Adjusted("B", -1, penalty=True), Adjusted("C", 2))
    assert (evening.game.scores, evening.game.bene, evening.game.male) == ({"A": -2, "B": 0, "C": 2}, 13, 5)


def test_a_count_holds_whatever_happens_to_earlier_calls():
    evening = after(3, Matched(("A", "B"), NEAR), Counted(Pile.BENE, 6), Matched(("A", "B"), NEAR), Undone(2))
    assert evening.game.bene == 4


def test_points_by_hand_do_not_reopen_a_game_whose_pile_is_empty():
    game = after(3, *[Matched(("A", "B"), PERFECT)] * 4, Adjusted("A", -1)).game
    assert (game.bene, game.winners) == (0, ("B",))


def test_a_newcomer_grows_the_piles_and_cannot_be_undone_once_they_have_played():
    evening = after(3, Joined("Z"), Matched(("A", "Z"), NEAR))
    assert (evening.game.bene, evening.game.male, evening.table[-1].name) == (18, 10, "Z")
    assert decide(evening, Undone(2)) is Refusal.HAS_PLAYED
    assert apply(apply(evening, Undone(3)), Undone(2)).table == after(3).table


def test_a_rename_reaches_earlier_games_and_a_substitute_does_not():
    won = [Matched(("A", "B"), NEAR), Adjusted("A", 1), Ended(), Started(NAMES[:3], ACTIONS), Matched(("A", "C"), NEAR)]
    renamed, substituted = after(3, *won, Renamed("A", "Z")), after(3, *won, Substituted("A", "Z"))
    assert renamed.game.scores == substituted.game.scores == {"Z": 1, "B": 0, "C": 1}
    assert (renamed.games[0].winners, renamed.totals.person("z").wins) == (("Z",), 1)
    assert (substituted.games[0].winners, substituted.totals.person("Z").wins) == (("A",), 0)


def random_move(rng, evening):
    game = evening.game
    outcome, target = rng.choice(list(Outcome)), rng.randint(max(1, evening.revision - 12), evening.revision)
    player, stranger = rng.choice(game.players), rng.choice("PQRSTUVWXYZ")
    rare = [Ended(), Renamed(player, stranger), Substituted(player, stranger), Joined(stranger), Paused()]
    others = [
        Swapped(rng.choice(COLOURS), str(rng.random())),
        Undone(target),
        Undone(target),
        Redone(target),
        Resumed(),
    ]
    others += [Counted(rng.choice(list(Pile)), rng.randint(0, 12)), rng.choice(rare)]
    if isinstance(game, DuoGame):
        right = (outcome is not NONE) == (rng.random() < 0.95)
        results = [Guessed(right)] if game.guess is None else [Revealed(game.guess, outcome)]
        return rng.choice(results * 5 + others)
    pair, points = tuple(rng.sample(game.players, 2)), rng.choice([-3, -1, 1, 2])
    by_hand = Adjusted(player, points, penalty=points < 0 and rng.random() < 0.5)
    verdict = TieBroken(game.leaders[:1])
    return rng.choice([Matched(pair, outcome)] * 5 + [Matched(pair, outcome, target), by_hand, verdict, *others])


def random_game(seed):
    """Each accepted event, with the evening before and after it."""
    rng = random.Random(seed)
    evening = after(2 + seed % 7)
    for _ in range(90):
        if not isinstance(event := decide(evening, random_move(rng, evening)), Refusal):
            before, evening = evening, apply(evening, event)
            yield before, event, evening


def position(evening):
    """All that the players can see."""
    game = evening.game
    seen = game.entries, game.scores, game.bene, game.male, game.actions, game.winners, game.over, game.paused
    return (*seen, getattr(game, "guess", None), {player.name for player in evening.table}, evening.totals)


def in_play(game, pile):
    held = sum(count for (_, kind), count in game.tokens.held.items() if kind is pile)
    return held + game.tokens.left[pile]


@pytest.mark.parametrize("seed", range(35))
def test_every_token_is_accounted_for(seed):
    for before, event, evening in random_game(seed):
        game = evening.game
        if isinstance(game, DuoGame):
            assert 0 <= game.lid == 15 - game.bene <= 15
            continue
        assert game.scores == {name: game.history(name)[-1] for name in game.players}
        assert min(game.tokens.held.values(), default=0) >= 0
        for pile, brought in zip(Pile, (4, 2), strict=True):
            grown = in_play(game, pile) - in_play(before.game, pile)
            if isinstance(event, Joined):
                assert grown == brought
            elif isinstance(event, Counted) and event.pile is pile:
                assert game.tokens.left[pile] == event.left
            elif isinstance(event, Adjusted) or (isinstance(event, Matched) and not event.replaces):
                assert grown == 0 or game.over  # only the end takes tokens from the box


@pytest.mark.parametrize("seed", range(35))
def test_undo_and_redo_are_exact(seed):
    checked = 0
    for before, event, now in random_game(seed):
        if isinstance(event, Undoable) and not getattr(event, "replaces", None):
            assert position(apply(now, Undone(now.revision))) == position(before)
        for entry in now.game.entries[-8:] if now.revision % 5 == 0 else ():
            if not isinstance(decide(now, Undone(entry.number)), Refusal):
                assert position(apply(apply(now, Undone(entry.number)), Redone(entry.number))) == position(now)
                checked += 1
    assert checked


def test_the_random_games_hold_every_kind_of_entry():
    kinds = {type(event) for seed in range(35) for _, event, _ in random_game(seed)}
    assert kinds >= {*typing.get_args(Undoable), Undone, Redone, Renamed, Substituted}


@pytest.mark.parametrize("seed", range(14))
def test_replaying_the_journal_gives_the_same_game(seed, tmp_path):
    steps = list(random_game(seed))
    path = save(tmp_path, [Started(steps[0][0].game.players, ACTIONS), *(event for _, event, _ in steps)])
    assert replay(reopen(path)[0]) == steps[-1][2]
