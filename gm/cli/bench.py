"""Measure hearing on a folder of labelled clips, beside the stock pipeline."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from gm.language.phrasebook import Phrasebook
from gm.problem import Problem
from gm.settings import CHOICES

_EXTRA = ("faster_whisper", "hassil", "matplotlib")
_BASELINE_MODEL = "whisper-base"
_PLOTS = (".png", ".svg", ".pdf")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("clips", type=Path, help="a folder of clips with labels.json, as `gm soundcheck` saves")
    add("--noise", type=Path, metavar="DIR", help="crowds, roars and screams (default: made up)")
    add("--talk", type=Path, metavar="DIR", help="Italian speech with no calls (default: the clips, backwards)")
    add("--rooms", type=Path, metavar="DIR", help="impulse responses (default: made up)")
    add("--snr", type=_between(-20, 90), nargs="+", default=[30, 12, 6, 0], metavar="DB", help="default: 30 12 6 0")
    add("--seed", type=int, choices=range(1000), default=0, metavar="N", help="other noise, from 0 to 999")
    add("--every", type=int, choices=range(1, 100), default=1, metavar="N", help="use only every Nth call")
    add("--idle", type=_between(1, 3600), default=180, metavar="SECONDS", help="of each talker and of the party")
    add("--hours", type=_between(0, 24), default=0, help="also watch memory over this much audio")
    add("--engine", choices=CHOICES["engine"], default="auto")
    add("--model", type=Path, metavar="DIR", help="your own model, which works alone")
    add("--threads", type=int, choices=range(1, 65), metavar="N")
    add("--no-baseline", action="store_true", help="leave out the stock pipeline")
    add("--plot", type=Path, metavar="FILE", help=f"draw accuracy against SNR ({', '.join(_PLOTS)})")
    add("--verbose", action="store_true", help="list every clip that was not right, and why")


def run(args: Namespace, book: Phrasebook) -> int:
    if not all(map(find_spec, _EXTRA)):
        raise Problem("bench.no_extra")
    if args.plot and (args.plot.suffix.lower() not in _PLOTS or not args.plot.parent.is_dir()):
        raise Problem("bench.bad_plot", path=str(args.plot))
    from gm.bench import hearing
    from gm.bench.figures import plot, tables
    from gm.soundcheck.labels import read_labels

    read_labels(args.clips)  # a wrong folder should not cost a download
    sounds = (args.clips, args.noise, args.talk, args.rooms)
    plan = hearing.Plan(*sounds, tuple(args.snr), args.seed, args.every, args.idle, args.hours, args.threads)
    published = None if args.no_baseline else _published_whisper()
    figures = [hearing.measure_engine(plan, args.engine, args.model)]
    figures += [hearing.measure_baseline(plan, published)] if published else []
    print(tables(figures))
    if args.verbose:
        tallies = [*figures[0].clips.values(), figures[0].idle]
        print(*(fault for tally in tallies for fault in tally.faults), sep="\n", file=sys.stderr)
    if args.plot:
        try:
            plot(figures, args.plot)
        except OSError as fault:
            raise Problem("bench.bad_plot", path=str(args.plot)) from fault
    return 0


def _published_whisper() -> Path:
    """The baseline has a format of its own, so it starts from the files as published."""
    from huggingface_hub import snapshot_download

    from gm.models import manifest

    model = manifest.find(_BASELINE_MODEL)
    try:
        wanted = [file.path for file in model.files]
        return Path(snapshot_download(model.repository, revision=model.revision, allow_patterns=wanted))
    except Exception as fault:  # the hub's errors have no common base
        raise Problem("bench.no_baseline") from fault


def _between(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if math.isnan(value := float(text)) or not low <= value <= high:
            raise ArgumentTypeError(f"must be from {low} to {high}")
        return value

    return number
