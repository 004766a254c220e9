"""Marks each example: what should have been understood, and whether that was among the rivals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from gm.bench.scoring import wanted_intents
from gm.hearing.calibration import Calibration, Features
from gm.hearing.context import Context, common_names
from gm.hearing.rivals import Rival, rivals_among
from gm.hearing.weighing import NEW_WORDS, Weighing, weigh
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.intents import Intents
from tools.calibration.examples import Example

SLACK = 0.2
"""Seconds by which a window may cut into a clip and still hold it."""
SAME_WORDS = 0.85


@dataclass(frozen=True)
class Case:
    example: Example
    context: Context
    rivals: Sequence[Rival]
    text: str
    """What was said. Empty if it was only noise."""
    wanted: Intents

    def weighed(self, calibration: Calibration) -> Weighing | None:
        return weigh(self.rivals, self.example.window, self.context, calibration, self.example.earlier)

    def was_said(self, rival: Rival) -> bool:
        if self.wanted or rival.intents:
            return rival.intents == self.wanted
        sound = self.context.understanding.sound
        return Indel.normalized_similarity(sound(rival.reading.text), sound(self.text)) >= SAME_WORDS

    def is_right(self, rival: Rival) -> bool:
        """New words are read back, so there it is enough that the kind of request is right."""
        if self.wanted and isinstance(self.wanted[0], NEW_WORDS):
            return [*map(type, rival.intents)] == [*map(type, self.wanted)]
        return self.was_said(rival)

    def contest(self, weighing: Weighing) -> tuple[list[Features], int] | None:
        """The wrong rivals' features, and then the best right one's with its place. None if no rival is right."""
        rows = list(zip(weighing.rivals, weighing.ranking, strict=True))
        right = [row for rival, row in rows if self.was_said(rival)]
        wrong = [row for rival, row in rows if not self.was_said(rival)]
        return ([*wrong, right[0]], len(wrong)) if right else None


def cases(found: Iterable[Example], book: Phrasebook) -> list[Case]:
    """A window with part of a clip in it, or with two, is neither right nor wrong, and is left out."""
    understanding, examples, kept = Understanding(book), list(found), []
    names = common_names(book, understanding)
    contexts = {at: Context(understanding, at, Grammar(book, at), names) for at in {e.expectation for e in examples}}
    for example in examples:
        span, context, cues = example.window.span, contexts[example.expectation], example.cues
        rivals = rivals_among(example.readings, example.transcript, context)
        if not cues:
            kept.append(Case(example, context, rivals, "", ()))
        elif len(cues) == 1 and span.start < cues[0].start + SLACK and cues[0].end < span.end + SLACK:
            clip = cues[0].clip  # an aside that means something when typed is not misheard when it does so aloud
            wanted = context.in_table_order(wanted_intents(clip, understanding)) or context.intents(clip.text)
            kept.append(Case(example, context, rivals, clip.text, wanted))
    return kept
