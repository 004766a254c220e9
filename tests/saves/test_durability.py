"""Resuming, second programs and bad disks, through the real command."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from gm.paths import games_dir
from tests.support.evenings import EVENING, save

PLAY = [sys.executable, "-m", "gm", "play", "--json", "--voice", "none", "--input", "-"]
NEW = ["--start", "--players", "Anna,Marco,Giulia"]
CALL = "Anna e Marco, abbinamento perfetto\n"


def play(script, *flags, inside=()):
    done = subprocess.run([*inside, *PLAY, *flags], input=script, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done, [json.loads(line) for line in done.stdout.splitlines()]


def test_a_saved_evening_resumes_with_its_scores_actions_and_undo():
    save(games_dir(), EVENING)
    summary = play("annulla\n", "--resume")[1][-1]
    assert summary["scores"] == {"Anna": 2, "Niccolò": -1, "nonna Pina": 1}
    assert (summary["bene"], summary["male"], summary["actions"]["giallo"]) == (12, 6, "Di' «ciao»")


def test_damage_is_reported_and_the_rest_resumed():
    path = save(games_dir(), EVENING)
    damaged = path.read_bytes().replace(b'{"n":24,', b'{"n":42,')
    path.write_bytes(damaged)
    done, events = play("", "--resume")
    assert "danneggiato" in done.stdout + done.stderr
    assert events[-1]["scores"] == {"Anna": 0, "Niccolò": -1, "nonna Pina": -1}
    assert path.read_bytes().startswith(damaged)


@pytest.mark.parametrize("flags", [["--resume"], []])
def test_an_evening_that_is_all_zeros_is_told_and_no_older_one_opens(flags):
    save(games_dir(), EVENING)
    path = save(games_dir(), EVENING)
    path.write_bytes(bytes(path.stat().st_size))
    done, events = play("", *flags)
    said = " ".join(event["text"] for event in events if event["type"] == "said")
    assert "danneggiato" in said + done.stderr
    assert "partita a metà" not in said
    assert not any(event["type"] == "start" for event in events)


def test_a_newer_format_is_refused_and_a_new_game_still_starts():
    path = save(games_dir(), EVENING)
    newer = path.read_bytes().replace(b'"version":3', b'"version":4')
    path.write_bytes(newer)
    done, _ = play("", "--resume")
    assert (done.returncode > 0, "più recente" in done.stderr) == (True, True)
    assert play(CALL, *NEW)[1][-1]["scores"]["Anna"] == 2
    assert path.read_bytes() == newer


def test_a_second_gm_cannot_take_the_game():
    with subprocess.Popen([*PLAY, *NEW], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert any(json.loads(line)["type"] == "start" for line in first.stdout)
        second, _ = play(CALL, "--resume")
        first.communicate()
    assert (second.returncode > 0, "già aperta" in second.stderr) == (True, True)
    assert play("", "--resume")[1][-1]["scores"]["Anna"] == 0


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        ('cat /dev/zero > "$GM_DATA_DIR/filler"', "disco è pieno"),
        ('mount -o remount,ro "$GM_DATA_DIR"', "posso scrivere"),
    ],
    ids=["full", "read-only"],
)
@pytest.mark.parametrize("flags", [NEW, ["--resume"]], ids=["new", "resumed"])
def test_a_bad_disk_is_announced_once_and_the_game_goes_on(tmp_path, spoil, words, flags):
    """The disk is a real one, of 64 kB, that only this test's processes can see."""
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = 'mount -t tmpfs -o size=64k tmpfs "$GM_DATA_DIR"'
    games_dir().parent.mkdir()
    if not shutil.which("unshare") or subprocess.run([*private, mount], capture_output=True).returncode:
        pytest.skip("needs Linux's user namespaces")
    path = save(tmp_path / "games", [EVENING[0], EVENING[1]])
    path.with_name("latest.txt").unlink()  # Or gm would make room by giving it up.
    path.write_bytes(path.read_bytes().ljust(os.sysconf("SC_PAGESIZE"), b"\n"))  # No room left in its last block.
    shell = f'{mount}; cp -r "$0" "$GM_DATA_DIR"; {spoil} 2>/dev/null; exec "$@"'
    partner = "Marco" if flags == NEW else "Niccolò"
    script = f"Anna e {partner}, abbinamento perfetto\nscambio blu\n"
    done, events = play(script, *flags, inside=[*private, shell, tmp_path / "games"])
    said = " ".join(event["text"] for event in events if event["type"] == "said")
    assert (done.returncode, events[-1]["scores"]["Anna"]) == (0, 2)
    assert max(said.count(words), done.stderr.count(words)) == 1


def test_start_up_opens_one_journal_and_lists_none():
    last = [save(games_dir(), EVENING) for _ in range(5)][-1]
    spy = (
        "import sys, gm.cli; sys.addaudithook(lambda event, details: event in ('open', 'os.listdir', 'os.scandir')"
        " and print(event, details[0], file=sys.stderr)); gm.cli.main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", spy, *PLAY[3:], "--resume"]
    touched = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr.splitlines()
    assert {line for line in touched if line.endswith(".jsonl")} == {f"open {last}"}
    assert not [line for line in touched if line.startswith("os.") and str(games_dir()) in line]
