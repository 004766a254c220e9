"""A seeded slice of the benchmark on the real engine. The bars are a clip or two under what is measured, since int8
arithmetic differs a little between processors."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from gm.audio.files import read_clip
from gm.bench.clips import Kind, read_labels
from gm.bench.party import Party
from gm.bench.scenes import Scene, idle_scenes, scenes
from gm.bench.scoring import Afresh, Mark, measure
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from tests.support.ears import table
from tests.support.recognisers import whisper

pytestmark = pytest.mark.slow
FOLDER = Path(__file__).parent / "clips"
BOOK = Phrasebook.load()


@cache
def clips(kind):
    return {clip: read_clip(FOLDER / clip.file) for clip in read_labels(FOLDER) if clip.kind is kind}


def party():
    return Party.made_up(list(clips(Kind.CALL).values()))


def hear(all_scenes, second_opinion=False):
    engine = whisper(second_opinion)
    return measure(Afresh(lambda: Listener(engine, BOOK)), all_scenes, Understanding(BOOK))


@pytest.mark.parametrize(
    ("kind", "snr", "least"),
    [(Kind.CALL, 12, 18), (Kind.CALL, 0, 1), (Kind.COMMAND, 12, 13), (Kind.ASIDE, 12, 11)],
)
def test_clips_in_a_party_are_heard_and_none_is_invented(kind, snr, least):
    tally = hear(scenes(clips(kind), party(), snr, seed=0))
    assert (tally.marks[Mark.WRONG], tally.false_entries) == (0, 0), tally.faults
    assert tally.marks[Mark.RIGHT] >= least, tally.faults


def test_a_second_opinion_hears_calls_that_the_first_loses():
    both, alone = (hear(scenes(clips(Kind.CALL), party(), 4, seed=0), second) for second in (True, False))
    assert both.marks[Mark.RIGHT] > alone.marks[Mark.RIGHT]
    assert both.marks[Mark.WRONG] == 0, both.faults


@pytest.mark.parametrize("gain", [10 ** (-30 / 20), 20], ids=["soft", "clipping"])
def test_the_gain_of_a_16_bit_microphone_does_not_matter(gain):
    def recorded(scene):
        samples = np.round(np.clip(scene.audio * gain, -1, 1) * 32767) / 32767
        return Scene(scene.expectation, samples.astype(np.float32), scene.cues)

    tally = hear(map(recorded, scenes(dict(list(clips(Kind.CALL).items())[:6]), party(), 20, seed=1)))
    assert tally.marks[Mark.RIGHT] >= 5, tally.faults
    assert tally.marks[Mark.WRONG] == 0


def test_babble_and_roars_alone_score_and_ask_nothing():
    assert hear(idle_scenes(party(), table(), 25, seed=0)).faults == []
