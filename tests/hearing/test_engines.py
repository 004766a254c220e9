import gc
import json
import weakref
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from gm.hearing import selftest
from gm.hearing.engines.registry import ENGINES, load_folder
from gm.hearing.readings import Reading
from gm.language.grammar import KEPT, Grammar
from gm.language.phrasebook import Phrasebook
from gm.models import manifest
from gm.problem import Problem
from gm.settings import CHOICES
from tests.support.ears import Given, ToneModel, engine_of, table
from tests.support.recognisers import real_engine

BOOK = Phrasebook.load()


def test_the_registry_the_manifest_and_the_settings_agree():
    assert CHOICES["engine"] == ("auto", *ENGINES)
    for entry in ENGINES.values():
        assert manifest.find(entry.model).engine == entry.name
        assert entry.calibration.is_file()


@pytest.mark.parametrize(
    ("engine", "files", "kind", "key"),
    [
        ("auto", [], "", "hearing.no_model"),
        ("auto", ["model.safetensors", "config.json"], "wav2vec2", "hearing.no_model"),
        ("whisper", ["am/final.mdl"], "", "hearing.other_engine"),
        ("vosk", ["model.safetensors"], "", "hearing.other_engine"),
        ("whisper", ["config.json"], "parakeet_tdt", "hearing.other_engine"),
        ("vosk", ["am/final.mdl"], "", "hearing.broken_model"),
        ("whisper", ["model.safetensors"], "", "hearing.broken_model"),
        ("whisper", ["model.safetensors", "config.json"], "whisper", "hearing.broken_model"),
        ("whisper", ["encoder.onnx", "config.json"], "whisper", "hearing.broken_model"),
        ("auto", ["model.safetensors", "config.json"], "parakeet_tdt", "hearing.broken_model"),
    ],
)
def test_a_wrong_or_broken_folder_is_named_in_one_line(tmp_path, engine, files, kind, key):
    for name in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps({"num_mel_bins": 80, "model_type": kind}), encoding="utf-8")
    with pytest.raises(Problem) as raised:
        load_folder(tmp_path, engine)
    assert raised.value.key == key
    assert str(tmp_path) in BOOK.explain(raised.value)


def test_a_library_of_the_wrong_version_is_not_blamed_on_the_model(monkeypatch, tmp_path):
    (tmp_path / "final.mdl").touch()
    monkeypatch.delattr("vosk.Model")
    with pytest.raises(Problem, match="no_library") as raised:
        load_folder(tmp_path)
    assert "Model" in BOOK.explain(raised.value)


def test_weights_of_another_model_are_refused(tmp_path):
    save_file({"other": np.zeros(3, np.float32)}, tmp_path / "model.safetensors")
    (tmp_path / "config.json").write_text(json.dumps({"d_model": 8, "decoder_attention_heads": 1}), encoding="utf-8")
    with pytest.raises(Problem, match="broken_model"):
        load_folder(tmp_path)


def test_a_deaf_engine_and_an_eager_one_fail_the_self_test():
    class Eager(ToneModel):
        def listen(self, audio, grammar):
            call = Reading("Anna e Marco abbinamento perfetto", 0)
            return Given([call], [call])

    assert not selftest.passes(engine_of(ToneModel()), BOOK)
    assert not selftest.passes(engine_of(Eager(gives_times=False)), BOOK)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, entry in ENGINES.items() if entry.measured])
def test_each_measured_engine_passes_the_self_test(name):
    assert selftest.passes(real_engine(name), BOOK)


@pytest.mark.slow
def test_a_folder_as_published_loads_and_is_left_as_it_was():
    from huggingface_hub import snapshot_download

    folder = Path(snapshot_download("openai/whisper-base", allow_patterns=["*.json", "model.safetensors"]))
    before = sorted(folder.iterdir())
    assert selftest.passes(load_folder(folder), BOOK)
    assert sorted(folder.iterdir()) == before


@pytest.mark.slow
def test_the_grammars_of_earlier_tables_are_freed_without_the_garbage_collector():
    model, grammars = real_engine("parakeet").model, weakref.WeakSet()
    gc.disable()
    try:
        for name in ("Ugo", "Ada", "Leo", "Eva", "Pia"):
            grammar = Grammar(BOOK, table("Anna", "Marco", name))
            grammars.add(grammar)
            model.listen(np.random.default_rng(0).normal(0, 0.08, 4800).astype(np.float32), grammar).search()
        assert len(grammars) == KEPT
    finally:
        gc.enable()
