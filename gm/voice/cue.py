"""What the voice is asked to say. It imports nothing heavy, so a silent game can use it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    """A piece of speech or a sound, padded with silence to at least `hold` seconds. `hold` alone is a pause."""

    text: str = ""
    sound: str = ""
    hold: float = 0.0


@dataclass(frozen=True)
class Cue:
    """One thing to say. With a backlog it is said as `brief`, or not at all if it is `droppable`.

    One that `interrupts` cuts off the cue being said, and drops those waiting unless their priority is higher.
    """

    number: int
    parts: tuple[Part, ...]
    priority: int
    brief: tuple[Part, ...] | None = None
    interrupts: bool = False
    droppable: bool = False
