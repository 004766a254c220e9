"""Respells the words that a speech engine would say wrongly. Only the engine sees the result."""

import re
from collections.abc import Iterable

from gm import bundled
from gm.voice.plain import plain

_LONGEST = 80  # characters of one respelling


class Pronunciation:
    def __init__(self, own: Iterable[tuple[str, str]] = ()) -> None:
        """The user's `own` pairs of written and spoken forms come before the built-in ones."""
        pairs = [*bundled.word_list("pronunciation").items(), *own]
        self._spoken = {plain(written).lower(): plain(spoken[:_LONGEST]) for written, spoken in pairs}
        longest_first = sorted(filter(None, self._spoken), key=len, reverse=True)
        self._written = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.IGNORECASE)

    def respelt(self, text: str) -> str:
        """As plain text, which no engine takes for markup."""
        return self._written.sub(lambda found: self._spoken.get(found[0].lower()) or found[0], plain(text))
