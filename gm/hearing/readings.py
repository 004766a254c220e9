"""What a speech model gives: scored sentences. Whether to trust them is decided elsewhere, alike for every model."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from gm.hearing.audio_format import Samples
from gm.language.grammar import Grammar
from gm.messages.utterance import Span

PAUSE = 0.45
"""Seconds between two words that may end a sentence. No sentence begins or ends where there is less."""
JOIN = 1.5
"""Pieces that are fewer seconds apart than this may be one sentence."""
CLEAR, CLEAR_PER_LETTER = -1.5, -0.12
"""A transcript that scores this well is what somebody said."""


@dataclass(frozen=True)
class Reading:
    text: str
    score: float
    """The natural logarithm of how likely the model finds it that this was said: 0 is certain."""
    span: Span | None = None
    """In seconds from the start of the window. None from a model that gives no times."""


@dataclass(frozen=True)
class Transcript:
    """What a model writes when it may write anything."""

    stretches: tuple[Reading, ...]
    """Cut at each pause. A model that gives no times has one stretch at most."""
    score: float
    silence: float
    """The chance that nobody spoke. It can be low though no word was likely enough to be written."""
    prompted: float = 0.0
    """How much of its score it owes to a prompt. Given noise, a model may be sure of its prompt's words."""

    @property
    def text(self) -> str:
        return " ".join(stretch.text for stretch in self.stretches)

    @property
    def is_clear(self) -> bool:
        return self.score >= CLEAR + CLEAR_PER_LETTER * letters(self.text)


class Decoding(Protocol):
    """One model's view of one window of audio."""

    @property
    def transcript(self) -> Transcript: ...

    def search(self) -> list[Reading]:
        """The listened-for sentences that fit best."""

    def score(self, texts: Sequence[str]) -> list[Reading]:
        """These sentences, but for those that fit hopelessly. They come back without punctuation."""


class SpeechModel(Protocol):
    knows_the_party: bool
    """Whether it writes nothing for a party's noise, so that it may be given audio in which nothing stands out."""

    def can_hear(self, name: str) -> bool:
        """Whether a player of this name can be recognised."""

    def listen(self, audio: Samples, grammar: Grammar) -> Decoding:
        """Takes a few seconds of audio. Only one thread may use a model at a time."""


class WordGraph(Protocol):
    """Sentences to search among: a Grammar, or a SentenceList."""

    @property
    def start(self) -> Hashable: ...

    @property
    def spellings(self) -> Mapping[str, Sequence[str]]: ...

    def following(self, state: Any) -> Mapping[str, Hashable]: ...


class SentenceList:
    """A few given sentences as a graph of words."""

    def __init__(self, texts: Sequence[str], spellings: Mapping[str, Sequence[str]]) -> None:
        self.start = frozenset(words for text in texts if (words := tuple(bare(text).split())))
        self.spellings = spellings

    def following(self, state: frozenset[tuple[str, ...]]) -> dict[str, frozenset[tuple[str, ...]]]:
        firsts = sorted({"".join(rest[:1]) for rest in state})
        return {first: frozenset(rest[1:] for rest in state if "".join(rest[:1]) == first) for first in firsts}


def bare(text: str) -> str:
    """Without the punctuation that a model guesses. Apostrophes and hyphens inside a word stay."""
    return " ".join(re.findall(r"\w+(?:['’-]\w+)*", text))


def letters(text: str) -> int:
    """A digit stands for a word of about five."""
    return sum(5 if character.isdigit() else character.isalpha() for character in text)
