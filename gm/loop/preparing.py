"""Loads the recogniser on a thread, so that the table can play by tapping while it is being downloaded."""

from collections.abc import Callable
from threading import Event, Thread
from typing import TYPE_CHECKING

from gm import notices
from gm.loop.inbox import Inbox
from gm.loop.runners import FRAME_SECONDS
from gm.loop.session import Session
from gm.problem import Problem

if TYPE_CHECKING:
    from gm.hearing.engine import Engine

RETRY_SECONDS = 60.0


class Preparing:
    """`on_ready` is called on the loop's thread. `shows_failure` keeps a failure on the board, and the game open."""

    def __init__(
        self,
        session: Session,
        inbox: Inbox,
        load: Callable[[], "Engine"],
        on_ready: Callable[["Engine"], None],
        *,
        shows_failure: bool,
    ) -> None:
        self._session, self._inbox, self._load, self._on_ready = session, inbox, load, on_ready
        self._shows_failure = shows_failure
        self._thread = Thread(target=self._keep_trying, name="preparing", daemon=True)
        self._failure: Problem | None = None
        self._given_up = Event()
        self._deaf = False  # the game goes on without hearing
        self.ready = False

    def wait(self, *, can_tap: bool) -> None:
        """Until the host can hear or, if the table `can_tap`, until it is clear that this will take long."""
        self._thread.start()
        while not (self.ready or (can_tap and (self._failure or self._is_downloading))):
            self._inbox.take(FRAME_SECONDS)()
        self._deaf = not self.ready
        self.show()

    def show(self) -> None:
        """For each frame. Of several downloads, the board shows the largest."""
        book, deafness = self._session.book, ""
        if self._deaf and self._failure and not self._is_downloading:
            deafness = book.text("board.deaf_failed", reason=book.explain(self._failure))
        elif self._deaf:
            deafness = book.text("board.deaf_for_now")
        largest = max(notices.downloads().values(), key=lambda download: download.total, default=None)
        self._session.screens.sense(download=largest, deafness=deafness)

    @property
    def _is_downloading(self) -> bool:
        return self._thread.ident in notices.downloads()

    def _keep_trying(self) -> None:
        while True:
            try:
                engine = self._load()
            except Exception as failure:
                self._inbox.via(self._failed)(failure)
                if self._given_up.wait(RETRY_SECONDS):
                    return
            else:
                self._inbox.via(self._loaded)(engine)
                return

    def _failed(self, failure: Exception) -> None:
        if not isinstance(failure, Problem) or not (self._shows_failure or self._deaf):
            self._given_up.set()
            raise failure
        if not self._failure or failure.key != self._failure.key:
            self._session.notice(failure, aloud=False, passing=True)
        self._failure = failure

    def _loaded(self, engine: "Engine") -> None:
        was_deaf, self._deaf, self.ready = self._deaf, False, True
        self._on_ready(engine)
        if was_deaf:
            self._session.notice(Problem("phones.hearing_now"), passing=True)
