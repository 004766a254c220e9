"""A game whose output, terminal or threads fail under it."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from gm.cli.signals import supervised
from gm.loop.inbox import Inbox
from tests.support.program import GM, SILENT_GAME, events, gm, running_gm

posix = pytest.mark.skipif(os.name != "posix", reason="signals and terminals")
full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def to_full_disk(*arguments, typed=""):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*GM, *arguments], input=typed, stdout=full, stderr=subprocess.PIPE, encoding="utf-8")
    return done.returncode, done.stderr.splitlines()


def annas_score(data):
    return events(gm(data, "--resume", "--voice", "none", "--input", "-", "--json"))[-1]["scores"]["Anna"]


@full_disk
def test_a_game_goes_on_when_its_output_fills_the_disk(tmp_path):
    code, [message] = to_full_disk(*SILENT_GAME, "--input", "-", typed="Anna e Marco abbinamento perfetto\n")
    assert (code, "La partita continua" in message) == (0, True)
    assert annas_score(tmp_path / "data") == 2


@full_disk
def test_a_command_whose_output_is_lost_fails_in_one_line():
    code, [message] = to_full_disk("models")
    assert (code, "disco è pieno" in message) == (1, True)


@posix
def test_a_hang_up_ends_with_the_summary(tmp_path, request):
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # under `nohup`, gm would be asked to ignore it
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, inherited))
    with running_gm(tmp_path, *SILENT_GAME, "--input", "-") as game:
        game.awaits("start")
        assert (game.ends(signal.SIGHUP), game.events[-1]["type"]) == (0, "summary")


@posix
@pytest.mark.parametrize("flags", [["--plain"], []], ids=["plain", "board"])
def test_a_closed_terminal_loses_no_call(tmp_path, flags):
    ours, theirs = os.openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": theirs, "stderr": subprocess.PIPE}
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen([*GM, *SILENT_GAME, "--input", "-", *flags], env=environment, **pipes) as game:
        os.close(theirs)
        os.read(ours, 1)
        os.close(ours)
        errors = game.communicate(b"Anna e Marco abbinamento perfetto\n")[1]
    assert (game.returncode, b"Traceback" in errors) == (0, False)
    assert annas_score(tmp_path / "data") == 2


@posix
@pytest.mark.parametrize("module", ["argparse", "yaml", "gm.language.phrasebook", "gm.cli.play"])
def test_ctrl_c_while_it_loads_is_quiet(module):
    code = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(name, *_):
        if name == {json.dumps(module)}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter)
from gm.cli import main
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", code, *SILENT_GAME, "--input", "-"], input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_thread_that_dies_is_told(book, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    inbox, told = Inbox(), []
    with supervised(inbox, lambda: True, told.append):
        thread = threading.Thread(target=lambda: 1 / 0, name="microphone")
        thread.start()
        thread.join()
    inbox.take(0)()
    assert "microphone: ZeroDivisionError" in book.explain(told[0])
