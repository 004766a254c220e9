import random

import pytest

from gm.problem import Problem
from gm.rules.events import Matched, Paused, Player, Resumed, Seated, Started, Swapped, Undone
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from gm.saves import entries, past, saved
from gm.saves.journal import Journal
from tests.support.evenings import AB, AC, ACTIONS, BC, EVENING, NAMES, OPENING, reopen, save


def without(folder, events, *numbers):
    """The evening that is recovered when those entries are garbled."""
    path = save(folder, events)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(b"\xff?\n" if number in numbers else line for number, line in enumerate(lines)))
    recovered, problems = reopen(path)
    assert problems == ["store.damaged"]
    return replay(recovered)


def scores(evening):
    return list(evening.game.scores.values())


def test_an_undo_after_the_damage_hits_its_own_target(tmp_path):
    events = [*OPENING, Matched(AB, Outcome.NONE), Matched(AC, Outcome.PERFECT), Matched(BC, Outcome.NEAR), Undone(4)]
    assert scores(without(tmp_path, events, 3)) == [0, 1, 1]
    assert scores(without(tmp_path, events, 4)) == [-1, 0, 1]


def test_the_correction_of_a_lost_match_counts(tmp_path):
    events = [*OPENING, Matched(AB, Outcome.NONE), Matched(AB, Outcome.PERFECT, replaces=3)]
    assert scores(without(tmp_path, events, 3)) == [2, 2, 0]


def test_matches_after_a_lost_resume_count(tmp_path):
    events = [*OPENING, Paused(), Resumed(), Swapped("blu", "Fischia"), Matched(AB, Outcome.NEAR)]
    assert scores(without(tmp_path, events, 4)) == [1, 1, 0]


def test_a_loss_during_a_pause_does_not_end_it(tmp_path):
    events = [*OPENING, Paused(), Swapped("blu", "Fischia"), Swapped("blu", "Canta")]
    assert without(tmp_path, events, 4).game.paused


def test_a_game_whose_start_is_lost_keeps_its_own_matches(tmp_path):
    evening = without(tmp_path, EVENING, 2, 15, 23)
    assert [game.scores for game in evening.games] == [game.scores for game in replay(EVENING).games]


def test_a_lost_table_is_rebuilt_from_the_game(tmp_path):
    assert tuple(player.name for player in without(tmp_path, OPENING, 1).table) == NAMES


def test_a_lost_header_costs_nothing(tmp_path):
    assert without(tmp_path, EVENING, 0) == replay(EVENING)


def test_any_flipped_bit_is_noticed_and_costs_one_entry_at_most(tmp_path):
    data = save(tmp_path, EVENING[:5]).read_bytes()
    sound = set(entries.scan(data).entries)
    for position in range(len(entries.HEADER), len(data) - 1):
        for bit in range(8):
            found = entries.scan(data[:position] + bytes([data[position] ^ 1 << bit]) + data[position + 1 :])
            assert found.damaged
            assert set(found.entries) <= sound
            assert len(found.entries) >= len(sound) - 1


@pytest.mark.parametrize("filler", [b"\0", b"\xff"])
@pytest.mark.parametrize("length", [1, 20, 512])
def test_an_overwritten_end_is_told_and_kept(tmp_path, filler, length):
    path = save(tmp_path, EVENING)
    damaged = path.read_bytes()[:-length] + filler * length
    path.write_bytes(damaged)
    journal, events = Journal.reopen(path, lambda problem: None)
    journal.append(Paused())
    journal.close()
    assert events == EVENING[: len(events)]
    assert reopen(path) == ([*events, Paused()], ["store.damaged"])
    assert path.read_bytes().startswith(damaged)


def test_a_game_whose_players_are_lost_is_not_made_a_smaller_one(tmp_path):
    eight = tuple("ABCDEFGH")
    calls = [Matched(("A", "B"), Outcome.PERFECT), Matched(("C", "D"), Outcome.PERFECT)] * 3
    path = save(tmp_path, [Seated(tuple(map(Player, eight))), Started(eight, ("x" * 20,) * 3), *calls])
    data = path.read_bytes()
    lost = data.index(b'"started"')
    path.write_bytes(bytes(lost) + data[lost:])
    with pytest.raises(Problem, match=r"store\.players_lost") as raised:
        reopen(path)
    assert raised.value.details["scores"] == "A 6, B 6, C 6, D 6"
    assert list(past.evenings(tmp_path, lambda problem: None)) == []


def test_a_game_with_lost_players_adds_nothing_to_the_one_before(tmp_path):
    second = [Seated(OPENING[0].players[::-1]), Started(NAMES[::-1], ACTIONS), Matched(AB, Outcome.PERFECT)]
    evening = without(tmp_path, [*OPENING, Matched(AB, Outcome.NEAR), *second, *OPENING], 4, 5)
    assert [list(game.scores.values()) for game in evening.games] == [[1, 1, 0], [0, 0, 0]]


@pytest.mark.parametrize("content", [b"somebody's notes", bytes(2000)])
def test_a_file_with_nothing_left_is_refused_and_kept(tmp_path, content):
    path = save(tmp_path, EVENING)
    path.write_bytes(content)
    with pytest.raises(Problem, match=r"store\.game_lost"):
        reopen(path)
    assert path.read_bytes() == content


def test_damaged_bytes_are_kept_when_the_game_goes_on(tmp_path):
    path = save(tmp_path, EVENING)
    damaged = path.read_bytes().replace(b"Fischia", b"Fischio")
    path.write_bytes(damaged)
    journal, events = Journal.reopen(path, lambda problem: None)
    journal.append(Paused())
    journal.close()
    assert path.read_bytes().startswith(damaged)
    assert reopen(path) == ([*events, Paused()], ["store.damaged"])


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        start, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        filler = chance.choice([b"", b"\n", b'{"n":', b"[" * 3000, chance.randbytes(9), data[other : other + 400]])
        data[start : start + chance.choice([0, 1, 20, 500])] = filler
    return bytes(data)


def test_random_damage_never_invents_or_renumbers_an_entry(tmp_path):
    path, chance = save(tmp_path, EVENING), random.Random(1)
    data = path.read_bytes()
    recovered = 0
    for _ in range(400):
        path.write_bytes(mangled(data, chance))
        found = saved.read(path)
        recovered += len(found.entries)
        assert all(entry.event == EVENING[entry.number - 1] for entry in found.entries)
        assert len(found.events) == (found.entries[-1].number if found.entries else 0)
        assert sum(len(evening.games) for evening in past.evenings(tmp_path, lambda problem: None)) <= 4
    assert recovered > 400 * len(EVENING) / 2


def test_an_entry_moved_out_of_order_hides_no_other(tmp_path):
    path = save(tmp_path, EVENING)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([lines[0], lines[-1], *lines[1:]]))
    assert reopen(path) == (EVENING, ["store.damaged"])


def test_an_oversized_file_is_refused(tmp_path):
    path = tmp_path / "huge.jsonl"
    path.write_bytes(bytes(saved.MAX_BYTES + 1))
    with pytest.raises(Problem, match=r"store\.too_big"):
        reopen(path)
