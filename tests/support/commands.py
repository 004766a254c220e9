"""Fixtures for tests that run a subcommand in their own process. Each folder's conftest imports them."""

from argparse import ArgumentParser
from importlib import import_module

import pytest
from huggingface_hub import close_session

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
    server.waits = []  # the pauses between attempts, which take no time here
    monkeypatch.setattr("gm.models.download.sleep", server.waits.append)
    close_session()  # it reads the proxy variables when it is made
    yield server
    server.close()
    close_session()
