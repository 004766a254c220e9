import pytest

from gm.language.themes import Themes
from gm.messages.actions import ActionSet
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import AskExtra, ChooseExtra, Command, DropExtra, Swap, Undo
from gm.rules.events import COLOURS, Player
from gm.rules.ledger import replay
from tests.support.table import Table, italian

THEMES = Themes(italian()[0])
THREE = ("Anna", "Marco", "Giulia")


def actions_of(theme):
    return {action.text for deck in THEMES[theme].values() for action in deck}


def ready():
    table = Table()
    table.opens(*THREE)
    table.does(Command.NO)
    return table


def test_there_are_five():
    assert list(THEMES) == ["animali", "cucina", "natale", "piccoli", "sport"]


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_enough_for_every_way_of_playing_and_no_command(theme):
    playing = Expectation(Phase.PLAYING, tuple(map(Player, THREE)))
    assert len(actions_of(theme)) >= 30
    assert [text for text in actions_of(theme) if italian()[1].read(text, playing)] == []
    for deck in THEMES[theme].values():
        assert sum(ActionSet.SEATED in action.sets and ActionSet.QUIET in action.sets for action in deck) >= 4


@pytest.mark.parametrize("theme", THEMES)
def test_it_is_dealt_at_once_shown_and_kept_through_a_restart(theme):
    table = ready()
    table.does(ChooseExtra("theme", option=theme), Command.READY)
    assert set(table.summary["actions"].values()) <= actions_of(theme)
    table = Table(evening=replay(table.events)).resumes()
    table.does(*map(Swap, COLOURS))
    assert set(table.summary["actions"].values()) <= actions_of(theme)
    assert [extra.name for extra in table.host.snapshot.extras] == ["theme"]


@pytest.mark.parametrize("change_of_mind", [DropExtra("theme"), DropExtra(), Undo()])
def test_the_usual_actions_come_back(change_of_mind):
    table = ready()
    table.does(ChooseExtra("theme", option="natale"), change_of_mind, Command.READY)
    assert not set(table.summary["actions"].values()) & actions_of("natale")


def test_in_mid_game_it_waits_for_a_swap():
    table = Table().starts(*THREE)
    before = table.summary["actions"]
    assert "prossima carta Scambia" in table.does(ChooseExtra("theme", option="sport"))
    assert table.summary["actions"] == before


@pytest.mark.parametrize("asked", [ChooseExtra("theme"), ChooseExtra("theme", option="../actions"), AskExtra("theme")])
def test_an_unknown_theme_gets_the_list(asked):
    table = ready()
    before = table.events
    assert "animali, cucina, Natale, per i piccoli o sport" in table.does(asked)
    assert table.events == before
