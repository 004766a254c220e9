"""A model does not know the table, and writes "Lena" for Elena. This offers the names that it may have meant."""

import re
from itertools import islice, product

from rapidfuzz import fuzz, process

from gm.hearing.context import Context
from gm.messages.expectation import Answer, Phase

SEATED_ALIKE, COMMON_ALIKE = 55, 70
"""Out of 100, how closely a word must sound like a player's name, or like one of the many common names."""
OFFERS, MOST_TEXTS = 2, 36


def respelt(text: str, context: Context) -> list[str]:
    """The text itself first, and then with its capitalised words as known names. The sound decides among them."""
    pieces = re.split(r"(\w+)", text)
    choices = [[piece, *_names_like(piece, context)] if piece.istitle() else [piece] for piece in pieces]
    return ["".join(chosen) for chosen in islice(product(*choices), MOST_TEXTS)]


def _names_like(word: str, context: Context) -> list[str]:
    expectation, sound = context.expectation, context.understanding.sound
    if expectation.phase is Phase.SEATING or expectation.answer is Answer.NEW_NAME:
        known, alike = context.common_names, COMMON_ALIKE
    else:
        known, alike = {sound(part): part for name in context.grammar.names for part in name.split()}, SEATED_ALIKE
    if sound(word) in known:
        return [known[sound(word)]] * (known[sound(word)] != word)
    if word.lower() in context.grammar.following(context.grammar.start):
        return []
    found = process.extract(sound(word), list(known), scorer=fuzz.ratio, limit=OFFERS, score_cutoff=alike)
    return [known[name] for name, *_ in found]
