import json
import subprocess
import sys

import numpy as np
import pytest

from gm.bench.figures import Figures, tables
from gm.bench.party import Party, read_folder
from gm.bench.scenes import OPENING, SPEECH_RMS, Scene, SceneCue, scenes
from gm.bench.scoring import Mark, measure
from gm.hearing import selftest
from gm.hearing.audio_format import RATE
from gm.hearing.heard import Heard
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.intents import Call, Guess, Undo
from gm.problem import Problem
from gm.rules.outcome import Outcome
from gm.soundcheck.labels import Clip, LabelKind, read_labels, write_labels
from tests.support.ears import spoken

BOOK = Phrasebook.load()
TABLE = ("Anna", "Marco", "Niccolò")
ROW = {"file": "a.flac", "table": TABLE, "text": "Ciao", "players": ("Niccolò", "Anna"), "outcome": "near"}
CALL = Clip(**ROW | {"outcome": Outcome.NEAR})
NEAR = Call(("Anna", "Niccolò"), Outcome.NEAR)


class Scripted:
    def __init__(self, *events):
        self._events, self._fed = list(events), 0

    def expect(self, expectation):
        pass

    def feed(self, block):
        self._fed += len(block)
        due = self._events and self._events[0][0] * RATE <= self._fed
        return [Heard("", (self._events.pop(0)[1],), 0, 0, "")] if due else []

    def flush(self):
        return []


def tally(clip, *events):
    scene = Scene(clip.expectation, np.zeros(10 * RATE, np.float32), (SceneCue(clip, 1, 3),))
    return measure(Scripted(*events), [scene], Understanding(BOOK))


@pytest.mark.parametrize(
    ("events", "mark", "stray"),
    [
        ([(3.5, NEAR)], Mark.RIGHT, 0),
        ([], Mark.MISSED, 0),
        ([(3.5, Call(("Anna",), Outcome.NEAR))], Mark.ASKED, 0),
        ([(3.5, Call(("Anna", "Marco"), Outcome.NEAR))], Mark.WRONG, 0),
        ([(3.5, Call(("Anna", "Niccolò"), Outcome.PERFECT))], Mark.WRONG, 0),
        ([(3.5, NEAR), (4, Undo())], Mark.WRONG, 0),
        ([(8, NEAR)], Mark.MISSED, 1),
    ],
)
def test_a_call_is_marked_by_its_names_outcome_and_time(events, mark, stray):
    result = tally(CALL, *events)
    assert (result.marks, result.false_entries) == ({mark: 1}, stray)


def test_an_aside_is_right_only_when_ignored():
    aside = Clip("a.flac", TABLE, "Ciao", LabelKind.ASIDE)
    assert [tally(aside).marks, tally(aside, (4, NEAR)).marks] == [{Mark.RIGHT: 1}, {Mark.WRONG: 1}]


def test_an_inverted_guess_is_counted():
    guess = Clip("a.flac", TABLE[:2], "secondo noi non c'è abbinamento", LabelKind.COMMAND)
    assert [tally(guess, (4, Guess(match))).inverted_guesses for match in (False, True)] == [0, 1]


def test_the_table_shows_the_marks():
    right, missed = tally(CALL, (3.5, NEAR)), tally(CALL)
    text = tables([Figures("ours", {(LabelKind.CALL, 12): right, (LabelKind.CALL, 0): missed}, missed, missed, 1)])
    assert "| calls | 12 dB | ours | 1/1 (100%) | 0 | 0 | 0 | 0 |" in text
    assert "| calls | 0 dB | ours | 0/1 (0%) | 0 | 1 | 0 | 0 |" in text


def test_a_scene_has_the_stated_ratio_and_repeats_with_its_seed():
    clips = {CALL: spoken("Anna e Marco")}
    party = Party.made_up(list(clips.values()))
    [clean], [noisy], [again], [other] = (scenes(clips, party, *at) for at in ((200, 1), (6, 1), (6, 1), (6, 2)))
    assert 20 * np.log10(SPEECH_RMS / np.std(noisy.audio - clean.audio)) == pytest.approx(6, abs=0.1)
    assert abs(clean.audio[: OPENING - 1]).max() < 1e-6 < abs(clean.audio[OPENING : OPENING + 99]).max()
    assert np.array_equal(noisy.audio, again.audio)
    assert not np.array_equal(noisy.audio[:OPENING], other.audio[:OPENING])


def test_labels_come_back_as_written_and_as_json_lines_saved_on_windows(tmp_path):
    write_labels(tmp_path / "new", [ROW])
    (tmp_path / "calls.jsonl").write_bytes(("\r\n" + json.dumps(ROW) + "\r\n\r\n").encode("utf-8-sig"))
    assert read_labels(tmp_path / "new") == read_labels(tmp_path) == [CALL]


@pytest.mark.parametrize("text", ["", "[]", "{", '[{"file": 1}]', json.dumps([ROW | {"players": ["Anna", "Ugo"]}])])
def test_bad_labels_are_named(tmp_path, text):
    (tmp_path / "labels.json").write_text(text, encoding="utf-8")
    with pytest.raises(Problem) as raised:
        read_labels(tmp_path)
    assert str(tmp_path) in BOOK.explain(raised.value)


def test_a_folder_without_sound_is_named(tmp_path):
    with pytest.raises(Problem, match="no_audio"):
        read_folder(tmp_path)


@pytest.mark.slow
def test_the_command_measures_both_listeners_and_plots_them(tmp_path):
    pytest.importorskip("faster_whisper")
    options = [
        "--engine",
        "parakeet",
        "--snr",
        "30",
        "--idle",
        "2",
        "--hours",
        "0.005",
        "--plot",
        tmp_path / "plot.svg",
    ]
    command = [sys.executable, "-m", "gm", "bench", selftest.FOLDER, *options]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    ours, stock = (line.split(" | ") for line in output.splitlines() if line.startswith("| calls"))
    assert (ours[3], stock[2]) == ("4/4 (100%)", "baseline")
    assert not stock[3].startswith("0/")
    assert "Audio heard" in output
    assert "baseline, right" in (tmp_path / "plot.svg").read_text("utf-8")
