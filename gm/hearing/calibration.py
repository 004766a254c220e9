"""Weights that turn features into chances. `python -m tools.calibration` fits them."""

import math
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

Features = dict[str, float]
FeatureWeights = Mapping[str, float]


@dataclass(frozen=True)
class Calibration:
    ranking: FeatureWeights
    """Shares the chance among rival sentences."""
    trust: FeatureWeights
    """Gives the chance that any of them was said."""

    @classmethod
    def load(cls, path: Path) -> "Calibration":
        return cls(**tomllib.loads(path.read_text("utf-8")))

    def shares(self, rows: Sequence[Features]) -> list[float]:
        sums = np.array([_weighed(self.ranking, row) for row in rows])
        return [float(share) for share in np.exp(sums - np.logaddexp.reduce(sums))]

    def chance(self, row: Features) -> float:
        return 0.5 + 0.5 * math.tanh(_weighed(self.trust, row) / 2)


def _weighed(weights: FeatureWeights, row: Features) -> float:
    return sum(weights[name] * value for name, value in row.items())
