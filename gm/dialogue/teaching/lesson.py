"""The rules, cut into short pieces."""

from dataclasses import dataclass
from itertools import cycle

from gm.dialogue.core.describing import tokens_line
from gm.messages.line import Line, line
from gm.messages.snapshot import Lesson, LessonTopic
from gm.rules.outcome import VALUES

BREATH_SECONDS, PILES_SECONDS, RUNG_SECONDS, PRACTICE_SECONDS = 1.5, 5.0, 4.0, 20.0


@dataclass(frozen=True)
class LessonPiece:
    shown: Lesson
    pause: float | None = BREATH_SECONDS
    """None waits for the table, which has something to do."""


def piece(topic: LessonTopic, *lines: Line, pause: float | None = BREATH_SECONDS) -> LessonPiece:
    return LessonPiece(Lesson(topic, lines), pause)


def lesson_for(names: tuple[str, ...]) -> list[LessonPiece]:
    duo = len(names) == 2
    offer, outcomes = ["teach.offer"], ["teach.score", "teach.after"]
    if duo:
        offer, outcomes = ["teach.duo_guess"], ["teach.duo_score", "teach.duo_hard"]
    worth = line("teach.duo_tokens" if duo else "teach.tokens")
    practice = line("teach.duo_practice" if duo else "teach.practice", names=names[:2])
    return [
        piece(LessonTopic.TOKENS, line("teach.opening"), tokens_line(len(names)), worth, pause=PILES_SECONDS),
        piece(LessonTopic.CARDS, line("teach.cards"), pause=None),
        *(piece(LessonTopic.LEVEL, line(key)) for key in ("teach.level", "teach.same_level", "teach.no_numbers")),
        piece(LessonTopic.LADDER, line("teach.ladder"), pause=0.5),
        *map(_rung, VALUES, cycle(names)),
        *(piece(LessonTopic.OFFER, line(key)) for key in offer),
        *(piece(LessonTopic.OUTCOMES, line(key)) for key in outcomes),
        piece(LessonTopic.SWAP, line("teach.swap")),
        piece(LessonTopic.PRACTICE, practice, pause=PRACTICE_SECONDS),
    ]


def _rung(level: int, name: str) -> LessonPiece:
    said = line("teach.top_rung" if level == VALUES[-1] else "teach.rung", name=name, level=level)
    return LessonPiece(Lesson(LessonTopic.LADDER, (said,), level, name), RUNG_SECONDS)
