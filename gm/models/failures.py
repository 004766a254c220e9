"""The two ways in which a download fails. A fault of the disk is a plain Problem."""

from gm.problem import Problem


class PassingFailure(Problem):
    """No network, a broken transfer or a busy server. What has arrived is kept, and a later try may succeed."""


class FinalRefusal(Problem):
    """The server does not give the file, or gives another. Trying again would change nothing."""
