"""A family that started gm from the launcher gets its phones in. The real program, on a pretended home network."""

import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import program
from tests.support.board_phone import tap
from tests.support.board_scenes import PHONE, TV
from tests.support.board_server import HOME
from tests.support.program import running_gm

pytestmark = pytest.mark.slow

LAUNCHER = ("welcome", "--voice", "none", "--input", "-", "--web-port")


@pytest.fixture(autouse=True)
def at_home(monkeypatch):
    monkeypatch.setattr(program, "GM", [sys.executable, "-m", "tests.support.board_on_loopback"])
    for display in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(display, raising=False)


def is_open(url):
    with socket.socket() as probe:
        return probe.connect_ex((HOME, urlsplit(url).port)) == 0


def types(game, *sentences):
    game.process.stdin.write("".join(f"{sentence}\n" for sentence in sentences).encode())
    game.process.stdin.flush()


def test_the_computers_button_lets_two_phones_into_a_game_and_out_again(tmp_path, open_page):
    with running_gm(tmp_path, *LAUNCHER, 0) as game:
        computer = open_page(game.awaits("web")["url"], TV)
        assert not is_open(computer.url)
        assert computer.locator("img").count() == 0
        computer.get_by_role("button", name="Collega i telefoni").click()
        expect(computer.get_by_role("dialog")).to_contain_text("firewall")
        computer.wait_for_function("() => document.querySelector('.dialog img')?.naturalWidth > 0")

        first, second = (open_page(game.awaits("web", 2)["url"], PHONE) for _ in range(2))
        first.get_by_label("Aggiungi un nome").fill("Anna, Marco e Giulia")
        tap(first, "Aggiungi", "Sì")
        expect(computer.get_by_role("dialog")).to_have_count(0)
        tap(second, "No", "Pronti!", "Anna", "Giulia", "Perfetto")
        expect(computer.locator(".scores .score")).to_have_text(["2", "0", "2"])
        tap(first, "Altro")
        expect(first.get_by_role("button", name="Parla meno")).to_be_visible()
        assert first.get_by_role("button", name="telefoni").count() == 0

        computer.get_by_role("button", name="Telefoni").click()
        computer.get_by_role("button", name="Scollega i telefoni").click()
        expect(second.get_by_role("alert")).to_contain_text("scollegati")
        expect(computer.locator("img")).to_have_count(0)
        assert not is_open(computer.url)

        computer.get_by_role("button", name="Collega i telefoni").click()
        expect(second.get_by_role("alert")).to_be_empty()
        assert game.ends(signal.SIGINT) == 0
        expect(second.get_by_role("alert")).to_contain_text("Grazie della serata")

    with running_gm(tmp_path, *LAUNCHER, 0) as game:
        assert not is_open(game.awaits("web")["url"])


def test_the_table_opens_the_network_by_voice_and_only_with_a_yes(tmp_path, open_page):
    with running_gm(tmp_path, *LAUNCHER, 0, "--players", "Anna,Marco,Giulia", "--start") as game:
        computer = open_page(game.awaits("web")["url"], TV)
        types(game, "T-Rex, collega i telefoni", "no", "T-Rex, collega i telefoni")
        game.awaits("ask", 2)
        assert (len(game.of_type("web")), is_open(computer.url)) == (1, False)
        types(game, "sì")
        expect(computer.locator(".speech")).to_contain_text("reti private")
        computer.wait_for_function("() => document.querySelector('.code img')?.naturalWidth > 0")
        phone = open_page(game.awaits("web", 2)["url"], PHONE)
        types(game, "T-Rex, scollega i telefoni", "sì")
        expect(phone.get_by_role("alert")).to_contain_text("scollegati")
        assert not is_open(computer.url)


def test_asking_for_the_phones_starts_a_board_that_was_not_running(tmp_path, open_page):
    with running_gm(tmp_path, "play", *LAUNCHER[1:], 0, "--players", "Anna,Marco,Giulia", "--start") as game:
        types(game, "T-Rex, collega i telefoni", "sì")
        expect(open_page(game.awaits("web")["url"], PHONE).locator(".picks .name")).to_have_count(3)
