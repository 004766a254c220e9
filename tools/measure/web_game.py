"""`gm play --web` in a child process, with its JSON events and the time at which each came."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Condition, Thread
from typing import Any

_PATIENCE_SECONDS = 300


class WebGame:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self._events: list[dict[str, Any]] = []
        self._ended = False
        self._news = Condition()
        self.reader = Thread(target=self._read, daemon=True)
        self.reader.start()

    @property
    def url(self) -> str:
        return str(self.wait_for("web")["url"])

    def type(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)

    def events(self, kind: str) -> list[dict[str, Any]]:
        """Those so far. Each has `arrived`, in seconds since the epoch."""
        return [event for event in self._events if event["type"] == kind]

    def wait_for(self, kind: str, count: int = 1) -> dict[str, Any]:
        with self._news:
            self._news.wait_for(lambda: self._ended or len(self.events(kind)) >= count, _PATIENCE_SECONDS)
        if len(self.events(kind)) < count:
            raise RuntimeError(f"gm play gave no {kind} event number {count}; it ended with {self._events[-5:]}")
        return self.events(kind)[count - 1]

    def _read(self) -> None:
        try:
            for line in self._process.stdout or ():
                with self._news:
                    self._events.append(json.loads(line) | {"arrived": time.time()})
                    self._news.notify_all()
        finally:
            with self._news:
                self._ended = True
                self._news.notify_all()


@contextmanager
def web_session(data_dir: Path, *arguments: str, port: int = 0) -> Iterator[WebGame]:
    """Leaving the block kills the game, as a power cut would."""
    command = [sys.executable, "-m", "gm", "play", "--voice", "none", "--json", "--web", "--web-port", str(port)]
    env = os.environ | {"GM_DATA_DIR": str(data_dir), "PYTHONUTF8": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen([*command, *arguments], stdin=pipe, stdout=pipe, env=env, encoding="utf-8") as process:
        session = WebGame(process)
        try:
            yield session
        finally:
            process.kill()
            session.reader.join()
