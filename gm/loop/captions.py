"""Shows on the screens what the voice is saying, and the beats of its countdown."""

from gm.loop.screens import Screens
from gm.messages.line import Speech

BEATS, BEAT_SECONDS = 3, 0.8


class Captions:
    def __init__(self, screens: Screens) -> None:
        self._screens = screens
        self._counting_since: float | None = None

    def started(self, now: float, speech: Speech, text: str) -> None:
        if speech.lines[0].key == "play.countdown":
            self._counting_since = now
        if text:
            self._screens.sense(said=text)
            self._screens.report(now, {"type": "said", "text": text})
        elif speech.lines[0].key == "play.tick":
            self._screens.report(now, {"type": "tick"})

    def finished(self, speech: Speech) -> None:
        if speech.lines[0].key == "play.countdown":
            self._counting_since = None

    def refresh(self, now: float) -> None:
        beat = None
        if self._counting_since is not None:
            beat = max(0, BEATS - int((now - self._counting_since) / BEAT_SECONDS))
        self._screens.sense(countdown=beat)
