"""The web scoreboard on loopback, with a list in place of the host."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit
from uuid import uuid4

from gm.language.phrasebook import Phrasebook
from gm.messages.utterance import Receipt
from gm.ui.view import LoopState, build_view
from gm.ui.web import address, server
from gm.ui.web.server import WebBoard

BOOK = Phrasebook.load()
HOME = "127.0.0.2"
"""Stands for this computer's address on the home network. No other machine can reach it."""


class Site:
    def __init__(self, port=0, lan=False, token_file=None, **options):
        self.submitted, self.warnings, self.new_urls, self.receipt = [], [], [], Receipt.DONE
        self.board = WebBoard(BOOK, self._carry_out, port, lan, **options)
        self.board.on_new_address = self.new_urls.append
        if token_file:
            self.board.keep_token_in(token_file, self.warnings.append)
        self.url = self.board.start()
        self.port, self.root = urlsplit(self.url).port, urlsplit(self.url).path

    @property
    def loopback_url(self):
        return f"http://127.0.0.1:{self.port}{self.root}"

    def _carry_out(self, *wanted):
        self.submitted.append(wanted)
        return self.receipt

    def show(self, snapshot, **state):
        """Returns once the server has the view."""
        self.board.show(build_view(snapshot, LoopState(**state), BOOK))
        self.request("GET", "static/icon.svg")

    def connect(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=30))

    def request(self, method, path, body=None, headers=None):
        with self.connect() as connection:
            connection.request(method, path if path.startswith("/") else self.root + path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def post(self, body, headers=None, path="orders"):
        return self.request("POST", path, body, {"content-type": "application/json"} | (headers or {}))[0]

    def order(self, **fields):
        return self.post(json.dumps({"id": uuid4().hex} | fields))

    @contextmanager
    def views(self):
        with self.connect() as connection:
            connection.request("GET", self.root + "events")
            with connection.getresponse() as stream:
                yield (json.loads(line[6:]) for line in stream if line.startswith(b'data: {"phase"'))


def pretend_network(monkeypatch, *addresses):
    """The board believes that these loopback addresses are on a home network."""
    monkeypatch.setattr(address, "lan_addresses", lambda: list(addresses))
    monkeypatch.setattr(server, "WATCH_SECONDS", 0.05)


@contextmanager
def serving(**options):
    site = Site(**options)
    try:
        yield site
    finally:
        site.board.close()
