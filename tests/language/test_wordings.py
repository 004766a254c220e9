"""Conversations in many wordings. The cases are model-written and model-labelled, without sight of `phrases/`."""

import json
from pathlib import Path

import pytest

from gm.rules.events import Matched, Revealed, Swapped, Undone
from tests.support.table import Table

CASES = Path(__file__).parent / "cases"


def cases(missed):
    rows = [row for path in sorted(CASES.glob("*.json")) for row in json.loads(path.read_text("utf-8"))]
    return [pytest.param(row, id=row["id"]) for row in rows if bool(row.get("missed")) == missed]


def play(players, lines):
    table = Table().starts(*players)
    for text in lines:
        table.waits(float(text.split()[1])) if text.startswith("@wait") else table.says(text)
    return table


@pytest.mark.parametrize("case", cases(missed=False))
def test_is_understood(case):
    first = Table().starts(*case["players"]).summary["actions"]
    table = play(case["players"], case["say"])
    table.waits(60)
    swapped = sorted(colour for colour, action in table.summary["actions"].items() if action != first[colour])
    got = table.summary | {"scores": table.scores, "asked": table.asked, "swapped": swapped}
    wanted = dict(case["expect"])
    if "scores" in wanted:
        wanted["scores"] = {name: points for name, points in wanted["scores"].items() if points}
    if "swapped" in wanted:
        wanted["swapped"] = sorted(wanted["swapped"])
    assert {key: got[key] for key in wanted} == wanted


@pytest.mark.parametrize("case", cases(missed=True))
def test_what_is_missed_enters_nothing(case):
    def entries(lines):
        events = play(case["players"], lines).events
        return [event for event in events if isinstance(event, Matched | Revealed | Swapped | Undone)]

    assert entries(case["say"]) == entries(case["say"][:-1])


@pytest.mark.parametrize("talk", (CASES / "chatter.txt").read_text("utf-8").splitlines())
def test_table_talk_changes_and_asks_nothing(talk):
    table = play(
        ["Anna", "Marco", "Giulia", "Davide", "Chiara", "Stefano", "Elena", "Matteo"], ["Anna e Marco perfetto"]
    )
    before = table.events
    table.says(talk)
    assert (table.events, table.asked) == (before, 0)
