"""Kills, second programs and bad disks, through the real command."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from gm.rules.events import Matched, Swapped, Undone
from gm.rules.ledger import replay
from gm.store import journal, saved
from gm.store.paths import games_dir
from tests.support.evenings import EVENING, save

PLAY = [sys.executable, "-m", "gm", "play", "--json", "--voice", "none"]
NAMES = ["Anna", "Marco", "Giulia", "Davide", "Elena", "Paolo", "Sofia", "Luca"]
NEW = ["--start", "--players", ",".join(NAMES)]
CALL = "Anna e Marco, abbinamento perfetto\n"
KINDS = {Matched: "match", Swapped: "swap", Undone: "undo"}


def play(script, *flags, inside=()):
    done = subprocess.run([*inside, *PLAY, "--input", "-", *flags], input=script, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done, [json.loads(line) for line in done.stdout.splitlines()]


def started(*flags, **options):
    return subprocess.Popen([*PLAY, *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)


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


def test_a_newer_format_is_refused_and_a_new_game_still_starts():
    path = save(games_dir(), EVENING)
    newer = path.read_bytes().replace(b'"version":1', b'"version":2')
    path.write_bytes(newer)
    done, _ = play("", "--resume")
    assert (done.returncode > 0, "più recente" in done.stderr) == (True, True)
    assert play(CALL, *NEW)[1][-1]["scores"]["Anna"] == 2
    assert path.read_bytes() == newer


def test_a_second_gm_cannot_take_the_game():
    with started(*NEW, "--input", "-") as first:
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
    path.write_bytes(path.read_bytes().ljust(os.sysconf("SC_PAGESIZE"), b"\n"))  # No room left in its last block.
    shell = f'{mount}; cp -r "$0" "$GM_DATA_DIR"; {spoil} 2>/dev/null; exec "$@"'
    partner = "Marco" if flags == NEW else "Niccolò"
    script = f"Anna e {partner}, abbinamento perfetto\nscambio blu\n"
    done, events = play(script, *flags, inside=[*private, shell, tmp_path / "games"])
    said = " ".join(event["text"] for event in events if event["type"] == "said")
    assert (done.returncode, events[-1]["scores"]["Anna"]) == (0, 2)
    assert max(said.count(words), done.stderr.count(words)) == 1


def busy_script(chance):
    """Half the matches are taken back, so the piles last."""
    lines = []
    for first, second in chance.sample(list(combinations(NAMES, 2)), 6):
        outcome = chance.choice(["abbinamento perfetto", "abbinamento quasi perfetto", "nessun abbinamento"])
        lines += [f"{first} e {second}, {outcome}", chance.choice(["annulla", "scambio blu", "scambio giallo"])]
    return lines


def killed_game(folder, seed):
    """Starts a game, then resumes and kills it five times. Gives how many confirmed entries it checked."""
    chance, confirmed = random.Random(seed), 0
    environment = {**os.environ, "GM_DATA_DIR": str(folder)}
    for life in range(5):
        before = kept(folder)
        with started(*(["--resume"] if life else NEW), "--input", "-", env=environment) as process:
            printed = until_killed(process, chance, early=life > 0 and chance.random() < 0.1)
        after = kept(folder)
        assert after[: len(before)] == before, seed
        new = [event for event in after[len(before) :] if type(event) in KINDS]
        assert len(new) >= len(printed), seed
        for line, event in zip(printed, new, strict=False):
            assert line["type"] == KINDS[type(event)], seed
            assert not isinstance(event, Matched) or (set(event.players), event.outcome) == told(line), seed
        confirmed += len(printed)
    last = subprocess.run([*PLAY, "--resume", "--input", "-"], input=b"", env=environment, capture_output=True)
    summary, game = json.loads(last.stdout.splitlines()[-1]), replay(after).game
    assert (summary["scores"], summary["actions"], summary["bene"]) == (game.scores, game.actions, game.bene), seed
    return confirmed


def told(line):
    return set(line["players"]), line["outcome"]


def kept(folder):
    path = journal.latest(folder / "games")
    evening = path and saved.read(path)
    assert not (evening and evening.damaged)
    return evening.events if evening else []


def until_killed(process, chance, early):
    """The entries that it printed. An early kill falls during start-up, any other while lines are being handled."""
    if not early:
        assert any(json.loads(line)["type"] == "start" for line in process.stdout), "it did not resume"
    process.stdin.write("\n".join([*busy_script(chance)[:4], ""]).encode())
    process.stdin.flush()
    lines = [] if early else [process.stdout.readline() for _ in range(chance.randrange(6))]
    time.sleep(chance.uniform(0, 0.3 if early else 0.004))
    process.kill()
    events = [json.loads(line) for line in [*lines, *process.stdout] if line.endswith(b"\n")]
    return [event for event in events if event["type"] in KINDS.values()]


@pytest.mark.slow
def test_200_kills_lose_nothing_confirmed_and_always_resume(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        confirmed = sum(pool.map(lambda seed: killed_game(tmp_path / str(seed), seed), range(40)))
    assert confirmed > 100
