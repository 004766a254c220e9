"""Whisper as an engine."""

import time
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from gm.hearing.engine import Reading, Readings
from gm.hearing.grammar import KEPT, Grammar
from gm.hearing.samples import RATE, Samples
from gm.hearing.whisper.lexicon import Lexicon
from gm.hearing.whisper.mel import HOP
from gm.hearing.whisper.network import TOKENIZER, Decoding, Network, give_memory_back
from gm.hearing.whisper.panel import Member, Panel
from gm.hearing.whisper.search import Search

TASK = "<|startoftranscript|><|it|><|transcribe|><|notimestamps|>"
SILENCE_AFTER = 4.0
"""Whisper was trained on 30 s windows. Given much less silence than this, it repeats itself instead of ending."""
TOKENS_PER_SECOND = 9
SPARE_TOKENS = 6
LONGEST_PROMPT = 220
"""Tokens. Whisper keeps half of its 448 places for the transcript."""
BEAM, WIDE_BEAM = 8, 12
LARGER_WEIGHT = 0.6
QUICK = 0.22
"""CPU seconds for encoding the shortest window. A second opinion takes about fifteen times as long."""
TRIALS = 4
"""The best counts: a first run is slow, and any other may be disturbed."""


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path, threads: int) -> None:
        self._network, self._threads = Network(folder, threads), threads
        self._larger: Network | None = None
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        (end,) = self._tokens("<|endoftext|>")
        self._lexicon = lru_cache(maxsize=KEPT)(lambda grammar: Lexicon(grammar, self._tokenizer, end))

    def has_time_to_spare(self) -> bool:
        """Measured in CPU time, which does not depend on what else is running."""
        for _ in range(TRIALS):
            began = time.process_time()
            _listen(self._network, np.zeros(HOP, np.float32))
            if time.process_time() - began <= QUICK:
                return True
        return False

    def consult(self, folder: Path) -> None:
        """Loads a larger model with the same vocabulary, for `reread`."""
        self._larger = Network(folder, self._threads)

    def can_hear(self, name: str) -> bool:
        return True

    def read(self, audio: Samples, grammar: Grammar) -> Readings:
        return self._search(Panel(self._first(audio, grammar, 1.0)), BEAM, audio, grammar)

    def reread(self, audio: Samples, grammar: Grammar) -> Readings | None:
        if self._larger is None:
            return None
        # A prompt favours names in its own order, so the second model is given another.
        prompt = self._prompt(grammar.hint, _listed(grammar.names[::-1]))
        second = Member(_listen(self._larger, audio), prompt, LARGER_WEIGHT)
        panel = Panel(self._first(audio, grammar, 1 - LARGER_WEIGHT), second)
        readings = self._search(panel, WIDE_BEAM, audio, grammar)
        del panel, second
        give_memory_back()
        return readings

    def _first(self, audio: Samples, grammar: Grammar, weight: float) -> Member:
        return Member(_listen(self._network, audio), self._prompt(_listed(grammar.names), grammar.hint), weight)

    def _search(self, panel: Panel, width: int, audio: Samples, grammar: Grammar) -> Readings:
        search = Search(panel, self._lexicon(grammar), width)
        for _ in range(SPARE_TOKENS + round(TOKENS_PER_SECOND * len(audio) / RATE)):
            if not search.step():
                break
        free = Reading(self._tokenizer.decode(list(search.free.tokens)).strip(), search.free.score)
        return Readings(free, tuple(search.sentences))

    def _prompt(self, *parts: str) -> list[int]:
        words = self._tokens("".join(f" {part}" for part in parts if part))
        return self._tokens("<|startofprev|>") + words[:LONGEST_PROMPT] + self._tokens(TASK)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


def _listen(network: Network, audio: Samples) -> Decoding:
    return network.listen(audio, round(len(audio) / RATE + SILENCE_AFTER) * RATE // HOP)


def _listed(names: tuple[str, ...]) -> str:
    return f"{', '.join(names)}." if names else ""
