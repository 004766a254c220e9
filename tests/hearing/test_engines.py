import gc
import json
import weakref
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from gm.hearing import selftest
from gm.hearing.engine import Reading, Readings
from gm.hearing.engines import engine_for, load_engine, reinforce
from gm.hearing.grammar import KEPT, Grammar
from gm.language.phrasebook import Phrasebook
from gm.problem import Problem
from tests.support.ears import ToneEngine, table
from tests.support.recognisers import whisper

BOOK = Phrasebook.load()


@pytest.mark.parametrize(
    ("engine", "files", "key"),
    [
        ("whisper", [], "hearing.no_model"),
        ("whisper", ["am/final.mdl"], "hearing.other_engine"),
        ("vosk", ["model.safetensors"], "hearing.other_engine"),
        ("vosk", ["am/final.mdl"], "hearing.broken_model"),
        ("whisper", ["model.safetensors"], "hearing.broken_model"),
        ("whisper", ["model.safetensors", "config.json"], "hearing.broken_model"),
        ("whisper", ["encoder.onnx", "config.json"], "hearing.broken_model"),
    ],
)
def test_a_wrong_or_broken_folder_is_named_in_one_line(tmp_path, engine, files, key):
    for name in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text('{"num_mel_bins": 80}', encoding="utf-8")
    with pytest.raises(Problem) as raised:
        load_engine(engine, tmp_path)
    assert raised.value.key == key
    assert str(tmp_path) in BOOK.explain(raised.value)


def test_a_library_of_the_wrong_version_is_not_blamed_on_the_model(monkeypatch, tmp_path):
    (tmp_path / "final.mdl").touch()
    monkeypatch.delattr("vosk.Model")
    with pytest.raises(Problem, match="no_library") as raised:
        load_engine("vosk", tmp_path)
    assert "Model" in BOOK.explain(raised.value)


def test_weights_of_another_model_are_refused(tmp_path):
    save_file({"other": np.zeros(3, np.float32)}, tmp_path / "model.safetensors")
    (tmp_path / "config.json").write_text(json.dumps({"d_model": 8, "decoder_attention_heads": 1}), encoding="utf-8")
    with pytest.raises(Problem, match="broken_model"):
        load_engine(engine_for(tmp_path), tmp_path)


def test_only_whisper_asks_for_the_larger_model():
    assert not reinforce(ToneEngine(), lambda: pytest.fail("fetched"))


def test_a_deaf_engine_and_an_eager_one_fail_the_self_test():
    class Eager(ToneEngine):
        def read(self, audio, grammar):
            call = Reading("Anna e Marco abbinamento perfetto", 0)
            return Readings(call, (call,))

    assert not selftest.passes(ToneEngine(), BOOK)
    assert not selftest.passes(Eager(), BOOK)


@pytest.mark.slow
def test_whisper_passes_the_self_test():
    assert selftest.passes(whisper(), BOOK)


@pytest.mark.slow
def test_a_folder_as_published_loads_and_is_left_as_it_was():
    from huggingface_hub import snapshot_download

    folder = Path(snapshot_download("openai/whisper-base", allow_patterns=["*.json", "model.safetensors"]))
    before = sorted(folder.iterdir())
    assert selftest.passes(load_engine(engine_for(folder), folder), BOOK)
    assert sorted(folder.iterdir()) == before


@pytest.mark.slow
def test_a_slow_machine_does_not_fetch_the_larger_model(monkeypatch):
    monkeypatch.setattr("gm.hearing.whisper.engine.QUICK", -1)
    assert not reinforce(whisper(), lambda: pytest.fail("fetched"))


@pytest.mark.slow
def test_a_broken_larger_model_is_named_and_left_out(monkeypatch, tmp_path):
    monkeypatch.setattr("gm.hearing.whisper.engine.QUICK", float("inf"))
    with pytest.raises(Problem, match="broken_model"):
        reinforce(whisper(), lambda: tmp_path)
    assert whisper().reread(np.zeros(16000, np.float32), None) is None


@pytest.mark.slow
def test_the_grammars_of_earlier_tables_are_freed_without_the_garbage_collector(whisper_base):
    engine, grammars = load_engine("whisper", whisper_base), weakref.WeakSet()
    gc.disable()
    try:
        for name in ("Ugo", "Ada", "Leo", "Eva", "Pia"):
            grammar = Grammar(BOOK, table("Anna", "Marco", name))
            grammars.add(grammar)
            engine.read(np.zeros(1600, np.float32), grammar)
        assert len(grammars) == KEPT
    finally:
        gc.enable()
