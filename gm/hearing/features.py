"""What speaks for a sentence and against it, as named numbers for a calibration to weigh.

Each is clipped to the range in which more of it still says more.
"""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from gm.hearing.calibration import Features
from gm.hearing.context import Context, Intents, is_pair, is_whole
from gm.hearing.readings import letters
from gm.hearing.rivals import Rival
from gm.hearing.window import Window
from gm.messages.expectation import Answer
from gm.messages.intents import Call, Seat, is_answer

LETTER_SECONDS = 0.075


def clipped(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def ranking_features(rival: Rival, context: Context) -> Features:
    """What tells rival sentences apart."""
    text, sound = rival.reading.text, context.understanding.sound
    new_names = [part for i in rival.intents if isinstance(i, Seat) for name in i.names for part in name.split()]
    return {
        "score": rival.reading.score,
        "letters": letters(text) / 10,
        "players": min(len(context.players_in(text)), 2),  # the model did not know that they are here
        "rare_names": sum(sound(name) not in context.common_names for name in new_names),
        "unlisted": float(not rival.listed and not new_names),
    }


def trust_features(best: Rival, others: Sequence[Rival], window: Window, context: Context) -> Features:
    """What tells a sentence that was said from one that merely fits best. Some sentence always does, even on a roar.

    `others` are the transcript's sentences that mean nothing.
    """
    reading, sound = best.reading, context.understanding.sound
    other = max((rival.reading for rival in others), key=lambda one: one.score, default=None)
    beaten_by = clipped(other.score - reading.score, 0, 12) if other else 0.0
    other_sounds = Levenshtein.distance(sound(other.text), sound(reading.text)) if other and beaten_by else 0
    unexplained = clipped(window.spoken_seconds - LETTER_SECONDS * letters(reading.text), 0, 1)
    return {
        "bias": 1.0,
        "score": clipped(reading.score, -20, 0) / 5,
        "beaten_by": beaten_by / 5,
        "beaten_clearly": beaten_by / 5 * clipped(1 + other.score / 8, 0, 1) if other else 0.0,
        "other_sounds": min(other_sounds, 8) / 5,
        "letters": min(letters(reading.text), 30) / 10,
        "rise": clipped(window.rise(reading.span) - 12, -8, 8) / 5,
        "pair": float(is_pair(best.intents)),
        "expected": float(answers(best.intents, context)),
        "unexplained": unexplained * (not is_pair(best.intents)),
    }


def answers(intents: Intents, context: Context) -> bool:
    """Whether it is a bare answer to the open question."""
    expectation = context.expectation
    if expectation.answer is None or len(intents) != 1:
        return False
    if isinstance(intents[0], Call):
        return expectation.answer is Answer.OUTCOME and not is_pair(intents)
    return is_answer(intents[0]) and is_whole(intents, expectation)
