"""The one exception that reaches people as a sentence instead of a traceback."""


class Problem(Exception):
    """A fault that the user can mend. `key` names its line in `phrases/`, and `details` fill that line."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details
