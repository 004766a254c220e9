"""Times start-up and `gm history` against the number of saved games. Run it with `python -m tools.measure.history`."""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gm.problem import Problem
from gm.rules.events import COLOURS, Event, Matched, Player, Seated, Started
from gm.rules.ledger import Evening, apply, replay
from gm.rules.outcome import Outcome
from gm.saves import entries
from gm.saves.folder import SUFFIX
from gm.saves.journal import Journal

_NAMES = ("Anna", "Marco", "Giulia", "Davide", "Elena")
_OPENING = (Seated(tuple(map(Player, _NAMES))), Started(_NAMES, COLOURS))
_PLAY = ("play", "--json", "--voice", "none", "--input", "-")
_COMMANDS = {
    "new game": (*_PLAY, "--start", "--players", ",".join(_NAMES)),
    "resume": (*_PLAY, "--resume"),
    "history": ("history",),
    "history --csv": ("history", "--csv"),
}


def whole_game(chance: random.Random) -> list[Event]:
    events: list[Event] = list(_OPENING)
    evening: Evening = replay(events)
    while evening.game and not evening.game.over:
        first, second = chance.sample(_NAMES, 2)
        events.append(Matched((first, second), chance.choice(list(Outcome))))
        evening = apply(evening, events[-1])
    return events


def fill(folder: Path, games: int) -> None:
    """An evening for each game, which is the worst case, and an unfinished one last. Only that one is synced."""
    chance = random.Random(0)
    folder.mkdir(parents=True)
    for day in range(games):
        at = datetime(1990, 1, 1, tzinfo=UTC) + timedelta(days=day)
        numbered = enumerate(whole_game(chance), 1)
        lines = (entries.encode(entries.SavedEntry(n, at, 2 if n > 1 else 0, event)) for n, event in numbered)
        (folder / f"{at:%Y-%m-%d}{SUFFIX}").write_bytes(entries.HEADER + b"".join(lines))
    journal = Journal.create(folder, _fail)
    for event in _OPENING:
        journal.append(event)
    journal.close()


def _fail(problem: Problem) -> None:
    raise problem


def timed(arguments: tuple[str, ...], folder: Path) -> tuple[float, float]:
    """Wall and CPU seconds of the whole process. Windows does not count a child's CPU."""
    environment = {**os.environ, "GM_DATA_DIR": str(folder)}
    began, spent = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-m", "gm", *arguments]
    subprocess.run(command, env=environment, input=b"", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began, sum(os.times()[2:4]) - spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[0, 1_000, 10_000])
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    print("| Saved games |", " | ".join(_COMMANDS), "|\n" + "|---" * (len(_COMMANDS) + 1) + "|")
    for games in args.games:
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder) / "games", games)
            runs = [[timed(command, Path(folder)) for _ in range(args.repeats)] for command in _COMMANDS.values()]
        medians = [tuple(map(statistics.median, zip(*times, strict=True))) for times in runs]
        print(f"| {games:,} |", " | ".join(f"{wall:.2f} s ({cpu:.2f} CPU)" for wall, cpu in medians), "|", flush=True)


if __name__ == "__main__":
    main()
