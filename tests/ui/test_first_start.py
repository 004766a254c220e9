"""The board while the recogniser is being downloaded from a hub on loopback."""

import sys

import pytest
from playwright.sync_api import expect

from gm import bundled
from gm.loop import preparing
from gm.loop.inbox import Inbox
from gm.loop.preparing import Preparing
from gm.models import library
from gm.problem import Problem
from tests.support import program
from tests.support.board_game import FOUR
from tests.support.board_phone import tap
from tests.support.board_scenes import PHONE, TV
from tests.support.program import running_gm
from tests.support.room import virtual_room


def fetch():
    return library.ensure("whisper-base")


@pytest.mark.slow
def test_the_table_sees_the_download_and_its_failure_and_plays_meanwhile(tmp_path, hub, open_page, monkeypatch):
    monkeypatch.setattr(program, "GM", [sys.executable, "-m", "tests.support.board_on_loopback"])
    monkeypatch.setenv("TEST_MANIFEST_FOLDER", str(bundled.MODELS))
    hub.fault = "stall"
    options = ("play", "--web", "--web-port", 0, "--voice", "none", "--engine", "whisper")
    with virtual_room() as room, running_gm(tmp_path / "data", *options, env=room.env) as game:
        tv, phone = (open_page(game.awaits("web")["url"], size) for size in (TV, PHONE))
        expect(tv.locator(".download")).to_contain_text("Scarico whisper-base")
        tv.wait_for_function("() => document.querySelector('progress').value > 40")
        assert tv.locator("progress").evaluate("(bar) => bar.value") <= 50
        expect(tv.locator(".deafness")).to_contain_text("giocate toccando")
        phone.get_by_label("Aggiungi un nome").fill("Anna, Marco e Giulia")
        tap(phone, "Aggiungi", "Sì", "No", "Pronti!", "Anna", "Giulia", "Perfetto")
        expect(tv.locator(".scores .score")).to_have_text(["2", "0", "2"])

        hub.fault = "refuse"
        hub.released.set()
        expect(tv.locator(".deafness")).to_contain_text("403")
        expect(phone.locator(".deafness")).to_contain_text("Riprovo ogni minuto")
        expect(tv.locator(".download")).to_have_count(0)
        tap(phone, "Anna", "Marco", "Quasi perfetto")
        expect(tv.locator(".scores .score")).to_have_text(["3", "1", "2"])
        assert game.of_type("listening") == []


def test_a_failed_download_is_tried_again_and_the_host_says_when_it_can_hear(game, hub, monkeypatch):
    monkeypatch.setattr(preparing, "RETRY_SECONDS", 0.05)
    hub.fault, inbox, loaded = "refuse", Inbox(), []
    first_start = Preparing(game.open(*FOUR).session, inbox, fetch, loaded.append, shows_failure=True)
    first_start.wait(can_tap=True)
    game.stamp()
    assert game.view.deafness
    assert game.view.hints == ()

    hub.fault = None
    while not loaded:
        inbox.take(1)()
    first_start.show()
    game.stamp()
    assert (loaded, game.view.deafness, game.view.download) == ([fetch()], "", None)
    assert "ora vi sento" in game.view.said


def test_with_no_board_to_show_it_a_failure_ends_the_program(game, hub):
    hub.fault = "refuse"
    with pytest.raises(Problem, match=r"models\.refused"):
        Preparing(game.open(*FOUR).session, Inbox(), fetch, print, shows_failure=False).wait(can_tap=False)
