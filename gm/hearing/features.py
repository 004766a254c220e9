"""What speaks for a sentence and against it, as named numbers for a calibration to weigh.

Each is clipped to the range in which more of it still says more.
"""

import math
from collections.abc import Sequence

from gm.hearing.calibration import Features
from gm.hearing.context import Context, is_pair, is_whole
from gm.hearing.readings import letters
from gm.hearing.rivals import Rival
from gm.hearing.window import Window
from gm.messages.expectation import Answer
from gm.messages.intents import Call, Intents, Names, Seat, is_answer

LETTER_SECONDS, SLOW_SYLLABLE = 0.075, 0.7
"""For how long a sentence may be loud: so much for each letter, and so much more."""
CLEAR_SCORE = 3.0
NEARBY = 16.0
"""Decibels over the room. Fainter words may come from the television, or the next table."""
USUALLY_PROMPTED = 4.0
"""What a prompt adds to the score of words that were really said. Names gain far more, so calls are exempt."""
SYLLABLE_LETTERS = 3
"""The model can be sure of so short a word in mere noise. Only its loudness tells that somebody said it."""


def clipped(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def clearness(score: float) -> float:
    """Near 1 for words that the model is sure of, and near 0 for its guesses in noise."""
    return math.exp(min(score, 0) / CLEAR_SCORE)


def ranking_features(rival: Rival, best_score: float, rise: float, context: Context) -> Features:
    """What tells rival sentences apart. `best_score` and `rise` are those of whatever fits best."""
    text, sound, clear = rival.reading.text, context.understanding.sound, clearness(best_score)
    new_names = [part for i in rival.intents if isinstance(i, Seat) for name in i.names for part in name.split()]
    players = sorted(context.players_in(text))[:2]
    unlisted = float(not rival.listed and not new_names)
    return {
        "score": rival.reading.score,
        "score_when_loud": rival.reading.score * clipped((rise - 8) / 8, 0, 1),
        "letters": letters(text) / 10,
        "players": len(players),  # the model did not know that they are here
        "rare_players": sum(sound(name.split()[-1]) not in context.common_names for name in players),
        "rare_names": sum(sound(name) not in context.common_names for name in new_names),
        "unlisted_when_clear": unlisted * clear,
        "unlisted_when_unclear": unlisted * (1 - clear),
    }


def trust_features(best: Rival, others: Sequence[Rival], window: Window, context: Context) -> Features:
    """What tells a sentence that was said from one that merely fits best. Some sentence always does, even on a roar.

    `others` are the transcript's sentences that mean nothing.
    """
    reading, players = best.reading, context.players_in(best.reading.text)
    # A transcript that only misspells a name is no evidence against the sentence.
    other_scores = (rival.reading.score for rival in others if context.players_in(rival.reading.text) >= players)
    other_score, syllable = max(other_scores, default=-math.inf), letters(reading.text) <= SYLLABLE_LETTERS
    unexplained = clipped(window.spoken_seconds - SLOW_SYLLABLE - LETTER_SECONDS * letters(reading.text), 0, 1)
    is_part_of_a_call = not is_pair(best.intents) and any(isinstance(one, Call | Names) for one in best.intents)
    rise = window.rise(reading.span)
    return {
        "bias": 1.0,
        "score": clipped(reading.score, -25, 0) / 5,
        "clear": clearness(reading.score) * (not syllable),
        "beaten": clipped(other_score - reading.score, 0, 10) / 5 * clearness(other_score) ** 3,
        "letters": min(letters(reading.text), 30) / 10,
        "faint": clipped(NEARBY - rise, 0, 12) / 5 * (not is_pair(best.intents)),
        "unwritten": float(not best.stretches),
        "unlike": clipped(1 - best.likeness, 0, 0.7) * 2 * bool(best.stretches),
        "rise_of_a_syllable": clipped(rise - 12, -8, 8) / 5 * syllable,
        "pair": float(is_pair(best.intents)),
        "unlisted_call": float(is_pair(best.intents) and not best.listed),
        "written_as_a_call": float(is_pair(best.intents) and best.listed and best.same_but_for_names),
        "prompted": clipped(best.prompted - USUALLY_PROMPTED, 0, 15) / 5 * (not is_pair(best.intents)),
        "expected": float(answers(best.intents, context)),
        "unexplained": unexplained * is_part_of_a_call,
    }


def answers(intents: Intents, context: Context) -> bool:
    """Whether it is a bare answer to the open question."""
    expectation = context.expectation
    if expectation.answer is None or len(intents) != 1:
        return False
    if isinstance(intents[0], Call):
        return expectation.answer is Answer.OUTCOME and not is_pair(intents)
    return is_answer(intents[0]) and is_whole(intents, expectation)
