"""How quick an engine is on this machine."""

import time

import numpy as np

from gm.hearing.audio_format import RATE
from gm.hearing.engine import Engine
from gm.language.grammar import Grammar

WINDOW_SECONDS = 3
TRIALS = 4
"""The best counts: a first run is slow, and any other may be disturbed."""


def pace(engine: Engine, grammar: Grammar) -> float:
    """The seconds that one look at a usual window takes, on the threads that the engine was loaded with."""
    costs = []
    for _ in range(TRIALS):
        began = time.perf_counter()
        engine.model.listen(np.zeros(WINDOW_SECONDS * RATE, np.float32), grammar)
        costs.append(time.perf_counter() - began)
    return min(costs)
