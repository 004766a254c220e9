"""What the table chooses lasts for the house, and so does the table itself."""

import json

import pytest

from gm.paths import data_dir
from tests.support.house import THREE

START = ["--start", "--players", THREE]
ALREADY_BRIEF = "Dico già solo l'essenziale."


def is_brief(house, *flags):
    """It leaves the house as it was if so."""
    house.later(days=1)
    return ALREADY_BRIEF in house.runs("parla meno", flags=[*START, *flags])


def test_a_choice_lasts_and_a_flag_outranks_it_for_one_run(house):
    house.starts(THREE, "parla meno", "usiamo le nostre carte")
    house.runs(flags=[*START, "--cards", "host"])
    assert all(house.summary["actions"].values())
    assert is_brief(house)
    assert not any(house.summary["actions"].values())
    assert not is_brief(house, "--talk", "normal")


def test_a_flag_does_not_become_a_choice(house):
    house.runs("parla più veloce", "il blu è fai il gatto", flags=[*START, "--talk", "less", "--cards", "own"])
    assert not is_brief(house)
    assert all(house.summary["actions"].values())


def test_editing_the_settings_file_outranks_an_earlier_choice(house):
    house.starts(THREE, "parla meno")
    (data_dir() / "settings.yaml").write_text("talk: more\n")
    assert not is_brief(house)


def test_a_choice_that_was_taken_back_does_not_last(house):
    house.starts(THREE, "parla meno", "annulla")
    assert not is_brief(house)


def test_resuming_does_not_turn_the_volume_a_second_time(house):
    house.starts(THREE, "abbassa il volume")
    said = house.runs(*["alza il volume"] * 3, flags=["--resume"])
    assert (said.count("Così mi sentite meglio."), said.count("Sono già al massimo")) == (2, 1)


@pytest.mark.parametrize("value", ["loud", 7, -1])
def test_a_choice_that_was_spoilt_by_hand_is_passed_over(house, value):
    house.starts(THREE, "abbassa il volume", "parla meno")
    path = data_dir() / "memory.json"
    memory = json.loads(path.read_text())
    memory["choices"]["volume"]["value"] = value
    path.write_text(json.dumps(memory))
    assert is_brief(house)


def test_a_confirmed_table_is_remembered_before_its_first_game_and_an_unconfirmed_one_is_not(house):
    house.runs("siamo Anna, Marco, Giulia, Paolo e Sara", "sì")
    assert "Anna, Marco, Giulia, Paolo e Sara" in house.runs("no", "siamo Ugo e Nives")
    assert "Anna, Marco, Giulia, Paolo e Sara" in house.runs()
