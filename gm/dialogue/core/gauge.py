"""Listens to one roar, and gives it a level from 1 to 10. Loudness is in decibels, relative to full scale.

The scale begins just above the room's own noise. It ends well above that, or at the loudest roar that it has heard.
"""

from collections.abc import Callable, Sequence
from statistics import fmean

from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Later, Steps, Timer
from gm.messages.snapshot import RoarGauge
from gm.rules.outcome import VALUES

# In seconds
ROOM_SECONDS = 20.0
ECHO_SECONDS = 0.3  # for the host's own voice to die away
TURN_SECONDS = 3.0
GLANCE_SECONDS = 0.2

HELD_BLOCKS = 15  # 0.3 seconds, which a knock on the table does not last
QUIETEST_ROOM = -70.0  # some microphones give pure silence
FULL = -6.0
MARGIN = 6.0  # over the room, below which nobody roared
NARROWEST, WIDEST = 24.0, 50.0  # from the room to level 10
CURVE = 1.5  # leaves the upper levels to shouts, and the lower ones to speech


class Gauge:
    """It waits on Timer.NEXT, so whatever silences the host stops it too."""

    def __init__(self, current: Callable[[], State]) -> None:
        self._current = current
        self._room, self._top, self._loudest = QUIETEST_ROOM, FULL, QUIETEST_ROOM
        self._shown: RoarGauge | None = None

    @property
    def hears(self) -> bool:
        return bool(self._last(1.0))

    @property
    def shown(self) -> RoarGauge | None:
        return self._shown if Timer.NEXT in self._current().timers else None

    def fit_to_room(self) -> None:
        """The scale then holds for a whole round, so that a louder roar never gets a lower level."""
        heard = sorted(self._last(ROOM_SECONDS))
        self._room = max(QUIETEST_ROOM, heard[len(heard) // 10]) if heard else QUIETEST_ROOM
        self._top = max(self._loudest, self._room + min(WIDEST, max(NARROWEST, FULL - self._room)))
        self._shown = None

    def level(self, loudness: float) -> int:
        """0 if it did not stand out from the room."""
        share = (loudness - self._room - MARGIN) / (self._top - self._room - MARGIN)
        return 0 if share < 0 else 1 + round((VALUES[-1] - 1) * min(1.0, share) ** CURVE)

    def measure(self, player: str, target: int | None, then: Callable[[float | None], Steps]) -> Steps:
        """Once the host is silent. `then` gets the roar's loudness, or None if the microphone has gone."""
        results = self._shown.results if self._shown else ()

        def wait_for_silence() -> Steps:
            self._shown = RoarGauge(player, 0, target, False, results)
            yield Later(lambda: listen(self._current().now), ECHO_SECONDS)

        def listen(since: float) -> Steps:
            state = self._current()
            if state.speaking:
                yield from wait_for_silence()
            elif not self.hears:
                self._shown = None
                yield from then(None)
            elif state.now - since < TURN_SECONDS:
                needle = self.level(_held(self._last(min(state.now - since, 2 * GLANCE_SECONDS))))
                self._shown = RoarGauge(player, needle, target, True, results)
                yield Later(lambda: listen(since), GLANCE_SECONDS, at_once=True)
            else:
                loudness = _held(self._last(state.now - since))
                level, self._loudest = self.level(loudness), max(self._loudest, loudness)
                self._shown = RoarGauge(player, level, target, False, (*results, (player, level)))
                yield from then(loudness)

        return wait_for_silence()

    def _last(self, seconds: float) -> Sequence[float]:
        state = self._current()
        return state.setup.loudness(state.now - seconds, state.now)


def _held(blocks: Sequence[float]) -> float:
    """The loudness of the loudest stretch."""
    starts = range(max(1, len(blocks) - HELD_BLOCKS + 1))
    return max(fmean(blocks[start : start + HELD_BLOCKS]) for start in starts) if blocks else QUIETEST_ROOM
