"""From the launcher to a game: the check of the microphone, the browser, and what gets installed."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from gm.doctor.microphone_trial import has_a_voice
from gm.settings import load_settings, save_microphone, settings_file
from tests.support.program import SILENT_GAME, events, gm, running_gm
from tests.support.room import DEFAULT_DEVICE, virtual_room, wait_until

ROOT = Path(__file__).parents[2]
linux = pytest.mark.skipif(sys.platform != "linux", reason="shell scripts and ALSA")
TRIAL = """
import sys
from gm.doctor import microphone_trial
from gm.language.phrasebook import Phrasebook
from gm.settings import load_settings
microphone_trial.LISTEN_SECONDS = 4
sys.exit(not microphone_trial.MicrophoneTrial(Phrasebook.load(), load_settings().microphone).run())
"""


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n", "utf-8")
    path.chmod(0o755)
    return path


@pytest.mark.parametrize(
    ("levels", "voiced"),
    [
        ([0.002] * 20 + [0.05] * 15, True),
        ([0.2] * 99, False),
        ([0.0] * 20 + [0.001] * 20, False),
        ([0.002] * 50 + [0.5] * 2, False),
    ],
    ids=["voice", "hum", "faint", "knock"],
)
def test_only_a_voice_passes(levels, voiced):
    assert has_a_voice(levels) is voiced


def test_a_chosen_microphone_is_saved_beside_the_other_settings():
    settings_file().parent.mkdir()
    settings_file().write_text("# di casa\nMicrophone: vecchio\npronounce:\n  Kevin: Chèvin", "cp1252")
    save_microphone('Jabra "510": USB')
    assert (load_settings().microphone, load_settings().pronounce) == ('Jabra "510": USB', (("Kevin", "Chèvin"),))
    assert "# di casa" in settings_file().read_text("utf-8")


@contextmanager
def somebody_talking(room):
    done = threading.Event()

    def talk():
        while not done.is_set():
            room.say(np.pad(0.1 * np.sin(np.arange(8000) / 9), 4000))

    talker = threading.Thread(target=talk)
    talker.start()
    try:
        yield
    finally:
        done.set()
        talker.join()


@pytest.mark.slow
@linux
def test_a_silent_microphone_is_swapped_for_one_that_hears_and_not_checked_again():
    silent = DEFAULT_DEVICE.replace("microphone.monitor", "speaker.monitor")
    with virtual_room(alsa='pcm.jabra { type pulse device "microphone.monitor" }' + silent) as room:

        def trial(typed):
            pipes = {"input": typed, "capture_output": True, "encoding": "utf-8"}
            return subprocess.run([sys.executable, "-c", TRIAL], env=room.env, **pipes)

        with somebody_talking(room):
            first = trial("1\n")
        second = trial("")
    assert (first.returncode, load_settings().microphone) == (0, "jabra"), first.stderr
    assert [words for words in ("alcun suono", "1. jabra", "Ti sento") if words not in first.stderr] == []
    assert (second.returncode, second.stderr) == (0, "")


@pytest.mark.slow
@linux
def test_with_no_microphone_or_speaker_the_game_is_typed(tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.gone { type hw card 31 }", "utf-8")
    arguments = ["welcome", "--players", "Anna,Marco,Giulia", "--start", "--json", "--no-web"]
    typed = "T\nAnna e Marco abbinamento perfetto\n"
    done = gm(tmp_path, *arguments, typed=typed, env={"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")})
    assert "tastiera" in done.stderr
    assert "scrivo invece di parlare" in done.stderr
    assert events(done)[-1]["scores"]["Anna"] == 2


@pytest.mark.slow
@linux
def test_the_board_opens_in_the_browser(tmp_path):
    browser = script(tmp_path / "browser", f'echo "$1" > {tmp_path}/draft && mv {tmp_path}/draft {tmp_path}/opened')
    environment = {**os.environ, "BROWSER": str(browser), "DISPLAY": ":0"}
    with running_gm(tmp_path, "welcome", *SILENT_GAME[1:], "--input", "-", "--web-port", 0, env=environment) as game:
        url = game.awaits("web")["url"]
        wait_until((tmp_path / "opened").exists)
    assert (tmp_path / "opened").read_text("utf-8").strip() == url


@pytest.fixture
def launcher(tmp_path):
    """Runs a copy of the launcher with a PATH that has no uv and no apt, and stand-ins for curl and what it brings."""
    folder, tools = tmp_path / "Giochi di Niccolò", tmp_path / "tools"
    for made in (folder, tools):
        made.mkdir()
    for name in ("gioca.sh", "Gioca.command", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    for name in ("bash", "sh", "cat", "cp", "mkdir", "dirname", "uname", "chmod"):
        (tools / name).symlink_to(shutil.which(name))
    python = script(tmp_path / "python", 'echo "$@"')
    make = f'[ "$1" != venv ] || {{ for to; do :; done; mkdir -p "$to/bin"; cp {python} "$to/bin"; }}'
    looks = "for tool in python3 git install_name_tool; do $tool 2>/dev/null; done"  # as the real uv does on a Mac
    uv = script(tmp_path / "uv", f"{looks}\n{make}")
    installer = f'mkdir -p "$UV_UNMANAGED_INSTALL" && cp {uv} "$UV_UNMANAGED_INSTALL"'
    script(tools / "curl", f"[ -z \"$OFFLINE\" ] && echo '{installer}'")

    def run(offline=""):
        command = [folder / "Gioca.command", "--players", "Anna,nonna Pina"]
        done = subprocess.run(command, env={"PATH": tools, "OFFLINE": offline}, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout, done.stderr.splitlines()

    def on_a_mac(version, developer_tools=False):
        """Returns the file that appears when one of the developer tools is run."""
        (tools / "uname").unlink()
        script(tools / "uname", "echo Darwin")
        script(tools / "sw_vers", f"echo {version}")
        script(tools / "xcode-select", f"exit {0 if developer_tools else 2}")
        for name in ("python3", "git", "install_name_tool"):
            script(tools / name, f": > {tmp_path}/ran")
        return tmp_path / "ran"

    run.folder, run.on_a_mac = folder, on_a_mac
    return run


@linux
def test_the_launcher_says_what_it_fetches_once_and_again_for_a_new_release(launcher):
    started = "-P -m gm welcome --players Anna,nonna Pina\n"
    code, output, told = launcher()
    assert (code, output, [" MB" in line for line in told]) == (0, started, [True] * 3)
    assert launcher(offline="yes") == (0, started, [])
    (launcher.folder / "pyproject.toml").write_text("newer", "utf-8")
    assert ["librerie" in line for line in launcher()[2]] == [True]


@linux
def test_the_launcher_with_no_network_says_so(launcher):
    code, output, told = launcher(offline="yes")
    assert (code, output, "Controlla la rete" in told[-1]) == (1, "", True)


@linux
@pytest.mark.parametrize("version", ["10.15.7", "12.7.6"])
def test_an_old_mac_is_told_the_version_before_anything_is_fetched(launcher, version):
    launcher.on_a_mac(version)
    code, output, [told] = launcher()
    assert (code, output, "macOS 13" in told, version in told) == (1, "", True, True)


@linux
@pytest.mark.parametrize("developer_tools", [False, True])
def test_a_mac_runs_no_developer_tool_that_it_lacks(launcher, developer_tools):
    ran = launcher.on_a_mac("13.0", developer_tools)
    assert (launcher()[0], ran.exists()) == (0, developer_tools)
