"""The program of the child process in which a speech engine runs, where it can hang or crash without harm.

Arguments: a `Synthesiser` class, a scratch folder, and the class's own. It answers in JSON lines: `{"voice": name}` or
`{"problem": key, "details": {...}}`, then `{}` for each request, once the file that the request names is written.
"""

import json
import os
import pkgutil
import queue
import shutil
import signal
import sys
import threading
from typing import Protocol

from gm.pipes import take_stdin
from gm.problem import Problem


class Synthesiser(Protocol):
    name: str

    def write(self, text: str, speed: float, path: str) -> None: ...


def _read_requests(descriptor: int, requests: queue.SimpleQueue[bytes], folder: str) -> None:
    """The pipe closes however the parent ends. On a thread of its own, this is seen even while the engine hangs."""
    with os.fdopen(descriptor, "rb") as pipe:
        for line in pipe:
            requests.put(line)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


def main(class_name: str, folder: str, *arguments: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # engines print
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_requests, args=(take_stdin(), requests, folder), daemon=True).start()
    try:
        synthesiser: Synthesiser = pkgutil.resolve_name(class_name)(*arguments)
    except Exception as fault:
        problem = fault if isinstance(fault, Problem) else Problem("voice.no_engine", reason=repr(fault))
        print(json.dumps({"problem": problem.key, "details": problem.details}), file=answers)
        return
    print(json.dumps({"voice": synthesiser.name}), file=answers)
    while True:
        synthesiser.write(**json.loads(requests.get()))
        print("{}", file=answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
