"""What a house has chosen about its host."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Choices:
    """Each field has the name and the values of the setting that it stands in for."""

    talk: str = "normal"
    cards: str = "host"
    actions: str = "all"
    volume: float = 0.8
    speed: float = 1.0
