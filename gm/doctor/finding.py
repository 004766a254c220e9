"""One line of the doctor's report."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from gm.problem import Problem


class Severity(StrEnum):
    SOUND = "sound"
    WARNING = "warning"
    FAULT = "fault"
    """A game by voice cannot run."""


@dataclass(frozen=True)
class Finding:
    severity: Severity
    key: str
    details: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, severity: Severity, problem: Problem) -> "Finding":
        return cls(severity, problem.key, problem.details)
