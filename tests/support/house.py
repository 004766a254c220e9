"""A family's computer: `gm play` and `gm history` in this process, on the same saved games, with a clock to set."""

import json
from datetime import date, datetime, timedelta

import pytest

THREE = "Anna,Marco,Giulia"
PAUSE = "@wait 9"


def won_by(winner, second, third):
    """The lines of a whole game of three."""
    return [f"{winner} e {second} abbinamento perfetto", PAUSE, f"{winner} e {third} abbinamento perfetto", PAUSE] * 2


class House:
    def __init__(self, command, folder, monkeypatch):
        self._command, self._script = command, folder / "script.txt"
        self._shift = timedelta()
        self.events = []
        house = self

        class Clock(datetime):
            @classmethod
            def now(cls):
                return datetime.now() + house._shift

        class Calendar(date):
            @classmethod
            def today(cls):
                return Clock.now().date()

        for module in ("gm.saves.journal", "gm.saves.folder", "gm.loop.storage"):
            monkeypatch.setattr(f"{module}.datetime", Clock)
        monkeypatch.setattr("gm.loop.storage.date", Calendar)

    def later(self, **time):
        self._shift += timedelta(**time)

    def runs(self, *lines, flags=()):
        """All that the host said."""
        self._script.write_text("\n".join(lines), "utf-8")
        output = self._command("play", "--voice", "none", "--json", "--input", self._script, *flags)[1]
        self.events = [json.loads(row) for row in output.splitlines()]
        return " ".join(event["text"] for event in self.events if event["type"] == "said")

    def starts(self, players, *lines):
        return self.runs(*lines, flags=["--start", "--players", players])

    def evening(self, players, *lines):
        """On the next day."""
        self.later(days=1)
        return self.starts(players, *lines)

    @property
    def summary(self):
        return self.events[-1]

    @property
    def history(self):
        return json.loads(self._command("history", "--json")[1])

    @property
    def records(self):
        """The all-time rows of `gm history`."""
        rows = self._command("history")[1].splitlines()
        return [row.strip() for row in rows if row.startswith("  ") and not row[2].isdigit()]


@pytest.fixture
def house(command, tmp_path, monkeypatch):
    return House(command, tmp_path, monkeypatch)
