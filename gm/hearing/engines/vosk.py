"""Vosk as a speech model.

Vosk treats a grammar as a mere list of likely word pairs, and is certain of whatever it strings together from it. So
that result only suggests sentences. They and their near neighbours are scored by how closely a second recogniser, with
the model's whole vocabulary, heard the same sounds, and by how sure it was of each.
"""

import contextlib
import json
import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np
import vosk
from rapidfuzz.distance import Levenshtein

from gm.hearing.audio_format import RATE, Samples
from gm.hearing.readings import PAUSE, Reading, Transcript, bare
from gm.language.grammar import KEPT, Grammar, GrammarState
from gm.language.words import plain_words
from gm.messages.utterance import Span

SURE_LETTER = 5.0
"""The most that it costs a sentence to differ in one letter from the free transcript."""
ADDED_LETTER = 2.0
DOUBT_COST = 3.0
"""Per unit of confidence that the free recogniser withholds from its own words."""
STRAY_WORDS = 2
"""How many words of a result may be left out to make a sentence of it."""
NEIGHBOUR = 2
"""A word this many letters from one that was heard is its rival."""
SILENCE = bytes(RATE // 2)
"""A quarter of a second, without which the last word is cut short."""


@dataclass(frozen=True)
class TimedWord:
    word: str
    conf: float
    start: float
    end: float


class Vosk:
    knows_the_party = False

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        with contextlib.chdir(folder):  # on Windows, Vosk cannot open a path with accents
            self._model = vosk.Model(".")
        self._phrases = lru_cache(maxsize=KEPT)(self._known_phrases)

    def can_hear(self, name: str) -> bool:
        return bool(name.split()) and all(self._model.vosk_model_find_word(word) > 0 for word in _lower(name).split())

    def listen(self, audio: Samples, grammar: Grammar) -> "VoskDecoding":
        pcm = (audio * 32767).astype(np.int16).tobytes() + SILENCE
        free, held = _recognised(vosk.KaldiRecognizer(self._model, RATE), pcm), []
        if free and (phrases := self._phrases(grammar)):  # an empty grammar would kill the process
            held = _recognised(vosk.KaldiRecognizer(self._model, RATE, json.dumps(phrases, ensure_ascii=False)), pcm)
        return VoskDecoding(free, held, grammar)

    def _known_phrases(self, grammar: Grammar) -> list[str]:
        """A word that the vocabulary lacks may be there in another spelling."""
        spelt = (product(*(_spellings(word, grammar) for word in pair)) for pair in grammar.word_pairs())
        phrases = {" ".join(words) for ways in spelt for words in ways}
        return sorted(filter(self.can_hear, phrases))


class VoskDecoding:
    def __init__(self, free: Sequence[TimedWord], held: Sequence[TimedWord], grammar: Grammar) -> None:
        self._free, self._held, self._grammar = free, held, grammar
        self.transcript = Transcript(
            tuple(map(_transcript, _stretches(free))), _transcript(free).score, float(not free)
        )

    def search(self) -> list[Reading]:
        texts: dict[str, None] = {}
        for words in (self._held, self._free):
            sentences = self._sentences([one.word for one in words], self._grammar.start, STRAY_WORDS, rival=True)
            texts |= dict.fromkeys(" ".join(sentence) for sentence in sentences if sentence)
        return self.score(list(texts))

    def score(self, texts: Sequence[str]) -> list[Reading]:
        """Against whichever run of stretches fits best. Leaving out others costs as much as a stray letter each."""
        stretches = _stretches(self._free)
        runs = [stretches[first:last] for last in range(len(stretches) + 1) for first in range(last)]
        scored = []
        for text in texts if runs else ():
            options = []
            for run in runs:
                words = [word for stretch in run for word in stretch]
                cost = self._cost(bare(text), words) + SURE_LETTER * (len(stretches) - len(run))
                options.append(Reading(bare(text), _transcript(self._free).score - cost, _transcript(words).span))
            scored.append(max(options, key=lambda reading: reading.score))
        return scored

    def _cost(self, text: str, words: Sequence[TimedWord]) -> float:
        """A letter is cheap to dispute where the recogniser was unsure of its word."""
        heard = "".join(_letters(one.word) for one in words)
        costs = [_letter_cost(one.conf) for one in words for _ in _letters(one.word)]
        least = math.inf
        for spelt in product(*(_spellings(word, self._grammar) for word in text.split())):
            edits = Levenshtein.editops(heard, _letters(" ".join(spelt)))
            cost = sum(
                costs[min(edit.src_pos, len(costs) - 1)] + ADDED_LETTER * (edit.tag == "insert") for edit in edits
            )
            least = min(least, cost)
        return least

    def _sentences(self, words: Sequence[str], state: GrammarState, strays: int, rival: bool) -> Iterator[list[str]]:
        """The grammar's sentences in these words, with a few left out, and one at most changed for its rival."""
        following = self._grammar.following(state)
        if not words:
            yield from [[]] * ("" in following)
            return
        if strays:
            yield from self._sentences(words[1:], state, strays - 1, rival)
        for word, after in following.items():
            for spelt in (form.split() for form in _spellings(word, self._grammar) if form):
                same = list(words[: len(spelt)]) == spelt
                if same or (rival and Levenshtein.distance(words[0], "".join(spelt)) <= NEIGHBOUR):
                    rest = words[len(spelt) if same else 1 :]
                    yield from ([word, *more] for more in self._sentences(rest, after, strays, rival and same))


def _recognised(recogniser: vosk.KaldiRecognizer, pcm: bytes) -> list[TimedWord]:
    """A recogniser serves once, since resetting one leaks a word."""
    recogniser.SetWords(True)
    results = [recogniser.Result()] if recogniser.AcceptWaveform(pcm) else []
    results.append(recogniser.FinalResult())
    return [TimedWord(**word) for result in results for word in json.loads(result).get("result", ())]


def _stretches(words: Sequence[TimedWord]) -> list[list[TimedWord]]:
    stretches: list[list[TimedWord]] = []
    for word in words:
        if not stretches or word.start - stretches[-1][-1].end >= PAUSE:
            stretches.append([])
        stretches[-1].append(word)
    return stretches


def _transcript(words: Sequence[TimedWord]) -> Reading:
    span = Span(words[0].start, words[-1].end) if words else None
    return Reading(" ".join(one.word for one in words), -DOUBT_COST * sum(1 - one.conf for one in words), span)


def _letter_cost(confidence: float) -> float:
    """The log-odds of the word, so that at one half its rival is as likely."""
    odds = confidence / max(1 - confidence, 1e-6)
    return min(math.log(max(odds, 1.2)), SURE_LETTER)


def _spellings(word: str, grammar: Grammar) -> list[str]:
    return list(dict.fromkeys(_lower(form) for form in (word, *grammar.spellings.get(word, ())) if not form.isdigit()))


def _letters(text: str) -> str:
    return "".join(plain_words(text))


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())
