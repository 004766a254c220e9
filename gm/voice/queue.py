"""The order in which waiting cues are said. No threads, no clock, no sound."""

from dataclasses import replace

from gm.voice.cue import Cue


class CueQueue:
    """Higher priority first, and in order of arrival within one. Two or more cues waiting are a backlog."""

    def __init__(self) -> None:
        self._waiting: list[Cue] = []

    def put(self, cue: Cue) -> list[Cue]:
        """Returns the cues that it pushes out."""
        dropped = [other for other in self._waiting if cue.interrupts and other.priority <= cue.priority]
        kept = [other for other in self._waiting if not cue.interrupts or other.priority > cue.priority]
        self._waiting = sorted([*kept, cue], key=lambda waiting: -waiting.priority)
        return dropped

    def take(self) -> tuple[Cue | None, list[Cue]]:
        """The next cue, in the form in which to say it, and the cues that a backlog has pushed out."""
        dropped = []
        if len(self._waiting) > 1:
            dropped = [cue for cue in self._waiting if cue.droppable]
            self._waiting = [cue for cue in self._waiting if not cue.droppable]
        if len(self._waiting) > 1:
            self._waiting = [cue if cue.brief is None else replace(cue, parts=cue.brief) for cue in self._waiting]
        return (self._waiting.pop(0) if self._waiting else None), dropped

    def clear(self) -> list[Cue]:
        dropped, self._waiting = self._waiting, []
        return dropped
