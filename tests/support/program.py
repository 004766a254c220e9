"""Runs the real `gm` in a process of its own."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from threading import Thread

from tests.support.room import wait_until

GM = [sys.executable, "-m", "gm"]
SILENT_GAME = ["play", "--players", "Anna,Marco,Giulia", "--start", "--voice", "none"]


def gm(data, *arguments, typed="", env=None):
    """The finished process. No fault may end in a traceback."""
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {}), "GM_DATA_DIR": str(data)}
    command = [*GM, *map(str, arguments)]
    done = subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", errors="replace", env=environment
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def events(done, *types):
    found = [json.loads(row) for row in done.stdout.splitlines()]
    return [event for event in found if not types or event["type"] in types]


class Running:
    def __init__(self, process):
        self.process, self.events = process, []
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for row in self.process.stdout:
            self.events.append(json.loads(row))

    def of_type(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def awaits(self, kind, count=1, seconds=60):
        return wait_until(lambda: self.of_type(kind)[count - 1 :], seconds)[0]

    def awaits_words(self, words):
        return wait_until(lambda: [event for event in self.of_type("said") if words in event["text"]], 60)[0]

    def ends(self, on=None):
        if on:
            self.process.send_signal(on)
        code = self.process.wait(60)
        self._reader.join(10)
        return code


@contextmanager
def running_gm(data, *arguments, env=None):
    environment = {**(env or os.environ), "GM_DATA_DIR": str(data)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*GM, *map(str, arguments), "--json"], env=environment, **pipes) as process:
        running = Running(process)
        try:
            yield running
        finally:
            running.ends(signal.SIGKILL)
