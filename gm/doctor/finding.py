"""One line of the doctor's report."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from gm.problem import Problem


class Verdict(StrEnum):
    SOUND = "sound"
    WARNING = "warning"
    FAULT = "fault"
    """A game by voice cannot run."""


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    key: str
    details: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, verdict: Verdict, problem: Problem) -> "Finding":
        return cls(verdict, problem.key, problem.details)
