"""What hears: a speech model, with the weights that make its scores into chances."""

from dataclasses import dataclass

from gm.hearing.calibration import Calibration
from gm.hearing.readings import SpeechModel


@dataclass(frozen=True)
class Engine:
    name: str
    model: SpeechModel
    calibration: Calibration

    def can_hear(self, name: str) -> bool:
        return self.model.can_hear(name)
