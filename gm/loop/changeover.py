"""Fetches the large model while the table plays with the small one, and changes over between two games."""

import threading
from collections.abc import Callable
from functools import partial

from gm.hearing.engine import Engine
from gm.hearing.engines.registry import EngineKind
from gm.loop.choice import timed_engine
from gm.loop.converting import convert_apart
from gm.loop.inbox import Inbox
from gm.loop.session import Session
from gm.messages.expectation import Phase
from gm.models import library, manifest
from gm.problem import Problem

_DURING_A_GAME = (Phase.PLAYING, Phase.PAUSED, Phase.STOPPING, Phase.TIE)
_TRIALS = 3  # one a break: the small model still listens, so a talkative table makes the large one seem slow


class Changeover:
    """Call `step` on the loop's thread, for each frame. It is there that `use` gets the new engine."""

    def __init__(self, session: Session, inbox: Inbox, threads: int | None, use: Callable[[Engine], None]) -> None:
        self._session, self._threads, self._use = session, threads, use
        self._tell = inbox.via(lambda problem: session.notice(problem, aloud=False, passing=True))
        self._in_game, self._between_games = threading.Event(), threading.Event()
        self._ready: Engine | None = None

    def fetch(self, kind: EngineKind) -> None:
        """Any thread may call it."""
        threading.Thread(target=self._bring, args=(kind,), name="large model", daemon=True).start()

    def step(self) -> None:
        if self._session.host.expectation.phase in _DURING_A_GAME:
            self._between_games.clear()
            self._in_game.set()
            return
        self._in_game.clear()
        self._between_games.set()
        if self._ready and not self._session.announcer.busy:  # a new listener would not know the line being said
            engine, self._ready = self._ready, None
            self._use(engine)
            self._tell(Problem("models.changed_over"))

    def _bring(self, kind: EngineKind) -> None:
        size = manifest.size_text(library.bytes_to_fetch(kind.model))
        self._tell(Problem("models.fetching_meanwhile", model=kind.model, size=size))
        try:
            library.ensure(kind.model, partial(convert_apart, kind) if kind.convert else None, progress=False)
            for _ in range(_TRIALS):
                self._between_games.wait()
                if engine := timed_engine(kind, self._threads, self._session.book):
                    self._ready = engine
                    return
                self._in_game.wait()
        except Problem as problem:
            self._tell(Problem("models.large_later", reason=self._session.book.explain(problem)))
