"""Makes the real-voice part of the tuning set, and a party to tune in, from Debian's packages of recorded words.

Nothing here is in the audio that figures are reported on, but for Carlo Flora's voice, which is in its noise.
"""

import random
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import yaml

from gm.audio.files import read_clip
from gm.bench.party import at_level
from gm.hearing.audio_format import RATE, Samples
from gm.messages.expectation import Answer
from gm.rules.outcome import VALUES, Outcome
from gm.soundcheck.labels import LABELS, LabelKind, write_labels
from tools.packages import unpack_debian

TABLES, CALLS_PER_TABLE, SEATS = 8, 12, 6
BREATHS = (0.05, 0.35)
"""Seconds between a call's two halves."""
TALK_SECONDS = 150
ANSWER_TAKES = 5


def trimmed(path: Path) -> Samples:
    audio = read_clip(path)
    loud = np.flatnonzero(abs(audio) > 0.06 * abs(audio).max())
    return at_level(audio[max(loud[0] - RATE // 50, 0) : loud[-1] + RATE // 50], 0.1)


def splice_calls(share: Path, script: dict[str, Any], folder: Path) -> list[dict[str, object]]:
    """Everyday words stand in for names, each followed by a card's value."""
    rng = random.Random(0)
    rows: list[dict[str, object]] = []
    names = {
        name: [share / place.format(file=file) for place in group["in"]]
        for group in script["names"]
        for name, file in group["words"].items()
    }
    folder.mkdir(parents=True, exist_ok=True)
    for _ in range(TABLES):
        table = rng.sample(sorted(names), SEATS)
        for _ in range(CALLS_PER_TABLE):
            outcome, pair = rng.choice(list(Outcome)), rng.sample(table, 2)
            values = rng.choice([(m, n) for m in VALUES for n in VALUES if Outcome.of(m, n) is outcome])
            parts = []
            for name, value in zip(pair, values, strict=True):
                takes = [path for place in script["values"] if (path := share / place.format(value=value)).exists()]
                breath = np.zeros(int(rng.uniform(*BREATHS) * RATE), np.float32)
                parts += [trimmed(rng.choice(names[name])), trimmed(rng.choice(takes)), breath]
            file, text = f"{len(rows):03}.flac", f"{pair[0]} {values[0]}, {pair[1]} {values[1]}"
            soundfile.write(folder / file, np.concatenate(parts[:-1]).clip(-1, 1), RATE)
            rows.append({"file": file, "table": table, "text": text, "players": pair, "outcome": outcome})
    return rows


def copy_answers(share: Path, script: dict[str, Any], folder: Path) -> list[dict[str, object]]:
    """Each at an open yes-or-no question."""
    rows: list[dict[str, object]] = []
    labels = {"table": script["table"], "kind": LabelKind.COMMAND, "answer": Answer.YES_NO}
    for text, paths in script["answers"].items():
        for path in paths * ANSWER_TAKES:
            soundfile.write(folder / (file := f"answer{len(rows):03}.flac"), trimmed(share / path).clip(-1, 1), RATE)
            rows.append({"file": file, "text": text, **labels})
    return rows


def gather_party(share: Path, script: dict[str, Any], folder: Path) -> None:
    for name in ("talk", "noise"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for number, pattern in enumerate(script["talk"]):
        prompts = [read_clip(path) for path in sorted(share.glob(pattern))]
        talk = np.concatenate([prompt for prompt in prompts if RATE < len(prompt) < 10 * RATE])
        soundfile.write(folder / "talk" / f"{number}.flac", talk[: TALK_SECONDS * RATE], RATE)
    for name in script["roars"]:
        roar = trimmed(next(share.glob(f"tuxpaint/stamps/animals/**/{name}.ogg")))
        soundfile.write(folder / "noise" / f"{name}.flac", roar[: 3 * RATE].clip(-1, 1), RATE)


def recorded_set(work: Path) -> Path:
    """The folder under `work` that holds clips/, talk/ and noise/. It is made if it is not there yet."""
    folder = work / "recorded"
    if not (folder / "clips" / LABELS).exists():
        script = yaml.load(Path(__file__).with_name("recorded.yaml").read_text("utf-8"), yaml.BaseLoader)
        share = unpack_debian(work / "debian", script["packages"])
        gather_party(share, script, folder)
        rows = splice_calls(share, script, folder / "clips") + copy_answers(share, script, folder / "clips")
        write_labels(folder / "clips", rows)
    return folder
