"""The live board in the terminal. It draws and reads keys on threads of its own, so the game never waits for it."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

from rich.console import Console
from rich.live import Live

from gm.language.phrasebook import Phrasebook
from gm.ui.buttons import Submit
from gm.ui.keyboard import has_keyboard, keyboard
from gm.ui.keys import Keys
from gm.ui.terminal_layout import TerminalLayout
from gm.ui.view import View

FRAME_SECONDS = 0.05
_CLOSE_SECONDS = 1.0
_WAITING_NOTES = 1000


class TerminalBoard:
    """Keys are read only if standard input is a terminal. With `always_typing`, none of them is a shortcut."""

    def __init__(
        self,
        book: Phrasebook,
        submit: Submit,
        type_text: Callable[[str], None],
        quit: Callable[[], None],
        always_typing: bool = False,
    ) -> None:
        self._console = Console()
        self._layout = TerminalLayout(book, self._console)
        self._keys = Keys(submit, type_text, quit, always_typing) if has_keyboard() else None
        self._view: View | None = None
        self._notes: deque[str] = deque(maxlen=_WAITING_NOTES)
        self._closing = Event()
        self._threads = [Thread(target=self._draw, name="board", daemon=True)]
        if self._keys:
            self._threads.append(Thread(target=self._listen, args=(self._keys,), name="keys", daemon=True))

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def show(self, view: View) -> None:
        self._view = view

    def note(self, text: str) -> None:
        """Prints text above the board, where it stays in the scrollback."""
        self._notes.append(text)

    def close(self) -> None:
        """Leaves the last board on the screen, and the terminal as it was."""
        self._closing.set()
        for thread in self._threads:
            if thread.is_alive():
                thread.join(_CLOSE_SECONDS)

    def _listen(self, keys: Keys) -> None:
        with keyboard() as read:
            while not self._closing.is_set():
                for key in read(FRAME_SECONDS):
                    keys.press(key, self._view, time.monotonic())

    def _draw(self) -> None:
        # A terminal that has gone away is no reason to stop the game.
        with suppress(OSError), Live(console=self._console, auto_refresh=False, redirect_stdout=False) as live:
            drawn = None
            last_frame = False
            while not last_frame:
                last_frame = self._closing.wait(FRAME_SECONDS)
                while self._notes:
                    self._console.print(self._layout.note(self._notes.popleft()))
                view, line, keys_help = self._view, None, None
                if not view:
                    continue
                if self._keys and not last_frame:
                    line, keys_help = self._keys.line, self._keys.help
                frame = (self._layout.coarse(view), line, keys_help, self._console.size)
                if frame != drawn:
                    drawn = frame
                    live.update(self._layout.board(view, line, keys_help), refresh=True)
