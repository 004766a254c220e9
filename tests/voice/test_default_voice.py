from pathlib import Path

import pytest

from gm.loop import voices
from gm.models.failures import FinalRefusal, PassingFailure
from gm.problem import Problem
from gm.settings import Settings


@pytest.mark.parametrize(
    ("system", "asked", "fault", "speaks", "told"),
    [
        ("linux", "auto", None, "piper", []),
        ("linux", "pyttsx3", None, "pyttsx3", []),
        ("linux", "auto", PassingFailure("models.busy"), "pyttsx3", ["cli.piper_later"]),
        ("linux", "auto", FinalRefusal("models.refused"), "pyttsx3", ["cli.piper_unavailable"]),
        ("darwin", "auto", None, "pyttsx3", []),
        ("win32", "auto", None, "pyttsx3", []),
        ("win32", "piper", None, "piper", []),
        ("win32", "auto", "no Italian", "piper", []),
    ],
)
def test_piper_speaks_where_the_systems_voice_is_poor(tmp_path, monkeypatch, system, asked, fault, speaks, told):
    def fetch(model):
        if isinstance(fault, Problem):
            raise fault
        (tmp_path / "voice.onnx").touch()
        return tmp_path

    def open_engine(name, model: Path | None = None):
        if name == "pyttsx3" and fault == "no Italian":
            raise Problem("voice.no_italian_win32")
        return name

    monkeypatch.setattr(voices.library, "optional", fetch)
    monkeypatch.setattr(voices.library, "ensure", fetch)
    monkeypatch.setattr(voices, "open_engine", open_engine)
    monkeypatch.setattr(voices, "piper_installed", lambda: True)
    monkeypatch.setattr("sys.platform", system)
    notices = []
    assert voices.choose_voice(Settings(voice=asked), notices.append) == speaks
    assert [notice.key for notice in notices] == told
