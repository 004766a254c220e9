"""Logistic regression by Newton's method, among rivals or between yes and no."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gm.hearing.evidence import Features

RIDGE = 0.5
"""Holds each weight towards 0 by about as much as two examples would."""
STEPS = 14
FOR = ("lead", "merit", "likeness", "earlier")
AGAINST = ("shortfall", "surplus", "vetoed", "asks", "unlisted", "named_twice")
"""Features whose direction is known. One that a few examples would turn round is given no weight."""


def fit_shares(contests: Sequence[tuple[Sequence[Features], int]]) -> dict[str, float]:
    """Each contest has its rivals' features, and the index of the one that was right."""
    names = sorted({name for rivals, _ in contests for row in rivals for name in row})
    tables = [(np.array([[row.get(name, 0.0) for name in names] for row in rivals]), won) for rivals, won in contests]
    directions = np.array([name.startswith(FOR) - name.startswith(AGAINST) for name in names])
    used = np.ones(len(names))
    while True:
        weights = _newton([(table * used, won) for table, won in tables])
        if (weights * directions).min() > -1e-9:
            return dict(zip(names, weights.tolist(), strict=True))
        used[(weights * directions).argmin()] = 0


def fit_chances(marked: Sequence[tuple[Features, bool]]) -> dict[str, float]:
    return fit_shares([([{}, row], int(holds)) for row, holds in marked])


def _newton(tables: Sequence[tuple[NDArray[np.float64], int]]) -> NDArray[np.float64]:
    weights = np.zeros(tables[0][0].shape[1])
    for step in range(STEPS):
        slope, curvature = RIDGE * weights, RIDGE * np.eye(len(weights))
        for table, won in tables:
            sums = table @ weights
            shares = np.exp(sums - np.logaddexp.reduce(sums))
            centred = table - shares @ table
            slope -= centred[won]
            curvature += (centred.T * shares) @ centred
        weights -= np.linalg.solve(curvature, slope) * min((step + 1) / 5, 1)  # the first steps would overshoot
    return weights
