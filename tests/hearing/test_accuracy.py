"""A seeded slice of the benchmark on the real engine. The bars are a clip or two under what is measured, since int8
arithmetic differs a little between processors."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from gm.audio.files import read_clip
from gm.bench.party import Party
from gm.bench.scenes import Scene, idle_scenes, scenes
from gm.bench.scoring import Afresh, Mark, measure
from gm.hearing.audio_format import RATE
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.soundcheck.labels import LabelKind, read_labels
from tests.support.ears import table
from tests.support.recognisers import real_engine
from tools.calibration.scenes import lone_noises

pytestmark = pytest.mark.slow
FOLDER = Path(__file__).parent / "clips"
BOOK = Phrasebook.load()


@cache
def clips(kind):
    return {clip: read_clip(FOLDER / clip.file) for clip in read_labels(FOLDER) if clip.kind is kind}


def party():
    return Party.made_up(list(clips(LabelKind.CALL).values()))


def hear(all_scenes, name="parakeet"):
    engine = real_engine(name)
    return measure(Afresh(lambda: Listener(engine, BOOK)), all_scenes, Understanding(BOOK))


@pytest.mark.parametrize(
    ("name", "kind", "snr", "least"),
    [
        ("parakeet", LabelKind.CALL, 12, 18),
        ("parakeet", LabelKind.CALL, 0, 7),
        ("parakeet", LabelKind.COMMAND, 12, 13),
        ("parakeet", LabelKind.ASIDE, 12, 11),
        ("whisper", LabelKind.CALL, 12, 15),
        ("whisper", LabelKind.ASIDE, 12, 10),
    ],
)
def test_clips_in_a_party_are_heard_and_none_is_invented(name, kind, snr, least):
    tally = hear(scenes(clips(kind), party(), snr, seed=0), name)
    assert (tally.marks[Mark.WRONG], tally.false_entries) == (0, 0), tally.faults
    assert tally.marks[Mark.RIGHT] >= least, tally.faults


@pytest.mark.parametrize("name", ["parakeet", "whisper"])
def test_no_tail_of_a_call_is_entered_wherever_a_dip_cuts_it(name):
    clip, audio = next((clip, audio) for clip, audio in clips(LabelKind.CALL).items() if "quasi" in clip.text)
    cuts = [round(share * len(audio)) for share in (0.5, 0.7, 0.8, 0.9)]
    dipped = [np.insert(audio, cut, np.zeros(RATE // 4)) for cut in cuts]
    tally = hear((scene for one in dipped for scene in scenes({clip: one}, party(), 30, seed=0)), name)
    assert (tally.marks[Mark.WRONG], tally.false_entries) == (0, 0), tally.faults
    assert tally.marks[Mark.RIGHT] >= 2, tally.faults


@pytest.mark.parametrize("gain", [10 ** (-30 / 20), 20], ids=["soft", "clipping"])
def test_the_gain_of_a_16_bit_microphone_does_not_matter(gain):
    def recorded(scene):
        samples = np.round(np.clip(scene.audio * gain, -1, 1) * 32767) / 32767
        return Scene(scene.expectation, samples.astype(np.float32), scene.cues)

    tally = hear(map(recorded, scenes(dict(list(clips(LabelKind.CALL).items())[:6]), party(), 20, seed=1)))
    assert tally.marks[Mark.RIGHT] >= 5, tally.faults
    assert tally.marks[Mark.WRONG] == 0


def test_babble_and_roars_alone_score_and_ask_nothing():
    assert hear(idle_scenes(party(), table(), 25, seed=0)).faults == []


@pytest.mark.parametrize("name", ["parakeet", "whisper"])
def test_roars_and_the_hosts_own_sounds_in_a_quiet_room_enter_nothing(name):
    speech = np.concatenate(list(clips(LabelKind.CALL).values()))
    tally = hear([lone_noises(party(), speech, table(), np.random.default_rng(0))], name)
    assert tally.false_entries == 0, tally.faults
