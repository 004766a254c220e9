"""The one exception that reaches people as a sentence instead of a traceback."""

from collections.abc import Callable
from functools import partial


class Problem(Exception):
    """A fault that the user can mend. `key` names its line in `phrases/`, and `details` fill that line."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details

    def __reduce__(self) -> tuple[Callable[[str], "Problem"], tuple[str]]:
        """Lets it cross between processes. By default its details would come back as a positional argument."""
        return partial(type(self), **self.details), (self.key,)
