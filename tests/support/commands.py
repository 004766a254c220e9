"""Fixtures for tests that run a subcommand in their own process. Each folder's conftest imports them."""

from argparse import ArgumentParser
from importlib import import_module
from types import SimpleNamespace

import pytest

from gm import bundled
from gm.language.phrasebook import Phrasebook
from tests.support.hub import Hub, manifest


@pytest.fixture(autouse=True)
def own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("GM_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def book():
    return Phrasebook.load()


@pytest.fixture
def command(book, capsys):
    """Runs a subcommand, and gives its exit code, output and errors."""

    def run(name, *arguments):
        module, parser = import_module(f"gm.cli.{name}"), ArgumentParser()
        module.configure(parser)
        return module.run(parser.parse_args(map(str, arguments)), book), *capsys.readouterr()

    return run


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """An empty cache, and a hub with tiny models."""
    server = Hub()
    (tmp_path / "manifest.toml").write_text(manifest(), encoding="utf-8")
    monkeypatch.setattr(bundled, "MODELS", tmp_path)
    monkeypatch.setenv("GM_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    # The hub's client sleeps between its attempts. Here it only says for how long.
    server.waits = []
    for module in ("file_download", "utils._http"):
        client = import_module(f"huggingface_hub.{module}")
        monkeypatch.setattr(client, "time", SimpleNamespace(sleep=server.waits.append))
    yield server
    server.close()
