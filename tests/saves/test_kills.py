"""SIGKILL at random moments: whatever was printed is on disk, and the game always resumes as it was saved."""

import json
import os
import random
import signal
import sys
import time
from itertools import combinations

import pytest

from gm.rules.events import Matched, Swapped, Undone
from gm.rules.ledger import replay
from gm.saves import saved
from gm.saves.folder import latest
from tests.support.forked import forked_gm

PLAY = ["play", "--json", "--voice", "none", "--input", "-"]
NAMES = ["Anna", "Marco", "Giulia", "Davide", "Elena", "Paolo", "Sofia", "Luca"]
OUTCOMES = ["abbinamento perfetto", "abbinamento quasi perfetto", "nessun abbinamento"]
KINDS = {Matched: "match", Swapped: "swap", Undone: "undo"}
LIVES = 4  # Two matches a life cannot empty a pile.
GAMES = int(os.environ.get("GM_TEST_KILLS", "200")) // LIVES


def script(chance):
    for first, second in chance.sample(list(combinations(NAMES, 2)), 2):
        yield f"{first} e {second}, {chance.choice(OUTCOMES)}\n"
        yield chance.choice(["annulla\n", "scambio blu\n", "scambio giallo\n"])


def on_disk(folder):
    if not (path := latest(folder / "games")):
        return []
    evening = saved.read(path)
    assert not evening.damaged
    return evening.events


def killed(folder, chance):
    """What one life printed. It dies during start-up, or just as it takes in a line."""
    opening = ["--resume"] if on_disk(folder) else ["--start", "--players", ",".join(NAMES)]
    lines, printed = list(script(chance))[: chance.randrange(5)], []
    with forked_gm([*PLAY, *opening], folder) as (process, stdin, stdout):
        stdin.write("".join(lines).encode())
        while sum(event["type"] == "heard" for event in printed) < len(lines):
            printed.append(json.loads(stdout.readline()))
        time.sleep(chance.expovariate(1000) if lines else chance.uniform(0, 0.06))
        process.kill()
        printed += [json.loads(line) for line in stdout if line.endswith(b"\n")]
    assert process.exitcode == -signal.SIGKILL
    return printed


def check_entry(line, event):
    assert line["type"] == KINDS[type(event)]
    if isinstance(event, Matched):
        assert (set(line["players"]), line["outcome"]) == (set(event.players), event.outcome)
    if isinstance(event, Swapped):
        assert (line["colour"], line["action"]) == (event.colour, event.action)


def check_resumes(folder, game):
    with forked_gm([*PLAY, "--resume"], folder) as (process, stdin, stdout):
        stdin.close()
        summary = json.loads(stdout.readlines()[-1])
    assert process.exitcode == 0
    assert [summary[key] for key in ("scores", "actions", "bene", "male")] == [
        game.scores,
        game.actions,
        game.bene,
        game.male,
    ]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_kills_lose_nothing_confirmed_and_always_resume(tmp_path):
    checked = 0
    for seed in range(GAMES):
        folder, chance, events = tmp_path / str(seed), random.Random(seed), []
        for _ in range(LIVES):
            printed = killed(folder, chance)
            before, events = events, on_disk(folder)
            assert events[: len(before)] == before
            assert events or not any(line["type"] == "start" for line in printed)
            confirmed = [line for line in printed if line["type"] in KINDS.values()]
            written = [event for event in events[len(before) :] if type(event) in KINDS]
            assert len(written) >= len(confirmed)
            for line, event in zip(confirmed, written, strict=False):
                check_entry(line, event)
            checked += len(confirmed)
        if events:
            check_resumes(folder, replay(events).game)
    assert checked > GAMES * LIVES
