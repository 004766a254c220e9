"""Logistic regression by Newton's method, among rivals or between yes and no."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gm.hearing.calibration import Features, FeatureWeights

STEPS = 14
FIRM = 1e6

Doubles = NDArray[np.float64]


@dataclass(frozen=True)
class Prior:
    """What is believed before the examples. A weight that it does not name is held towards 0.

    One that it names keeps its sign: if a few examples would turn it round, it is given no weight.
    """

    weights: FeatureWeights
    strength: float
    firm: frozenset[str] = frozenset()
    """The weights that stay as they are believed."""


def fit_shares(contests: Sequence[tuple[Sequence[Features], int]], prior: Prior) -> dict[str, float]:
    """Each contest has its rivals' features, and the index of the one that was right."""
    names = sorted({name for rivals, _ in contests for row in rivals for name in row})
    tables = [(np.array([[row.get(name, 0.0) for name in names] for row in rivals]), won) for rivals, won in contests]
    believed, used = np.array([prior.weights.get(name, 0.0) for name in names]), np.ones(len(names))
    strengths = np.array([FIRM if name in prior.firm else prior.strength for name in names])
    while True:
        weights = _newton([(table * used, won) for table, won in tables], believed * used, strengths)
        if (weights * believed).min() > -1e-9:
            return dict(zip(names, weights.tolist(), strict=True))
        used[(weights * believed).argmin()] = 0


def fit_chances(marked: Sequence[tuple[Features, bool]], prior: Prior) -> dict[str, float]:
    return fit_shares([([{}, row], int(holds)) for row, holds in marked], prior)


def _newton(tables: Sequence[tuple[Doubles, int]], believed: Doubles, strengths: Doubles) -> Doubles:
    weights = np.zeros(len(believed))
    for step in range(STEPS):
        slope, curvature = strengths * (weights - believed), np.diag(strengths)
        for table, won in tables:
            sums = table @ weights
            shares = np.exp(sums - np.logaddexp.reduce(sums))
            centred = table - shares @ table
            slope -= centred[won]
            curvature += (centred.T * shares) @ centred
        weights -= np.linalg.solve(curvature, slope) * min((step + 1) / 5, 1)  # the first steps would overshoot
    return weights
