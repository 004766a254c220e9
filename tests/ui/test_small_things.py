"""What the phone and the TV show, and how they behave, where a family once stumbled."""

import pytest
from playwright.sync_api import expect

from tests.support import board_scenes as scenes
from tests.support.board_game import FOUR, TIE, TWO
from tests.support.board_phone import Phone
from tests.support.board_scenes import PHONE, TV

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile Safari/604.1"
RED = "rgb(255, 123, 138)"


def test_the_other_tabs_show_what_an_order_did(game, open_page):
    phone = Phone(game.open(*FOUR).says(TIE[0]), open_page)
    assert "Marco" in phone.receipt("Tavolo", "Punti Marco", "+", "Conferma", "Sì")
    phone.tap("Modifica Anna", "Soprannome")
    phone.write("Soprannome", "Fulmine")
    expect(phone.page.locator(".receipt")).to_contain_text("Fulmine")
    assert "Nessuno dovrà alzarsi" in phone.receipt("Altro", "Da seduti")


@pytest.mark.parametrize("arguments", [FOUR, FOUR[:2]], ids=["in a game", "before it"])
def test_two_on_one_seat_are_shown_as_two_and_can_be_parted(game, open_page, arguments):
    phone, tv = Phone(game.open(*arguments), open_page), open_page(game.url, TV)
    phone.tap("Tavolo", "Modifica Marco", "Soprannome")
    phone.write("Soprannome", "Fulmine")
    phone.tap("Modifica Marco", "In squadra con")
    phone.write("In squadra con…", "Sara")
    expect(tv.locator(".player .name").nth(1)).to_have_text("Marco + Sara")
    expect(phone.page.locator(".roster .person").nth(1)).to_have_text("Marco + SaraFulmine")
    phone.tap("Modifica Marco", "Separa Sara")
    if arguments == FOUR:
        phone.tap("Da subito")
    expect(tv.locator(".player .name")).to_have_text(["Anna", "Marco", "Giulia", "Paolo", "Sara"])


def test_somebody_who_has_left_is_marked_on_both_screens(game, open_page):
    phone, tv = Phone(game.open(*FOUR).says(TIE[0]), open_page), open_page(game.url, TV)
    phone.tap("Tavolo", "Modifica Marco", "Togli", "Sì", "Gioco")
    for page in (tv, phone.page):
        expect(page.locator(".player.gone .name")).to_have_text(["Marco non gioca più"])
        expect(page.locator(".player.gone")).to_have_css("border-top-style", "dashed")


def test_back_closes_a_dialog_and_only_then_leaves_the_page(game, open_page):
    phone = Phone(game.open(*FOUR).says(TIE[0]), open_page)
    page = phone.page
    phone.tap("Correggi", "Chiudi", "Correggi")
    page.go_back()
    expect(page.locator(".dialog")).to_have_count(0)
    assert page.url == game.url
    page.go_back()
    assert page.url == "about:blank"


def test_a_round_of_two_is_red_only_if_it_was_lost(game, open_page):
    game.open(*TWO).says("per noi nessun abbinamento", "due e nove", "per noi nessun abbinamento", "sei e sei", "sì")
    phone = Phone(game, open_page)
    phone.tap("Chiamate")
    colours = phone.page.locator(".badge").evaluate_all(
        "(all) => all.map((one) => getComputedStyle(one).backgroundColor)"
    )
    assert [colour == RED for colour in colours] == [False, True]


def test_the_finales_tables_are_large_and_take_turns_until_everybody_was_shown(site, open_page):
    scene = scenes.crowded_evening(22)
    site.show(scene)
    page, shown, headings = open_page(site.url, TV, frozen=True), set(), set()
    for _ in range(3):
        shown |= set(page.locator(".evening tbody th").all_inner_texts())
        headings |= set(page.locator(".panels h2").all_inner_texts())
        sizes = page.locator("td").evaluate_all("(all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize))")
        assert min(sizes) >= TV[1] / 24
        page.clock.run_for(10_000)
    assert shown == {row.name for row in scene.family}
    assert headings == {"La serata", "Di sempre", "Com'è andata"}


@pytest.mark.parametrize(("agent", "is_told"), [(IPHONE, True), ("Mozilla/5.0 (Linux; Android 14)", False)])
def test_an_iphone_is_told_how_to_stay_awake(site, open_page, agent, is_told):
    site.show(scenes.playing())
    page = open_page(site.url, PHONE, script="delete Navigator.prototype.wakeLock", user_agent=agent)
    assert (page.get_by_text("Blocco automatico").count(), page.locator("video").count()) == (is_told, not is_told)
