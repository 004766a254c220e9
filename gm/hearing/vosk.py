"""Vosk as an engine.

Vosk treats a grammar as a mere list of likely word pairs, and is certain of whatever it strings together from it.
So its result counts only if it is a sentence of the grammar, and it is scored by how closely a second recogniser,
with the model's whole vocabulary, heard the same sounds.
"""

import json
import unicodedata
from functools import lru_cache
from pathlib import Path

import numpy as np
import vosk
from rapidfuzz.distance import Levenshtein

from gm.hearing.engine import Reading, Readings
from gm.hearing.grammar import Grammar
from gm.hearing.samples import RATE, Samples
from gm.language.words import plain_words, sound

SOUND_COST = 1.2
"""What each sound costs on which the two recognisers differ. It lets about one in five pass the judge."""
DOUBT_COST = 3.0
"""Per unit of confidence that the free recogniser withholds from its own words."""
SILENCE = bytes(RATE // 2)
"""A quarter of a second, without which the last word is cut short."""


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))
        self._phrases = lru_cache(maxsize=4)(self._known_phrases)

    def can_hear(self, name: str) -> bool:
        return bool(name.split()) and all(map(self._knows, _lower(name).split()))

    def read(self, audio: Samples, grammar: Grammar) -> Readings:
        pcm = (audio * 32767).astype(np.int16).tobytes() + SILENCE
        text, doubt = _recognised(vosk.KaldiRecognizer(self._model, RATE), pcm)
        free = Reading(text, -DOUBT_COST * doubt)
        if not text or not (phrases := self._phrases(grammar)):  # an empty grammar would kill the process
            return Readings(free)
        held, _ = _recognised(vosk.KaldiRecognizer(self._model, RATE, json.dumps(phrases, ensure_ascii=False)), pcm)
        costs = {said: SOUND_COST * _distance(said, text) for said in (held, text) if grammar.allows(said.split())}
        return Readings(free, tuple(Reading(said, free.score - cost) for said, cost in costs.items()))

    def reread(self, audio: Samples, grammar: Grammar) -> None:
        return None

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) > 0)

    def _known_phrases(self, grammar: Grammar) -> list[str]:
        phrases = sorted({_lower(" ".join(pair)) for pair in grammar.word_pairs()})
        return [phrase for phrase in phrases if self.can_hear(phrase)]


def _recognised(recogniser: vosk.KaldiRecognizer, pcm: bytes) -> tuple[str, float]:
    """The words, and the confidence that they lack. A recogniser serves once, since resetting one leaks a word."""
    recogniser.SetWords(True)
    results = [recogniser.Result()] if recogniser.AcceptWaveform(pcm) else []
    words = [word for result in [*results, recogniser.FinalResult()] for word in json.loads(result).get("result", ())]
    return " ".join(word["word"] for word in words), sum(1 - word["conf"] for word in words)


def _distance(first: str, second: str) -> int:
    return Levenshtein.distance(sound(plain_words(first)), sound(plain_words(second)))


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())
