"""Whisper as an engine."""

from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from gm.hearing.engine import Reading, Readings
from gm.hearing.grammar import Grammar
from gm.hearing.samples import RATE, Samples
from gm.hearing.whisper.lexicon import Lexicon
from gm.hearing.whisper.mel import HOP
from gm.hearing.whisper.network import TOKENIZER, Network
from gm.hearing.whisper.search import Search

TASK = "<|startoftranscript|><|it|><|transcribe|><|notimestamps|>"
SILENCE_AFTER = 4.0
"""Whisper was trained on 30 s windows. Given much less silence than this, it repeats itself instead of ending."""
TOKENS_PER_SECOND = 9
SPARE_TOKENS = 6


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path, threads: int) -> None:
        self._network = Network(folder, threads)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        (self._end,) = self._tokens("<|endoftext|>")
        self._lexicon = lru_cache(maxsize=4)(lambda grammar: Lexicon(grammar, self._tokenizer, self._end))

    def can_hear(self, name: str) -> bool:
        return True

    def read(self, audio: Samples, grammar: Grammar) -> Readings:
        seconds = len(audio) / RATE
        decoding = self._network.listen(audio, 100 * round((seconds + SILENCE_AFTER) * RATE / HOP / 100))
        search = Search(decoding, self._prompt(grammar), self._lexicon(grammar))
        for _ in range(SPARE_TOKENS + round(TOKENS_PER_SECOND * seconds)):
            if not search.step():
                break
        free = Reading(self._tokenizer.decode(list(search.free.tokens)).strip(), search.free.score)
        return Readings(free, tuple(search.sentences))

    def _prompt(self, grammar: Grammar) -> list[int]:
        names = f" {', '.join(grammar.names)}." if grammar.names else ""
        return self._tokens(f"<|startofprev|> {grammar.hint}{names}{TASK}")

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
