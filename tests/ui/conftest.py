import pytest
from playwright.sync_api import expect

from tests.support.board_game import live_game
from tests.support.board_server import serving
from tests.support.commands import hub  # noqa: F401
from tools.measure.browser import chromium


@pytest.fixture
def site():
    with serving() as site:
        yield site


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("GM_DATA_DIR", str(tmp_path))
    with live_game(tmp_path) as game:
        yield game


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    """Opens a page, and fails the test if a script throws or the content security policy refuses anything."""
    contexts, faults = [], []

    def open_page(url, size, script="", frozen=False, **options):
        width, height = size
        options = {"has_touch": width < height, "reduced_motion": "reduce"} | options
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        if script:
            page.add_init_script(script)
        if frozen:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        page.goto(url)
        page.wait_for_selector("main")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
