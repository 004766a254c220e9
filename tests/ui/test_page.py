"""The page in Chromium, shown views that are made by hand."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gm.messages.intents import Call, Undo
from gm.rules.events import Matched
from gm.rules.outcome import Outcome
from gm.ui.web import address
from tests.support.board_scenes import EIGHT, LONG, PHONE, TRIO, TV, every_phase, playing
from tests.support.board_server import serving

pytestmark = pytest.mark.slow

PERFECT = Matched(("Anna", "Marco"), Outcome.PERFECT)
# Text that its box cuts off, or that lies off the screen or on top of the TV's bottom lines.
SPILLS = """() => {
  const floor = document.querySelector(".tv .talk")?.getBoundingClientRect().top ?? Infinity;
  const boxes = [...document.querySelectorAll(".fit")];
  const cut = boxes.filter((box) => box.firstChild.offsetHeight > box.clientHeight + 1);
  const astray = [...document.querySelectorAll(".fit, button, .token, td")].filter((one) => {
    const box = one.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth || (!one.closest(".talk") && box.bottom > floor);
  });
  return [...cut, ...astray].map((one) => `${one.className}: ${one.textContent}`);
}"""


def show(site, page, scene, label, **state):
    site.show(scene, said=label, heard=label, **state)
    expect(page.locator("main")).to_contain_text(label)


@pytest.mark.parametrize("size", [TV, PHONE])
def test_every_phase_fits_and_passes_axe(open_page, size, monkeypatch):
    monkeypatch.setattr(address, "lan_addresses", lambda: ["192.168.1.20"])
    with serving(lan=True) as site:
        site.show(playing())
        page, faults = open_page(f"http://127.0.0.1:{site.port}{site.root}", size), {}
        for names in (LONG, LONG[:2], EIGHT[:5]):
            for phase, scene in every_phase(names).items():
                label = f"{phase} {len(names)}"
                show(site, page, scene, label, microphone=phase != "paused")
                faults[label] = page.evaluate(SPILLS)
                if len(names) == 8 or phase in ("seating", "guessed", "lost"):
                    violations = Axe().run(page).response["violations"]
                    faults[label] += [(v["id"], v["nodes"][0]["html"]) for v in violations]
    assert {label: found for label, found in faults.items() if found} == {}


def test_names_stay_text(site, open_page):
    names = ("<b>Ugo</b>", "<img src=x>", 'D\'Oro "&amp;"')
    site.show(playing(Matched(names[:2], Outcome.NEAR), names=names))
    page = open_page(site.url, PHONE)
    expect(page.locator(".picks .name")).to_have_text(list(names))
    expect(page.locator(".entry")).to_contain_text("<b>Ugo</b> e <img src=x>")
    assert page.locator("img").count() == 0


def test_a_double_tap_counts_once_even_if_the_entry_under_it_changes(site, open_page):
    site.show(playing(PERFECT, PERFECT))
    page = open_page(site.url, PHONE)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    undo = page.get_by_role("button", name="Annulla")
    undo.dispatch_event("click")
    expect(page.locator(".receipt")).to_have_text("Inviato")
    site.show(playing(PERFECT))
    expect(undo).to_have_attribute("data-subject", "2")
    undo.dispatch_event("click")
    page.clock.run_for(1000)
    expect(undo).to_be_enabled()
    assert site.submitted == [(Undo(entry=3), None)]


def test_an_order_whose_answer_was_lost_is_retried_and_counts_once(site, open_page):
    site.show(playing())
    page = open_page(site.url, PHONE)
    page.route("**/orders", lambda route: (route.fetch(), route.abort()), times=1)
    for name in ("Giulia", "Anna", "Quasi perfetto"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)
    assert site.submitted == [(Call(("Giulia", "Anna"), Outcome.NEAR), None)]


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
    page = open_page(site.url, PHONE)
    page.clock.install()
    page.reload()
    page.wait_for_selector("main")
    with page.expect_request("**/events"):
        page.clock.fast_forward(60_000)
    site.show(playing(PERFECT))
    expect(page.locator(".entry")).to_contain_text("Anna e Marco")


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
    assert page.get_by_role("button").count() == 0
    page.get_by_role("link", name="Comandi").click()
    expect(page.get_by_role("button", name="Pausa")).to_be_visible()
