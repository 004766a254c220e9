"""Sets a sentence encoder against the keyword rules, in their place and behind them. It downloads 480 MB.

    python -m tests.language.measure_encoder MEALTIME.txt ROUND.jsonl…

The encoder takes the nearest example of a question or a harmless wish. For talk that is not addressed to the host, its
threshold is the lowest that interrupts the mealtime lines once in a thousand.
"""

import random
import sys
import time
from functools import cache
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from gm.language.grammar import Grammar
from gm.language.reading import meanings
from gm.language.reading.interpreter import Interpreter
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Command, Query
from gm.rules.events import Player
from gm.textfile import read_yaml
from tests.language import conversations
from tests.support.table import italian

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS, HEADS = 12, 12
MEALTIME_LINES = 1000
ADDRESSED_THRESHOLDS = (0.5, 0.7)


class Encoder:
    def __init__(self):
        folder = Path(snapshot_download(MODEL, allow_patterns=["model.safetensors", "tokenizer.json"]))
        self._weights = load_file(folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()

    def encode(self, texts):
        """Unit vectors. Texts of one length go through together."""
        tokens = [encoding.ids for encoding in self._tokenizer.encode_batch(texts)]
        vectors = {}
        for length in set(map(len, tokens)):
            rows = [row for row, ids in enumerate(tokens) if len(ids) == length]
            vectors |= zip(rows, self._forward(np.array([tokens[row] for row in rows])), strict=True)
        stacked = np.stack([vectors[row] for row in range(len(texts))])
        return stacked / np.linalg.norm(stacked, axis=1, keepdims=True)

    def _forward(self, ids):
        batch, length = ids.shape
        x = self._weights["embeddings.word_embeddings.weight"][ids]
        x = x + self._weights["embeddings.position_embeddings.weight"][:length]
        x = x + self._weights["embeddings.token_type_embeddings.weight"][0]
        x = self._normed(x.reshape(batch * length, -1), "embeddings")
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            query, key, value = (
                self._linear(x, f"{layer}.attention.self.{part}").reshape(batch, length, HEADS, -1).swapaxes(1, 2)
                for part in ("query", "key", "value")
            )
            scores = query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5
            shares = np.exp(scores - scores.max(-1, keepdims=True))
            mixed = (shares / shares.sum(-1, keepdims=True) @ value).swapaxes(1, 2).reshape(x.shape)
            x = self._normed(x + self._linear(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
            wide = self._linear(x, f"{layer}.intermediate.dense")
            wide = 0.5 * wide * (1 + np.tanh(0.7978846 * (wide + 0.044715 * wide * wide * wide)))
            x = self._normed(x + self._linear(wide, f"{layer}.output.dense"), f"{layer}.output")
        return x.reshape(batch, length, -1).mean(1)

    def _linear(self, x, name):
        return x @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normed(self, x, name):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-12)
        return x * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def examples(book):
    """The paraphrases, and a listened sentence of each question."""
    paraphrases = read_yaml(Path(__file__).parent / "cases" / "paraphrases.yaml")
    found = [(str(key), str(text)) for key, texts in paraphrases.items() for text in texts]
    grammar = Grammar(book, Expectation(Phase.PLAYING, tuple(map(Player, ("Anna", "Marco", "Giulia")))))
    for entry, state in grammar.entries.items():
        words = []
        while entry.startswith("questions.") and (word := min(grammar.following(state), key=lambda w: w == "t-rex")):
            state = grammar.following(state)[word]
            words.append(word)
        found += [(entry.removeprefix("questions."), " ".join(words))] if words else []
    return found


def main(mealtime, *rounds):
    book, understanding, _ = italian()
    began = time.process_time()
    encoder = Encoder()
    print(f"loading: {time.process_time() - began:.1f} CPU s")
    labels, texts = zip(*examples(book), strict=True)
    bank = encoder.encode(list(texts))
    talk = random.Random(0).sample(Path(mealtime).read_text("utf-8").splitlines(), MEALTIME_LINES)
    overheard = np.sort((encoder.encode(talk) @ bank.T).max(1))[-1 - MEALTIME_LINES // 1000]
    began = time.process_time()
    for text in texts[:20]:
        encoder.encode([text])
    print(
        f"{len(texts)} examples, overheard above {overheard:.2f}, {50 * (time.process_time() - began):.0f} CPU ms each"
    )

    @cache
    def nearest(text):
        similarities = bank @ encoder.encode([text])[0]
        return labels[similarities.argmax()], similarities.max()

    def by_encoder(interpreter, sentence, addressed):
        label, similarity = nearest(" ".join(word.raw for word in sentence.words))
        if similarity <= (addressed if interpreter.situation.host_leads else overheard):
            return ()
        if label in tuple(Command):
            return (Command(label),)
        return meanings.question(label, meanings.Fit(sentence.held("player") + sentence.held("colour"), sentence))

    by_rules = Interpreter.by_keywords

    def instead(addressed):
        def read(interpreter, sentence):
            """The encoder cannot fill slots, so the rules keep whatever changes the game."""
            ruled = by_rules(interpreter, sentence)
            harmless = not ruled or isinstance(ruled[0], Query) or ruled[0] in labels
            return by_encoder(interpreter, sentence, addressed) if harmless else ruled

        return read

    readers = {"rules": by_rules}
    for threshold in ADDRESSED_THRESHOLDS:
        readers[f"encoder above {threshold}"] = instead(threshold)
        readers[f"rules, then encoder above {threshold}"] = lambda w, s, t=threshold: (
            by_rules(w, s) or by_encoder(w, s, t)
        )
    cases = [case for path in rounds for case in conversations.load(path)]
    for name, reader in readers.items():
        Interpreter.by_keywords = reader
        understanding._cached.cache_clear()
        print(f"{name}: {conversations.figures([conversations.play(case) for case in cases])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
