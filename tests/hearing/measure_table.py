"""Prints the table of docs/hearing.md. The live row needs the machine to itself.

python -m tests.hearing.measure_table ACCEPTANCE SPOKEN [ROW…]

ACCEPTANCE holds `accept/check.py` and `audio/`. SPOKEN holds the sets `guide`, `requests` and `lookalikes` of
`gm.bench.synth`. Each clip that was not right goes to standard error.
"""

import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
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

SEEDS = range(3)
HEADS = ("Row", "Right", "Asked", "Missed", "Wrong", "Median delay", "Slowest", "CPU")
CALLS = re.compile(r"(\d+)/(\d+) right .*?(\d+) asked, (\d+) wrong .*?delay (\S+) s, slowest (\S+) s, (\S+) CPU")
TALK = re.compile(r"(\d+) false entries and (\d+) needless .*?(\d+) opening calls missed, (\S+) CPU")


def checked(acceptance, pattern, seed, *arguments):
    command = [sys.executable, acceptance / "accept/check.py", "--gm", f"{sys.executable} -m gm", *arguments]
    printed = subprocess.run([*command, "--seed", str(seed)], stdout=subprocess.PIPE, text=True, check=False).stdout
    print(*arguments, f"seed {seed}\n{printed}", file=sys.stderr, flush=True)
    return [float(number) for number in pattern.search(printed).groups()]


def calls(check, *options, real=False):
    def row(acceptance, _):
        runs = []
        for seed in SEEDS:
            with tempfile.TemporaryDirectory() as folder:
                if real:
                    subprocess.run([sys.executable, acceptance / "accept/real_calls.py", folder, str(seed)], check=True)
                runs.append(checked(acceptance, CALLS, seed, check, *options, *["--audio", folder] * real))
        right, total, asked, wrong, delays, slowest, cpu = zip(*runs, strict=True)
        timing = f"{statistics.median(delays):.2f} s", f"{max(slowest):.2f} s", f"{statistics.mean(cpu):.2f}"
        missed = sum(total) - sum(right) - sum(asked)
        return share(sum(right), sum(total)), f"{sum(asked):.0f}", f"{missed:.0f}", f"{sum(wrong):.0f}", *timing

    return row


def talk(acceptance, _):
    wrong, asked, missed, cpu = zip(*(checked(acceptance, TALK, seed, "talk") for seed in SEEDS), strict=True)
    return "", f"{sum(asked):.0f}", f"{sum(missed):.0f}", f"{sum(wrong):.0f}", "", "", f"{statistics.mean(cpu):.2f}"


def sentences(name, seeds, acceptance, spoken):
    """These go to the listener alone, at 12 dB, each in its own phase."""
    book, audio = Phrasebook.load(), acceptance / "audio"
    party = Party(*(read_folder(audio / folder) for folder in ("talk", "noise", "rooms")))
    clips = {clip: read_clip(spoken / name / clip.file) for clip in read_labels(spoken / name)}
    listener = Afresh(partial(Listener, fetched_engine(ENGINES["parakeet"], None), book))
    tally = measure(listener, (one for seed in seeds for one in scenes(clips, party, 12, seed)), Understanding(book))
    print(name, *tally.faults, f"{tally.inverted_guesses} guesses inverted", sep="\n", file=sys.stderr, flush=True)
    marks = tally.marks + Counter({Mark.WRONG: tally.false_entries})
    others = (str(marks[mark]) for mark in (Mark.ASKED, Mark.MISSED, Mark.WRONG))
    return (
        share(marks[Mark.RIGHT], tally.marks.total()),
        *others,
        "",
        "",
        f"{tally.cpu_seconds / tally.audio_seconds:.2f}",
    )


def share(right, total):
    return f"{right:.0f} of {total:.0f} ({right / total:.0%})"


ROWS = {
    **{f"calls-{snr}": calls("calls", "--snr", snr) for snr in ("30", "12", "6", "0")},
    "twice-0": calls("calls", "--snr", "0", "--twice"),
    **{f"real-{snr}": calls("calls", "--snr", snr, real=True) for snr in ("30", "12")},
    "live-12": calls("live", "--snr", "12", "--echo", "--rush"),
    "whisper-12": calls("calls", "--snr", "12", "--engine", "whisper"),
    "guide": partial(sentences, "guide", SEEDS),
    "requests": partial(sentences, "requests", SEEDS),
    "lookalikes": partial(sentences, "lookalikes", [0]),
    "talk": talk,
}

if __name__ == "__main__":
    acceptance, spoken = (Path(folder).resolve() for folder in sys.argv[1:3])
    print(f"| {' | '.join(HEADS)} |\n{'|---' * len(HEADS)}|", flush=True)
    for name in sys.argv[3:] or ROWS:
        print(f"| {' | '.join([name, *ROWS[name](acceptance, spoken)])} |", flush=True)
