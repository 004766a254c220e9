"""What speaks for a meaning and against it, as named numbers for a calibration to weigh.

Each is clipped to the range in which more of it still says more.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from rapidfuzz.distance import Indel

from gm.hearing.readings import JOIN, PAUSE, Reading, Readings, letters
from gm.hearing.rivals import LETTER_CREDIT, Context, Intents, Meaning, is_pair, is_whole
from gm.hearing.window import Window
from gm.language.words import plain_words
from gm.messages.commands import HARMLESS
from gm.messages.intents import Call, Names, Query, Seat, Unsure

Features = dict[str, float]

ASIDE_WORDS = 3
"""Up to this many words just before a sentence, such as "for example", belong to it in spite of a pause."""
CLEAR, CLEAR_PER_LETTER = -1.5, -0.12
"""A free transcript that scores this well is what somebody said."""
SHORT_WORD = 5
"""A longer veto that is one letter from a word of the sentence is that word misspelt."""
LETTER_SECONDS = 0.075
MOST_UNEXPLAINED = 1.0
"""From this many seconds of speech over what a sentence takes to say, it is not all that was said."""


def is_harmless(intents: Intents) -> bool:
    """Whether mishearing it costs no more than a needless question."""
    return bool(intents) and all(isinstance(i, Query | Seat | Unsure) or i in HARMLESS for i in intents)


def is_clear(free: Reading) -> bool:
    return free.score >= CLEAR + CLEAR_PER_LETTER * letters(free.text)


def clipped(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@dataclass(frozen=True)
class Comparison:
    """A sentence beside what one model freely heard around it."""

    likeness: float
    """The share of their sounds that they have in common."""
    surplus: int
    """By how many sounds the free transcript is longer, unless it means the same."""
    vetoes: frozenset[str]
    """Words such as "not" that the transcript has and the sentence lacks."""
    agrees: bool
    """The transcript means the same."""
    asks: bool
    clear: bool
    """The model is sure of its transcript."""
    shortfall: float
    """How far the sentence scores under the free transcript."""


def compare(meaning: Meaning, model: int, readings: Readings, context: Context) -> Comparison:
    sound, sentence = context.understanding.sound, meaning.reading.text
    own, before = _around(meaning.reading, readings)
    agrees = bool(meaning.intents) and context.intents(own) == meaning.intents
    vetoes = _unexplained_vetoes(f"{before} {own}", sentence, context)
    likeness = Indel.normalized_similarity(sound(sentence), sound(own))
    surplus = 0 if agrees else len(sound(own)) - len(sound(sentence))
    score = meaning.merits[model] - LETTER_CREDIT * letters(sentence)
    asks = "?" in own and not agrees
    return Comparison(likeness, surplus, vetoes, agrees, asks, is_clear(readings.free), readings.free.score - score)


def _around(reading: Reading, readings: Readings) -> tuple[str, str]:
    """The stretches of the transcript that a sentence is part of, and a short one just before."""
    span = reading.span
    timed = [(stretch.text, stretch.span) for stretch in readings.stretches if stretch.span]
    if not span or not timed:
        return readings.free.text, ""
    own = [text for text, at in timed if at.end > span.start - PAUSE / 2 and at.start < span.end + PAUSE / 2]
    before = [text for text, at in timed if PAUSE / 2 <= span.start - at.end < JOIN]
    return " ".join(own), " ".join(text for text in before if len(text.split()) <= ASIDE_WORDS)


def _unexplained_vetoes(heard: str, sentence: str, context: Context) -> frozenset[str]:
    """A model may write a veto and a name as one word, a short veto as two, and a name as a veto."""
    vetoes, sound = context.understanding.doubts, context.understanding.sound
    names = {part for player in context.expectation.players for part in plain_words(player.name)}
    said, words = plain_words(sentence), plain_words(heard)
    found, unwritten_names = set(vetoes(heard)), names.intersection(said).difference(words)
    for at, word in enumerate(words):
        rest = sound(" ".join(words[at:]))
        split = any(len(first) > len(word) and rest.startswith(sound(first + then)) for first, then in pairwise(said))
        misspelt = len(word) > SHORT_WORD and any(Indel.distance(word, own) <= 1 for own in said)
        other_ending = any(word[:-1] == name[:-1] for name in unwritten_names)
        if split or misspelt or other_ending:
            found.discard(word)
        if word not in names:
            found.update(*(vetoes(word.removesuffix(name)) for name in names if word.endswith(name)))
    joined = [sound(first + then) for first, then in pairwise(words) if names.isdisjoint((first, then))]
    found.update(*(vetoes(word) for word in joined if len(word) < SHORT_WORD))
    return frozenset(found - set(said))


def ranking_features(meanings: Sequence[Meaning], window: Window, context: Context) -> list[Features]:
    """What tells rival meanings apart."""
    best = np.max([meaning.merits for meaning in meanings], axis=0)
    rows = []
    for meaning in meanings:
        row = _kind(meaning.intents, context)
        for model, own in enumerate(meaning.merits):
            behind = max(own - best[model], -18) if np.isfinite(best[model]) else 0.0
            row[f"merit_{model}"] = behind
            row[f"merit_when_clear_{model}"] = behind * clipped(best[model] / 8 + 0.6, 0, 1)
        row["letters"] = letters(meaning.reading.text) / 10
        row["gaps"] = _gaps(meaning.reading)
        row["unexplained"] = _unexplained(window, letters(meaning.reading.text)) * (1 - row["pair"])
        row["choices"] = meaning.choices / 10
        row["unlisted"] = float(not meaning.listed)
        row["named_twice"] = float(_names_somebody_twice(meaning.reading.text, context))
        rows.append(row)
    return rows


def trust_features(meaning: Meaning, comparisons: Sequence[Comparison], window: Window, context: Context) -> Features:
    """What tells a sentence that was said from one that merely fits best. Some sentence always does, even on a roar."""
    row, length = _kind(meaning.intents, context), letters(meaning.reading.text)
    row["bias"] = 1.0
    row["letters"] = min(length, 30) / 10
    row["unlisted_part"] = (not meaning.listed) * row["part"]  # a misspelt name looks just like a stranger's
    row["unlisted_and_unsure"] = (not meaning.listed) * clipped(-meaning.reading.score, 0, 15) / 5
    row["rise"] = clipped(window.rise(meaning.reading.span) - 12, -6, 8) / 5
    row["rise_of_few_words"] = row["rise"] * (1 - row["pair"])
    row["names"] = min(len(names_in(meaning.reading.text, context)), 2) / 2
    unexplained = _unexplained(window, length + max(comparisons[0].surplus, 0))
    row["unexplained_after_a_name"] = unexplained * bool(row["names"]) * (1 - row["pair"])
    row["vetoed"] = float(any(comparison.vetoes for comparison in comparisons))
    row["asks"] = float(np.mean([comparison.asks for comparison in comparisons]))
    for model, comparison in enumerate(comparisons):
        row[f"merit_{model}"] = clipped(meaning.merits[model], -18, 6) / 5
        row[f"shortfall_{model}"] = clipped(comparison.shortfall, -3, 15) / 5
        row[f"likeness_{model}"] = 2 * max(comparison.likeness, 0.4) - 1.6
        row[f"shortfall_when_clear_{model}"] = max(row[f"shortfall_{model}"], 0) * comparison.clear
        row[f"agrees_{model}"] = (comparison.agrees and comparison.clear) * (1 - row["part"])
        row[f"agrees_and_loud_{model}"] = row[f"agrees_{model}"] * max(row["rise"], 0)
        row[f"wordless_{model}"] = float(not comparison.likeness)
        row[f"surplus_{model}"] = clipped(comparison.surplus - 2, 0, 10) / 5
    return row


def names_in(text: str, context: Context) -> set[str]:
    words = set(plain_words(text))
    return {player.name for player in context.expectation.players if words.intersection(plain_words(player.name))}


def _kind(intents: Intents, context: Context) -> Features:
    part = len(intents) == 1 and isinstance(intents[0], Call | Names) and not is_whole(intents, context.expectation)
    kinds = {"pair": is_pair(intents), "part": part, "harmless": is_harmless(intents), "nothing": not intents}
    return {name: float(holds) for name, holds in kinds.items()}


def _unexplained(window: Window, written: int) -> float:
    """Seconds of speech that so many letters do not account for: words that a model passed over."""
    return clipped(window.spoken_seconds - LETTER_SECONDS * written, 0, MOST_UNEXPLAINED)


def _gaps(reading: Reading) -> float:
    """Seconds more than its letters take to say, in which a word such as "almost" may have drowned."""
    if reading.span is None:
        return 0.0
    return clipped(reading.span.end - reading.span.start - LETTER_SECONDS * letters(reading.text), 0, 2)


def _names_somebody_twice(text: str, context: Context) -> bool:
    """A model writes one name for two that sound alike, and Whisper starts lists again."""
    seated = [part for player in context.expectation.players for part in plain_words(player.name)]
    words = plain_words(text)
    new = plain_words(" ".join(word for word in text.split() if word.istitle()))
    return any(words.count(name) > max(seated.count(name), 1) for name in [*seated, *new])
