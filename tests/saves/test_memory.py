import json

import pytest

from gm import disk
from gm.loop.storage import Storage
from gm.messages.effects import Remember
from gm.rules.events import Player
from gm.saves.memory import Memory
from tests.support.evenings import OPENING, unexpected

HOUSE = Memory((Player("Anna", ("Annina",)), Player("Niccolò")), {"anna,niccolò": 9}, taught=True)


def test_it_comes_back_equal(tmp_path):
    assert Memory.load(tmp_path / "new") == Memory()
    HOUSE.save(tmp_path / "new")
    assert Memory.load(tmp_path / "new") == HOUSE


@pytest.mark.parametrize("data", [b"", b"\xff\x00", b"[]", b'{"version":1,"table":3}', b'{"a":' + b"[" * 9000])
def test_a_damaged_file_is_an_empty_memory_and_is_replaced(tmp_path, data):
    (tmp_path / "memory.json").write_bytes(data)
    assert Memory.load(tmp_path) == Memory()
    HOUSE.save(tmp_path)
    assert Memory.load(tmp_path) == HOUSE


def test_a_newer_file_is_left_alone(tmp_path):
    (tmp_path / "memory.json").write_bytes(b'{"version":3,"taught":true}')
    HOUSE.save(tmp_path)
    assert (Memory.load(tmp_path), (tmp_path / "memory.json").read_bytes()) == (
        Memory(),
        b'{"version":3,"taught":true}',
    )


def test_a_folder_that_cannot_be_made_raises_nothing(tmp_path):
    (tmp_path / "file").touch()
    HOUSE.save(tmp_path / "file" / "gm")
    assert Memory.load(tmp_path / "file" / "gm") == Memory()


def test_a_table_that_nobody_could_sit_at_is_put_right(tmp_path):
    names = ["Anna", "anna", " ", "Anna", *"BCDEFGHIJ"]
    (tmp_path / "memory.json").write_text(json.dumps({"version": 1, "table": [{"name": name} for name in names]}))
    assert [player.name for player in Memory.load(tmp_path).table] == ["Anna", *"BCDEFGH"]


@pytest.mark.parametrize("then", [lambda storage: storage.record(OPENING[0]), Storage.close])
def test_it_is_saved_when_a_full_disk_has_room_again(tmp_path, monkeypatch, then):
    def full(path, data):
        raise OSError(28, "No space left on device")

    storage = Storage(tmp_path, tmp_path / "games", unexpected)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_atomically", full)
        storage.remember(Remember(HOUSE.table, taught=True))
    assert Memory.load(tmp_path) == Memory()
    then(storage)
    assert Memory.load(tmp_path).table == HOUSE.table
    storage.close()
