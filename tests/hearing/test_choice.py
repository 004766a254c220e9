"""Which engine `auto` takes. Models are stood in for, since each case would otherwise load gigabytes."""

from types import SimpleNamespace

import pytest

from gm.hearing.engines.registry import ENGINES
from gm.language.phrasebook import Phrasebook
from gm.loop import choice
from gm.models import library
from gm.problem import Problem
from gm.settings import Settings

BOOK = Phrasebook.load()
QUICK, SLOW, SLOWEST = 0.1, 1.0, 5.0
"""Seconds for a look by the small model."""


@pytest.fixture
def machine(monkeypatch, tmp_path):
    this = SimpleNamespace(pace=QUICK, large=2, free=8e9, faults={}, fetched=[], told=[], trusted=True)

    def ensure(model, prepare=None):
        if model in this.faults:
            raise this.faults[model]
        this.fetched.append(model)

    def choose(**options):
        return choice.choose_engine(Settings(), BOOK, lambda told: this.told.append(BOOK.explain(told)), **options).name

    this.choose = choose
    monkeypatch.setenv("GM_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(library, "ensure", ensure)
    monkeypatch.setattr(library, "installed", lambda model: model in this.fetched)
    monkeypatch.setattr(choice, "load_engine", lambda kind, folder, threads: kind)
    monkeypatch.setattr(choice.pace, "pace", lambda kind, _: this.pace * (this.large if kind.megabytes else 1))
    monkeypatch.setattr(choice.psutil, "virtual_memory", lambda: SimpleNamespace(available=this.free))
    monkeypatch.setattr(choice.selftest, "passes", lambda engine, book: this.trusted)
    library.models_dir().mkdir()
    return this


@pytest.mark.parametrize(("pace", "engine"), [(QUICK, "parakeet"), (SLOW, "whisper"), (SLOWEST, "vosk")])
def test_it_takes_the_best_that_the_machine_keeps_up_with_and_decides_once(machine, pace, engine):
    machine.pace = pace
    assert machine.choose() == engine
    assert ("parakeet-v3" in machine.fetched) == (engine == "parakeet")
    machine.pace = SLOW if pace == QUICK else QUICK
    assert (machine.choose(), machine.told) == (engine, [])


def test_the_large_model_is_judged_by_its_own_time(machine):
    machine.pace, machine.large = 0.5, 1.5
    assert machine.choose() == "parakeet"
    (library.models_dir() / "best-engine.txt").unlink()
    machine.large = 2
    assert (machine.choose(), choice.remembered_engine().name) == ("whisper", "whisper")


def test_an_installed_large_model_needs_no_other(machine):
    machine.fetched.append("parakeet-v3")
    machine.faults["whisper-base"] = Problem("models.no_network", model="whisper-base")
    assert (machine.choose(), machine.told) == ("parakeet", [])


def test_a_choice_that_timed_only_the_small_model_is_made_again_but_a_soundchecks_holds(machine):
    (library.models_dir() / "best-engine.txt").write_text("whisper\n")
    assert machine.choose() == "parakeet"
    choice.remember_engine(ENGINES["vosk"])
    assert machine.choose() == "vosk"


def test_the_demo_needs_only_the_small_model(machine):
    assert (machine.choose(quiet_room=True), machine.fetched) == ("whisper", ["whisper-base"])


def test_too_little_memory_gives_one_line_and_the_next_tier(machine):
    machine.free = 7e8
    assert machine.choose() == "whisper"
    [line] = machine.told
    assert line.endswith("abbastanza memoria libera per parakeet. Intanto ascolto con whisper.")
    assert "parakeet-v3" not in machine.fetched


def test_a_large_model_that_cannot_be_had_gives_one_line_and_is_tried_again(machine):
    machine.faults["parakeet-v3"] = Problem("models.no_network", model="parakeet-v3")
    assert (machine.choose(), len(machine.told)) == ("whisper", 1)
    machine.faults.clear()
    assert machine.choose() == "parakeet"


def test_an_unmeasured_engine_must_pass_the_self_test(machine):
    machine.pace, machine.trusted = SLOWEST, False
    assert machine.choose() == "whisper"
    assert "prova d'ascolto" in machine.told[0]


def test_with_no_network_an_installed_engine_serves_and_none_is_an_error(machine):
    machine.faults = {model: Problem("models.no_network", model=model) for model in ("whisper-base", "vosk-it")}
    with pytest.raises(Problem, match="no_network"):
        machine.choose()
    machine.fetched.append("vosk-it")
    del machine.faults["vosk-it"]
    assert (machine.choose(), choice.remembered_engine()) == ("vosk", None)


@pytest.mark.parametrize(("pace", "engine", "put_off"), [(QUICK, "whisper", ["parakeet"]), (SLOW, "whisper", [])])
def test_a_live_game_starts_small_and_leaves_the_large_model_for_later(machine, pace, engine, put_off):
    machine.pace, later = pace, []
    assert (machine.choose(later=later.append), machine.fetched) == (engine, ["whisper-base"])
    assert [kind.name for kind in later] == put_off
    machine.fetched.append("parakeet-v3")
    assert machine.choose(later=pytest.fail) == (put_off or [engine])[0]


def test_a_removed_large_model_is_not_fetched_later_either(machine):
    library.remove("parakeet-v3")
    assert (machine.choose(later=pytest.fail), machine.told, choice.remembered_engine()) == ("whisper", [], None)
