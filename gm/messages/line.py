"""What the host wants said: a key into `phrases/`, never words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum


@dataclass(frozen=True)
class Line:
    key: str
    details: Mapping[str, object] = field(default_factory=dict)
    """Fills the placeholders: text, numbers, other lines, or tuples of them."""
    fresh: bool = False
    """A joke or a remark. It is said only in words that the last evenings have not heard, and otherwise not at all."""


def line(key: str, /, **details: object) -> Line:
    return Line(key, details)


def remark(key: str, /, **details: object) -> Line:
    return Line(key, details, fresh=True)


class Priority(IntEnum):
    COMMENTARY = 0
    CONFIRMATION = 1
    QUESTION = 2
    SWAP = 3
    END = 4


@dataclass(frozen=True)
class Speech:
    """Lines said in one go."""

    number: int
    lines: tuple[Line, ...]
    priority: Priority
    brief: Line | None = None
    """What to say instead when other speeches are waiting."""
    interrupts: bool = False
    droppable: bool = False
    """A joke, which a backlog may drop."""
