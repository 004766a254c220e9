"""Plays a written conversation against the real host, and tells how its end differs from what was expected.

python -m tests.language.conversations FILE.jsonl…
"""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.support.table import Table

REPLY_SECONDS = 4
SETTLING_SECONDS = 120
FOLLOW_UPS = ("sì", "no", "pronti")


@dataclass
class Played:
    case: dict
    wrong: dict
    """What it got, for each expectation that was not met."""
    reply: str
    scores_before: list
    """The scores and the lid before each line."""
    scores: tuple

    @property
    def ignored(self):
        return self.case.get("addressed") and not self.reply

    @property
    def changed_a_score_wrongly(self):
        """It ended on scores that were not expected, and not by merely leaving them as the lead-up did."""
        lines = [text for text in self.case["say"] if not text.startswith("@wait")]
        tested = max((at for at, text in enumerate(lines) if text not in FOLLOW_UPS), default=0)
        return bool({"scores", "lid"} & set(self.wrong)) and self.scores != self.scores_before[tested]


def load(path):
    return [json.loads(row) for row in Path(path).read_text("utf-8").splitlines() if row.strip()]


def play(case):
    table = Table()
    table.starts(*case["players"]) if case["players"] else table.opens()
    actions, reply, before = table.summary["actions"], "", []
    for text in case["say"]:
        if text.startswith("@wait"):
            seconds = float(text.split()[1])
            reply += table.waits(min(seconds, REPLY_SECONDS))
            table.waits(max(0, seconds - REPLY_SECONDS))
        else:
            before.append((table.scores, table.summary["lid"]))
            reply = table.says(text)
    if not case["say"][-1].startswith("@wait"):
        reply = f"{reply} {table.waits(REPLY_SECONDS)}".strip()
    if table.phase != "teaching":  # a lesson would run to its end
        table.waits(SETTLING_SECONDS)
    end = table.summary
    got = {
        "seated": sorted(name.lower() for name in end["scores"]),
        "scores": table.scores,
        "lid": end["lid"],
        "phase": end["phase"],
        "asked": table.asked,
        "winners": list(table.game.winners) if end["phase"] == "won" else [],
        "swapped": sorted(colour for colour, action in end["actions"].items() if action != actions.get(colour, action)),
        "says": reply,
    }
    wrong = {key: got[key] for key, wanted in case["expect"].items() if not _meets(key, got[key], wanted)}
    return Played(case, wrong, reply, before, (table.scores, end["lid"]))


def _meets(key, got, wanted):
    match key:
        case "scores":
            return got == {name: points for name, points in wanted.items() if points}
        case "seated":
            return got == sorted(name.lower() for name in wanted)
        case "swapped":
            return got == sorted(wanted)
        case "says":
            return bool(got and re.search(wanted, got, re.IGNORECASE))
    return got == wanted


def figures(played):
    return (
        f"{sum(not one.wrong for one in played)} of {len(played)} right, "
        f"{sum(bool(one.ignored) for one in played)} ignored when addressed, "
        f"{sum(one.changed_a_score_wrongly for one in played)} scores changed wrongly"
    )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        results = [play(case) for case in load(name)]
        for result in results:
            if result.wrong or result.ignored:
                wanted = {key: result.case["expect"][key] for key in result.wrong}
                flags = "IGNORED " * bool(result.ignored) + "SCORE " * result.changed_a_score_wrongly
                print(f"{flags}{result.case['id']}: {' / '.join(result.case['say'])}")
                print(f"    want {wanted}, got {result.wrong}")
        print(f"{name}: {figures(results)}")
