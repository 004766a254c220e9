"""All that the voice can do, done on the phone, against the real host."""

import pytest
from playwright.sync_api import expect

from tests.support.board_game import FOUR, TIE, TWO
from tests.support.board_phone import Phone
from tests.support.board_scenes import TV

pytestmark = pytest.mark.slow


def names(game):
    return [seat.name for seat in game.view.seats]


def test_a_whole_evening_by_taps(game, open_page):
    phone = Phone(game.open(), open_page)
    page = phone.page
    phone.write("Aggiungi un nome", "Anna, Ugo, Marco e Giulia")
    phone.write("Aggiungi un nome", "Paolo")
    phone.tap("Modifica Ugo", "Togli Ugo")
    assert names(game) == ["Anna", "Marco", "Giulia", "Paolo"]
    phone.tap("Ci siamo tutti", "Sì")
    expect(page.locator(".lesson figure").first).to_be_visible()
    phone.tap("Avanti", "Salta le regole")
    refused = game.view.cards[2].action
    phone.tap("Questa no Giallo")
    expect(page.locator(".card.giallo .action")).not_to_have_text(refused)
    phone.tap("Pronti!", "Paolo", "Giulia", "Nessun abbinamento")
    assert game.scores == [0, 0, -1, -1]
    phone.tap("Annulla", "Scambia Blu", "Pausa")
    assert (game.view.phase, game.scores) == ("paused", [0, 0, 0, 0])
    assert game.view.cards[1].action != "Fletti i muscoli"
    phone.tap("Riprendi")
    game.says("Anna, abbinamento perfetto")
    phone.tap("Marco")
    for pair in (("Anna", "Giulia"), ("Marco", "Giulia"), ("Paolo", "Anna"), ("Paolo", "Marco")):
        game.wait(6)
        phone.tap(*pair, "Perfetto")
    game.wait(6)
    assert (game.view.phase, game.scores) == ("tie", [6, 6, 4, 4])

    proposed = game.view.duel
    phone.tap("Altre azioni")
    assert game.view.duel != proposed
    phone.tap("Scegliamo noi")
    page.get_by_label("La prima azione").fill("Fai il gatto")
    phone.write("La seconda azione", "Salta")
    expect(page.locator(".duel .action")).to_have_text(["Fai il gatto", "Salta"], ignore_case=True)
    phone.tap("Via al duello!")
    expect(page.locator(".headline")).to_contain_text("Duello in corso")
    phone.tap("Vince Marco")
    expect(page.locator(".step .name")).to_have_text(["Marco", "Anna", "Giulia"])
    phone.tap("Rivincita", "Pronti!")
    assert (game.view.phase, game.scores) == ("playing", [0, 0, 0, 0])


def test_an_earlier_call_is_mended_removed_and_put_back_in_its_place(game, open_page):
    phone = Phone(game.open(*FOUR).says(*TIE[:3]), open_page)
    rows = phone.page.locator(".log .entry p")
    phone.tap("Chiamate", "Correggi Anna e Marco", "Anna", "Paolo", "Quasi perfetto", "Conferma")
    assert game.scores == [2, 3, 4, 1]
    phone.tap("Annulla Anna e Giulia")
    assert game.scores == [0, 3, 2, 1]
    mended = "Marco e Paolo Quasi perfetto Prima: Anna e Marco, Perfetto"
    expect(rows).to_have_text([mended, "Anna e Giulia Perfetto Annullata", "Marco e Giulia Perfetto"])
    phone.tap("Rimetti")
    assert game.scores == [2, 3, 4, 1]
    expect(rows).to_have_text([mended, "Anna e Giulia Perfetto", "Marco e Giulia Perfetto"])


def test_a_dialog_gives_way_to_what_happened_meanwhile(game, open_page):
    phone = Phone(game.open(*FOUR).says(TIE[0]), open_page)
    phone.tap("Correggi")
    game.says("annulla")
    expect(phone.page.locator(".dialog")).to_have_count(0)
    expect(phone.page.locator(".receipt")).to_contain_text("la partita è andata avanti")
    phone.tap("Tavolo", "Punti Anna", "+")
    game.says(TIE[1])
    expect(phone.page.locator(".dialog output")).to_have_text("2")


def test_points_piles_and_the_end_by_hand(game, open_page):
    phone = Phone(game.open(*FOUR).says(TIE[0]), open_page)
    phone.tap("Tavolo", "Punti Marco", "+", "+", "Conferma", "Sì", "Punti Paolo", "−", "Conferma", "Sì")
    assert game.scores == [2, 4, 0, -1]
    phone.tap("Conta Male", "−", "Conferma", "Sì")
    assert [pile.count for pile in game.view.piles] == [14, 8]
    phone.tap("Altro", "Finiamo qui", "Sì", "Gioco")
    game.wait(6)
    expect(phone.page.locator(".headline")).to_have_text("Vince Marco!")
    assert game.view.players[1].history[-1] == 4


def test_people_come_go_and_change_their_names_in_mid_game(game, open_page):
    phone = Phone(game.open(*FOUR).says(TIE[0]), open_page)
    phone.tap("Tavolo")
    phone.write("Aggiungi un nome", "Sara")
    phone.tap("Da subito", "Modifica Anna")
    phone.write("Si chiama…", "Annalisa")
    phone.tap("Modifica Marco", "Soprannome")
    phone.write("Soprannome", "Fulmine")
    phone.tap("Modifica Paolo", "Al suo posto")
    phone.write("Al suo posto…", "Gigi")
    phone.tap("Sì", "Modifica Giulia", "Togli", "Sì")
    seats = ["Annalisa", "MarcoFulmine", "GiuliaHa lasciato il tavolo", "Gigi", "Sara"]
    expect(phone.page.locator(".roster .person")).to_have_text(seats)
    game.says("Fulmine e Sara, quasi perfetto")
    assert game.scores == [2, 3, 0, 0, 1]


def test_some_of_the_leaders_can_share_the_win(game, open_page):
    calls = (
        *TIE[:3],
        *["Anna e Marco, quasi perfetto", "Marco e Giulia, quasi perfetto", "Giulia e Anna, quasi perfetto"],
    )
    phone = Phone(game.open(*FOUR).says(*calls), open_page)
    phone.tap("Altro", "Finiamo qui", "Sì", "Gioco")
    game.wait(6)
    phone.tap("Vincono in più", "Anna", "Giulia", "Conferma")
    expect(open_page(game.url, TV).locator(".podium li:has(.crown) .name")).to_have_text(["Anna", "Giulia"])


def test_the_tables_own_cards_can_be_written_in(game, open_page):
    phone = Phone(game.open(*FOUR, "--cards", "own"), open_page)
    phone.tap("Scrivi Blu")
    phone.write("Che cosa dice la carta?", "Fai il gatto")
    expect(phone.page.locator(".card.blu .action")).to_have_text("Fai il gatto", ignore_case=True)


def test_two_players_change_a_guess_and_lose_no_round_by_it(game, open_page):
    phone = Phone(game.open(*TWO), open_page)
    page = phone.page
    phone.tap("Abbinamento", "Perfetto")
    game.wait(6)
    phone.tap("Abbinamento")
    assert page.get_by_role("button", name="Annulla").count() == 0
    page.locator("[data-group=guess][data-subject=none]").tap()
    phone.tap("Quasi perfetto", "Sì")
    game.wait(6)
    expect(page.locator(".headline")).to_contain_text("2 su 15")
    phone.tap("Correggi", "Abbinamento", "Conferma")
    assert (game.view.phase, game.view.piles[0].count) == ("playing", 3)


def test_the_second_phone_is_told_that_the_call_was_already_in(game, open_page):
    first, second = Phone(game.open(*FOUR), open_page), Phone(game, open_page)
    assert first.receipt("Anna", "Marco", "Perfetto") == "Fatto"
    assert second.receipt("Marco", "Anna", "Perfetto") == "C'era già: conta una volta sola."
    assert game.scores == [2, 2, 0, 0]


def test_an_order_that_did_nothing_says_so_and_keeps_what_was_typed(game, open_page):
    game.open(*FOUR).says(TIE[0]).open(data=game.data)
    phone = Phone(game, open_page)
    phone.write("Aggiungi un nome", "Sara")
    assert "Non ho cambiato niente" in phone.receipt("Aggiungi")
    expect(phone.page.get_by_role("textbox")).to_have_value("Sara")


def test_a_refused_name_comes_back_with_the_hosts_reason(game, open_page):
    phone = Phone(game.open(*FOUR), open_page)
    phone.tap("Tavolo", "Modifica Anna")
    phone.page.get_by_label("Si chiama…").fill("Marco")
    assert phone.receipt("Conferma") == f"Non ho cambiato niente. {game.view.said}"
    assert "Marco" in game.view.said
    assert names(game)[0] == "Anna"


def test_sound_alikes_get_a_nickname_from_the_phone(game, open_page):
    phone = Phone(game.open().says("siamo Mario, Maria e Giulia"), open_page)
    expect(open_page(game.url, TV).locator(".bubble .reason")).to_contain_text("Mari")
    phone.write("Un altro soprannome", "Fulmine")
    assert names(game) == ["Mario", "Maria", "Giulia"]
    assert "Fulmine" in [seat.note for seat in game.view.seats]


def test_clearing_the_table_is_confirmed_first(game, open_page):
    phone = Phone(game.open(*FOUR).says(*TIE, "", "vince Marco"), open_page)
    phone.tap("Nuovi giocatori", "Chiudi")
    assert game.view.phase == "won"
    phone.tap("Nuovi giocatori", "Conferma")
    assert (game.view.phase, names(game)) == ("seating", [])


def test_a_double_tap_counts_once(game, open_page):
    phone = Phone(game.open(*FOUR).says(*TIE[:2]), open_page)
    phone.look()
    box = phone.button("Annulla").bounding_box()
    for _ in range(2):
        phone.page.locator("[data-action=pick][data-subject=Anna]").tap()
    expect(phone.page.locator(".picks [aria-pressed=true]")).to_have_count(1)
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        phone.look()
    assert game.scores == [2, 2, 0, 0]
