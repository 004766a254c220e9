"""What a new table must know before its first game, in short pieces. `tips.py` teaches the rest in play."""

from dataclasses import dataclass
from itertools import cycle

from gm.dialogue.core.describing import tokens_line
from gm.messages.line import Line, line
from gm.messages.snapshot import Lesson, LessonTopic
from gm.rules.outcome import VALUES

BREATH_SECONDS, PILES_SECONDS, RUNG_SECONDS, PRACTICE_SECONDS = 0.5, 2.0, 2.5, 8.0
RUNGS = (1, 5, 10)


@dataclass(frozen=True)
class LessonPiece:
    shown: Lesson
    pause: float | None = BREATH_SECONDS
    """None waits for the table, which has something to do."""


def piece(topic: LessonTopic, *lines: Line, pause: float | None = BREATH_SECONDS) -> LessonPiece:
    return LessonPiece(Lesson(topic, lines), pause)


def lesson_for(names: tuple[str, ...]) -> list[LessonPiece]:
    duo = "duo_" if len(names) == 2 else ""
    return [
        piece(LessonTopic.TOKENS, tokens_line(len(names)), pause=PILES_SECONDS),
        piece(LessonTopic.CARDS, line("teach.level")),
        piece(LessonTopic.LADDER, line("teach.ladder"), pause=0.0),
        *map(_rung, RUNGS, cycle(names)),
        piece(LessonTopic.LEVEL, line(f"teach.{duo}same_level")),
        piece(LessonTopic.OFFER, line("teach.duo_guess" if duo else "teach.offer")),
        piece(LessonTopic.OUTCOMES, line(f"teach.{duo}score")),
        piece(LessonTopic.PRACTICE, line(f"teach.{duo}practice", names=names[:2]), pause=PRACTICE_SECONDS),
    ]


def rung_line(name: str, level: int) -> Line:
    return line("teach.top_rung" if level == VALUES[-1] else "teach.rung", name=name, level=level)


def level_line(level: int, rung: int | None) -> Line:
    if level == rung:
        return line("roar.spot_on")
    return line("roar.level", level=level) if level else line("roar.nothing")


def _rung(level: int, name: str) -> LessonPiece:
    return LessonPiece(Lesson(LessonTopic.LADDER, (rung_line(name, level),), level, name), RUNG_SECONDS)
