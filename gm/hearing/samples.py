"""The one audio format that hearing works in."""

import numpy as np
from numpy.typing import NDArray

RATE = 16000
Samples = NDArray[np.float32]
"""Mono, at RATE, between -1 and 1."""
