"""Taps that come late, twice, or on top of each other, against the real host."""

import pytest
from playwright.sync_api import expect

from tests.support.board_game import FOUR, TIE
from tests.support.board_phone import Phone
from tests.support.board_scenes import TV
from tests.support.board_server import HOME, pretend_network

pytestmark = pytest.mark.slow


def held_back(phone):
    """Gives the list into which the page's next order goes, unsent."""
    routes = []
    phone.page.route("**/orders", lambda route: routes.append(route), times=1)
    return routes


@pytest.mark.parametrize("moment", ["on its way", "under the finger", "after the ranking"])
def test_a_call_tapped_as_the_game_ends_is_offered_as_a_missed_one(game, open_page, moment):
    phone = Phone(game.open(*FOUR).says(*TIE[:4]), open_page)
    phone.tap("Giulia", "Anna")
    if moment == "under the finger":
        game.says(TIE[4])
        phone.tap("Quasi perfetto")
    else:
        routes = held_back(phone)
        with phone.page.expect_request("**/orders"):
            phone.button("Quasi perfetto").tap()
        game.says(TIE[4]).wait(10 if moment == "after the ranking" else 0)
        expect(phone.page.locator(".phase")).not_to_have_text("Si gioca!")
        routes[0].continue_()
    expect(phone.page.locator(".question")).to_contain_text("Giulia")
    phone.tap("Sì")
    game.wait(10)
    expect(phone.page.locator(".headline")).to_have_text("Vince Anna!")
    assert game.scores == [7, 6, 5, 4]


def test_a_missed_call_can_be_added_from_the_list(game, open_page):
    phone = Phone(game.open(*FOUR).says(*TIE, ""), open_page)
    phone.tap("Chiamate", "Manca una chiamata", "Marco", "Giulia", "Quasi perfetto", "Conferma", "Sì")
    assert game.scores == [6, 7, 5, 4]


def test_selected_names_are_let_go_when_somebody_else_enters_their_call(game, open_page):
    phone = Phone(game.open(*FOUR), open_page)
    selected = phone.page.locator(".picks [aria-pressed=true]")
    phone.tap("Marco", "Giulia")
    game.says(TIE[0])
    phone.look()
    expect(selected).to_have_count(2)
    game.says(TIE[2])
    expect(selected).to_have_count(0)
    expect(phone.page.locator(".receipt")).to_contain_text("appena stata segnata")


def test_a_second_punti_waits_and_neither_is_lost(game, open_page):
    phone = Phone(game.open(*FOUR), open_page)
    phone.tap("Tavolo", "Punti Anna", "+", "Conferma", "Punti Marco", "+", "+", "Conferma", "Sì")
    expect(phone.page.locator(".question")).to_contain_text("Anna passerebbe")
    phone.tap("Sì")
    assert game.scores == [1, 2, 0, 0]


def test_the_tvs_hints_show_the_three_outcomes_or_the_open_questions_answers(game, open_page, monkeypatch):
    pretend_network(monkeypatch, HOME)
    game.board.set_lan(True)
    tv = open_page(game.open("--players", "Maria Grazia,Marco,Nonna Pina,Anna", "--start").url, TV)
    expect(tv.locator(".code")).to_be_visible()
    for hint in ("abbinamento perfetto", "quasi perfetto", "nessun abbinamento"):
        expect(tv.locator(".hints b", has_text=hint)).to_be_in_viewport(ratio=0.99)
    game.says("Anna, quasi perfetto")
    expect(tv.locator(".hints b")).to_have_text(["Maria Grazia", "Marco", "Nonna Pina"])
