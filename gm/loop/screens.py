"""Sends reports and views to whatever is watching: JSON, the plain transcript, the terminal board, the web page."""

import json
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gm.language.phrasebook import Phrasebook
from gm.messages.snapshot import Snapshot
from gm.ui.report import Report
from gm.ui.transcript import transcribe
from gm.ui.view import LoopState, View, build_view, with_level

if TYPE_CHECKING:
    from gm.ui.terminal import TerminalBoard


class Screens:
    def __init__(self, book: Phrasebook, *, as_json: bool, verbose: bool) -> None:
        self._book, self._json, self._verbose = book, as_json, verbose
        self._senses = LoopState()
        self._view: View | None = None
        self._worded: tuple[Snapshot, LoopState] | None = None  # what it was built from, but for the level
        self.board: TerminalBoard | None = None
        self.readers: list[Callable[[Report], None]] = []
        self.viewers: list[Callable[[View], None]] = []

    def add_viewer(self, viewer: Callable[[View], None]) -> None:
        self.viewers.append(viewer)
        if self._view:
            viewer(self._view)

    def report(self, now: float, report: Report) -> None:
        for reader in self.readers:
            reader(report)
        if self._json:
            print(json.dumps({"type": report["type"], "t": round(now, 3)} | report), flush=True)
        elif text := transcribe(report, self._book):
            self.note(text)
        if self._verbose and report["type"] == "heard":
            self.note(self._book.text("transcript.why", time=f"{now:.2f}", text=report["text"], why=report["why"]))

    def note(self, text: str) -> None:
        """Text for people, which JSON's standard output has no room for."""
        if self.board:
            self.board.note(text)
        else:
            print(text, file=sys.stderr if self._json else sys.stdout, flush=True)

    def sense(self, **changes: Any) -> None:
        self._senses = replace(self._senses, **changes)

    def show(self, snapshot: Callable[[], Snapshot]) -> None:
        if not self.viewers:
            return
        worded = (snapshot(), replace(self._senses, level=0.0))
        if self._view and worded == self._worded:
            view = with_level(self._view, self._senses)
        else:
            view = build_view(worded[0], self._senses, self._book)
        self._worded = worded
        if view != self._view:
            self._view = view
            for viewer in self.viewers:
                viewer(view)
