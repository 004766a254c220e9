"""What the slots of an entry held, as its meaning sees them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gm.language.patterns import Captures
from gm.language.reading.names.new_names import written
from gm.language.reading.sentence import Sentence
from gm.language.reading.situation import Situation
from gm.language.words import Word
from gm.messages.intents import Intents


@dataclass(frozen=True)
class Fit:
    """What an entry's slots held in a sentence."""

    captures: Captures
    sentence: Sentence

    @property
    def situation(self) -> Situation:
        return self.sentence.situation

    def all(self, slot: str) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(value for name, value in self.captures if name == slot))

    def first(self, slot: str) -> Any:
        return next(iter(self.all(slot)), None)

    def number(self, slot: str) -> int | None:
        return None if self.first(slot) is None else int(self.first(slot))

    @property
    def place(self) -> int | None:
        return self.number("place") if self.all("place") else self.number("ordinal")

    def words_of(self, slot: str) -> Sequence[Word]:
        span = self.first(slot) or range(0)
        return self.sentence.words[span.start : span.stop]

    def text_of(self, slot: str) -> str:
        return written(self.words_of(slot), self.situation)


Meaning = Callable[[Fit], Intents]
"""It gives nothing if what the slots hold makes no sense, or not in this situation."""
