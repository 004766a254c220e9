"""The extras and the house's choices, from a phone and on the TV, against the real host."""

import pytest
from playwright.sync_api import expect

from tests.support.board_game import FOUR, TIE
from tests.support.board_phone import Phone
from tests.support.board_scenes import TV

pytestmark = pytest.mark.slow


def pressed(phone):
    return phone.page.locator(".chips [aria-pressed=true]")


def test_the_choices_show_which_are_on_and_are_there_the_next_day(game, open_page):
    phone = Phone(game.open(*FOUR), open_page)
    phone.tap("Altro", "Da seduti", "Senza rumore", "Le nostre carte", "Parla meno", "Alza la voce")
    assert "già al massimo" in phone.receipt("Alza la voce")
    phone.tap("Abbassa la voce", "Abbassa la voce")
    game.open(*FOUR, data=game.data)
    expect(pressed(phone)).to_have_text(["Parla meno", "Le nostre carte", "Da seduti", "Senza rumore"])
    expect(phone.page.locator(".levels")).to_have_text("Volume 53%, velocità 100%")
    assert [card.action for card in game.view.cards] == ["Guardate la carta sul tavolo"] * 3


def test_a_series_against_the_clock_with_surprises_and_a_head_start(game, open_page):
    phone, tv = Phone(game.open(*FOUR), open_page), open_page(game.url, TV)
    phone.tap("Tavolo", "Modifica Giulia", "Vantaggio")
    phone.write("La risposta", "2")
    phone.tap("Varianti", "Sorprese", "Al meglio di 3", "3 minuti")
    expect(pressed(phone)).to_have_text(["Sorprese", "3 minuti", "Al meglio di 3"])
    for caption in ("Sorprese", "Al meglio di 3", "Vantaggio: Giulia +2"):
        expect(tv.locator(".captions")).to_contain_text(caption)
    game.wait(45).stamp()
    phone.tap("Gioco")
    for page in (tv, phone.page):
        expect(page.get_by_role("timer")).to_have_text("2:15")
        expect(page.locator(".twist")).to_have_text(game.view.extras.twist)
    game.wait(130).stamp()
    expect(tv.locator(".clock.urgent")).to_have_text("0:05")
    game.wait(30)
    expect(tv.locator(".captions")).to_contain_text("Al meglio di 3: Giulia 1")
    phone.tap("Varianti", "Sorprese")
    expect(pressed(phone)).to_have_text(["3 minuti", "Al meglio di 3"])
    phone.tap("Gioco", "Rivincita", "Pronti!")
    game.wait(200)
    expect(tv.locator(".headline")).to_have_text("Vince Giulia, e si porta a casa la serie!")
    phone.tap("Varianti", "Regole normali")
    expect(pressed(phone)).to_have_count(0)


def test_a_theme_and_the_familys_own_actions(game, open_page):
    phone, tv = Phone(game.open(*FOUR).says(TIE[0]), open_page), open_page(game.url, TV)
    phone.tap("Varianti", "Natale")
    expect(tv.locator(".captions")).to_have_text("Tema Natale")
    phone.tap("Aggiungi un'azione")
    phone.write("La risposta", "Fai il <b>professore</b>")
    phone.tap("Sì")
    expect(phone.page.locator(".seats .name")).to_have_text(["Fai il <b>professore</b>"])
    phone.tap("Togli", "Sì")
    expect(phone.page.locator(".seats")).to_have_count(0)


def test_the_gauge_follows_a_roar(game, open_page):
    phone, tv = Phone(game.open(*FOUR).says("pausa"), open_page), open_page(game.url, TV)
    assert "Senza microfono" in phone.receipt("Varianti", "Gara di ruggiti")
    game.session.loudness = lambda start, end: [-60.0] * 50
    phone.tap("Gara di ruggiti")
    game.wait(1)
    expect(tv.get_by_role("meter")).to_have_attribute("aria-valuenow", "0")
    game.session.loudness = lambda start, end: [-1.0] * 50
    game.wait(0.5)
    for page in (tv, phone.page):
        expect(page.locator(".gauge .headline")).to_have_text("Anna: ruggisci!")
        expect(page.locator(".gauge .lit")).to_have_count(10)
    phone.tap("Basta ruggiti")
    expect(tv.locator(".gauge")).to_have_count(0)
