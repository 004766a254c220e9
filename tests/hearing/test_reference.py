"""Our spectrograms and graphs beside Hugging Face's implementations, whose output `reference/make.py` saved."""

from pathlib import Path

import numpy as np
import pytest
import soundfile
from safetensors.numpy import save_file

from gm.hearing import selftest
from gm.hearing.engines.onnx_graph import Graph
from gm.hearing.engines.onnx_session import open_session
from gm.hearing.engines.parakeet.decoding import Parakeet
from gm.hearing.engines.parakeet.free_text import FreeTranscript
from gm.hearing.engines.parakeet.network import parakeet_mel
from gm.hearing.engines.whisper.graphs import WhisperNetwork, whisper_mel
from tests.support.recognisers import folder_of

AUDIO = soundfile.read(selftest.FOLDER / "000.ogg", dtype="float32")[0]
PARAKEET, WHISPER = (np.load(Path(__file__).parent / "reference" / f"{name}.npz") for name in ("parakeet", "whisper"))
EVERY, PROMPT = 8, 4


def error(ours, theirs):
    """As a share of their size."""
    return np.linalg.norm(ours - theirs) / np.linalg.norm(theirs.astype(float))


def test_the_spectrograms_are_the_references():
    assert parakeet_mel(AUDIO, 128)[:, ::EVERY] == pytest.approx(PARAKEET["mel"], abs=0.02)
    assert whisper_mel(AUDIO, 80, 400)[::EVERY] == pytest.approx(WHISPER["mel"], abs=0.01)


@pytest.mark.slow
def test_parakeet_encodes_predicts_and_writes_as_the_reference_does():
    model, tokens = Parakeet(folder_of("parakeet-v3"), 2, tuning=None), PARAKEET["tokens"].tolist()
    frames = model.network.encode(AUDIO)
    predictions = model.network.predict([tuple(tokens[:count]) for count in range(len(tokens) + 1)])
    assert error(frames[:, ::EVERY], PARAKEET["frames"]) < 0.15
    assert error(predictions[:, ::EVERY], PARAKEET["predictions"]) < 0.05
    written = "".join(model.pieces[token] for token in tokens).replace("▁", " ").strip()
    assert FreeTranscript(model.network, frames, model.pieces).transcript.text.lower() == written.lower()


@pytest.mark.slow
def test_whisper_scores_tokens_as_the_reference_does(whisper_base):
    network, tokens = WhisperNetwork(whisper_base, 2), WHISPER["tokens"].tolist()
    prefixes = [((), tokens[:count]) for count in range(PROMPT, len(tokens) + 1)]
    _, scores = network.tree(network.encode(AUDIO, 3000)).extend(prefixes)
    ours, theirs = np.take_along_axis(scores, WHISPER["best"][PROMPT - 1 :], 1), WHISPER["scores"][PROMPT - 1 :]
    assert abs(np.exp(ours) - np.exp(theirs)).mean() < 0.03
    assert abs(ours - theirs).mean() < 0.5


def test_the_largest_products_do_not_saturate(tmp_path):
    """With eight-bit weights they do, on a processor without VNNI."""
    save_file({"weight": np.ones((64, 512), np.float32)}, tmp_path / "published")
    graph = Graph(tmp_path / "published", tmp_path / "product.onnx")
    graph.output(graph.product(graph.quantised(graph.input("x", 2)), "weight"))
    graph.save()
    [sums] = open_session(tmp_path / "product.onnx", 1).run(None, {"x": np.ones((8, 512), np.float32)})
    assert sums == pytest.approx(512, rel=1e-3)
    stored = np.fromfile(tmp_path / "product.weights", np.int8)
    assert 2 * 255 * int(abs(stored).max()) < 2**15
