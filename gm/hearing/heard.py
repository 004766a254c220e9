"""What hearing hands to the loop."""

from dataclasses import dataclass

from gm.messages.intents import Intent


@dataclass(frozen=True)
class Heard:
    text: str
    intents: tuple[Intent, ...]
    """Empty for what was heard and ignored. A partial one makes the host ask."""
    start: float
    end: float
    """In seconds of audio fed."""
    why: str
    """The chances behind the decision, for `--verbose`."""
    question: int | None = None
    """The host's question that was open when it was said, or 0."""
