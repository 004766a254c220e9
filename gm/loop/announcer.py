"""Turns the host's speeches into cues for the voice. With no voice, speaking takes no time."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import TYPE_CHECKING, Protocol

from gm.language.phrasebook import Narrator, Phrasebook
from gm.language.wording import Piece
from gm.messages.effects import Adjust
from gm.messages.line import Line, Speech, line
from gm.rules.events import Player
from gm.rules.outcome import Outcome
from gm.settings import Settings
from gm.voice.cue import Cue, Part

if TYPE_CHECKING:
    from gm.voice.cue_player import Voice

READ_PER_SECOND = 12  # characters: a child's or a grandmother's pace


class Worn(Protocol):
    """The variants of jokes and remarks that must not be said again yet."""

    def __contains__(self, variant: str, /) -> bool: ...

    def add(self, variant: str, /) -> None: ...


class Announcer:
    """`on_start(speech, text, seconds)` and `on_done(speech)` are called on the loop's thread."""

    def __init__(
        self,
        book: Phrasebook,
        settings: Settings,
        seed: int | None,
        on_start: Callable[[Speech, str, float], None],
        on_done: Callable[[Speech], None],
    ) -> None:
        self._book, self._narrator = book, Narrator(book, seed)
        self._random = random.Random(seed)
        self._levels = Adjust(settings.volume, settings.speed)
        self._on_start, self._on_done = on_start, on_done
        self._voice: Voice | None = None
        self._unsaid: dict[int, Speech] = {}
        self._cues = 0
        self._written: dict[int, dict[str, str]] = {}  # for each cue, how to write what the voice is given
        self._said_as: dict[str, str] = {}
        self._worn: Worn = set()

    def use(self, voice: "Voice") -> None:
        self._voice = voice
        self.adjust(self._levels)

    @property
    def busy(self) -> bool:
        return bool(self._unsaid)

    def avoid(self, worn: Worn) -> None:
        self._worn = worn

    def is_worn(self, key: str) -> bool:
        return not self._unheard(key)

    def pronounce(self, players: Iterable[Player]) -> None:
        self._said_as = {player.name: player.said for player in players if player.said}

    def reading_seconds(self, lines: Sequence[Line]) -> float:
        """Nothing if there is a voice to say them."""
        return 0.0 if self._voice else sum(len(self._book.render(said)) for said in lines) / READ_PER_SECOND

    def say(self, speech: Speech) -> None:
        self._cues += 1
        cue = self._cues
        self._unsaid[cue] = speech
        pieces = [piece for said in speech.lines for piece in self._pieces(said)]
        if self._voice and pieces:
            forms = [pieces, self._narrator.pieces([speech.brief])] if speech.brief else [pieces]
            parts = [self._parts(form) for form in forms]
            self._written[cue] = {_text(spoken): _text(form) for spoken, form in zip(parts, forms, strict=True)}
            brief = parts[1] if speech.brief else None
            self._voice.say(Cue(cue, parts[0], speech.priority, brief, speech.interrupts, speech.droppable))
            return
        if pieces:
            self.started(cue, _text(pieces), 0.0)
        self.finished(cue)

    def started(self, cue: int, text: str, seconds: float) -> None:
        self._on_start(self._unsaid[cue], self._written.get(cue, {}).get(text, text), seconds)

    def finished(self, cue: int) -> None:
        self._written.pop(cue, None)
        self._on_done(self._unsaid.pop(cue))

    def hush(self) -> None:
        if self._voice:
            self._voice.hush()

    def adjust(self, levels: Adjust) -> None:
        self._levels = levels
        if self._voice:
            self._voice.set_volume(levels.volume)
            self._voice.set_speed(levels.speed)

    def rehearse(self, players: Sequence[Player]) -> None:
        """Has every confirmation of this table rendered ahead."""
        self.pronounce(players)
        if self._voice:
            lines = _confirmations([player.name for player in players])
            pieces = (
                piece for said in lines for v in self._book.variants(said.key) for piece in self._book.fill(v, said)
            )
            self._voice.prepare(list(dict.fromkeys(part.text for part in self._parts(pieces) if part.text)))

    def _unheard(self, key: str) -> list[str]:
        return [variant for variant in self._book.variants(key) if variant not in self._worn]

    def _pieces(self, said: Line) -> list[Piece]:
        if not said.fresh:
            return self._narrator.pieces([said])
        unheard = self._unheard(said.key)
        if not unheard:
            return []
        is_first = unheard == self._book.variants(said.key)
        variant = unheard[0] if is_first else self._random.choice(unheard)
        self._worn.add(variant)
        return self._book.fill(variant, said)

    def _parts(self, pieces: Iterable[Piece]) -> tuple[Part, ...]:
        return tuple(Part(self._respelled(piece.text), piece.sound, piece.hold) for piece in pieces)

    def _respelled(self, text: str) -> str:
        if not self._said_as:
            return text
        names = "|".join(map(re.escape, sorted(self._said_as, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({names})(?!\w)", lambda found: self._said_as[found[1]], text)


def _text(parts: Iterable[Part | Piece]) -> str:
    return " ".join(part.text for part in parts if part.text)


def _confirmations(players: Sequence[str]) -> Iterator[Line]:
    yield line("play.countdown")
    if len(players) > 2:
        for form, pair, outcome in product(("", "_again", "_brief"), permutations(players, 2), Outcome):
            yield line(f"play.{outcome}{form}", names=pair)
