"""No joke comes twice in three evenings running."""

import pytest

from gm import paths
from gm.saves.remarks import FILE
from tests.support.house import PAUSE, THREE

MISSES = ["parla di più", *["Anna e Marco nessun abbinamento", PAUSE, "annulla", PAUSE] * 12]


def jokes(house, book):
    house.evening(THREE, *MISSES)
    return [event["text"] for event in house.events if event.get("text") in book.variants("play.joke_none")]


def test_three_evenings_hear_each_joke_once_and_the_fourth_may_hear_the_firsts(house, book):
    first, second, third, fourth = (jokes(house, book) for _ in range(4))
    assert sorted(first + second + third) == sorted(book.variants("play.joke_none"))
    assert sorted(fourth) == sorted(first)


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\xfe", b'{"said": 1}', b'[{"last_remark": "x"}]', b"[" * 100_000], ids=len
)
def test_a_damaged_file_costs_nothing_but_the_memory_of_jokes(house, book, damage):
    jokes(house, book)
    (paths.data_dir() / FILE).write_bytes(damage)
    assert len(jokes(house, book)) == 6
