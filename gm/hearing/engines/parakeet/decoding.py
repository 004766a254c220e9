"""Parakeet as a speech model. It needs no padding, and it tells when each word was said."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from gm.hearing.audio_format import Samples
from gm.hearing.engines.onnx_session import TOKENIZER, Floats
from gm.hearing.engines.parakeet.free_text import FreeTranscript
from gm.hearing.engines.parakeet.letter_graph import LetterGraph, TokenTree
from gm.hearing.engines.parakeet.network import Transducer
from gm.hearing.engines.parakeet.search import Beam, SentenceSearch
from gm.hearing.readings import Reading, SentenceList
from gm.language.grammar import KEPT, Grammar

OPEN = Beam(width=6, spread=14.0, floor=-14.0)
LISTED = Beam(width=12, spread=40.0, floor=-40.0)


class Parakeet:
    def __init__(self, folder: Path, threads: int, tuning: Path | None) -> None:
        self.knows_the_party = tuning is not None
        self.network = Transducer(folder, threads, tuning)
        vocabulary = json.loads((folder / TOKENIZER).read_text("utf-8"))["model"]["vocab"]
        self.pieces: dict[int, str] = {token: piece for piece, token in vocabulary.items()}
        self.tree = tree = TokenTree.of(self.pieces)
        self.graph_of = lru_cache(maxsize=KEPT)(lambda grammar: LetterGraph(grammar, tree))

    def can_hear(self, name: str) -> bool:
        return True

    def listen(self, audio: Samples, grammar: Grammar) -> "_ParakeetDecoding":
        return _ParakeetDecoding(self, self.network.encode(audio), grammar)


class _ParakeetDecoding:
    def __init__(self, model: Parakeet, frames: Floats, grammar: Grammar) -> None:
        self._model, self._frames, self._grammar = model, frames, grammar
        self._free = FreeTranscript(model.network, frames, model.pieces)
        self.transcript = self._free.transcript

    def search(self) -> list[Reading]:
        return self._search(self._model.graph_of(self._grammar), OPEN)

    def score(self, texts: Sequence[str]) -> list[Reading]:
        if not texts:
            return []
        return self._search(LetterGraph(SentenceList(texts, self._grammar.spellings), self._model.tree), LISTED)

    def _search(self, graph: LetterGraph, beam: Beam) -> list[Reading]:
        return SentenceSearch(self._model.network, self._frames, self._free, graph, beam).run()
