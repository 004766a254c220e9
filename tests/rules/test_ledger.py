import random
import typing

import pytest

from gm.rules.events import (
    COLOURS,
    Adjusted,
    Counted,
    Ended,
    Ending,
    EndingChosen,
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
    rare = [Ended(), Renamed(player, stranger), Substituted(player, stranger), *[Joined(stranger)] * 3, Paused()]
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
    by_hand = Adjusted(player, points, penalty=rng.random() < 0.5, missed=rng.random() < 0.5)
    verdict = TieBroken(game.leaders[:1])
    return rng.choice(
        [Matched(pair, outcome)] * 5
        + [Matched(pair, outcome, target), Matched(pair, outcome, missed=True), by_hand, verdict, *others]
    )


def random_game(seed, counts=True):
    """Each accepted event, with the evening before and after it."""
    rng = random.Random(seed)
    evening = after(2 + seed % 7)
    for _ in range(90):
        event = decide(evening, random_move(rng, evening))
        if not isinstance(event, Refusal) and (counts or not isinstance(event, Counted)):
            before, evening = evening, apply(evening, event)
            yield before, event, evening


def position(evening):
    """All that the players can see."""
    game = evening.game
    seen = game.entries, game.scores, game.bene, game.male, game.actions, game.winners, game.over, game.paused
    return (*seen, getattr(game, "guess", None), {player.name for player in evening.table}, evening.totals)


@pytest.mark.parametrize("counts", [False, True])
@pytest.mark.parametrize("seed", range(35))
def test_tokens_held_and_tokens_left_make_the_box(seed, counts):
    """Only a count and the last payout can make a difference."""
    for before, event, evening in random_game(seed, counts):
        game = evening.game
        if isinstance(game, DuoGame):
            assert 0 <= game.lid == 15 - game.bene <= 15
            continue
        assert game.scores == {name: game.history(name)[-1] for name in game.players}
        assert min(game.tokens.held.values(), default=0) >= 0
        for pile, left, box in zip(Pile, (game.bene, game.male), piles(len(game.players)), strict=True):
            held = sum(count for (_, kind), count in game.tokens.held.items() if kind is pile)
            if isinstance(event, Counted) and event.pile is pile:
                assert left == event.left
            elif left and not counts:
                assert held + left == box
            elif left and isinstance(event, Matched) and not (event.replaces or event.missed):
                held_before = sum(count for (_, kind), count in before.game.tokens.held.items() if kind is pile)
                assert held + left == held_before + before.game.tokens.left(pile)


def test_mending_a_call_from_before_a_newcomer_creates_no_tokens():
    calls = [Matched(("A", "B"), NONE), *[Matched(("A", "B"), PERFECT)] * 3, Matched(("A", "C"), NEAR)]
    game = after(3, *calls, Joined("Z"), Matched(("A", "B"), PERFECT, replaces=2)).game
    assert (sum(game.scores.values()), game.bene) == (18, 2)


@pytest.mark.parametrize(
    ("late", "bene"),
    [
        (Adjusted("A", 2, missed=True), 14),
        (Adjusted("A", 3, missed=True), 13),
        (Matched(("A", "B"), NEAR, missed=True), 14),
        (Matched(("A", "B"), NEAR), 12),
        (Adjusted("A", 2), 12),
    ],
)
def test_tokens_that_a_count_found_missing_are_not_taken_again(late, bene):
    assert after(3, Counted(Pile.BENE, 14), late).game.bene == bene


def test_a_male_that_is_taken_back_returns_to_its_pile():
    game = after(3, *[Matched(("A", "B"), NONE)] * 4, Adjusted("A", 1, penalty=True)).game
    assert (game.scores["A"], game.bene, game.male, game.over) == (-3, 16, 1, False)


@pytest.mark.parametrize(
    ("later", "winners"),
    [
        ([Adjusted("C", 1)], ("B",)),
        ([Adjusted("A", 1), Adjusted("B", 1)], ("B",)),
        ([Matched(("A", "B"), NEAR, missed=True)], ("B",)),
        ([Adjusted("A", 1)], ("A",)),
        ([Adjusted("C", 8)], ()),
        ([Renamed("B", "Z")], ("Z",)),
        ([TieBroken(("A",))], ("A",)),
    ],
)
def test_a_verdict_stands_for_as_long_as_the_same_people_are_tied(later, winners):
    assert after(3, *[Matched(("A", "B"), PERFECT)] * 4, TieBroken(("B",)), *later).game.winners == winners


@pytest.mark.parametrize(
    ("undone", "guess"), [([3], None), ([5], False), ([5, 3], True), ([6], None), ([6, 5], False), ([3, 5], False)]
)
def test_only_the_last_round_brings_back_a_guess_and_only_one_that_was_said(undone, guess):
    rounds = [Guessed(True), Revealed(True, NEAR), Guessed(False), Revealed(False, NONE)]
    unguessed = [Revealed(True, PERFECT)] if 6 in undone else []
    assert after(2, *rounds, *unguessed, *map(Undone, undone)).game.guess is guess


@pytest.mark.parametrize(
    ("ending", "calls"),
    [(Ending(), 4), (Ending(score=5), 3), (Ending(calls=2), 2), (Ending(empty_piles=(), calls=6), 6)],
)
def test_a_game_ends_the_way_that_it_is_given(ending, calls):
    games = [after(3, EndingChosen(ending, True), *[Matched(("A", "B"), PERFECT)] * n).game for n in (calls - 1, calls)]
    assert [game.over for game in games] == [False, True]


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
