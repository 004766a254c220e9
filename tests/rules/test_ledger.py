import random

import pytest

from gm.rules.events import COLOURS, Guessed, Matched, Paused, Resumed, Revealed, Started, Swapped, TieBroken, Undone
from gm.rules.games import DuoGame, piles
from gm.rules.ledger import Refusal, apply, decide, replay
from gm.rules.outcome import Outcome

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
        (after(3), Undone(1), Refusal.NO_SUCH_ENTRY),
        (after(3, Paused()), Matched(("A", "B"), NEAR), Refusal.PAUSED),
    ],
)
def test_refusals_are_named(evening, proposal, refusal):
    assert decide(evening, proposal) is refusal


def random_move(rng, evening):
    game = evening.game
    outcome, target = rng.choice(list(Outcome)), rng.randint(1, evening.revision)
    others = [Swapped(rng.choice(COLOURS), str(rng.random())), Undone(target), Paused(), Resumed(), Resumed()]
    if isinstance(game, DuoGame):
        right = (outcome is not NONE) == (rng.random() < 0.95)
        results = [Guessed(right)] if game.guess is None else [Revealed(game.guess, outcome)]
        return rng.choice(results * 5 + others)
    pair = tuple(rng.sample(game.players, 2))
    return rng.choice([Matched(pair, outcome)] * 5 + [Matched(pair, outcome, target), TieBroken(pair[:1]), *others])


def random_game(seed):
    """Each accepted event, with the evening before and after it."""
    rng = random.Random(seed)
    evening = after(2 + seed % 7)
    for _ in range(80):
        if not isinstance(event := decide(evening, random_move(rng, evening)), Refusal):
            before, evening = evening, apply(evening, event)
            yield before, event, evening


@pytest.mark.parametrize("seed", range(35))
def test_tokens_are_conserved(seed):
    for _, _, evening in random_game(seed):
        game = evening.game
        bene, male = piles(len(game.players))
        if isinstance(game, DuoGame):
            assert game.lid + game.bene == bene
            continue
        held = [match.outcome.points for match in game.matches for _ in match.players]
        from_box = sum(p for p in held if p > 0) + game.bene - bene, held.count(-1) + game.male - male
        assert sum(game.scores.values()) == (bene - game.bene + from_box[0]) - (male - game.male + from_box[1])
        assert from_box == (0, 0) or (game.over and min(from_box) >= 0)


@pytest.mark.parametrize("seed", range(35))
def test_undo_restores_the_game_exactly(seed):
    moves = [
        (before, now)
        for before, event, now in random_game(seed)
        if isinstance(event, Matched | Revealed | Swapped | TieBroken) and not getattr(event, "replaces", None)
    ]
    assert moves
    for before, now in moves:
        assert apply(now, Undone(now.revision)).game == before.game


@pytest.mark.parametrize("seed", range(14))
def test_replaying_the_journal_gives_the_same_game(seed, tmp_path):
    from gm.saves.journal import Journal

    steps = list(random_game(seed))
    journal = Journal.create(tmp_path, pytest.fail)
    for event in [Started(steps[0][0].game.players, ACTIONS), *(event for _, event, _ in steps)]:
        journal.append(event)
    journal.close()
    reopened, saved = Journal.reopen(journal.path, pytest.fail)
    reopened.close()
    assert replay(saved) == steps[-1][2]
