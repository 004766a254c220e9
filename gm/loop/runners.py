"""Runs a session on a clock: a script's, a recording's, or the real one."""

import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from gm.loop.inbox import Inbox
from gm.loop.script import ScriptLine
from gm.loop.session import Session
from gm.messages.utterance import Span

if TYPE_CHECKING:
    from gm.audio.samples import Samples
    from gm.hearing.engine import Engine
    from gm.hearing.heard import Heard

FRAME_SECONDS = 0.1  # the longest that the level meter and the countdown wait


def pass_on(session: Session, heard: "Heard", offset: float = 0.0) -> None:
    session.heard(
        heard.text, heard.intents, Span(heard.start + offset, heard.end + offset), heard.why, question=heard.question
    )


class VirtualClock:
    """Time passes only as the input says. It stands still while a real voice speaks."""

    def __init__(self, session: Session, inbox: Inbox) -> None:
        self._session, self._inbox = session, inbox

    @property
    def running(self) -> bool:
        return not (self._inbox.stopped or self._session.over)

    def advance(self, to: float) -> None:
        session = self._session
        self._let_speak()
        while self.running and (due := session.host.deadline) is not None and due <= to:
            session.now = max(session.now, due)
            session.tick()
            self._let_speak()
        session.now = max(session.now, to) if self.running else session.now

    def run_out(self) -> None:
        """The clock runs on until no timer is pending."""
        self._session.host.stop_nudging()
        self._let_speak()
        while self.running and (due := self._session.host.deadline) is not None:
            self.advance(due)

    def _let_speak(self) -> None:
        self._inbox.take(0)()
        while self._session.announcer.busy and not self._inbox.stopped:
            self._inbox.take(FRAME_SECONDS)()

    def play_script(self, script: Iterable[ScriptLine]) -> None:
        for utterance in script:
            self.advance(utterance.time)
            if self.running and utterance.text:
                self._session.typed(utterance.text)
        self.run_out()

    def play_audio(self, engine: "Engine", blocks: Iterable["Samples"], begin: Callable[[], None]) -> None:
        from gm.audio.loudness import LoudnessLog
        from gm.audio.samples import RATE
        from gm.hearing.listener import Listener

        listener = Listener(engine, self._session.book)
        self._session.on_expectation = listener.expect
        self._session.may_hear_a_call = lambda: listener.may_hear_a_call
        loudness = LoudnessLog()
        self._session.loudness = loudness.between
        begin()
        fed = 0
        for block in blocks:
            fed += len(block)
            loudness.add(fed / RATE, block)
            self.advance(fed / RATE)
            if not self.running:
                return
            for heard in listener.feed(block):
                pass_on(self._session, heard)
        for heard in listener.flush():
            pass_on(self._session, heard)
        self._session.may_hear_a_call = lambda: False
        self.run_out()


class RealClock:
    def __init__(self, session: Session, inbox: Inbox) -> None:
        self._session, self._inbox = session, inbox
        self.origin = time.monotonic()
        self._input_ended = False

    def restart(self) -> None:
        """The time that loading took does not count."""
        self.origin = time.monotonic()

    def end_input(self) -> None:
        self._input_ended = True

    def run(self, each_frame: Callable[[], None] = lambda: None) -> None:
        session, inbox = self._session, self._inbox
        while not (inbox.stopped or session.over or self._input_ended):
            due = session.host.deadline
            job = inbox.take(FRAME_SECONDS if due is None else min(FRAME_SECONDS, due - session.now))
            session.now = time.monotonic() - self.origin
            session.tick()  # before the job, so that a question that has lapsed takes no answer
            job()
            each_frame()
        VirtualClock(session, inbox).run_out()
