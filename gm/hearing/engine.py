"""What hears: one or more speech models, with the weights that make their scores into chances."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.hearing.calibration import Calibration
from gm.hearing.readings import SpeechModel


@dataclass(frozen=True)
class Engine:
    name: str
    models: Sequence[SpeechModel]
    """The first hears everything. The others mishear differently, and hear its doubts."""
    calibrations: Sequence[Calibration]
    """For the first model alone, and for all."""

    def can_hear(self, name: str) -> bool:
        return all(model.can_hear(name) for model in self.models)
