"""Weights that turn evidence into probabilities. `python -m gm.bench.calibrate` fits them."""

import math
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gm.hearing.evidence import Features, clipped

Weights = Mapping[str, float]
LARGEST_LEAD = 9.0


@dataclass(frozen=True)
class Calibration:
    ranking: Weights
    """Shares the probability among rival meanings."""
    right: Weights
    """Gives the chance that the best of them is what was said."""
    called: Weights
    """Gives the chance that some call was made, whichever it was."""

    @classmethod
    def load(cls, path: Path) -> "Calibration":
        return cls(**tomllib.loads(path.read_text("utf-8")))

    def shares(self, rows: Sequence[Features]) -> list[float]:
        sums = np.array([_weighed(self.ranking, row) for row in rows])
        return list(np.exp(sums - np.logaddexp.reduce(sums)))

    def chance_right(self, trust: Features, share: float) -> float:
        """Never more than its share, however well it fits."""
        return min(_logistic(_weighed(self.right, with_lead(trust, share))), share)

    def chance_called(self, trust: Features, share_of_calls: float) -> float:
        return _logistic(_weighed(self.called, with_lead(trust, share_of_calls)))


def with_lead(trust: Features, share: float) -> Features:
    """The lead is the share as log-odds."""
    lead = math.log((share + 1e-9) / (max(1 - share, 0) + 1e-9))
    return trust | {"lead": clipped(lead, -LARGEST_LEAD, LARGEST_LEAD)}


def _weighed(weights: Weights, row: Features) -> float:
    return sum(weights[name] * value for name, value in row.items())


def _logistic(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)
