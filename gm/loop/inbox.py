"""How other threads and signals reach the loop."""

from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from typing import ParamSpec

P = ParamSpec("P")


class Inbox:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()  # safe to use in a signal handler
        self.stopped = False
        self.returning = False
        """It was stopped as a service is for a restart."""

    def via(self, job: Callable[P, object]) -> Callable[P, None]:
        """A function that any thread may call, to have `job` done on the loop's."""

        def post(*args: P.args, **kwargs: P.kwargs) -> None:
            self._jobs.put(partial(job, *args, **kwargs))

        return post

    def stop(self) -> None:
        self.stopped = True
        self._jobs.put(lambda: None)

    def take(self, timeout: float) -> Callable[[], object]:
        """The next job, or one that does nothing if none comes in time."""
        try:
            return self._jobs.get(timeout=max(0.0, timeout))
        except Empty:
            return lambda: None
