"""How quick this machine is at speech models, and so which engines it keeps up with."""

import time

import numpy as np

from gm.hearing.audio_format import RATE
from gm.hearing.engine import Engine
from gm.hearing.engines.registry import ENGINES, Tier, default_threads
from gm.language.grammar import Grammar

TRIALS = 5
"""The best counts: a first run is slow, and any other may be disturbed."""
SECOND_CORE = 1.6
"""How much quicker decoding is with more than one thread."""


def pace(small: Engine, grammar: Grammar) -> float:
    """The seconds that the small engine needs to take in one second of audio.

    It is worked out from CPU time, which depends little on what else is running.
    """
    costs = []
    for _ in range(TRIALS):
        began = time.process_time()
        small.models[0].listen(np.zeros(RATE, np.float32), grammar)
        costs.append(time.process_time() - began)
    return min(costs) / (SECOND_CORE if default_threads() > 1 else 1)


def best_for(measured_pace: float) -> Tier:
    return next(tier for tier in ENGINES.values() if measured_pace <= tier.slowest_pace)
