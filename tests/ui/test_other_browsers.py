"""A whole game in Firefox and in WebKit, against the real program."""

import time

import pytest

from gm.messages.utterance import ECHO_SECONDS
from tests.support.board_webdriver import firefox, webkit
from tools.measure.web_game import web_session

pytestmark = pytest.mark.slow

SCORES = ".player .score"
CUT_OFF = """return [...document.querySelectorAll(".fit")]
  .filter((box) => !box.clientHeight || box.firstChild.offsetHeight > box.clientHeight + 1)
  .map((box) => box.outerHTML)"""


@pytest.mark.parametrize("browser_of", [firefox, webkit])
def test_a_whole_game(tmp_path, browser_of):
    with browser_of(tmp_path) as window, web_session(tmp_path / "data", "--input", "-") as game:

        def call(first, second, outcome, *scores):
            window.tap(first, second, outcome)
            window.shows(SCORES, *map(str, scores))
            window.shows(".picks [aria-pressed=true]")

        window.open(game.url + "#phone")
        window.write("Anna, Marco e Giulia")
        window.tap("Aggiungi")
        window.shows(".seats .name", "Anna", "Marco", "Giulia")
        window.tap("Ci siamo tutti")
        window.shows(".phase", "Le regole")
        window.tap("No", "Pronti!")
        call("Anna", "Marco", "Quasi perfetto", 1, 1, 0)
        call("Anna", "Giulia", "Perfetto", 3, 1, 2)
        window.tap("Annulla")
        window.shows(SCORES, "1", "1", "0")
        window.tap("Rimetti", "Chiamate", "Correggi Anna e Marco", "Perfetto", "Conferma")
        window.shows(".entry .note", "Prima: Quasi perfetto")
        window.tap("Gioco")
        call("Marco", "Giulia", "Perfetto", 4, 4, 4)
        assert window.run(CUT_OFF) == []
        time.sleep(ECHO_SECONDS)  # any sooner, it would be the echo of the mended call
        game.type("Anna e Marco, abbinamento perfetto")
        window.tap("Vince Marco")
        window.shows(".step .name", "Marco", "Anna", "Giulia")

        window.run("location.hash = '#tv'")
        window.shows(".tv .finale > .headline", "Vince Marco!")
        assert window.run(CUT_OFF) == []
