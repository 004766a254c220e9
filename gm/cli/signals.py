"""Ends a game in good order when it is interrupted, and has it tell of a thread that dies."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gm.loop.inbox import Inbox
from gm.problem import Problem

EXIT_SECONDS = 1.7  # after Ctrl-C, whatever a device is stuck in


@contextmanager
def supervised(inbox: Inbox, has_begun: Callable[[], bool], notice: Callable[[Problem], None]) -> Iterator[None]:
    """A running game stops between two steps. Before that there may be a download to break off."""

    def interrupt(*_: object) -> None:
        if inbox.stopped:
            return
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, (0,))
        last_resort.daemon = True
        last_resort.start()
        inbox.stop()
        if not has_begun():
            raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, interrupt)
    yield
