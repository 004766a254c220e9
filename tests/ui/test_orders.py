"""What each order becomes, and what comes back."""

import json
import random
from dataclasses import replace

import pytest

from gm.messages import intents
from gm.messages.expectation import Answer
from gm.messages.line import line
from gm.messages.snapshot import OpenQuestion
from gm.messages.utterance import Receipt
from gm.rules.events import Matched, Pile, Revealed, Swapped, TieBroken
from gm.rules.outcome import Outcome
from gm.ui.web import intake
from gm.ui.web.offers import intent_of
from gm.ui.web.orders import CallOrder, PressOrder
from tests.support.board_game import FOUR, TWO
from tests.support.board_scenes import TRIO, every_phase, playing
from tests.support.board_server import serving

PERFECT = Matched(("Anna", "Marco"), Outcome.PERFECT)
GAME = playing(PERFECT, Swapped("blu", "Nuota"))
DUO = playing(Revealed(True, Outcome.NEAR), names=TRIO[:2])
TIE = every_phase(TRIO)["tie"]
LEADERS = TIE.evening.game.leaders
OWN_CARDS = replace(GAME, actions=("", "", ""), own_cards=True)
MEND = {"type": "mend", "entry": 2, "outcome": "near", "players": ["Anna", "Giulia"]}
POINTS = {"type": "points", "player": "Anna", "was": 2, "value": -1}
PILE = {"type": "pile", "pile": "male", "was": 8, "value": 0}
NAME = {"type": "name", "player": "Anna", "change": "rename", "name": " Anna  Lisa "}
SWAP = {"type": "press", "group": "card", "subject": "blu"}
ACTION = {"type": "action", "colour": "blu", "text": "Salta"}
DUEL = {"type": "duel", "first": "Salta", "second": "Nuota"}
PAUSE = {"type": "press", "id": "12345678", "group": "command", "subject": "pause"}


def asking(answer):
    return replace(GAME, question=OpenQuestion(4, line("web.count_pile"), answer, ()))


@pytest.mark.parametrize(
    ("scene", "order", "intent"),
    [
        (GAME, MEND, intents.Correct(Outcome.NEAR, right=("Anna", "Giulia"), entry=2)),
        (DUO, MEND | {"players": None, "guess": False}, intents.Correct(Outcome.NEAR, entry=2, guess=False)),
        (GAME, POINTS, intents.Points(("Anna",), intents.Change.TAKE, 3)),
        (GAME, POINTS | {"value": 3}, intents.Points(("Anna",), intents.Change.GIVE, 1)),
        (GAME, PILE, intents.PileCount(Pile.MALE, 0)),
        (DUO, PILE | {"pile": "lid", "was": 1, "value": 4}, intents.PileCount(Pile.BENE, 4, in_lid=True)),
        (GAME, NAME, intents.Rename("Anna", "Anna Lisa")),
        (GAME, NAME | {"change": "share"}, intents.ShareSeat("Anna", "Anna Lisa")),
        (GAME, NAME | {"change": "pronounce"}, intents.Pronounce("Anna", "Anna Lisa")),
        (GAME, SWAP, intents.Swap("blu")),
        (GAME, SWAP | {"about": "Nuota"}, intents.Swap("blu")),
        (OWN_CARDS, ACTION, intents.OwnAction("blu", "Salta")),
        (TIE, DUEL, intents.DuelActions(("Salta", "Nuota"))),
        (TIE, {"type": "verdict", "players": LEADERS}, intents.Verdict(LEADERS)),
        (asking(Answer.NUMBER), {"type": "answer", "question": 4, "value": 3}, intents.Number(3)),
        (asking(Answer.ACTION), {"type": "answer", "question": 4, "value": "Salta"}, intents.OwnAction(None, "Salta")),
    ],
)
def test_an_offered_order_becomes_its_intent(site, scene, order, intent):
    site.show(scene)
    assert site.order(**order) == 202
    assert site.submitted == [(intent, order.get("question"))]


def test_an_order_that_the_view_does_not_offer_gets_a_409(site):
    site.show(asking(Answer.NUMBER))
    orders = [MEND | change for change in ({"entry": 3}, {"entry": 9}, {"players": ["Anna", "Ugo"]})]
    orders += [POINTS | {"was": 0}, POINTS | {"player": "Ugo"}, PILE | {"was": 7}, PILE | {"pile": "lid"}]
    orders += [NAME | {"player": "Ugo"}, SWAP | {"about": "Fletti i muscoli"}, ACTION, DUEL]
    orders += [{"type": "verdict", "players": ["Anna"]}]
    orders += [{"type": "answer", "question": 3, "value": 1}, {"type": "answer", "question": 4, "value": "tre"}]
    assert [site.order(**order) for order in orders] == [409] * len(orders)
    assert site.submitted == []


def test_a_malformed_order_gets_a_400(site):
    site.show(OWN_CARDS)
    orders = [MEND | {"players": ["Anna", "Anna"]}, POINTS | {"value": 10**30}, POINTS | {"value": 1.5}]
    orders += [PILE | {"value": -1}, NAME | {"change": "delete"}, ACTION | {"text": "a" * 121}, DUEL | {"second": " "}]
    orders += [NAME | {"name": name} for name in ("", "U" * 41, "Ugo\x1b[2J", "\ud83e")]
    orders += [{"type": "verdict", "players": []}, {"type": "seat", "name": "Ugo, " + "U" * 41}]
    assert [site.order(**order) for order in orders] == [400] * len(orders)
    assert site.submitted == []


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Luca, Sara e Gigi", ("Luca", "Sara", "Gigi")),
        ("Luca,Sara E Gigi,", ("Luca", "Sara", "Gigi")),
        ("Anna; Ugo, ed Elena", ("Anna", "Ugo", "Elena")),
        ("Marco E, Maria Grazia", ("Marco E", "Maria Grazia")),
        ("Edoardo De Luca", ("Edoardo De Luca",)),
    ],
)
def test_a_typed_list_seats_each_name(site, typed, names):
    site.show(every_phase(TRIO)["seating"])
    assert site.order(type="seat", name=typed) == 202
    assert site.submitted == [(intents.Seat(names), None)]


@pytest.mark.parametrize("receipt", Receipt)
def test_the_answer_says_what_the_order_did_also_to_a_retry(site, receipt):
    site.show(GAME)
    site.receipt = receipt
    took_effect = receipt in (Receipt.DONE, Receipt.ASKED, Receipt.ALREADY)
    for _ in range(2):
        status, _, body = site.request("POST", "orders", json.dumps(PAUSE), {"content-type": "application/json"})
        assert (status, json.loads(body)["receipt"]) == (202 if took_effect else 409, receipt)
    assert len(site.submitted) == 1


def test_an_order_that_a_busy_game_did_not_take_never_acts_later(monkeypatch):
    monkeypatch.setattr(intake, "PATIENCE_SECONDS", 0.05)
    jobs = []
    with serving(post=jobs.append) as site:
        site.show(GAME)
        assert site.order(**PAUSE) == 503
        jobs.pop()()
        assert site.submitted == []


def any_order(view, chance):
    if view.takes_calls and chance.random() < 0.6:
        pair = tuple(player.name for player in chance.sample(view.players, 2))
        return CallOrder(pair, chance.choice(list(Outcome)), id="12345678")
    groups = sorted({button.group for button in view.buttons})
    group = chance.choice(groups)
    button = chance.choice([one for one in view.buttons if one.group == group and one.subject != "quit"])
    return PressOrder(button.group, button.subject, button.about, id="12345678")


@pytest.mark.parametrize("seed", (*range(4), 48, 49))
def test_orders_from_one_view_that_arrive_together_lose_no_other_entry(game, seed):
    """The second phone has not even been sent the first one's deed, so only the server can protect the game."""
    chance = random.Random(seed)
    for _ in range(60):
        if not (game.view and game.view.buttons):
            game.open(*(TWO if seed % 4 == 3 else FOUR))
        seen, evening = game.view, game.session.host.snapshot.evening
        first = any_order(seen, chance)
        orders = [first, chance.choice([first, any_order(seen, chance)])]
        for order in orders:
            if offered := intent_of(order, game.view, ["e"]):
                game.session.submit(*offered)
        aimed = {int(o.subject) for o in orders if isinstance(o, PressOrder) and o.group in ("undo", "remove")}
        answered = any(isinstance(order, PressOrder) and order.group == "answer" for order in orders)
        lost = numbers(evening) - numbers(game.session.host.snapshot.evening) - aimed
        assert answered or not lost, orders
        game.wait(chance.choice([1, 6]))


def numbers(evening):
    """A verdict is left out: it lapses when the scores that it was given on change."""
    entries = (entry for game in evening.games for entry in game.entries)
    return {entry.number for entry in entries if not isinstance(entry.event, TieBroken)}
