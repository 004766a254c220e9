"""Chromium against the real program."""

import re
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from gm.audio.files import read_clip
from gm.bench.session import web_session
from gm.hearing.selftest import FOLDER
from tests.support.board_scenes import PHONE, TV
from tests.support.room import RATE, virtual_room

pytestmark = pytest.mark.slow

TRIO = ("--players", "Anna,Marco,Giulia", "--start", "--input", "-")


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button", name=re.compile(f"^{label}")).first.tap()


def call(page, first, second, outcome):
    for name in (first, second):
        page.locator(f"[data-player='{name}']").tap()
    page.get_by_role("button", name=outcome, exact=True).tap()
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def expect_scores(page, *scores):
    expect(page.locator(".player .score")).to_have_text([str(score).replace("-", "−") for score in scores])


def expect_phase(page, phase):
    expect(page.locator("main")).to_have_attribute("data-phase", phase)


def test_a_whole_evening_by_taps(tmp_path, open_page):
    with web_session(tmp_path, "--input", "-") as game:
        page = open_page(game.url, PHONE)
        expect_phase(page, "seating")
        for count, name in enumerate(("Anna", "Ugo", "Marco", "Giulia", "Paolo"), 1):
            page.get_by_role("textbox").fill(name)
            tap(page, "Aggiungi")
            expect(page.locator(".seats li")).to_have_count(count)
        tap(page, "Togli Ugo", "Ci siamo tutti")
        expect_phase(page, "teaching")
        tap(page, "Sì", "Avanti", "Salta le regole")
        expect_phase(page, "ready")
        refused = page.locator(".card.giallo .action").inner_text()
        tap(page, "Questa no Giallo")
        expect(page.locator(".card.giallo .action")).not_to_have_text(refused)
        tap(page, "Pronti!")
        expect_phase(page, "playing")

        call(page, "Paolo", "Giulia", "Nessun abbinamento")
        expect_scores(page, 0, 0, -1, -1)
        tap(page, "Annulla")
        expect_scores(page, 0, 0, 0, 0)
        tap(page, "Scambia Blu")
        expect(page.locator(".card.blu .action")).to_have_text(game.wait_for("swap")["action"])
        tap(page, "Pausa")
        expect_phase(page, "paused")
        tap(page, "Riprendi")
        game.type("Anna, abbinamento perfetto")
        page.locator(".answers").get_by_role("button", name="Marco").tap()
        expect_scores(page, 2, 2, 0, 0)
        for pair in (("Anna", "Giulia"), ("Marco", "Giulia"), ("Paolo", "Anna"), ("Paolo", "Marco")):
            call(page, *pair, "Perfetto")

        expect_phase(page, "tie")
        expect_scores(page, 6, 6, 4, 4)
        proposed = page.locator(".duel ul").text_content()
        tap(page, "Altre azioni")
        expect(page.locator(".duel ul")).not_to_have_text(proposed)
        tap(page, "Via al duello!", "Vince Marco")
        expect(page.locator(".step .name")).to_have_text(["Marco", "Anna", "Giulia"])
        tap(page, "Rivincita", "Pronti!")
        expect_scores(page, 0, 0, 0, 0)
        assert len(game.events("match")) == 6


def test_two_players_by_taps(tmp_path, open_page):
    with web_session(tmp_path, "--players", "Anna,Marco", "--start", "--input", "-") as game:
        page = open_page(game.url, PHONE)
        page.locator("[data-group=guess][data-subject=match]").tap()
        page.locator("[data-group=result][data-subject=perfect]").tap()
        expect(page.locator(".pile.lid b")).to_have_text("2")
        page.locator("[data-group=guess][data-subject=none]").tap()
        page.locator("[data-group=result][data-subject=near]").tap()
        page.get_by_role("button", name="Sì", exact=True).tap()
        expect_phase(page, "lost")
        expect(page.locator(".headline")).to_contain_text("2 su 15")


def test_two_phones_entering_one_call_count_once(tmp_path, open_page):
    with web_session(tmp_path, *TRIO) as game:
        phones = [open_page(game.url, PHONE) for _ in range(2)]
        for phone in phones:
            tap(phone, "Anna", "Marco")
        for phone in phones:
            phone.locator("[data-outcome=perfect]").dispatch_event("click")
        for phone in phones:
            expect(phone.locator("[aria-pressed=true]")).to_have_count(0)
        call(phones[0], "Anna", "Giulia", "Quasi perfetto")
        expect_scores(phones[1], 3, 2, 1)


def test_a_page_loses_the_game_and_finds_it_again(tmp_path, open_page):
    with web_session(tmp_path, *TRIO) as game:
        page = open_page(game.url, PHONE)
        call(page, "Anna", "Marco", "Perfetto")
        expect_scores(page, 2, 2, 0)
    expect(page.get_by_role("alert")).to_contain_text("Collegamento perso")
    expect(page.get_by_role("button", name="Annulla")).to_be_disabled()

    page.context.set_offline(True)
    with web_session(tmp_path, "--resume", "--input", "-", port=urlsplit(game.url).port) as game:
        game.type("riprendiamo")
        game.type("Anna e Giulia, quasi perfetto")
        game.wait_for("match")
        expect_scores(page, 2, 2, 0)
        page.context.set_offline(False)
        expect_scores(page, 3, 2, 1)
        expect(page.locator(".notices")).to_be_empty()


def test_sound_alikes_get_a_nickname_from_the_phone(tmp_path, open_page):
    with web_session(tmp_path, "--input", "-") as game:
        page = open_page(game.url, PHONE)
        game.type("siamo Mario, Maria e Giulia")
        page.get_by_role("textbox", name="soprannome").fill("Fulmine")
        page.get_by_role("textbox", name="soprannome").press("Enter")
        expect(page.locator(".talk")).to_contain_text("Fulmine")
        expect(page.locator(".seats .name")).to_have_text(["Mario", "Maria", "Giulia"])


def test_the_tv_follows_a_spoken_game(tmp_path, open_page, monkeypatch):
    clips = (read_clip(FOLDER / name) for name in ("000.ogg", "003.ogg", "005.ogg"))
    anna_marco_perfect, paolo_anna_near, table_talk = clips
    script = [
        (anna_marco_perfect, 2, 2, 0),
        (paolo_anna_near, 3, 2, 1),
        (table_talk, 3, 2, 1),
        (anna_marco_perfect, 5, 4, 1),
        (paolo_anna_near, 6, 4, 2),
        (anna_marco_perfect, 8, 6, 2),
    ]
    hiss = np.random.default_rng(1).normal(0, 0.002, 10 * RATE)
    with virtual_room() as room:
        monkeypatch.setattr("os.environ", room.env)
        with web_session(tmp_path, "--players", "Anna,Marco,Paolo", "--start", "--engine", "whisper") as game:
            game.wait_for("start")
            page = open_page(game.url, TV)
            expect(page.locator(".card .action").first).to_have_text("Fai il T-Rex")
            for clip, *scores in script:
                speech = np.pad(clip, RATE)
                room.say(speech + hiss[: len(speech)])
                expect_scores(page, *scores)
            expect(page.locator(".headline")).to_have_text("Vince Anna!")
            expect(page.get_by_role("img", name="Anna: 0, 2, 3, 5, 6, 8")).to_be_visible()
            expect(page.locator(".evening tbody tr").first.locator("td")).to_have_text(["1", "1", "8"])
