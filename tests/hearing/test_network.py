import random

import numpy as np
import pytest

from gm.hearing.engines.whisper.graphs import EMBEDDINGS, MOST_ABANDONED, WhisperNetwork

pytestmark = pytest.mark.slow


def test_a_sentence_in_a_pruned_tree_scores_as_it_does_alone(whisper_base):
    network, rng = WhisperNetwork(whisper_base, 1), random.Random(0)
    audio = np.random.default_rng(0).normal(0, 0.08, 16000).astype(np.float32)
    encoded = network.encode(audio, 300)
    tree, beams, grown = network.tree(encoded), [((), [])], 0
    while grown < 3 * MOST_ABANDONED:
        parents = [(*rng.choice(beams), rng.randrange(300, 5000)) for _ in range(8)]
        trails, scores = tree.extend([(trail, [token]) for trail, _, token in parents])
        beams = [(trail, [*words, token]) for trail, (_, words, token) in zip(trails, parents, strict=True)]
        grown += len(parents)
    assert max(trails[-1]) < grown - MOST_ABANDONED
    alone = [network.tree(encoded).extend([((), words)])[1][0] for _, words in beams]
    # Rounding to int8 moves scores by up to 0.15 even with no pruning, and by how much depends on the processor.
    assert np.abs(scores - alone).mean() < np.abs(scores - alone[::-1]).mean() / 10


def test_a_sentence_scores_in_one_run_as_it_does_token_by_token(whisper_base):
    network, prompt, tokens = WhisperNetwork(whisper_base, 1), [50258, 50274, 50359, 50363], [12899, 308, 26535, 13]
    encoded = network.encode(np.random.default_rng(0).normal(0, 0.08, 16000).astype(np.float32), 300)
    steps = [network.tree(encoded).extend([((), prompt + tokens[:at])])[1][0, token] for at, token in enumerate(tokens)]
    assert network.tree(encoded).score(prompt, tokens) == pytest.approx(sum(steps), abs=1)


def test_embeddings_read_from_disk_are_the_saved_rows(whisper_base):
    rows = [0, 51864, 7, 7]
    assert np.array_equal(WhisperNetwork(whisper_base, 1).embeddings[rows], np.load(whisper_base / EMBEDDINGS)[rows])
