"""What each key does on the terminal board: a few shortcuts, and a line to type on."""

from collections.abc import Callable

from gm.messages.intents import Command
from gm.ui.buttons import Submit
from gm.ui.view import View

MAX_LINE = 300
# A key that is held down repeats, and must not undo a whole game. The first repeat comes after up to 0.66 s.
REPEAT_SECONDS = 0.7
_ENTER, _BACKSPACE, _ESCAPE, _END_OF_INPUT, _KILL_LINE = "\r\n", "\x08\x7f", "\x1b", "\x04", "\x15"


class Keys:
    def __init__(
        self, submit: Submit, type_text: Callable[[str], None], quit: Callable[[], None], always_typing: bool
    ) -> None:
        self._submit, self._type_text, self._quit = submit, type_text, quit
        self._no_line = "" if always_typing else None
        self._last_key, self._last_time = "", 0.0
        self.line: str | None = self._no_line
        """What has been typed so far, or None while keys are shortcuts."""

    @property
    def help(self) -> str:
        """The key of the line that explains the keys."""
        if self.line is None:
            return "board.keys_quit" if self._last_key == "q" else "board.keys"
        return "board.keys_typing" if self._no_line is None else "board.keys_always_typing"

    def press(self, key: str, view: View | None, now: float) -> None:
        if key == _END_OF_INPUT and not self.line:
            self._quit()
        elif self.line is None:
            self._shortcut(key, view, now)
        else:
            self._edit(self.line, key)

    def _shortcut(self, key: str, view: View | None, now: float) -> None:
        again = key == self._last_key
        held = again and now - self._last_time < REPEAT_SECONDS
        self._last_key, self._last_time = key, now
        if key == "q":
            if again:
                self._quit()
        elif key in "up":
            if view and not held:
                self._push(key, view)
        elif key in _ENTER or key.isprintable():
            self.line = key.strip()

    def _push(self, key: str, view: View) -> None:
        if key == "u":
            button = view.button("undo")
        else:
            button = view.button("command", Command.PAUSE) or view.button("command", Command.RESUME)
        if button:
            self._submit(button.intent, None)

    def _edit(self, line: str, key: str) -> None:
        if key in _ENTER or key == _ESCAPE:
            self.line = self._no_line
            if key != _ESCAPE and line.strip():
                self._type_text(line.strip())
        elif key in _BACKSPACE:
            self.line = line[:-1]
        elif key == _KILL_LINE:
            self.line = ""
        elif key.isprintable() and len(line) < MAX_LINE:
            self.line = line + key
