"""A download that failed."""

from gm.problem import Problem


class PassingFailure(Problem):
    """A later try may succeed."""
