"""The page in Chromium, shown views that are made by hand."""

from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gm.messages.expectation import Phase
from gm.messages.intents import Call
from gm.messages.utterance import Receipt
from gm.rules.events import Matched, Started, TieBroken
from gm.rules.outcome import Outcome
from gm.ui.web.pairing import new_pairing, save_pairing
from tests.support import board_scenes as scenes
from tests.support.board_scenes import ACTIONS, EIGHT, LONG, PHONE, TABLET, TRIO, TV, every_phase, playing
from tests.support.board_server import BOOK, HOME, pretend_network, serving

pytestmark = pytest.mark.slow

PERFECT = Matched(("Anna", "Marco"), Outcome.PERFECT)
LONG_SPEECH = "Una risposta lunga, di quelle che spiegano una regola dall'inizio alla fine. " * 5
# Text that its box cuts off, or that lies off the screen, outside its panel or on top of the TV's bottom lines.
SPILLS = """() => {
  const floor = document.querySelector(".tv .talk")?.getBoundingClientRect().top ?? Infinity;
  const boxes = [...document.querySelectorAll(".fit")];
  const cut = boxes.filter((box) => box.firstChild.offsetHeight > box.clientHeight + 1);
  const astray = [...document.querySelectorAll(".fit, button, .token, td, figcaption")].filter((one) => {
    const box = one.getBoundingClientRect();
    const bottom = one.closest(".panel")?.getBoundingClientRect().bottom ?? (one.closest(".talk") ? Infinity : floor);
    return box.left < 0 || box.right > innerWidth || box.bottom > bottom;
  });
  return [...cut, ...astray].map((one) => `${one.className}: ${one.textContent}`);
}"""
PLACES = """() => [...document.querySelectorAll("button")].map((one) => {
  const { left, top, width, height } = one.getBoundingClientRect();
  return [left, top, width, height];
})"""


def show(site, page, scene, label, **state):
    site.show(scene, notice=label, **state)
    expect(page.locator(".notices p").first).to_have_text(label)


def axe(page):
    return [(found["id"], found["nodes"][0]["html"]) for found in Axe().run(page).response["violations"]]


@pytest.mark.parametrize(("size", "mode"), [(TV, ""), (TABLET, "#tv"), (PHONE, "")], ids=["tv", "tablet", "phone"])
def test_every_phase_fits_and_passes_axe(open_page, size, mode, monkeypatch):
    pretend_network(monkeypatch, HOME)
    tables = {
        "long names": every_phase(LONG) | scenes.lessons(LONG),
        "two": every_phase(LONG[:2]) | scenes.lessons(LONG[:2]),
        "five": every_phase(EIGHT[:5]) | {"crowded": scenes.crowded_evening(22)},
    }
    checked_by_axe = ("nickname", "ready", "mended", "paused", "extras", "roaring", "duel", "won", "lesson outcomes")
    with serving(lan=True) as site:
        site.show(playing())
        page, faults = open_page(site.loopback_url + mode, size), {}
        for table, phases in tables.items():
            for phase, scene in phases.items():
                label = f"{phase}, {table}"
                show(site, page, scene, label, said=LONG_SPEECH, heard=label, microphone=True)
                faults[label] = page.evaluate(SPILLS)
                if size != TABLET and ((table == "long names" and phase in checked_by_axe) or phase == "guessed"):
                    faults[label] += axe(page)
    assert {label: found for label, found in faults.items() if found} == {}


def test_the_phones_other_tabs_and_dialogs_fit_and_pass_axe(site, open_page):
    site.show(scenes.with_extras(every_phase(LONG)["mended"]))
    page, faults = open_page(site.url, PHONE), {}
    for label in ("Altro", "Varianti", "Chiamate", "Manca una chiamata", "Correggi", "Tavolo", "Punti", "Modifica"):
        page.keyboard.press("Escape")
        page.get_by_role("button", name=label).last.tap()
        faults[label] = page.evaluate(SPILLS) + axe(page)
    assert {label: found for label, found in faults.items() if found} == {}


@pytest.mark.parametrize("names", [TRIO, LONG])
def test_no_button_moves_between_play_a_pause_and_the_stop(site, open_page, names):
    phases = every_phase(names)
    site.show(phases["playing"])
    page = open_page(site.url, PHONE)
    places = page.evaluate(PLACES)
    for phase in ("paused", "stopping", "mended", "extras"):
        show(site, page, phases[phase], phase, said=LONG_SPEECH)
        assert page.evaluate(PLACES) == places
    show(site, page, phases["paused"], "paused again")
    expect(page.get_by_role("button", name="Riprendi")).to_be_in_viewport(ratio=1)


def test_the_tv_keeps_the_reason_the_hints_and_the_codes_caption_under_a_question(open_page, monkeypatch):
    pretend_network(monkeypatch, HOME)
    question = scenes.nickname_question()
    with serving(lan=True) as site:
        site.show(playing(question=question))
        page = open_page(site.loopback_url, TV)
        expect(page.locator(".bubble")).to_have_text(" ".join(map(BOOK.render, (*question.reason, question.line))))
        expect(page.locator(".hints b").first).to_be_in_viewport(ratio=0.99)
        expect(page.get_by_text("Inquadra e segna dal telefono")).to_be_in_viewport(ratio=0.99)


def test_every_joint_winner_is_crowned(site, open_page):
    pairs = [Matched(pair, Outcome.NEAR) for pair in zip(EIGHT[::2], EIGHT[1::2], strict=True)]
    events = [Started(EIGHT, ACTIONS), *pairs * 4, *pairs[:2], TieBroken(EIGHT[:4])]
    site.show(scenes.snapshot(Phase.WON, events))
    page = open_page(site.url, TV)
    expect(page.locator(".podium li:has(.crown) .name")).to_have_text(list(EIGHT[:4]))
    assert page.evaluate(SPILLS) == []


def test_a_portrait_tablet_gives_the_scores_a_quarter_of_the_screen(site, open_page):
    site.show(every_phase(EIGHT)["playing"])
    box = open_page(site.url + "#tv", TABLET).locator(".scores").bounding_box()
    assert box["width"] * box["height"] > 0.25 * TABLET[0] * TABLET[1]


def test_names_stay_text(site, open_page):
    names = ("<b>Ugo</b>", "<img src=x>", 'D\'Oro "&amp;"')
    site.show(playing(Matched(names[:2], Outcome.NEAR), names=names))
    page = open_page(site.url, PHONE)
    expect(page.locator(".picks .name")).to_have_text(list(names))
    expect(page.locator(".entry")).to_contain_text("<b>Ugo</b> e <img src=x>")
    assert page.locator("img").count() == 0


def test_an_order_whose_answer_was_lost_is_retried_and_counts_once(site, open_page):
    site.show(playing())
    page = open_page(site.url, PHONE)
    page.route("**/orders", lambda route: (route.fetch(), route.abort()), times=1)
    for name in ("Giulia", "Anna", "Quasi perfetto"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator(".picks [aria-pressed=true]")).to_have_count(0)
    assert site.submitted == [(Call(("Giulia", "Anna"), Outcome.NEAR), None)]


def test_each_receipt_has_its_own_words(site, open_page):
    site.show(playing())
    page, texts = open_page(site.url, PHONE, frozen=True), set()
    for site.receipt in Receipt:
        page.clock.run_for(500)
        page.get_by_role("button", name="Pausa").tap()
        texts.add(page.locator(f"[data-receipt={site.receipt}]").inner_text())
    assert len(texts - {""}) == len(Receipt)


def test_news_from_the_table_keeps_a_half_typed_name(site, open_page):
    site.show(every_phase(TRIO[:2])["seating"])
    page = open_page(site.url, PHONE)
    page.get_by_role("textbox").fill("Ele")
    site.show(every_phase(TRIO)["seating"], microphone=False)
    expect(page.locator(".seats li")).to_have_count(3)
    expect(page.get_by_role("textbox")).to_have_value("Ele")
    expect(page.get_by_role("textbox")).to_be_focused()


def test_a_link_that_dies_silently_is_replaced(site, open_page):
    site.show(playing())
    page = open_page(site.url, PHONE, frozen=True)
    with page.expect_request("**/events"):
        page.clock.fast_forward(60_000)
    site.show(playing(PERFECT))
    expect(page.locator(".entry")).to_contain_text("Anna e Marco")


def test_a_page_whose_token_was_renewed_says_so(open_page, monkeypatch, tmp_path):
    pretend_network(monkeypatch, HOME)
    with serving(lan=True, token_file=tmp_path / "token") as site:
        site.show(playing())
        page = open_page(site.loopback_url, PHONE)
        save_pairing(tmp_path / "token", new_pairing(site.port))
        expect(page.get_by_role("heading").first).to_have_text("Questo indirizzo non vale più.")
        assert page.get_by_role("button").count() == 0
        page.reload()
        expect(page.get_by_role("heading").first).to_have_text("Questo indirizzo non vale più.")


def test_the_code_appears_on_the_tv_when_wi_fi_comes_up(open_page, monkeypatch):
    pretend_network(monkeypatch)
    with serving(lan=True) as site:
        site.show(playing())
        page = open_page(f"http://127.0.0.1:{site.port}/", TV)
        expect(page.locator(".code")).to_have_text(BOOK.text("web.no_network"))
        pretend_network(monkeypatch, HOME)
        page.wait_for_function("() => document.querySelector('.code img')?.naturalWidth > 0")


def test_a_goodbye_is_no_fault(site, open_page):
    site.show(replace(playing(), leaving=True))
    expect(open_page(site.url, TV).locator(".notices p")).to_have_class("goodbye")


@pytest.mark.parametrize(
    ("script", "awake"),
    [
        ("navigator.wakeLock.request = async (kind) => (window.locked = kind)", "window.locked === 'screen'"),
        ("delete Navigator.prototype.wakeLock", "document.querySelector('video').played.length > 0"),
    ],
    ids=["wake lock", "live video"],
)
def test_a_phone_asks_to_stay_awake(site, open_page, script, awake):
    site.show(playing())
    open_page(site.url, PHONE, script=script).wait_for_function(f"() => {awake}")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_the_countdown_and_the_finale_respect_reduced_motion(site, open_page, motion, moves):
    site.show(every_phase(TRIO)["won"], countdown=0)
    page = open_page(site.url, TV, reduced_motion=motion)
    expect(page.locator(".countdown")).to_have_text("Via!")
    animated = "[...document.querySelectorAll('*')].some((one) => getComputedStyle(one).animationName !== 'none')"
    assert page.evaluate(animated) == moves


def test_a_big_screen_can_switch_to_the_controls(site, open_page):
    site.show(playing())
    page = open_page(site.url, TV)
    expect(page.get_by_role("button")).to_have_text(["Collega i telefoni"])
    page.get_by_role("link", name="Comandi").click()
    expect(page.get_by_role("button", name="Pausa")).to_be_visible()
