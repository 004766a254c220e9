"""Two phones that act within a second of each other, in every phase."""

import random

import pytest

from tests.support.board_game import FOUR, TIE, TWO
from tests.support.board_phone import Phone

pytestmark = pytest.mark.slow

NAMES = "siamo Anna, Marco, Giulia e Paolo"
ROUND = ("secondo noi c'è abbinamento", "sei e sette")
# How to reach each moment, the tab that both phones are on, and the phase that this must give.
MOMENTS = {
    "asleep": (("--sleep",), (), None, "asleep"),
    "seating": ((), (NAMES,), "Gioco", "seating"),
    "offering the rules": (FOUR[:2], (), "Gioco", "teaching"),
    "teaching": (FOUR[:2], ("sì",), "Gioco", "teaching"),
    "ready": (FOUR[:2], ("no",), "Gioco", "ready"),
    "playing": (FOUR, TIE[:2], "Gioco", "playing"),
    "the list of calls": (FOUR, (*TIE[:3], "annulla"), "Chiamate", "playing"),
    "the menu": (FOUR, TIE[:2], "Altro", "playing"),
    "a question": (FOUR, (*TIE[:2], "Anna, quasi perfetto"), "Gioco", "playing"),
    "the last call": (FOUR, TIE[:4], "Gioco", "playing"),
    "paused": (FOUR, (*TIE[:2], "pausa"), "Gioco", "paused"),
    "stopping": (FOUR, TIE, "Gioco", "stopping"),
    "tie": (FOUR, (*TIE, ""), "Gioco", "tie"),
    "won": (FOUR, (*TIE, "", "vince Marco"), "Gioco", "won"),
    "two players": (TWO, (*ROUND, *ROUND, ROUND[0]), "Gioco", "playing"),
    "lost": (TWO, (*ROUND, ROUND[0], "due e nove", "sì"), "Gioco", "lost"),
}
# The buttons that act, and that a finger can reach without scrolling.
TARGETS = """() => [...document.querySelectorAll("button[data-action][aria-disabled=false]")].flatMap((one) => {
  const box = one.getBoundingClientRect();
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const { action, group, subject } = one.dataset;
  const reachable = one.contains(document.elementFromPoint(x, y));
  return reachable && ["press", "call"].includes(action) ? [{ x, y, action, group, subject }] : [];
})"""


@pytest.fixture
def phones(game, open_page):
    return [Phone(game.open("--sleep"), open_page), Phone(game, open_page)]


def set_up(game, phones, moment, chance, pair=None):
    arguments, sentences, tab, phase = MOMENTS[moment]
    game.open("--sleep")
    for phone in phones:
        phone.catch_up()
    game.open(*arguments).says(*sentences)
    assert game.view.phase == phase
    for phone in phones:
        phone.catch_up()
        phone.page.keyboard.press("Escape")
        if tab:
            phone.look()
            phone.button(tab).dispatch_event("click")
        if tab == "Gioco" and phase == "playing" and game.view.takes_calls:
            phone.page.clock.run_for(500)
            for name in pair or [player.name for player in chance.sample(game.view.players, 2)]:
                phone.page.locator(f"[data-action=pick][data-subject={name}]").dispatch_event("click")
        phone.page.clock.run_for(1300)
        phone.sent.clear()


def standing(game):
    """Every entry of the evening that stands, and everybody who is seated."""
    snapshot = game.session.host.snapshot
    return {str(entry.number) for one in snapshot.evening.games for entry in one.entries} | set(snapshot.table)


def race(game, phones, aims, delay_ms):
    """Both fingers are on their way when the first one lands."""
    before = standing(game)
    for phone, aim, delay in zip(phones, aims, (0, delay_ms), strict=True):
        phone.catch_up()
        game.wait(delay / 1000)
        phone.page.clock.run_for(delay)
        phone.page.touchscreen.tap(aim["x"], aim["y"])
        phone.catch_up()
    assert len(phones[0].sent) == 1
    for phone, aim in zip(phones, aims, strict=True):
        orders = [
            (order["type"], order.get("group"), order.get("subject", order.get("outcome"))) for order in phone.sent
        ]
        assert orders in ([], [(aim["action"], aim["group"], aim["subject"])])
        assert phone.page.locator(".dialog").count() == 0
    meant_to_remove = {aim["subject"] for aim in aims if aim["group"] == "remove"}
    if any(aim["group"] == "answer" and game.view.phase == "seating" for aim in aims):
        meant_to_remove |= before  # "no, those are not our names"
    assert before - standing(game) <= meant_to_remove


@pytest.mark.timeout(1800)
def test_no_tap_goes_astray_and_no_right_entry_is_lost(game, phones):
    for seed, moment in enumerate(MOMENTS):
        chance = random.Random(seed)
        for same_aim in (True, False):
            set_up(game, phones, moment, chance)
            first, second = (phone.page.evaluate(TARGETS) for phone in phones)
            aim = chance.choice(first)
            aims = (aim, aim if same_aim else chance.choice(second))
            try:
                race(game, phones, aims, chance.randint(0, 1000))
            except AssertionError as error:
                error.add_note(f"{moment}: {aims}")
                raise


def test_both_phones_tap_the_same_button(game, phones):
    for moment, group, subject, lost in (
        ("playing", "command", "pause", 0),
        ("playing", "remove", None, 1),
        ("tie", "verdict", "Marco", 0),
        ("the last call", None, "perfect", 0),
    ):
        set_up(game, phones, moment, random.Random(0), pair=("Marco", "Paolo"))
        before, targets = standing(game), phones[0].page.evaluate(TARGETS)
        aim = next(one for one in targets if one["group"] == group and subject in (None, one["subject"]))
        race(game, phones, (aim, aim), 600)
        assert len(before - standing(game)) == lost
        assert (phones[1].sent, game.view.question) == ([], "")
