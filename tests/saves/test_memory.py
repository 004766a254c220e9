import pytest

from gm.rules.events import Player
from gm.saves.memory import Memory

HOUSE = Memory((Player("Anna", ("Annina",)), Player("Niccolò")), taught=True).with_record(["Anna", "Niccolò"], 9)


def test_it_comes_back_equal(tmp_path):
    assert Memory.load(tmp_path / "new") == Memory()
    HOUSE.save(tmp_path / "new")
    assert Memory.load(tmp_path / "new") == HOUSE


def test_a_record_is_the_couples_best_in_any_order_or_case():
    assert HOUSE.with_record(["Anna", "Niccolò"], 4).record_of(["NICCOLO\u0300", "anna"]) == 9
    assert HOUSE.with_record(["niccolò", "Anna"], 12).record_of(["Anna", "Niccolò"]) == 12
    assert HOUSE.record_of(["Anna", "Marco"]) == 0


@pytest.mark.parametrize("data", [b"", b"\xff\x00", b"[]", b'{"version":1,"table":3}', b'{"a":' + b"[" * 9000])
def test_a_damaged_file_is_an_empty_memory_and_is_replaced(tmp_path, data):
    (tmp_path / "memory.json").write_bytes(data)
    assert Memory.load(tmp_path) == Memory()
    HOUSE.save(tmp_path)
    assert Memory.load(tmp_path) == HOUSE


def test_a_newer_file_is_left_alone(tmp_path):
    (tmp_path / "memory.json").write_bytes(b'{"version":2,"taught":true}')
    HOUSE.save(tmp_path)
    assert (Memory.load(tmp_path), (tmp_path / "memory.json").read_bytes()) == (
        Memory(),
        b'{"version":2,"taught":true}',
    )


def test_a_folder_that_cannot_be_made_raises_nothing(tmp_path):
    (tmp_path / "file").touch()
    HOUSE.save(tmp_path / "file" / "gm")
    assert Memory.load(tmp_path / "file" / "gm") == Memory()
