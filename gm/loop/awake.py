"""Keeps the computer awake while a table plays, since nobody touches it then."""

import threading
from contextlib import ExitStack

from gm.messages.expectation import Phase
from gm.ui.report import Report

IDLE_SECONDS = 30 * 60.0  # after so long with nothing for the host, the table has left
_NO_SIGN_OF_A_TABLE = ("heard", "notice", "microphone")
_CLOSE_SECONDS = 0.5


class StayAwake:
    """Give it every report. The system is asked on a thread of its own, because its answer may be slow."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._signs = 0
        self._seated = self._closed = False
        self._thread = threading.Thread(target=self._keep, name="stay awake", daemon=True)
        self._thread.start()

    def read(self, report: Report) -> None:
        if report["type"] in _NO_SIGN_OF_A_TABLE:
            return
        with self._changed:
            if report["type"] == "phase":
                self._seated = report["phase"] != Phase.ASLEEP
            self._signs += 1
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(_CLOSE_SECONDS)

    def _keep(self) -> None:
        seen, awake = 0, False
        with ExitStack() as held:
            while not self._closed:
                with self._changed:
                    if self._signs == seen and not self._closed:
                        self._changed.wait(IDLE_SECONDS)
                    wanted, seen = self._seated and self._signs != seen, self._signs
                if wanted and not awake:
                    _hold(held)
                elif not wanted:
                    held.close()
                awake = wanted


def _hold(held: ExitStack) -> None:
    """The screen too, which shows the board. A machine with no desktop has nobody to ask, and does not sleep."""
    from wakepy import keep

    for mode in (keep.running, keep.presenting):
        held.enter_context(mode(on_fail="pass"))
