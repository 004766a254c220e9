"""The roar meter: each roars in turn, or the table climbs the whole T-Rex ladder. It never gives points."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle

from gm.dialogue.core.gauge import TURN_SECONDS, Gauge
from gm.dialogue.core.phases import FINISHED
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Do, Later, Steps, Timer, refuse, say
from gm.dialogue.extras.extra import Extra
from gm.dialogue.teaching.lesson import level_line, rung_line
from gm.messages.expectation import Phase
from gm.messages.intents import ChooseExtra, DropExtra
from gm.messages.line import Line, line
from gm.messages.snapshot import Snapshot
from gm.rules.outcome import VALUES

LADDER = "ladder"
BREATH_SECONDS, RESULT_SECONDS = 0.3, 6.0
_AT_REST = (Phase.READY, Phase.PAUSED, *FINISHED)

Turn = tuple[str, int | None]
"""Who roars, and the rung that they aim at."""


class RoarMeter(Extra):
    name = "roar"

    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._gauge = Gauge(current)
        self._began_in: Phase | None = None  # None between rounds
        self._roars: dict[str, float] = {}

    def choose(self, choice: ChooseExtra) -> Steps:
        state, ladder = self.state, choice.option == LADDER
        if not (ladder or self._gauge.hears):
            yield refuse(line("roar.no_microphone"))
        elif state.phase is Phase.SEATING:
            yield refuse(line("host.names_first"))
        elif state.phase not in _AT_REST:
            yield refuse(line("roar.pause_first" if state.phase is Phase.PLAYING else "roar.not_now"))
        else:
            yield Do.HUSH
            self._began_in, self._roars = state.phase, {}
            self._gauge.fit_to_room()
            if ladder:
                yield say(line("teach.ladder"), *([] if self._gauge.hears else [line("roar.unmeasured")]))
                yield from self._next(list(zip(cycle(state.seated), VALUES)))
            else:
                yield say(line("roar.opening"))
                names = (choice.player,) if choice.player else state.seated
                yield from self._next([(name, None) for name in names])

    def caption(self) -> Line | None:
        return line("roar.caption") if self._is_on else None

    def drop(self, wish: DropExtra) -> Steps:
        self._began_in = None
        yield Do.FALL_SILENT
        yield say(line("roar.dropped"))

    def shown(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, roar=self._gauge.shown) if self._is_on else snapshot

    @property
    def _is_on(self) -> bool:
        return self._began_in is self.state.phase and Timer.NEXT in self.state.timers

    def _next(self, turns: list[Turn]) -> Steps:
        if self._began_in is not self.state.phase:
            return
        if not turns:
            yield say(*self._verdict(), line(f"help.{self.state.phase}"))
            yield Later(self._close, RESULT_SECONDS)
            return
        (name, rung), *later = turns
        yield say(rung_line(name, rung) if rung else line("roar.turn", name=name))
        if rung and not self._gauge.hears:
            yield Later(partial(self._next, later), self.state.pause(TURN_SECONDS))
        else:
            yield from self._gauge.measure(name, rung, partial(self._heard, turns))

    def _heard(self, turns: list[Turn], loudness: float | None) -> Steps:
        (name, rung), *later = turns
        if self._began_in is not self.state.phase:
            return
        if loudness is None:
            self._began_in = None
            yield say(line("roar.no_microphone"))
            return
        level = self._gauge.level(loudness)
        if level and not rung:
            self._roars[name] = loudness
        yield say(level_line(level, rung))
        yield Later(partial(self._next, later), BREATH_SECONDS)

    def _verdict(self) -> list[Line]:
        if len(self._roars) < 2:
            return []
        return [line("roar.loudest", name=max(self._roars, key=self._roars.__getitem__))]

    def _close(self) -> Steps:
        self._began_in = None
        return ()
