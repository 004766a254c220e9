"""Home Assistant's side of a game: the real client, with a new connection for every utterance."""

import asyncio
import socket
from urllib.parse import urlsplit

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncClient
from wyoming.info import Describe, Info

from tests.support.program import gm, running_gm


@pytest.fixture
def uri(tmp_path):
    with running_gm(tmp_path, "wyoming", "--port", "0") as server:
        yield server.awaits("wyoming")["uri"]


def exchange(uri, message):
    async def once():
        async with AsyncClient.from_uri(uri) as client:
            await client.write_event(message.event())
            return await client.read_event()

    return asyncio.run(once())


def say(uri, text):
    reply = exchange(uri, Transcript(text))
    assert reply.type == "handled"
    return reply.data["text"]


def test_it_offers_an_italian_handle_service_on_loopback(uri):
    assert uri.startswith("tcp://127.0.0.1:")
    assert Info.from_event(exchange(uri, Describe())).handle[0].models[0].languages == ["it"]


def test_a_whole_game_with_the_tutorial(uri):
    assert "Chi gioca?" in say(uri, "giochiamo")
    for text in ("Anna, Marco, Giulia e Ugo", "sì", "sì"):
        say(uri, text)
    ladder = say(uri, "avanti")
    assert ("livello dieci" in ladder, ladder.endswith("dite «avanti».")) == (True, True), ladder
    assert "Non ci sono turni" in say(uri, "avanti")
    say(uri, "salta le regole")
    assert say(uri, "pronti").endswith("via!")
    refusal = exchange(uri, Transcript("accendi la luce"))
    assert (refusal.type, "Potete" in refusal.data["text"]) == ("not-handled", True)
    assert say(uri, "Anna e Marco abbinamento perfetto").startswith("Anna e Marco, due Bene! Ora scartate")
    assert exchange(uri, Transcript("abbinamento perfetto")).data["continue_conversation"]
    for text in ("Anna e Giulia", "Anna e Ugo perfetto", "Marco e Ugo perfetto"):
        say(uri, text)
    assert "In testa alla pari" in say(uri, "Marco e Giulia perfetto")
    assert "sale Anna" in say(uri, "vince Anna")


@pytest.mark.parametrize(
    "junk",
    [b"GET / HTTP/1.1\r\n\r\n", b"[1]\n", b'{"type": "transcript", "payload_length": 99999999999}\n', b"x" * 20_000],
    ids=range(4),
)
def test_junk_ends_only_its_own_connection(uri, junk):
    with socket.create_connection(("127.0.0.1", urlsplit(uri).port), timeout=20) as connection:
        connection.sendall(junk)
        assert connection.recv(1) == b""
    assert "Chi gioca?" in say(uri, "ciao")


def test_a_busy_port_is_named(uri, tmp_path):
    done = gm(tmp_path, "wyoming", "--port", urlsplit(uri).port)
    assert (done.returncode, "occupata" in done.stderr) == (1, True)
