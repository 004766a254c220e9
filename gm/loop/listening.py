"""Connects the microphone to a session, through the echo canceller and a listener."""

import math
from contextlib import ExitStack
from functools import partial

from gm.audio.bluetooth import microphone_to_use
from gm.audio.echoes import EchoCancellers
from gm.audio.loudness import LoudnessLog
from gm.audio.microphone import Microphone
from gm.audio.samples import RATE, Samples, loudest
from gm.hearing.engine import Engine
from gm.hearing.heard import Heard
from gm.hearing.listener import Listener
from gm.hearing.live import LiveListener
from gm.loop.inbox import Inbox
from gm.loop.runners import pass_on
from gm.loop.session import Session
from gm.problem import Problem
from gm.settings import Settings

REMINDER_SECONDS = 600.0  # some speakerphones give pure zeros whenever the room is quiet


class LiveHearing:
    """The microphone opens first, so that its absence is told before any model is fetched."""

    def __init__(self, session: Session, inbox: Inbox, settings: Settings, stack: ExitStack) -> None:
        self._session, self._inbox = session, inbox
        self.echo = EchoCancellers()
        self._live: LiveListener | None = None
        self._origin = self._level = 0.0
        self._loudness = LoudnessLog()
        session.loudness = self._loudness.between
        self._fed = 0
        self._offset = 0.0  # the session's clock less the listener's, which stands still while the device is away
        self._silence_told = -math.inf
        self._is_alive, self._loss_told = True, False
        tell = partial(session.notice, aloud=False, passing=True)
        name = microphone_to_use(settings.microphone, settings.speaker, tell)
        microphone = Microphone(self._on_block, inbox.via(self._on_status), name)
        microphone.start()
        stack.callback(microphone.close)
        stack.callback(lambda: self._live.close() if self._live else None)

    def listen(self, engine: Engine, origin: float) -> None:
        """Called again, it changes the engine."""
        via, session, earlier = self._inbox.via, self._session, self._live
        listener = Listener(engine, session.book)
        if earlier:
            listener.skip(self._fed)  # so that both have one clock
        listener.expect(session.host.expectation)
        live = LiveListener(listener, via(self._on_heard), via(self._on_behind))
        self._origin, self._live = origin, live
        session.on_expectation = live.expect
        session.may_hear_a_call = lambda: self._is_alive and listener.may_hear_a_call
        session.on_speaking = lambda text, start, end: live.speaking(text, start - self._offset, end - self._offset)
        session.on_silent = lambda at: live.silent(at - self._offset)
        session.screens.sense(microphone=True)
        if earlier:
            earlier.close()

    def show_level(self) -> None:
        self._session.screens.sense(level=round(self._level, 3))

    def _on_block(self, block: Samples, at: float) -> None:
        if not self._live:
            return
        self._offset = at - self._origin - self._fed / RATE
        self._fed += len(block)
        self._loudness.add(at - self._origin, block)
        self._level = max(0.8 * self._level, loudest(block))
        try:
            self._live.feed(self.echo.clean(block, at))
        except Exception as failure:  # raised again on the loop's thread, rather than going deaf in silence
            self._inbox.via(_raise)(failure)

    def _on_heard(self, heard: Heard) -> None:
        pass_on(self._session, heard, self._offset)

    def _on_behind(self, seconds: float) -> None:
        self._session.notice(Problem("cli.behind", seconds=str(math.ceil(seconds))), aloud=False, passing=True)

    def _on_status(self, alive: bool, silent: bool) -> None:
        session, self._is_alive = self._session, alive
        session.screens.sense(microphone=alive)
        session.tell({"type": "microphone", "alive": alive})
        if alive:
            session.notice(Problem("audio.microphone_back"), aloud=self._loss_told, passing=True)
            return
        self._level = 0.0
        self._loss_told = not silent or session.now - self._silence_told > REMINDER_SECONDS
        if silent and self._loss_told:
            self._silence_told = session.now
        session.notice(Problem("audio.microphone_silent" if silent else "audio.microphone_lost"), aloud=self._loss_told)


def _raise(failure: Exception) -> None:
    raise failure
