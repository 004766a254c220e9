"""Prints the table of docs/hearing.md. Each clip that was not right goes to standard error."""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gm.audio.files import read_clip
from gm.bench.party import Party, read_folder
from gm.bench.scenes import scenes
from gm.bench.scoring import Afresh, Mark, measure
from gm.hearing.engines.registry import ENGINES
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.loop.choice import fetched_engine
from gm.soundcheck.labels import read_labels
from tools.clips.synth import spoken_set

HEADS = ("Row", "Right", "Asked", "Missed", "Wrong", "Median delay", "Slowest", "CPU")
CALLS = re.compile(r"(\d+)/(\d+) right .*?(\d+) asked, (\d+) wrong .*?delay (\S+) s, slowest (\S+) s, (\S+) CPU")
TALK = re.compile(r"(\d+) false entries and (\d+) needless .*?(\d+) opening calls missed, (\S+) CPU")
CONVERSATIONS = re.compile(r"(\w[\w ]*) (\d+)/(\d+)")
SENTENCE_SNR = 12

Line = list[str]


@dataclass(frozen=True)
class Setup:
    acceptance: Path
    work: Path
    seeds: Sequence[int]

    def check(self, seed: int, *arguments: str) -> str:
        """The check's last line."""
        command = [sys.executable, str(self.acceptance / "accept/check.py"), "--gm", f"{sys.executable} -m gm"]
        done = subprocess.run([*command, *arguments, "--seed", str(seed)], stdout=subprocess.PIPE, text=True)
        print(*arguments, f"seed {seed}\n{done.stdout}", file=sys.stderr, flush=True)
        return done.stdout.splitlines()[-1]


def _numbers(pattern: re.Pattern[str], line: str) -> list[float]:
    return [float(number) for number in pattern.findall(line)[0]]


def _share(right: float, total: float) -> str:
    return f"{right:.0f} of {total:.0f} ({right / total:.0%})"


def calls(name: str, setup: Setup, options: str, real: bool = False) -> Iterator[Line]:
    runs = []
    for seed in setup.seeds:
        with tempfile.TemporaryDirectory() as folder:
            if real:
                splice = setup.acceptance / "accept/real_calls.py"
                subprocess.run([sys.executable, splice, folder, str(seed)], check=True)
            runs.append(_numbers(CALLS, setup.check(seed, *options.split(), *["--audio", folder] * real)))
    right, total, asked, wrong, delays, slowest, cpu = zip(*runs, strict=True)
    counts = (f"{count:.0f}" for count in (sum(asked), sum(total) - sum(right) - sum(asked), sum(wrong)))
    timing = f"{statistics.median(delays):.2f} s", f"{max(slowest):.2f} s", f"{statistics.mean(cpu):.2f}"
    yield [name, _share(sum(right), sum(total)), *counts, *timing]


def talk(name: str, setup: Setup) -> Iterator[Line]:
    wrong, asked, missed, cpu = zip(*(_numbers(TALK, setup.check(seed, "talk")) for seed in setup.seeds), strict=True)
    yield [
        name,
        "",
        *(f"{sum(counts):.0f}" for counts in (asked, missed, wrong)),
        "",
        "",
        f"{statistics.mean(cpu):.2f}",
    ]


def conversations(name: str, setup: Setup) -> Iterator[Line]:
    rights, totals = Counter[str](), Counter[str]()
    for seed in setup.seeds:
        for kind, right, total in CONVERSATIONS.findall(setup.check(seed, "spoken")):
            rights[kind] += int(right)
            totals[kind] += int(total)
    for kind, count in totals.items():
        yield [f"{name}: {kind}", _share(rights[kind], count)]


def sentences(name: str, setup: Setup, once: bool = False) -> Iterator[Line]:
    """These go to the listener alone, each in its own phase."""
    book, folder = Phrasebook.load(), spoken_set(name, setup.work)
    party = Party(*(read_folder(setup.acceptance / "audio" / part) for part in ("talk", "noise", "rooms")))
    clips = {clip: read_clip(folder / clip.file) for clip in read_labels(folder)}
    listener = Afresh(partial(Listener, fetched_engine(ENGINES["parakeet"], None), book))
    seeds = setup.seeds[:1] if once else setup.seeds
    played = (scene for seed in seeds for scene in scenes(clips, party, SENTENCE_SNR, seed))
    tally = measure(listener, played, Understanding(book))
    print(name, *tally.faults, f"{tally.inverted_guesses} guesses inverted", sep="\n", file=sys.stderr, flush=True)
    marks = tally.marks + Counter({Mark.WRONG: tally.false_entries})
    others = (str(marks[mark]) for mark in (Mark.ASKED, Mark.MISSED, Mark.WRONG))
    cpu = tally.cpu_seconds / tally.audio_seconds
    yield [name, _share(marks[Mark.RIGHT], tally.marks.total()), *others, "", "", f"{cpu:.2f}"]


ROWS: dict[str, Callable[[str, Setup], Iterator[Line]]] = {
    **{f"calls-{snr}": partial(calls, options=f"calls --snr {snr}") for snr in (30, 12, 6, 0)},
    "twice-0": partial(calls, options="calls --snr 0 --twice"),
    **{f"real-{snr}": partial(calls, options=f"calls --snr {snr}", real=True) for snr in (30, 12)},
    **{f"mics-{count}": partial(calls, options=f"calls --snr -4 --mics {count}") for count in (1, 2, 4)},
    "live-12": partial(calls, options="live --snr 12 --echo --rush"),
    "whisper-12": partial(calls, options="calls --snr 12 --engine whisper"),
    "spoken": conversations,
    "guide": sentences,
    "lookalikes": partial(sentences, once=True),
    "talk": talk,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.hearing", description=__doc__)
    parser.add_argument("acceptance", type=Path, help="the folder that holds accept/check.py and audio/")
    parser.add_argument("work", type=Path, help="where the guide's sentences and the look-alikes are spoken into")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2])
    args = parser.parse_args()
    setup = Setup(args.acceptance.resolve(), args.work, args.seeds)
    print(f"| {' | '.join(HEADS)} |\n{'|---' * len(HEADS)}|", flush=True)
    for name in args.rows:
        for line in ROWS[name](name, setup):
            print(f"| {' | '.join(line + [''] * (len(HEADS) - len(line)))} |", flush=True)


if __name__ == "__main__":
    main()
