import os
import re
import subprocess
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from gm import paths
from gm.doctor.folders import check_folders
from gm.doctor.speaking_voice import check_voice
from gm.doctor.speech_models import downloaded_models
from gm.hearing.engines.registry import ENGINES
from gm.loop.choice import remember_engine
from gm.models import library
from gm.problem import Problem
from gm.settings import Settings, settings_file
from gm.voice.waveform import silence
from tests.support.evenings import EVENING, save
from tests.support.room import virtual_room


def severities(findings):
    return [(finding.severity, finding.key) for finding in findings]


def test_a_missing_model_is_a_fault_only_if_it_cannot_be_fetched(hub, monkeypatch):
    assert severities(downloaded_models(Settings())) == [("warning", "doctor.no_model")]
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert severities(downloaded_models(Settings())) == [("fault", "models.offline")]
    assert not hub.requests


def test_a_damaged_model_is_a_fault_only_for_the_engine_in_use(hub):
    library.ensure("whisper-base")
    (library.ensure("vosk-it") / "conf" / "mfcc.conf").write_bytes(b"--y")
    remember_engine(ENGINES["vosk"])
    assert severities(downloaded_models(Settings()))[-1] == ("fault", "models.damaged")
    remember_engine(ENGINES["whisper"])
    assert severities(downloaded_models(Settings())) == [("sound", "models.sound"), ("warning", "models.damaged")]


def test_folders_and_the_last_save(hub, book):
    path = save(paths.games_dir(), EVENING)
    path.write_bytes(re.sub(rb'"version":\d+', b'"version":99', path.read_bytes()))
    paths.cache_dir().touch()
    findings = list(check_folders())
    assert severities(findings) == [
        ("sound", "doctor.games_writable"),
        ("warning", "doctor.cache_unwritable"),
        ("warning", "store.newer"),
    ]
    assert "GM_CACHE_DIR" in book.text(findings[1].key, **findings[1].details)


def test_a_voice_that_cuts_off_every_line_after_the_first_is_a_fault(monkeypatch):
    lengths = iter([2.0, 0.1])
    engine = SimpleNamespace(voice="Alice", render=lambda *_: silence(next(lengths)), close=lambda: None)
    monkeypatch.setattr("gm.voice.speech_engines.open_engine", lambda *_: engine)
    with pytest.raises(Problem, match=r"doctor\.voice_cut"):
        list(check_voice(Settings(voice="pyttsx3"), "prova"))


def doctor(environment, tmp_path):
    environment = {**environment, "GM_CACHE_DIR": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "0"}
    done = subprocess.run(
        [sys.executable, "-m", "gm", "doctor"], env=environment, capture_output=True, encoding="utf-8"
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout


@pytest.mark.slow
def test_a_working_room_passes(tmp_path):
    done = threading.Event()

    def hum():
        while not done.is_set():
            room.say(0.1 * np.sin(np.arange(32000) / 9))

    with virtual_room() as room:
        humming = threading.Thread(target=hum)
        humming.start()
        try:
            code, report = doctor(room.env, tmp_path)
        finally:
            done.set()
            humming.join()
    assert code == 0, report
    assert [words for words in ("arriva del suono", "si apre", "Parla italiano") if words not in report] == []


@pytest.mark.slow
def test_every_fault_is_listed_with_its_fix(tmp_path):
    settings_file().parent.mkdir()
    settings_file().write_text("volume: 11", encoding="utf-8")
    (tmp_path / "vosk.py").write_text("raise OSError('libatomic.so.1: cannot open')", encoding="utf-8")
    (tmp_path / "tokenizers.py").write_text("import os; os._exit(132)", encoding="utf-8")
    with virtual_room() as room:
        room.set_devices("pcm.gone { type hw card 31 }")
        code, report = doctor({**room.env, "PYTHONPATH": os.fspath(tmp_path)}, tmp_path)
    faults = "\n".join(re.findall(r"\[guasto\] (.*)", report))
    assert code == 1
    for pattern in ("volume.*11", "vosk.*install libatomic", "exit 132.*reinstall.*tokenizers", "nessun microfono"):
        assert re.search(pattern, faults), report


@pytest.mark.slow
def test_the_users_own_model_must_load(tmp_path):
    settings_file().parent.mkdir()
    settings_file().write_text("voice: none\nmodel: mio", encoding="utf-8")
    with virtual_room() as room:
        code, report = doctor(room.env, tmp_path)
    assert code == 1
    assert [line for line in report.splitlines() if "[guasto]" in line and str(paths.config_dir() / "mio") in line]
