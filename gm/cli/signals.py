"""Ends a game in good order when it is interrupted, and has it tell of a thread that dies."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gm.cli.output import output_may_fail
from gm.loop.inbox import Inbox
from gm.problem import Problem

EXIT_SECONDS = 1.7  # after Ctrl-C, whatever a device is stuck in
_LONGEST_REASON = 120


@contextmanager
def supervised(inbox: Inbox, has_begun: Callable[[], bool], notice: Callable[[Problem], None]) -> Iterator[None]:
    """A running game stops between two steps. Before that there may be a download to break off."""

    def interrupt(number: int, _: object) -> None:
        if inbox.stopped:
            return
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, (0,))
        last_resort.daemon = True
        last_resort.start()
        inbox.returning = number == signal.SIGTERM
        inbox.stop()
        if not has_begun():
            raise KeyboardInterrupt

    def thread_died(death: threading.ExceptHookArgs) -> None:
        if death.exc_type is not SystemExit:
            reason = f"{death.thread and death.thread.name}: {death.exc_value!r}"
            inbox.via(notice)(Problem("cli.thread_died", reason=reason[:_LONGEST_REASON]))

    for number in _ending_signals():
        signal.signal(number, interrupt)
    usual_hook, threading.excepthook = threading.excepthook, thread_died
    try:
        with output_may_fail():
            yield
    finally:
        threading.excepthook = usual_hook


def _ending_signals() -> list[int]:
    numbers: list[int] = [signal.SIGINT, signal.SIGTERM]
    for name in ("SIGHUP", "SIGBREAK"):  # the terminal closes; `nohup` asks to ignore that
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            numbers.append(getattr(signal, name))
    return numbers
