"""Whisper as a speech model. It gives no word times."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from gm.hearing.audio_format import RATE, Samples
from gm.hearing.engines.mel import HOP
from gm.hearing.engines.onnx_session import TOKENIZER
from gm.hearing.engines.whisper.beams import Beams, Greedy, Limits, Tokens
from gm.hearing.engines.whisper.drying import dried
from gm.hearing.engines.whisper.graphs import WhisperNetwork
from gm.hearing.engines.whisper.token_graph import TokenGraph
from gm.hearing.readings import Reading, SentenceList, Transcript
from gm.language.grammar import KEPT, Grammar

TASK = "<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>"
SILENCE_AFTER = 4.0
"""Whisper was trained on 30 s windows. Given much less silence than this, it repeats itself instead of ending."""
TOKENS_PER_SECOND = 9
SPARE_TOKENS = 6
LONGEST_PROMPT = 220
"""Tokens. Whisper keeps half of its 448 places for the transcript."""
OPEN = Limits(width=8, spread=10.0, floor=-12.0)
LISTED = Limits(width=10, spread=22.0, floor=-25.0)
LOST = -14.0
"""With no sentence left, a free transcript that scores under this is not worth finishing."""


class Whisper:
    knows_the_party = False

    def __init__(self, folder: Path, threads: int) -> None:
        self.network = WhisperNetwork(folder, threads)
        self.tokenizer = tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self.end = end = self._tokens("<|endoftext|>")[0]
        self.graph_of = lru_cache(maxsize=KEPT)(lambda grammar: TokenGraph(grammar, tokenizer, end))

    def can_hear(self, name: str) -> bool:
        return True

    def listen(self, audio: Samples, grammar: Grammar) -> "_WhisperDecoding":
        return _WhisperDecoding(self, dried(audio), grammar)

    def prompt(self, grammar: Grammar) -> list[int]:
        """The names and the game's words, to show how they are written."""
        names = f" {', '.join(grammar.names)}." if grammar.names else ""
        words = self._tokens(f"{names} {grammar.hint}".rstrip())
        return self._tokens("<|startofprev|>") + words[:LONGEST_PROMPT] + self.task(grammar)

    def task(self, grammar: Grammar) -> list[int]:
        return self._tokens(TASK.format(language=grammar.language))

    def _tokens(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)


class _WhisperDecoding:
    def __init__(self, model: Whisper, audio: Samples, grammar: Grammar) -> None:
        self._model, self._grammar, self._seconds = model, grammar, len(audio) / RATE
        self._encoded = model.network.encode(audio, round(self._seconds + SILENCE_AFTER) * RATE // HOP)
        self._search = Beams(model.graph_of(grammar), OPEN)
        free = self._decode([self._search], Greedy())
        text = model.tokenizer.decode(list(free.tokens)).strip()
        unprompted = model.network.tree(self._encoded).score(model.task(grammar), free.tokens) if text else free.score
        stretches = (Reading(text, free.score),) * bool(text)
        self.transcript = Transcript(stretches, free.score, float(not text), free.score - unprompted)

    def search(self) -> list[Reading]:
        """It was made along with the transcript, in the same runs of the decoder."""
        return self._search.sentences

    def score(self, texts: Sequence[str]) -> list[Reading]:
        if not texts:
            return []
        search = self._listed(texts)
        self._decode([search], Greedy(ended=True))
        return search.sentences

    def _listed(self, texts: Sequence[str]) -> Beams:
        graph = TokenGraph(SentenceList(texts, self._grammar.spellings), self._model.tokenizer, self._model.end)
        return Beams(graph, LISTED)

    def _decode(self, searches: Sequence[Beams], free: Greedy) -> Greedy:
        """Everything that is still growing gets its next token from one run of the decoder."""
        tree = self._model.network.tree(self._encoded)
        growing: list[Tokens] = [()]
        trails, scores = tree.extend([((), self._model.prompt(self._grammar))])
        for _ in range(SPARE_TOKENS + round(TOKENS_PER_SECOND * self._seconds)):
            trail_of, scores_of = dict(zip(growing, trails, strict=True)), dict(zip(growing, scores, strict=True))
            if not free.ended:
                free = free.grown(scores_of[free.tokens], self._model.end)
            growing = [tokens for search in searches for tokens in search.step(scores_of)]
            if not free.ended and (growing or free.score > LOST or any(search.sentences for search in searches)):
                growing.append(free.tokens)
            if not (growing := list(dict.fromkeys(growing))):
                break
            trails, scores = tree.extend([(trail_of[tokens[:-1]], tokens[-1:]) for tokens in growing])
        return free
