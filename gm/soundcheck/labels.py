"""Folders of labelled clips: what `gm bench` reads and `gm soundcheck` saves.

A folder holds audio files and one list of rows, `labels.json` (or the same rows as `calls.jsonl`). Every row has
`file`, `table` and `text`. A call adds `players` and `outcome`. Any other row has a `kind`: a `command` must be heard
as its text is read when typed, in its `phase` and with its open `answer`; an `aside` must be ignored.
"""

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from pathlib import Path

import msgspec

from gm.messages.expectation import Answer, Expectation, Phase
from gm.problem import Problem
from gm.rules.events import Player
from gm.rules.outcome import Outcome
from gm.textfile import read_text

LABELS = "labels.json"
LABEL_LINES = "calls.jsonl"


class LabelKind(StrEnum):
    CALL = "call"
    COMMAND = "command"
    ASIDE = "aside"


class Clip(msgspec.Struct, frozen=True):
    file: str
    table: tuple[str, ...]
    text: str
    kind: LabelKind = LabelKind.CALL
    players: tuple[str, ...] = ()
    outcome: Outcome | None = None
    phase: Phase = Phase.PLAYING
    answer: Answer | None = None

    def __post_init__(self) -> None:
        if self.kind is LabelKind.CALL and (len(set(self.players) & set(self.table)) != 2 or self.outcome is None):
            raise ValueError(f"{self.file}: a call needs an `outcome`, and two `players` spelt as in its `table`")

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.phase, tuple(map(Player, self.table)), self.answer)


def write_labels(folder: Path, rows: Iterable[Mapping[str, object]]) -> None:
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LABELS).write_text(f"[\n{lines}\n]\n", encoding="utf-8")


def read_labels(folder: Path) -> list[Clip]:
    path = next((folder / name for name in (LABELS, LABEL_LINES) if (folder / name).is_file()), None)
    if path is None:
        raise Problem("bench.no_labels", folder=str(folder))
    text = read_text(path)
    if path.name == LABEL_LINES:
        text = "[" + ",".join(line for line in text.splitlines() if line.strip()) + "]"
    try:
        clips = msgspec.json.decode(text, type=list[Clip])
    except msgspec.DecodeError as fault:
        raise Problem("bench.bad_labels", path=str(path), fault=str(fault)) from fault
    if not clips:
        raise Problem("bench.no_labels", folder=str(folder))
    return clips
