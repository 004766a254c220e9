"""The real recogniser, the real voice and a virtual sound card, through the real command line."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from gm import bundled
from gm.audio.files import RATE, read_clip
from gm.rules.ledger import replay
from gm.saves import saved
from gm.saves.folder import latest
from gm.soundcheck.labels import read_labels
from gm.voice.sounds import sound
from tests.support.program import GM, SILENT_GAME, events, gm, running_gm
from tests.support.recognisers import folder_of
from tests.support.room import virtual_room

pytestmark = pytest.mark.slow
DEMO = bundled.PHRASES / "clips" / "demo"
FINAL = {"Anna": 7, "Marco": 5, "Giulia": 4}


def clips(folder):
    return [0.5 * read_clip(folder / row["file"]) for row in json.loads((folder / "labels.json").read_text("utf-8"))]


def in_a_quiet_room(*spoken, gap=3.0):
    audio = np.concatenate([np.pad(clip, int(gap / 2 * RATE)) for clip in spoken])
    return audio + np.random.default_rng(0).normal(0, 3e-4, len(audio)).astype(np.float32)


def times_played(name, tape):
    """Counts a sound in a recording by its normalised correlation."""
    effect = soxr.resample(sound(name).samples, sound(name).rate, RATE)
    size = len(tape) + len(effect)
    fit = np.fft.irfft(np.fft.rfft(tape, size) * np.fft.rfft(effect[::-1], size), size)[len(effect) - 1 : len(tape)]
    power = np.cumsum(np.append(0, tape.astype(float) ** 2))
    windows = power[len(effect) :] - power[: -len(effect)]
    found = np.flatnonzero(abs(fit) > 0.7 * np.sqrt((windows + 0.01) * np.sum(effect**2)))
    return int(np.sum(np.diff(found, prepend=-RATE) >= RATE))


def test_a_whole_game_through_a_microphone_and_a_speaker(tmp_path, whisper_base):
    _, *calls = clips(DEMO)
    flags = ("play", "--players", "Anna,Marco,Giulia", "--start", "--model", whisper_base, "--voice", "pyttsx3")
    with virtual_room(echo_ms=30) as room, room.recording() as tape, running_gm(tmp_path, *flags, env=room.env) as game:
        game.awaits_words("Tocca a voi")
        for call in calls:
            room.say(in_a_quiet_room(call, gap=5))
        game.awaits_words("rivincita")
        assert game.ends(signal.SIGINT) == 0
    assert (game.events[-1]["scores"], game.events[-1]["winners"]) == (FINAL, ["Anna"])
    assert replay(saved.read(latest(tmp_path / "games")).events).game.scores == FINAL
    assert (len(game.of_type("swap")), len(game.of_type("ask"))) == (1, 0), game.of_type("heard")
    # An under-run on a busy machine can tear a sound, so one of each will do.
    assert all(times_played(name, tape.samples) for name in ("perfect", "near"))
    assert (times_played("undo", tape.samples), np.mean(abs(tape.samples) > 0.01) > 0.2) == (0, True)


def test_an_evening_as_audio_from_seating_to_the_rematch(tmp_path):
    names, yes, skip, rematch, *_ = clips(Path(__file__).parent / "clips")
    ready, *calls = clips(DEMO)
    audio = in_a_quiet_room(names, yes, skip, ready, *calls, np.zeros(4 * RATE), rematch, ready)
    soundfile.write(tmp_path / "evening.flac", np.column_stack([soxr.resample(audio, RATE, 44100)] * 2), 44100)
    done = gm(tmp_path, "--input", tmp_path / "evening.flac", "--engine", "parakeet", "--voice", "none", "--json")
    phases = [event["phase"] for event in events(done, "phase")]
    assert phases == ["seating", "teaching", "ready", "playing", "stopping", "won", "ready", "playing"]
    assert [event["players"] for event in events(done, "start")] == [list(FINAL)] * 2
    assert "Con sette punti, vince Anna!" in " ".join(event["text"] for event in events(done, "said"))


NO_NETWORK = """
import sys, gm.cli
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print("network:", event, arguments, file=sys.stderr)
        raise OSError("the network is cut")
sys.addaudithook(refuse)
sys.exit(gm.cli.main())
"""


def offline(cache, *arguments):
    env = {**os.environ, "GM_CACHE_DIR": str(cache), "PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, "-c", NO_NETWORK, *arguments, "--voice", "none"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env)


def test_with_the_small_model_in_place_the_demo_makes_no_connection(tmp_path, whisper_base):
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "whisper-base").symlink_to(whisper_base)
    done = offline(tmp_path, "demo")
    assert (done.stderr, "vince Anna!" in done.stdout) == ("", True)


def test_a_game_with_the_large_model_makes_no_connection_and_one_without_says_so_once(tmp_path, whisper_base):
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "whisper-base").symlink_to(whisper_base)
    (tmp_path / "models" / "best-engine.txt").write_text("parakeet timed")
    game = (*SILENT_GAME, "--input", str(DEMO / "001.ogg"))
    without = offline(tmp_path, *game)
    (tmp_path / "models" / "parakeet-v3").symlink_to(folder_of("parakeet-v3"))
    whole = offline(tmp_path, *game)
    assert [run.stdout.count("ascolto con whisper") for run in (without, whole)] == [1, 0]
    assert whole.stderr == ""
    assert all("Anna 2, Marco 2" in run.stdout for run in (without, whole))


def test_no_model_and_no_network_gets_the_size_and_one_line(tmp_path):
    done = offline(tmp_path, "demo")
    said = [row for row in done.stderr.splitlines() if not row.startswith("network:")]
    assert (done.returncode, done.stdout, len(said)) == (1, "", 2)
    assert ("293 MB" in said[0], "la rete non risponde" in said[1]) == (True, True)
    assert not (tmp_path / "models" / "best-engine.txt").exists()


def test_a_lost_microphone_is_announced_and_heard_again(tmp_path, whisper_base):
    with virtual_room() as room, running_gm(tmp_path, *SILENT_GAME, "--model", whisper_base, env=room.env) as game:
        game.awaits("start")
        room.stall("microphone")
        game.awaits_words("Il microfono non risponde")
        room.restore("microphone")
        room.say(in_a_quiet_room(np.zeros(4 * RATE), clips(DEMO)[1]))
        assert game.awaits("match")["players"] == ["Anna", "Marco"]
        room.stall("microphone")
        assert (game.ends(signal.SIGTERM), game.events[-1]["type"]) == (0, "summary")


def test_soundcheck_marks_the_engine_and_saves_only_when_asked(tmp_path, whisper_base, monkeypatch):
    """The second call is read wrongly on purpose, and must be marked as a wrong entry."""
    monkeypatch.setenv("GM_DATA_DIR", str(tmp_path / "new house"))
    spoken = iter([clips(DEMO)[1], clips(DEMO)[5]])
    command = [*GM, "soundcheck", "--calls", "2", "--model", whisper_base, "--save", tmp_path / "clips"]
    with virtual_room() as room, subprocess.Popen(command, stdout=subprocess.PIPE, env=room.env) as check:
        report = ""
        for row in map(bytes.decode, check.stdout):
            report += row
            if "leggete" in row:
                room.say(np.pad(next(spoken), (RATE // 2, 0)))
    assert "whisper: giuste 1 su 2, segnate male 1." in report
    assert "un microfono solo" in report
    assert [clip.players for clip in read_labels(tmp_path / "clips")] == [("Anna", "Marco"), ("Marco", "Giulia")]
    assert "non è vuota" in gm(tmp_path, "soundcheck", "--save", tmp_path / "clips").stderr


STILL_DECODING = """
import sys, threading, numpy, gm.cli, gm.cli.devices
from pathlib import Path
from gm.hearing.engines.whisper.graphs import WhisperNetwork
def run(args, book):
    network = WhisperNetwork(Path(folder), 1)
    decoding = threading.Event()
    def decode():
        while True:
            network.encode(numpy.zeros(160, "float32"), 10)
            decoding.set()
    threading.Thread(target=decode, daemon=True).start()
    print("over" if decoding.wait(60) else "nothing was decoded", end="")
    return 3
gm.cli.devices.run, folder, sys.argv[1] = run, sys.argv[1], "devices"
sys.exit(gm.cli.main())
"""


def test_a_decoding_still_under_way_does_not_spoil_the_exit(whisper_base):
    done = subprocess.run([sys.executable, "-c", STILL_DECODING, whisper_base], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (3, "over", "")
