"""Make labelled clips with synthetic voices: a benchmark set, or any sentences."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import soundfile
import yaml

from gm.hearing.audio_format import RATE
from gm.rules.outcome import VALUES, Outcome
from gm.soundcheck.labels import LABELS, LabelKind, write_labels
from tools.kokoro import Kokoro, Speaker
from tools.packages import unpack_kokoro_voices

CALLS_PER_TABLE = 18
TAKES = 1
"""How many speakers say each command and each aside."""
SPEEDS = (0.85, 1.2)

Row = dict[str, Any]


def scripted_rows(name: str) -> list[Row]:
    """The set `name` of `script.yaml`, the same on every run."""
    script = _read("script.yaml")
    cast, rng = script["sets"][name], random.Random(name)
    rows = [*_calls(script, cast, rng), *_others(script, cast, rng)]
    return [row | {"voice": rng.choice(cast["voices"]), "speed": round(rng.uniform(*SPEEDS), 2)} for row in rows]


def listed_rows(name: str) -> list[Row]:
    """The set `name` of `sentences.yaml`, the same on every run."""
    cast = "tune" if name == "near_misses" else "report"
    voices, rng, rows = _read("script.yaml")["sets"][cast]["voices"], random.Random(7), []
    for group in _read("sentences.yaml")[name]:
        labels = {"kind": LabelKind.COMMAND} | {key: value for key, value in group.items() if key != "say"}
        for sentence in group["say"]:
            names = dict(zip("ab", rng.sample(group["table"], min(2, len(group["table"]))), strict=False))
            speaker = {"voice": rng.choice(voices), "speed": round(rng.uniform(1, SPEEDS[1]), 2)}
            rows.append({"text": sentence.format(**names), **labels, **speaker})
    return rows


def _read(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(name).read_text("utf-8"), yaml.BaseLoader)


def _calls(script: Row, cast: Row, rng: random.Random) -> Iterator[Row]:
    for table in cast["tables"]:
        for _ in range(CALLS_PER_TABLE):
            outcome, (a, b) = rng.choice(list(Outcome)), rng.sample(table, 2)
            values = rng.choice([(m, n) for m in VALUES for n in VALUES if Outcome.of(m, n) is outcome])
            m, n = (script["values"][value - 1] for value in values)
            text = rng.choice(script["calls"]).format(
                a=a, b=b, m=m, n=n, outcome=rng.choice(script["outcomes"][outcome])
            )
            yield {"table": table, "text": text, "players": [a, b], "outcome": outcome}


def _others(script: Row, cast: Row, rng: random.Random) -> Iterator[Row]:
    groups = [group | {"kind": LabelKind.COMMAND} for group in script["commands"]]
    for group in [*groups, {"kind": LabelKind.ASIDE, "say": script["asides"]}]:
        labels = {key: group[key] for key in ("kind", "phase", "answer") if key in group}
        for sentence in group["say"] * TAKES:
            table = cast["duo"] if "duo" in group else rng.choice(cast["tables"])
            words = [*rng.sample(table, 2), *rng.choices(script["values"], k=2), *rng.sample(cast["newcomers"], 3)]
            text = sentence.format(**dict(zip(("a", "b", "m", "n", "new", "newer", "newest"), words, strict=True)))
            yield {"table": table, "text": text, **labels}


SETS = {
    "tune": scripted_rows,
    "report": scripted_rows,
    "guide": listed_rows,
    "near_misses": listed_rows,
    "lookalikes": listed_rows,
}


def record(rows: list[Row], folder: Path, work: Path) -> None:
    """Speaks each row's `text` in its `voice`, and saves the clips. Their labels are written last."""
    kokoro = Kokoro(unpack_kokoro_voices(work / "kokoro"))
    rows = [{"file": f"{number:03}.ogg", **row} for number, row in enumerate(rows)]
    folder.mkdir(parents=True, exist_ok=True)
    for row in rows:
        audio, _ = kokoro.speak(row["text"], Speaker.named(row["voice"], row.get("speed", 1.0)))
        soundfile.write(folder / row["file"], audio, RATE, subtype="OPUS")
    write_labels(folder, rows)


def spoken_set(name: str, work: Path) -> Path:
    """The set's folder under `work`. It is spoken if it is not there yet."""
    if not (work / name / LABELS).exists():
        record(SETS[name](name), work / name, work)
    return work / name


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.clips.synth", description=__doc__)
    parser.add_argument("work", type=Path, help="the clips go into a folder under it: the set's name, or `said`")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--set", choices=SETS)
    what.add_argument("--say", nargs=2, action="append", metavar=("VOICE", "TEXT"), help="e.g. if_sara+af_bella")
    args = parser.parse_args()
    if args.set:
        spoken_set(args.set, args.work)
    else:
        record([{"text": text, "voice": voice} for voice, text in args.say], args.work / "said", args.work)


if __name__ == "__main__":
    main()
