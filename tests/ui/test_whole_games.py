"""Chromium against the real program."""

import re
import signal
import sys
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from gm.audio.files import read_clip
from gm.hearing.selftest import FOLDER
from tests.support import program
from tests.support.board_phone import tap
from tests.support.board_scenes import PHONE, TV
from tests.support.program import running_gm
from tests.support.room import RATE, virtual_room, wait_until
from tools.measure.web_game import web_session

pytestmark = pytest.mark.slow

TRIO = ("--players", "Anna,Marco,Giulia")


def expect_scores(page, *scores):
    expect(page.locator(".player .score")).to_have_text([str(score).replace("-", "−") for score in scores])


def test_a_phone_and_a_tv_come_back_by_themselves_after_a_power_cut(tmp_path, open_page, monkeypatch):
    monkeypatch.setattr(program, "GM", [sys.executable, "-m", "tests.support.board_on_loopback"])
    options = ("play", "--voice", "none", "--input", "-", "--web-lan", "--web-port")
    with running_gm(tmp_path, *options, 0, *TRIO, "--start") as game:
        url = game.awaits("web")["url"]
        assert re.fullmatch(r"/[\w-]{22}/", urlsplit(url).path)
        phone, tv = open_page(url, PHONE), open_page(url, TV)
        tap(phone, "Anna", "Marco", "Perfetto")
        expect_scores(tv, 2, 2, 0)
    expect(phone.get_by_role("alert")).to_contain_text("Collegamento perso")
    expect(phone.get_by_role("button", name="Annulla")).to_be_disabled()

    with running_gm(tmp_path, *options, urlsplit(url).port) as game:
        assert game.awaits("web")["url"] == url
        tap(phone, "Sì", "Anna", "Giulia", "Quasi perfetto")
        expect_scores(tv, 3, 2, 1)
        expect(tv.locator(".notices")).to_be_empty()

        assert game.ends(signal.SIGTERM) == 0
        with tv.expect_event("requestfailed"):  # it has tried again, and found nobody
            expect(tv.locator(".notices")).to_contain_text("Torno subito")
        expect(tv.locator(".notices")).to_contain_text("Torno subito")


def test_the_board_with_the_real_voice(tmp_path, open_page):
    options = ("play", "--voice", "pyttsx3", "--input", "-", "--web", "--web-port", 0, *TRIO, "--start")
    with virtual_room() as room, running_gm(tmp_path, *options, env=room.env) as game, room.recording() as tape:
        phone, tv = (open_page(game.awaits("web")["url"], size) for size in (PHONE, TV))
        tap(phone, "Anna", "Giulia", "Quasi perfetto")
        expect_scores(tv, 1, 0, 1)
        before = len(tape.samples)
        expect(tv.locator(".speech")).to_contain_text(game.awaits_words("Giulia")["text"])
        tap(phone, "Annulla")
        expect_scores(tv, 0, 0, 0)
        tap(phone, "Altro", "Basta per stasera", "Sì")
        expect(tv.locator(".notices .goodbye")).to_be_visible()
        assert game.ends() == 0
        wait_until(lambda: np.sum(np.abs(tape.samples[before:]) > 0.02) > RATE / 2)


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
        with web_session(tmp_path, "--players", "Anna,Marco,Paolo", "--start", "--engine", "parakeet") as game:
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


def test_a_call_whose_answer_was_lost_in_a_restart_counts_once(tmp_path, open_page):
    options = ("play", "--voice", "none", "--input", "-", "--web", "--web-port")
    with running_gm(tmp_path, *options, 0, *TRIO, "--start") as game:
        url = game.awaits("web")["url"]
        phone, unanswered = open_page(url, PHONE, frozen=True), []
        phone.route("**/orders", lambda route: unanswered.append((route, route.fetch())), times=1)
        tap(phone, "Anna", "Marco", "Perfetto")
        expect_scores(phone, 2, 2, 0)
    with running_gm(tmp_path, *options, urlsplit(url).port, "--resume") as game:
        game.awaits("start")
        game.awaits("phase")
        with phone.expect_response("**/orders") as retried:
            unanswered[0][0].abort()
            while not retried.is_done():
                phone.clock.run_for(100)
        assert retried.value.json()["receipt"] == "already"
        assert game.of_type("match") == []


def test_a_table_that_was_confirmed_is_offered_after_a_restart(tmp_path, open_page):
    options = ("play", "--voice", "none", "--input", "-", "--web", "--web-port", 0)
    with running_gm(tmp_path, *options) as game:
        phone = open_page(game.awaits("web")["url"], PHONE)
        phone.get_by_label("Aggiungi un nome").fill("Anna, Marco, Giulia, Paolo e Sara")
        tap(phone, "Aggiungi", "Sì")
        expect(phone.locator(".phase")).to_have_text("Le regole")
    with running_gm(tmp_path, *options) as game:
        expect(open_page(game.awaits("web")["url"], PHONE).locator(".roster .name")).to_have_count(5)
