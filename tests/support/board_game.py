"""The real host behind the real web server, in this process and on a clock that only the test moves."""

import signal
from contextlib import ExitStack, contextmanager
from itertools import count
from threading import RLock

from gm.cli.launch import launched, opening_from
from gm.cli.program import build_parser
from gm.loop.runners import VirtualClock
from gm.ui.web.server import WebBoard
from tests.support.board_server import BOOK

FOUR = ("--players", "Anna,Marco,Giulia,Paolo", "--start")
TWO = ("--players", "Anna,Marco", "--start")
LATER = 6  # seconds after which a call is no echo of the last
TIE = [f"{pair}, abbinamento perfetto" for pair in ("Anna e Marco", "Anna e Giulia", "Marco e Giulia", "Paolo e Anna")]
TIE.append("Paolo e Marco, abbinamento perfetto")


class LiveGame:
    def __init__(self, folder):
        self._folder, self._numbers = folder, count()
        self._lock, self._stack = RLock(), ExitStack()
        self.session = self.view = self._clock = None
        self.board = WebBoard(BOOK, lambda *order: self.session.submit(*order), 0, False, self._post)
        self.board.last_reply = lambda: self.session.reply
        self.url = self.board.start()

    def open(self, *arguments, data=None):
        """A new evening behind the same address."""
        with self._lock:
            self._stack.close()
            args = build_parser(["play"]).parse_args(["play", "--voice", "none", "--plain", "--seed", "1", *arguments])
            self.data = data or self._folder / str(next(self._numbers))
            launch = self._stack.enter_context(launched(args, BOOK, opening_from(args), data=self.data))
            self.session, self._clock = launch.session, VirtualClock(launch.session, launch.inbox)
            self.session.screens.viewers += [self.board.show, lambda view: setattr(self, "view", view)]
            launch.begin()
        return self

    def says(self, *sentences):
        for sentence in sentences:
            self.wait(LATER)
            self._post(lambda sentence=sentence: self.session.typed(sentence))
        return self

    def wait(self, seconds):
        self._post(lambda: self._clock.advance(self.session.now + seconds))
        return self

    def stamp(self):
        """Publishes a view that differs only in what was heard, and gives that. A page that has it is up to date."""
        stamp = f"n. {next(self._numbers)}"
        with self._lock:
            self.session.screens.sense(heard=stamp)
            self.session.tick()
        return stamp

    @property
    def scores(self):
        return [player.score for player in self.view.players]

    def close(self):
        self.board.close()
        self._stack.close()

    def _post(self, job):
        with self._lock:
            job()


@contextmanager
def live_game(folder):
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    game = LiveGame(folder)
    try:
        yield game
    finally:
        game.close()
        for number, handler in handlers.items():
            if signal.getsignal(number) != handler:
                signal.signal(number, handler)
