import json
import random
import re
import socket
from contextlib import ExitStack, suppress
from dataclasses import replace

import pytest

from gm.messages.expectation import Answer
from gm.messages.intents import Call, Command, Names, Seat, Undo
from gm.messages.line import line
from gm.messages.snapshot import OpenQuestion
from gm.rules.events import Matched
from gm.rules.outcome import Outcome
from gm.ui.web import connection
from gm.ui.web.guard import RateLimit
from gm.ui.web.page import STATIC
from tests.support.board_scenes import TRIO, every_phase, playing, who

PERFECT = Matched(("Anna", "Marco"), Outcome.PERFECT)
CALL = {"type": "call", "id": "12345678", "players": ["Anna", "Marco"], "outcome": "near"}


def raw_socket(site):
    return socket.create_connection(("127.0.0.1", site.port), timeout=30)


def is_dropped(client):
    with suppress(ConnectionError):
        return client.recv(1) == b""
    return True


def test_a_page_gets_the_current_view_and_then_each_change(site):
    site.show(playing())
    with site.views() as views:
        assert next(views)["players"][0]["score"] == 0
        site.show(playing(), microphone=None, level=0.5)
        site.show(playing(PERFECT))
        assert next(views)["players"][0]["score"] == 2


def test_a_retried_order_counts_once(site):
    site.show(playing())
    assert [site.post(json.dumps(CALL)) for _ in range(3)] == [202] * 3
    assert site.submitted == [(Call(("Anna", "Marco"), Outcome.NEAR), None)]


def test_a_stale_page_cannot_undo_a_newer_entry(site):
    site.show(playing(PERFECT, PERFECT))
    assert site.order(type="press", group="undo", subject="2") == 409
    assert site.order(type="press", group="undo", subject="3") == 202
    assert site.submitted == [(Undo(entry=3), None)]


def test_a_stale_page_cannot_answer_a_newer_question(site):
    site.show(playing(question=who(TRIO, number=5)))
    assert site.order(type="press", group="answer", subject="4.1") == 409
    assert site.order(type="press", group="answer", subject="5.1") == 202
    assert site.submitted == [(Names(("Marco",)), 5)]


def test_calls_and_names_are_taken_only_in_their_phase(site):
    assert site.order(**CALL) == 409
    site.show(every_phase(TRIO)["ready"])
    assert site.order(**CALL) == 409
    site.show(every_phase(TRIO)["asleep"])
    assert site.order(type="seat", name="Ugo") == 409
    site.show(every_phase(TRIO)["seating"])
    names = ["", "  ", "!?", "U" * 41, "Ugo\x1b[2J", "Ugo\nPia", " <b>Ugo</b>  Bo "]
    assert [site.order(type="seat", name=name) for name in names] == [400] * 6 + [202]
    assert site.submitted == [(Seat(("<b>Ugo</b> Bo",)), None)]


def test_bad_orders_get_a_4xx_and_change_nothing(site):
    site.show(playing())
    changes = [{"players": pair} for pair in (["Anna"], ["Anna", "Anna"], list(TRIO), "Anna", [1, 2], None)]
    changes += [{"outcome": "great"}, {"type": "quit"}, {"id": 1}, {"id": ""}, {"extra": 1}]
    bodies = [json.dumps(CALL | change) for change in changes]
    bodies += ["", "[]", "null", "{", "[" * 2000, b"\xff\xfe", json.dumps(CALL).encode().replace(b"Anna", b"\xff")]
    bodies.append(json.dumps(CALL).replace("Anna", "\\ud800"))
    assert [site.post(body) for body in bodies] == [400] * len(bodies)
    assert site.order(**CALL | {"players": ["Anna", "Ugo"]}) == 409
    assert site.post(json.dumps(CALL) + " " * 3000) == 413
    assert site.post(json.dumps(CALL), {"content-type": "text/plain"}) == 415
    assert site.request("PUT", "orders", json.dumps(CALL))[0] == 405
    assert site.submitted == []


def test_damaged_orders_never_cause_a_server_error(site):
    site.show(playing())
    chance = random.Random(5)
    for _ in range(50):
        body = bytearray(json.dumps(CALL).encode())
        body[chance.randrange(len(body))] = chance.randrange(256)
        assert site.post(bytes(body)) in (202, 400, 409)


def test_what_is_not_http_gets_a_400_and_prints_nothing(site, capfd):
    with raw_socket(site) as client:
        client.sendall(b"buonasera\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 400"
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "headers", [{"host": "other.example"}, {"origin": "http://other.example"}, {"origin": "null"}, {"host": ""}]
)
def test_other_sites_can_neither_read_nor_write(site, headers):
    site.show(playing())
    assert site.post(json.dumps(CALL), headers) == 403
    assert [site.request("GET", path, headers=headers)[0] for path in ("", "events")] == [403, 403]
    assert site.submitted == []


def test_only_the_bundled_files_are_served_under_a_strict_policy(site):
    for path, status in {"": 200, "static/main.js": 200, "static/qr.svg": 404, "static/../app.py": 404}.items():
        got, headers, _ = site.request("GET", path)
        assert got == status
        assert headers["content-security-policy"].startswith("default-src 'none'")
        assert "unsafe" not in headers["content-security-policy"]


def test_every_word_that_the_scripts_use_exists(site):
    used = {word for path in STATIC.glob("*.js") for word in re.findall(r"words\.(\w+)", path.read_text("utf-8"))}
    settings = site.request("GET", "static/settings.js")[2].decode()
    assert used
    assert [word for word in used if f'"{word}":' not in settings] == []


def test_a_flood_of_orders_is_slowed_down(site):
    assert any(site.post("{}") == 429 for _ in range(2000))
    assert site.request("GET", "")[0] == 200


def test_each_client_has_its_own_allowance_which_refills():
    limit = RateLimit(burst=2, per_second=1)
    assert [limit.allows("a", 0) for _ in range(3)] == [True, True, False]
    assert limit.allows("b", 0)
    assert [limit.allows("a", 1) for _ in range(2)] == [True, False]


def test_connections_are_bounded(site, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 600)
    with ExitStack() as stack:
        clients = [stack.enter_context(raw_socket(site)) for _ in range(connection.MAX_PER_CLIENT + 1)]
        assert is_dropped(clients[-1])


def test_a_silent_client_is_dropped_and_a_listening_page_is_not(site, monkeypatch):
    site.show(playing())
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 1.5)
    with site.views() as views, raw_socket(site) as silent:
        next(views)
        silent.sendall(b"GET / HT")
        assert is_dropped(silent)
        site.show(playing(PERFECT))
        assert next(views)["entries"]


def test_a_page_that_stops_reading_holds_up_nobody(site):
    with raw_socket(site) as stuck:
        stuck.sendall(f"GET /events HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\n\r\n".encode())
        for round_ in range(30):  # far more than the sockets' buffers hold
            site.show(playing(), said=str(round_) * 500_000)
        site.show(playing(PERFECT))
        with site.views() as views:
            assert next(views)["entries"]


def test_closing_delivers_the_last_view_and_ends_the_stream(site):
    site.show(playing())
    with site.views() as views:
        next(views)
        site.show(playing(PERFECT))
        site.board.close()
        assert [len(view["entries"]) for view in views] == [1]
    site.board.close()


def test_a_nickname_answers_only_its_own_question(site):
    asked = OpenQuestion(3, line("web.nickname"), Answer.NEW_NAME, (Command.YES, Command.NO))
    site.show(replace(every_phase(TRIO)["seating"], question=asked))
    assert [site.order(type="seat", name="Ugo", question=number) for number in (2, 3, None)] == [409, 202, 202]
    assert site.submitted == [(Seat(("Ugo",), explicit=False), 3), (Seat(("Ugo",)), None)]


def test_an_answer_from_before_a_restart_does_not_answer_the_new_first_question(site):
    site.show(playing(question=who(TRIO)))
    assert site.order(type="press", group="answer", subject="1.1", run="earlier") == 409
    assert site.submitted == []
