"""The family's own actions, in words and through the whole program."""

from gm import paths
from tests.support.house import THREE

ACTION = "Fai il professore di matematica"
ADD = ["aggiungi l'azione: fai il professore di matematica", "sì"]


def test_an_action_is_dealt_on_another_evening_until_it_is_removed(house):
    house.starts(THREE, *ADD)
    house.evening(THREE)
    assert ACTION in house.summary["actions"].values()
    assert ACTION in house.evening(THREE, "quali sono le nostre azioni?", "togli l'azione del professore", "sì")
    house.evening(THREE)
    assert ACTION not in house.summary["actions"].values()
    assert list((paths.config_dir() / "decks").iterdir()) == []


def test_a_speaker_that_has_slept_still_has_it(house, book):
    wake = book.text("hints.wake", names=(), name="")
    lines = [wake, *ADD, "basta per stasera", "sì", "@wait 20", wake, "quali sono le nostre azioni?"]
    assert f"Di vostre ne ho una. {ACTION}." in house.runs(*lines, flags=["--sleep"])
