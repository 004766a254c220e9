"""The one audio format that hearing works in."""

import numpy as np
from numpy.typing import NDArray

RATE = 16000
LEVEL = 0.08
"""The root mean square that engines get, however soft or loud the microphone."""
Samples = NDArray[np.float32]
"""At RATE, between -1 and 1. Until the microphones are steered, it has a column for each channel."""
