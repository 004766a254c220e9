"""A listener in a process of its own, so that its memory holds nothing of the benchmark's but the scene in play."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

import psutil

from gm.bench.scenes import Scene
from gm.bench.scoring import Hearer, Playing, play

MEGABYTE = 1e6


@dataclass(frozen=True)
class Contestant:
    name: str
    afresh: Hearer
    """Starts anew with each scene."""
    lasting: Hearer


_contestant: Contestant
"""Set in the listener's process only."""


class Apart:
    def __init__(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._process = psutil.Process(self._pool.submit(os.getpid).result())
        self.peak_megabytes, self._done = 0.0, threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def load(self, make: Callable[[], Contestant]) -> str:
        """Gives the listener's name."""
        return self._pool.submit(_load, make).result()

    def play(self, scene: Scene, lasting: bool = False) -> Playing:
        return self._pool.submit(_play, scene, lasting).result()

    def megabytes(self) -> float:
        return self._process.memory_info().rss / MEGABYTE

    def close(self) -> None:
        self._done.set()
        self._watcher.join()
        self._pool.shutdown()

    def _watch(self) -> None:
        while not self._done.wait(0.1):
            self.peak_megabytes = max(self.peak_megabytes, self.megabytes())


def _load(make: Callable[[], Contestant]) -> str:
    global _contestant
    _contestant = make()
    return _contestant.name


def _play(scene: Scene, lasting: bool) -> Playing:
    return play(_contestant.lasting if lasting else _contestant.afresh, scene)
