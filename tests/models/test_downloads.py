import shutil
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from gm import notices
from gm.models import library
from gm.problem import Problem
from tests.support.hub import WEIGHTS
from tests.support.socks import SocksProxy

MODEL = "whisper-base"


@pytest.fixture
def told(book, monkeypatch):
    lines = []
    monkeypatch.setattr(notices, "_listeners", [lambda notice: lines.append(book.explain(notice))])
    return lines


def weights():
    return (library.ensure(MODEL) / "model.safetensors").read_bytes()


def partial_files():
    return list(library.models_dir().glob("*.partial/model.safetensors"))


def writing(content):
    return lambda published, target: (target / "made").write_bytes(content)


def add_to_manifest(tmp_path, row):
    path = tmp_path / "manifest.toml"
    path.write_text(path.read_text("utf-8").replace(f"[{MODEL}]\n", f"[{MODEL}]\n{row}\n"), "utf-8")


def test_the_size_is_told_before_the_first_request(hub, book, monkeypatch):
    seen = []
    monkeypatch.setattr(notices, "_listeners", [lambda notice: seen.append((book.explain(notice), len(hub.requests)))])
    library.ensure(MODEL)
    library.ensure(MODEL)
    assert seen == [("Scarico il modello whisper-base: 1 MB. Serve solo la prima volta.", 0)]


@pytest.mark.parametrize(("fault", "requests"), [("drop", 2), ("drop_without_ranges", 2), ("flaky", 5)])
def test_dropped_connections_are_picked_up(hub, fault, requests):
    hub.fault = fault
    assert weights() == WEIGHTS
    assert hub.requests.count("model.safetensors") == requests


@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_the_next_start_goes_on_where_this_one_stopped(hub, told, monkeypatch, fault):
    hub.fault = fault
    with monkeypatch.context() as patch, pytest.raises(Problem, match=r"models\.interrupted"):
        if fault == "stall":
            patch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.5)
        library.ensure(MODEL)
    kept = partial_files()[0].stat().st_size
    assert kept > len(WEIGHTS) / 3
    assert library.installed(MODEL) is None
    hub.fault, hub.starts = None, []
    assert weights() == WEIGHTS
    assert hub.starts == [kept]
    assert told[-1].startswith("Riprendo")
    assert not partial_files()


@pytest.mark.parametrize("left", [bytes(1000), bytes(len(WEIGHTS)), WEIGHTS + b"more"], ids=["part", "whole", "more"])
def test_a_damaged_partial_file_is_fetched_anew(hub, left):
    hub.fault = "cut"
    with pytest.raises(Problem):
        library.ensure(MODEL)
    partial_files()[0].write_bytes(left)
    hub.fault = None
    assert weights() == WEIGHTS


def test_an_interrupted_preparation_downloads_nothing_again(hub):
    def interrupted(published, target):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        library.ensure(MODEL, interrupted)
    hub.close()
    assert weights() == WEIGHTS


def test_it_waits_as_long_as_the_server_asks(hub, told):
    hub.statuses = [429, 429]
    assert weights() == WEIGHTS
    assert len(hub.waits) == 2
    assert min(hub.waits) >= 7
    assert "aspettare" in told[-1]


def test_a_party_does_not_wait_an_hour(hub):
    hub.statuses, hub.retry_after = [429], "3600"
    with pytest.raises(Problem, match=r"models\.busy"):
        library.ensure(MODEL)
    assert not hub.waits


@pytest.mark.parametrize("status", [401, 403, 404, 429, 500, 503])
def test_no_refusal_is_remembered(hub, book, status):
    hub.statuses = [status] * 9
    with pytest.raises(Problem) as caught:
        library.ensure(MODEL)
    assert str(status) in book.explain(caught.value)
    assert not library.declined(MODEL)
    hub.statuses = []
    assert weights() == WEIGHTS


def test_a_hotels_login_page_is_named_and_costs_nothing_that_has_arrived(hub):
    for hub.fault, key in (("cut", "interrupted"), ("login", "login_page")):
        with pytest.raises(Problem, match=key):
            library.ensure(MODEL)
    hub.fault, hub.starts = None, []
    assert not library.declined(MODEL)
    assert weights() == WEIGHTS
    assert hub.starts == [len(WEIGHTS) // 2]


@pytest.mark.parametrize("installed", [True, False])
def test_a_removed_model_stays_away_until_it_is_asked_for_by_name(hub, command, installed):
    if installed:
        library.ensure("vosk-it")
    command("models", "remove", "vosk-it")
    assert (library.declined("vosk-it"), library.undecided("vosk-it")) == (True, False)
    hub.fault = "refuse"
    assert command("models", "fetch", "vosk-it")[0] == 1
    assert not library.declined("vosk-it")


@pytest.fixture
def behind_proxy(hub, monkeypatch):
    def use(url):
        for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.delenv(name, raising=False)
            monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.setenv("ALL_PROXY", url)

    return use


def test_a_socks_proxy_is_used(hub, behind_proxy):
    with SocksProxy(hub.server_address) as proxy:
        behind_proxy(f"socks5://127.0.0.1:{proxy.server_address[1]}")
        assert weights() == WEIGHTS
    assert set(proxy.asked_ports) == {hub.server_port}


@pytest.mark.parametrize("scheme", ["socks", "socks4"])
def test_a_proxy_of_an_unknown_kind_is_named(hub, behind_proxy, scheme):
    behind_proxy(f"{scheme}://127.0.0.1:{hub.server_port}")
    with pytest.raises(Problem, match=r"models\.proxy"):
        library.ensure(MODEL)


@pytest.mark.parametrize("fault", ["short", "flip", "endless"])
def test_the_wrong_file_leaves_nothing(hub, book, fault):
    hub.fault = fault
    with pytest.raises(Problem, match=r"models\.wrong_checksum") as caught:
        library.ensure(MODEL)
    assert MODEL in book.explain(caught.value)
    assert not partial_files()
    assert (library.installed(MODEL), library.declined(MODEL)) == (None, False)


def test_no_network_is_told_without_a_long_wait(hub):
    hub.close()
    with pytest.raises(Problem, match=r"models\.no_network"):
        library.ensure("vosk-it")
    assert sum(hub.waits) <= 1


def test_offline_mode_makes_no_request(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(Problem, match=r"models\.offline"):
        library.ensure("vosk-it")
    assert not hub.requests


def test_the_prepared_copy_needs_room_too(hub, book, tmp_path, monkeypatch):
    add_to_manifest(tmp_path, "prepared_size = 5_000_000")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=5_100_000))
    with pytest.raises(Problem, match=r"models\.no_room") as caught:
        library.ensure(MODEL, writing(b"x"))
    assert "5 MB" in book.explain(caught.value)
    assert not hub.requests


def test_a_copy_of_an_older_recipe_works_offline_and_is_made_anew_online(hub, told, tmp_path, monkeypatch):
    made = library.ensure(MODEL, writing(b"old")) / "made"
    stick = shutil.copytree(made.parent, tmp_path / "stick")
    add_to_manifest(tmp_path, "recipe = 2")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    library.ensure(MODEL, writing(b"new"))
    assert (made.read_bytes(), library.outdated(MODEL)) == (b"old", True)
    assert "aggiornare" in told[-1]
    monkeypatch.delenv("HF_HUB_OFFLINE")
    library.ensure(MODEL, writing(b"new"))
    assert (made.read_bytes(), library.outdated(MODEL)) == (b"new", False)
    library.import_from(stick)
    assert library.outdated(MODEL)


def test_a_receipt_with_no_recipe_is_of_the_first(hub):
    path = library.ensure(MODEL) / "gm-model.json"
    path.write_bytes(path.read_bytes().replace(b'"recipe"', b'"other"'))
    assert (library.verify(MODEL), library.outdated(MODEL)) == (True, False)
