"""The real engines in their real child processes. Faults are put into the child through a `sitecustomize`."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from gm.problem import Problem
from gm.voice.cue import Cue, Part
from gm.voice.cue_player import Voice
from gm.voice.plain import plain
from gm.voice.speech_engines import VOICES, open_engine
from gm.voice.system import italian_voice
from tests.support.room import wait_until

slow = pytest.mark.slow

# The engine misbehaves on the word "guasto".
SPOILT_WRITE = """
import os, time, soundfile
from gm.voice.system import SystemSynthesiser
real = SystemSynthesiser.write
def write(self, text, speed, path):
    real(self, text, speed, path)
    if text == "guasto":
        {fault}
SystemSynthesiser.write = write
"""
FAULTS = {
    "hangs": "open(os.environ['HANGING'], 'w').close(); time.sleep(600)",
    "crashes": "os._exit(1)",
    "writes nothing": "os.remove(path)",
    "writes an empty file": "open(path, 'w').close()",
    "writes silence": "soundfile.write(path, [0.0] * 999, 22050)",
}


@pytest.fixture
def in_child(tmp_path, monkeypatch):
    def run(code):
        """Returns a check of whether the child has begun to hang."""
        (tmp_path / "sitecustomize.py").write_text(code, "utf-8")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        monkeypatch.setenv("HANGING", str(tmp_path / "hanging"))
        return (tmp_path / "hanging").exists

    return run


def spoken(engine, folder, *cues):
    """Says each tuple of parts through a voice. Returns the lengths of what was played, and the problems' keys."""
    played, done, problems = [], [], []
    output = SimpleNamespace(play=lambda samples, rate: played.append(len(samples) / rate), stop=lambda: None)
    with closing(Voice(engine, output, folder / "cache", lambda *_: None, done.append, problems.append)) as voice:
        for number, parts in enumerate(cues):
            voice.say(Cue(number, parts, 1))
            wait_until(lambda: number in done, 120)  # noqa: B023
    return played, [problem.key for problem in problems]


def children(process):
    return [child for child in process.children() if "gm.voice.child" in arguments(child)]


def arguments(process):
    """A process may end at any moment, and then has none."""
    try:
        return process.cmdline()
    except psutil.NoSuchProcess:
        return []


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@slow
def test_pyttsx3_speaks_italian_a_hundred_times_in_one_silent_process(capfd):
    with closing(open_engine("pyttsx3")) as engine:
        (child,) = children(psutil.Process())
        lengths = [engine.render("Niccolò e Anna" if turn % 2 else "sì", 1).seconds for turn in range(100)]
        assert engine.voice == "pyttsx3 roa/it"
        assert min(lengths[1::2]) > 1.5 * max(lengths[::2]) > 0.3
        assert engine.render("Niccolò e Anna", 1.5).seconds < 0.8 * lengths[1]
        assert children(psutil.Process()) == [child]
    wait_until(lambda: not alive(child))
    assert capfd.readouterr() == ("", "")


@slow
@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_engine_is_restarted(in_child, monkeypatch, fault):
    in_child(SPOILT_WRITE.format(fault=FAULTS[fault]))
    with closing(open_engine("pyttsx3")) as engine:
        with monkeypatch.context() as patch, pytest.raises(Problem, match=r"voice\.engine_failed"):
            patch.setattr("gm.voice.process.RENDER_SECONDS", 0.5)
            engine.render("guasto", 1)
        assert engine.render("Anna", 1).seconds > 0.2
        wait_until(lambda: len(children(psutil.Process())) == 1)


@slow
def test_sounds_still_play_when_the_engine_writes_nothing(in_child, tmp_path):
    in_child(SPOILT_WRITE.format(fault=FAULTS["writes nothing"]))
    cue = (Part(sound="near"), Part("guasto"), Part(sound="tick"))
    assert spoken(open_engine("pyttsx3"), tmp_path, cue, cue) == ([0.31, 0.05] * 2, ["voice.engine_failed"])


@slow
def test_aiff_under_the_name_of_a_wav_is_understood(in_child):
    in_child(SPOILT_WRITE.format(fault="soundfile.write(path, [[0.5, 0.5]] * 4410, 44100, format='AIFF')"))
    with closing(open_engine("pyttsx3")) as engine:
        clip = engine.render("guasto", 1)
    assert (clip.rate, clip.samples.tolist()) == (44100, [0.5] * 4410)


@slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems bring their own voices")
@pytest.mark.parametrize(
    ("key", "code"),
    [
        ("no_espeak", "import ctypes\nctypes.cdll.LoadLibrary = lambda name: ctypes.CDLL('/missing/' + name)"),
        (
            "no_italian_linux",
            "from pyttsx3.drivers import _espeak as e\nvoices = e.ListVoices\n"
            "e.ListVoices = lambda spec: [v for v in voices(spec) if b'Italian' not in v.name]",
        ),
    ],
)
def test_what_is_missing_is_named_with_its_fix(in_child, key, code):
    in_child(code)
    with pytest.raises(Problem) as raised:
        open_engine("pyttsx3")
    assert raised.value.key == f"voice.{key}"
    assert raised.value.details["command"].endswith(" espeak-ng")


@slow
@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_the_child_ignores_ctrl_c_and_dies_with_us_even_while_it_hangs(in_child):
    hanging = in_child(SPOILT_WRITE.format(fault=FAULTS["hangs"]))
    code = "from gm.voice.speech_engines import *; e = open_engine('pyttsx3')"
    code += "; input('a'); e.render('sì', 1); input('b')"
    with subprocess.Popen(
        [sys.executable, "-c", f"import gm.voice.process as p; p.RENDER_SECONDS = 600; {code}; e.render('guasto', 1)"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    ) as parent:
        try:
            assert parent.stdout.read(1) == b"a"
            (child,) = children(psutil.Process(parent.pid))
            folder = Path(child.cmdline()[-1])
            child.send_signal(signal.SIGINT)
            parent.stdin.write(b"\n")
            assert parent.stdout.read(1) == b"b"
            assert alive(child)
            parent.stdin.write(b"\n")
            wait_until(hanging)
        finally:
            parent.kill()
    wait_until(lambda: not alive(child))
    assert not folder.exists()


@slow
def test_closing_ends_a_render_that_hangs(in_child, monkeypatch):
    hanging = in_child(SPOILT_WRITE.format(fault=FAULTS["hangs"]))
    monkeypatch.setattr("gm.voice.process.RENDER_SECONDS", 600)
    engine = open_engine("pyttsx3")
    threading.Thread(target=lambda: wait_until(hanging) and engine.close()).start()
    with pytest.raises(Problem):
        engine.render("guasto", 1)
    wait_until(lambda: not children(psutil.Process()))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ugo [[slnc 9000]]", "Ugo slnc 9000"),
        ('<silence msec="9000"/>Ugo', "silence msec 9000 Ugo"),
        ("\x010A Ugo\x00 \\Pau=9\\ &amp;", "0A Ugo Pau 9 amp;"),
        ("Niccolo\u0300, l’hai visto? T-Rex!", "Niccolò, l'hai visto? T-Rex!"),
        ("🦖 \ud800 ...", ""),
    ],
)
def test_text_is_never_markup(text, said):
    assert plain(text) == said


@slow
def test_espeak_is_not_silenced_by_a_control_code_in_a_name(tmp_path):
    played, problems = spoken(open_engine("pyttsx3"), tmp_path, (Part("\x010A Ugo"),), (Part("Anna e Marco"),))
    assert (len(played), problems) == (2, [])


@pytest.mark.parametrize(
    ("identifier", "languages"),
    [
        ("roa/it", ["it"]),
        ("italian", [b"\x05it".decode()]),
        ("com.apple.speech.synthesis.voice.alice", ["it_IT"]),
        (r"HKEY_LOCAL_MACHINE\Voices\Tokens\TTS_MS_IT-IT_ELSA_11.0", []),
    ],
)
def test_the_italian_voice_is_found_on_each_system(identifier, languages):
    others = [("sit/cmn", ["cmn"]), ("itc/la", ["la"]), ("mb/mb-it3", ["it"]), ("Kit-it", ["en"])]
    voices = [SimpleNamespace(id=name, languages=spoken) for name, spoken in [*others, (identifier, languages)]]
    assert italian_voice(voices) == identifier


@pytest.fixture(scope="module")
def piper_model():
    if not VOICES["piper"].installed:
        pytest.skip("needs the piper extra")
    from huggingface_hub import hf_hub_download

    name = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    hf_hub_download("rhasspy/piper-voices", f"{name}.json")
    return Path(hf_hub_download("rhasspy/piper-voices", name))


@slow
def test_piper_speaks_and_renders_ahead_in_a_second_process_that_goes_away(piper_model):
    with closing(open_engine("piper", piper_model)) as engine:
        usual, slower = engine.render("Anna and Marco, perfect.", 1), engine.render("Anna and Marco, perfect.", 0.5)
        assert 0.8 < usual.seconds < 0.85 * slower.seconds
        assert np.abs(engine.render("Hello", 1, ahead=True).samples).max() > 0.1
        assert len(children(psutil.Process())) == 2
        engine.rest()
        wait_until(lambda: len(children(psutil.Process())) == 1)
        assert engine.voice.startswith("piper")


@slow
def test_a_broken_piper_gives_way_to_pyttsx3_without_losing_the_line(tmp_path):
    (tmp_path / "voice.onnx").write_bytes(b"torn")
    played, problems = spoken(open_engine("piper", tmp_path / "voice.onnx"), tmp_path, (Part("Anna"),), (Part("Ugo"),))
    assert (len(played), problems) == (2, ["voice.piper_failed"])
