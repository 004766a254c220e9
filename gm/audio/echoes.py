"""Takes the program's own sound out of every channel. Each microphone hears it by a path of its own."""

import numpy as np

from gm.audio.echo import EchoCanceller
from gm.audio.samples import Samples


class EchoCancellers:
    """Like one `EchoCanceller`, for blocks with a column for each channel.

    Many devices give one signal several times. A channel gets a canceller only once it has differed from the others.
    """

    def __init__(self) -> None:
        self._by_column = {0: EchoCanceller()}

    def played(self, block: Samples, at: float) -> None:
        for canceller in list(self._by_column.values()):
            canceller.played(block, at)

    def clean(self, block: Samples, at: float) -> Samples:
        cleaned = np.zeros_like(block)
        for column, heard in enumerate(block.T):
            if column not in self._by_column:
                if not heard.any():
                    continue
                twin = next((earlier for earlier in range(column) if np.array_equal(block[:, earlier], heard)), None)
                if twin is not None:
                    cleaned[:, column] = cleaned[:, twin]
                    continue
                self._by_column[column] = EchoCanceller()
            cleaned[:, column] = self._by_column[column].clean(heard, at)
        return cleaned
