"""Turns the host's speeches into cues for the voice. With no voice, speaking takes no time."""

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations, product
from typing import TYPE_CHECKING

from gm.dialogue.matches import CROWD
from gm.language.phrasebook import Narrator, Phrasebook
from gm.language.wording import Piece
from gm.messages.effects import Adjust
from gm.messages.line import Line, Speech, line
from gm.rules.outcome import Outcome
from gm.settings import RANGES, Settings
from gm.voice.cue import Cue, Part

if TYPE_CHECKING:
    from gm.voice.cue_player import Voice

VOLUME_STEP, SPEED_STEP = 1.5, 1.15  # factors


def _parts(pieces: Iterable[Piece]) -> tuple[Part, ...]:
    return tuple(Part(piece.text, piece.sound, piece.hold) for piece in pieces)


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
        self._levels = {"volume": settings.volume, "speed": settings.speed}
        self._on_start, self._on_done = on_start, on_done
        self._voice: Voice | None = None
        self._unsaid: dict[int, Speech] = {}
        self._cues = 0

    def use(self, voice: "Voice") -> None:
        self._voice = voice
        self.adjust(Adjust())

    @property
    def busy(self) -> bool:
        return bool(self._unsaid)

    def say(self, speech: Speech) -> None:
        self._cues += 1
        self._unsaid[self._cues] = speech
        parts = _parts(self._narrator.pieces(speech.lines))
        if self._voice:
            brief = _parts(self._narrator.pieces([speech.brief])) if speech.brief else None
            self._voice.say(Cue(self._cues, parts, speech.priority, brief, speech.interrupts, speech.droppable))
        else:
            self.started(self._cues, " ".join(part.text for part in parts if part.text), 0.0)
            self.finished(self._cues)

    def started(self, cue: int, text: str, seconds: float) -> None:
        self._on_start(self._unsaid[cue], text, seconds)

    def finished(self, cue: int) -> None:
        self._on_done(self._unsaid.pop(cue))

    def hush(self) -> None:
        if self._voice:
            self._voice.hush()

    def adjust(self, steps: Adjust) -> None:
        for key, factor in (("volume", VOLUME_STEP**steps.volume), ("speed", SPEED_STEP**steps.speed)):
            self._levels[key] = min(RANGES[key][1], max(RANGES[key][0], self._levels[key] * factor))
        if self._voice:
            self._voice.set_volume(self._levels["volume"])
            self._voice.set_speed(self._levels["speed"])

    def rehearse(self, players: tuple[str, ...]) -> None:
        """Has every confirmation of this table rendered ahead."""
        if self._voice:
            self._voice.prepare(list(dict.fromkeys(self._texts(self._confirmations(players)))))

    @staticmethod
    def _confirmations(players: tuple[str, ...]) -> Iterator[Line]:
        yield line("play.countdown")
        forms = () if len(players) == 2 else ("_brief",) if len(players) >= CROWD else ("", "_brief")
        for form, pair, outcome in product(forms, permutations(players, 2), Outcome):
            yield line(f"play.{outcome}{form}", names=pair)

    def _texts(self, lines: Iterable[Line]) -> Iterator[str]:
        for said in lines:
            for variant in self._book.variants(said.key):
                yield from (piece.text for piece in self._book.fill(variant, said) if piece.text)
