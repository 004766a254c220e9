"""Parakeet as a speech model. It needs no padding, and it tells when each word was said."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile

from gm.bundled import PHRASES
from gm.hearing.audio_format import LEVEL, Samples
from gm.hearing.engines.onnx_session import TOKENIZER, Floats
from gm.hearing.engines.parakeet.free_text import FreeTranscript
from gm.hearing.engines.parakeet.letter_graph import LetterGraph, TokenTree
from gm.hearing.engines.parakeet.network import EARLY_FRAMES, FRAME_SAMPLES, Transducer
from gm.hearing.engines.parakeet.search import Beam, SentenceSearch
from gm.hearing.readings import Reading, Readings, SentenceList
from gm.language.grammar import KEPT, Grammar

PRIMER = PHRASES / "clips" / "primer.flac"
"""One word that the encoder hears before each window. Parakeet cannot be told the language, and without this it takes a
drowned call for English or Portuguese. It is put into the window's own noise: after a clean word, a drowned call passes
for background, and nothing is written."""
QUIET_SHARE = 0.25
OPEN = Beam(width=6, spread=14.0, floor=-14.0)
LISTED = Beam(width=12, spread=40.0, floor=-40.0)


class Parakeet:
    gives_times = True

    def __init__(self, folder: Path, threads: int) -> None:
        self.network = Transducer(folder, threads)
        self._primer = _primer()
        vocabulary = json.loads((folder / TOKENIZER).read_text("utf-8"))["model"]["vocab"]
        self.pieces: dict[int, str] = {token: piece for piece, token in vocabulary.items()}
        self.tree = tree = TokenTree.of(self.pieces)
        self.graph_of = lru_cache(maxsize=KEPT)(lambda grammar: LetterGraph(grammar, tree))

    def can_hear(self, name: str) -> bool:
        return True

    def listen(self, audio: Samples, grammar: Grammar) -> "_ParakeetDecoding":
        primer = self._primer + np.resize(_background(audio), len(self._primer))
        frames = self.network.encode(primer, audio)[len(primer) // FRAME_SAMPLES - EARLY_FRAMES :]
        return _ParakeetDecoding(self, frames, grammar)


class _ParakeetDecoding:
    def __init__(self, model: Parakeet, frames: Floats, grammar: Grammar) -> None:
        self._model, self._frames, self._grammar = model, frames, grammar
        self._free = FreeTranscript(model.network, frames, model.pieces)

    def read(self, also: Sequence[str] = ()) -> Readings:
        candidates = self._search(self._model.graph_of(self._grammar), OPEN) + self.score(also)
        return Readings(self._free.whole, tuple(candidates), self._free.stretches)

    def score(self, texts: Sequence[str]) -> list[Reading]:
        if not texts:
            return []
        return self._search(LetterGraph(SentenceList(texts, self._grammar.spellings), self._model.tree), LISTED)

    def _search(self, graph: LetterGraph, beam: Beam) -> list[Reading]:
        return SentenceSearch(self._model.network, self._frames, self._free, graph, beam).run()


def _background(audio: Samples) -> Samples:
    """The quietest moments, in their order."""
    pieces = np.resize(audio, (max(len(audio) // FRAME_SAMPLES, 1), FRAME_SAMPLES))
    loudness = pieces.std(axis=1)
    quiet: Samples = pieces[loudness <= np.quantile(loudness, QUIET_SHARE)]
    return quiet.ravel()


def _primer() -> Samples:
    """At the windows' level, and with a silence that makes it a whole number of frames long."""
    word = soundfile.read(PRIMER, dtype="float32")[0]
    return np.asarray(np.pad(word * LEVEL / word.std(), (0, -len(word) % FRAME_SAMPLES + FRAME_SAMPLES)), np.float32)
