"""Which voice speaks, with a hub on loopback and engines that only have a name."""

from types import SimpleNamespace

import pytest

from gm.loop import voices
from gm.models import library, manifest
from gm.problem import Problem
from gm.settings import CHOICES, Settings
from gm.voice.speech_engines import VOICES, VoiceKind
from tests.support.commands import hub  # noqa: F401
from tests.support.room import wait_until


@pytest.fixture
def machine(hub, monkeypatch):  # noqa: F811
    def open_engine(name, model=None):
        if name == "pyttsx3" and not machine.has_italian:
            raise Problem("voice.no_italian_win32")
        return SimpleNamespace(voice=name, close=lambda: None)

    def start(asked="auto", system="linux"):
        monkeypatch.setattr(voices, "sys", SimpleNamespace(platform=system))
        machine.told = told = []
        return voices.choose_voice(Settings(voice=asked), lambda notice: told.append(notice.key))

    machine = SimpleNamespace(hub=hub, start=start, has_italian=True)
    monkeypatch.setattr(voices, "open_engine", open_engine)
    monkeypatch.setattr(VoiceKind, "installed", True)
    return machine


def test_the_registry_the_settings_and_the_manifest_agree():
    assert CHOICES["voice"] == ("auto", *VOICES, "none")
    assert all(manifest.find(kind.model).engine == kind.name for kind in VOICES.values() if kind.model)


@pytest.mark.parametrize(
    ("system", "asked", "has_italian", "speaks"),
    [
        ("linux", "pyttsx3", True, "pyttsx3"),
        ("linux", "auto", False, "piper"),
        ("darwin", "auto", True, "pyttsx3"),
        ("win32", "auto", True, "pyttsx3"),
        ("win32", "piper", True, "piper"),
        ("win32", "auto", False, "piper"),
    ],
)
def test_piper_speaks_where_it_is_asked_for_or_the_system_cannot(machine, system, asked, has_italian, speaks):
    machine.has_italian = has_italian
    assert machine.start(asked, system).voice == speaks
    assert bool(machine.hub.requests) == (speaks == "piper")


def test_espeak_speaks_until_piper_has_arrived(machine):
    machine.hub.fault = "stall"
    engine = machine.start()
    assert machine.hub.stalling.wait(60)
    assert (engine.voice, machine.told) == ("pyttsx3", ["cli.fetching_voice"])
    machine.hub.fault = None
    machine.hub.released.set()
    wait_until(lambda: engine.voice == "piper")
    assert (machine.start().voice, machine.told) == ("piper", [])


@pytest.mark.parametrize(
    ("fault", "cause"), [("refuse", "refused"), ("login", "login_page"), ("flip", "wrong_checksum")]
)
def test_a_failed_download_is_told_and_tried_again_at_the_next_start(machine, fault, cause):
    machine.hub.fault = fault
    engine = machine.start()
    wait_until(lambda: "cli.piper_later" in machine.told)
    assert (engine.voice, machine.told[1]) == ("pyttsx3", f"models.{cause}")
    machine.hub.fault = None
    engine = machine.start()
    wait_until(lambda: engine.voice == "piper")


def test_a_removed_voice_stays_away(machine):
    library.remove("piper-it")
    assert (machine.start().voice, machine.told, machine.hub.requests) == ("pyttsx3", [], [])


def test_with_no_voice_at_all_the_systems_fault_is_raised(machine):
    machine.has_italian, machine.hub.fault = False, "refuse"
    with pytest.raises(Problem, match="no_italian"):
        machine.start(system="win32")
