import numpy as np
import pytest
from safetensors.numpy import save_file

from gm.hearing.engines.onnx_graph import Graph
from gm.hearing.engines.onnx_session import open_session
from gm.hearing.engines.parakeet import tuning
from gm.hearing.engines.parakeet.tuning import HALVED, PRODUCTS, TUNING, tuned_encoder, write_tuning
from gm.hearing.engines.registry import ENGINES, load_engine, load_folder
from gm.language.phrasebook import Phrasebook
from gm.problem import Problem
from tests.support.recognisers import folder_of

WIDTH, RANK = 64, 4


def small_encoder(folder, seed):
    """One layer's products, each with an output of its own."""
    folder.mkdir()
    rng = np.random.default_rng(seed)
    weights = {name: rng.normal(size=(WIDTH, WIDTH)).astype(np.float32) for name in PRODUCTS}
    save_file(weights, folder / "published")
    graph = Graph(folder / "published", folder / "encoder.onnx")
    x = graph.quantised(graph.input("x", 2))
    for name in PRODUCTS:
        graph.output(graph.product(x, name))
    graph.save()
    return folder / "encoder.onnx", weights


@pytest.fixture
def made(tmp_path):
    encoder, weights = small_encoder(tmp_path / "model", 0)
    rng, shapes = np.random.default_rng(1), {"down": (RANK, WIDTH), "up": (WIDTH, RANK)}
    change = {f"0.{name}.{part}": rng.normal(size=shape) for name in PRODUCTS for part, shape in shapes.items()}
    write_tuning(change, encoder, tmp_path / "tuning.safetensors")
    return encoder, tmp_path / "tuning.safetensors", weights, change


def test_every_product_gets_its_own_change_and_the_models_files_stay_as_they_are(made):
    encoder, file, weights, change = made
    before = {path: path.read_bytes() for path in encoder.parent.iterdir()}
    x = np.random.default_rng(2).normal(size=(5, WIDTH)).astype(np.float32)
    outputs = open_session(encoder, 1, tuned_encoder(encoder, file)).run(None, {"x": x})
    for name, got in zip(PRODUCTS, outputs, strict=True):
        added = change[f"0.{name}.up"] @ change[f"0.{name}.down"] * (0.5 if name in HALVED else 1)
        wanted = x @ (weights[name] + added).T
        assert np.linalg.norm(got - wanted) < 0.04 * np.linalg.norm(wanted)
    assert {path: path.read_bytes() for path in encoder.parent.iterdir()} == before


def test_a_damaged_file_is_named_and_never_applied(made):
    encoder, file, *_ = made
    whole, rng = file.read_bytes(), np.random.default_rng(0)
    flipped = [whole[:at] + bytes([whole[at] ^ 0x40]) + whole[at + 1 :] for at in rng.integers(len(whole), size=30)]
    for damaged in [b"", whole[:100], whole[:-1], b"version https://git-lfs", *flipped, None]:
        file.unlink() if damaged is None else file.write_bytes(damaged)
        with pytest.raises(Problem, match="_tuning") as raised:
            tuned_encoder(encoder, file)
        assert str(file) in Phrasebook.load().explain(raised.value)


def test_a_file_for_other_weights_is_named_with_the_model(made, tmp_path):
    other, _ = small_encoder(tmp_path / "other", 5)
    with pytest.raises(Problem, match="other_tuning") as raised:
        tuned_encoder(other, made[1])
    assert raised.value.details == {"file": str(made[1]), "folder": str(other.parent)}


def test_the_shipped_file_is_within_its_limit():
    assert 0 < TUNING.stat().st_size <= 15e6


@pytest.mark.slow
def test_only_a_model_of_the_users_own_runs_without_a_tuning_that_does_not_fit(made, monkeypatch):
    monkeypatch.setattr(tuning, "TUNING", made[1])
    with pytest.raises(Problem, match="other_tuning"):
        load_engine(ENGINES["parakeet"], folder_of("parakeet-v3"))
    told = []
    engine = load_folder(folder_of("parakeet-v3"), notice=told.append)
    assert ([problem.key for problem in told], engine.model.knows_the_party) == (["hearing.other_tuning"], False)
