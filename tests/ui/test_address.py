"""Who reaches the board, and under which address. The home network is pretended: all listens on loopback."""

import json
import re
import socket
import stat
import sys
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from gm.cli import main
from gm.problem import Problem
from gm.ui.web import address
from gm.ui.web.address import BoardAddress
from gm.ui.web.guard import admitted_path
from gm.ui.web.pairing import FILE_NAME
from tests.support.board_scenes import playing
from tests.support.board_server import BOOK, HOME, Site, pretend_network, serving
from tests.support.room import wait_until

CALL = json.dumps({"type": "call", "id": "12345678", "players": ["Anna", "Marco"], "outcome": "near"})


@pytest.fixture
def token_file(tmp_path, monkeypatch):
    pretend_network(monkeypatch, HOME)
    monkeypatch.setenv("GM_DATA_DIR", str(tmp_path))
    return tmp_path / FILE_NAME


def from_phone(site):
    return {"host": f"{HOME}:{site.port}", "origin": f"http://{HOME}:{site.port}"}


def status(site, path):
    return site.request("GET", path, headers=from_phone(site))[0]


def test_the_home_network_needs_the_token(token_file):
    with serving(lan=True) as site, serving(lan=True) as other:
        site.show(playing())
        assert re.fullmatch(r"http://127\.0\.0\.2:\d+/[\w-]{22}/", site.url)
        for root in ("/", other.root, site.root[:-2] + "/"):
            assert {status(site, root + path) for path in ("", "events", "static/qr.svg")} == {403}
            assert site.post(CALL, from_phone(site), path=root + "orders") == 403
        assert site.submitted == []
        assert site.post(CALL, from_phone(site)) == 202
        assert b"<svg" in site.request("GET", "static/qr.svg")[2]
        assert set(site.board.qr().rpartition("\n")[0]) == set("█▀▄ \n")


def test_this_computer_needs_no_token_but_is_told_of_a_dead_one(token_file):
    with serving(lan=True) as site:
        site.show(playing())
        assert f"http://127.0.0.1:{site.port}/" in site.board.qr()
        assert [site.request("GET", path)[0] for path in ("/", "/static/qr.svg")] == [200, 200]
        assert site.post(CALL, path="/orders") == 202
        refused, headers, page = site.request("GET", f"/{'x' * 22}/")
        assert (refused, headers.get_content_type()) == (403, "text/html")
        assert "Questo indirizzo non vale più" in page.decode()


def test_another_device_cannot_pass_for_this_computer():
    def path_for(client):
        scope = {"headers": [(b"host", b"localhost:8765")], "path": "/", "raw_path": b"/", "client": (client, 1)}
        return admitted_path(scope, BoardAddress(8765, "x" * 22, (HOME,)))

    assert (path_for("127.0.0.1"), path_for("192.168.1.33")) == ("/", None)


def test_the_token_outlives_a_restart_and_only_its_user_can_read_it(token_file):
    with serving(lan=True, token_file=token_file) as first, serving(lan=True, token_file=token_file) as second:
        assert first.root == second.root
    assert [path.name for path in token_file.parent.iterdir()] == [FILE_NAME]
    assert sys.platform == "win32" or stat.S_IMODE(token_file.stat().st_mode) == 0o600


@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"[]", b'{"token": "", "port": 1}', b'{"token": "a/b", "port": 1}'])
def test_a_damaged_token_file_is_replaced(token_file, damage):
    token_file.write_bytes(damage)
    with serving(lan=True, token_file=token_file) as site:
        assert re.fullmatch(r"/[\w-]{22}/", site.root)
        assert site.root.strip("/") in token_file.read_text()


def test_a_token_that_cannot_be_saved_lasts_for_the_run(token_file):
    token_file.write_text("a file where the folder should be")
    with serving(lan=True, token_file=token_file / FILE_NAME) as site:
        assert status(site, "") == 200
        assert "Non posso scrivere" in BOOK.explain(*site.warnings)


def test_gm_qr_prints_the_running_boards_address_and_can_renew_it(token_file, capsys):
    with serving(lan=True, token_file=token_file) as site, site.views() as open_stream:
        assert main(["qr"]) == 0
        *code, url = capsys.readouterr().out.splitlines()
        assert (url, site.board.qr().splitlines()[:-1]) == (site.url, code)

        assert main(["qr", "--renew"]) == 0
        renewed = capsys.readouterr().out.splitlines()[-1]
        assert wait_until(lambda: site.new_urls, 60) == [renewed]
        assert (status(site, ""), status(site, renewed.partition(str(site.port))[2])) == (403, 200)
        assert list(open_stream) == []


def test_a_code_printed_before_the_first_game_is_the_one_that_works(token_file, capsys):
    assert main(["qr"]) == 0
    printed = capsys.readouterr()
    assert "--web-lan" in printed.err
    with serving(lan=True, token_file=token_file) as site:
        assert printed.out.splitlines()[-1] == f"http://{HOME}:8765{site.root}"


def test_wi_fi_may_come_up_after_the_game(token_file, monkeypatch, capsys):
    pretend_network(monkeypatch)
    with serving(lan=True, token_file=token_file) as site:
        assert site.url.startswith("http://127.0.0.1:")
        assert (site.request("GET", "")[0], status(site, "")) == (200, 403)
        assert "rete" in site.board.qr()
        assert main(["qr"]) == 1
        assert "rete" in capsys.readouterr().err

        pretend_network(monkeypatch, HOME)
        assert wait_until(lambda: site.new_urls, 60) == [f"http://{HOME}:{site.port}{site.root}"]
        assert (status(site, ""), status(site, "static/qr.svg")) == (200, 200)


def test_the_home_address_comes_before_those_of_containers_and_tunnels(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "192.168.0.2", "eth0": "169.254.1.1"}
    found |= {"wlan0": "10.0.0.7", "en1": ("fe80::1", 0, 0)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: adapters)
    assert address.lan_addresses() == ["10.0.0.7", "192.168.0.2", "172.17.0.1"]


def listens_at_home(site):
    with socket.socket() as probe:
        return probe.connect_ex((HOME, site.port)) == 0


def test_nothing_listens_on_the_home_network_until_this_computer_opens_it(token_file):
    with serving(token_file=token_file) as site:
        site.show(playing())
        assert (listens_at_home(site), token_file.exists()) == (False, False)
        assert site.order(type="network", open=True) == 202
        root = urlsplit(wait_until(lambda: site.new_urls, 60)[0]).path
        assert listens_at_home(site)
        assert (status(site, "/"), status(site, root)) == (403, 200)

        assert site.order(type="network", open=False) == 202
        wait_until(lambda: site.new_urls[1:] == [site.url], 60)
        assert (listens_at_home(site), status(site, root)) == (False, 403)


@pytest.mark.parametrize("wanted", [True, False])
def test_a_phone_can_neither_open_nor_close_the_home_network(token_file, wanted):
    with serving(lan=True) as site:
        site.show(playing())
        assert site.post(json.dumps({"type": "network", "id": "12345678", "open": wanted}), from_phone(site)) == 403
        assert listens_at_home(site)


def test_a_phones_order_that_was_still_on_its_way_when_the_network_closed_does_nothing(token_file):
    def close_first(job):
        site.board.set_lan(False)
        job()

    with serving(lan=True, post=close_first) as site:
        site.show(playing())
        with suppress(ConnectionError):
            assert site.post(CALL, from_phone(site)) == 409
        assert site.submitted == []


def test_a_busy_or_impossible_port_is_named(site):
    for port, word in ((site.port, "occupata"), (70000, "non esiste")):
        with pytest.raises(Problem) as caught:
            Site(port=port)
        assert str(port) in BOOK.explain(caught.value)
        assert word in BOOK.explain(caught.value)
