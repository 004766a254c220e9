import numpy as np
import pytest

from gm.language.phrasebook import Narrator, Phrasebook
from gm.loop.captions import BEAT_SECONDS
from gm.messages.line import line
from gm.voice.sounds import NAMES, sound


def pitches(name):
    """The strongest frequency near the start and near the end."""
    clip = sound(name)
    thirds = np.array_split(clip.samples, 3)
    return [np.abs(np.fft.rfft(third, clip.rate)).argmax() for third in (thirds[0], thirds[2])]


def test_the_set():
    in_play = "perfect near none tick swap undo beep go whistle drum_low drum_middle drum_high"
    assert " ".join(NAMES) == f"{in_play} footsteps crowning drumroll roar fanfare"
    assert all(sound(name).seconds < 0.5 for name in in_play.split())
    assert sound("drumroll").seconds == pytest.approx(2, abs=0.3)


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    samples = sound(name).samples
    assert samples.dtype == np.float32
    assert np.sqrt(np.mean(samples**2)) > 0.05
    assert np.abs(samples).max() < 1
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001


def test_the_outcomes_rise_stay_and_fall_in_three_registers():
    perfect, near, none = map(pitches, ("perfect", "near", "none"))
    assert perfect[1] > 1.4 * perfect[0]
    assert near[1] == pytest.approx(near[0], rel=0.02)
    assert none[1] < 0.8 * none[0]
    assert min(perfect) > 1.5 * max(near) > 2.25 * max(none)


def test_the_countdowns_drums_climb_and_keep_its_beat():
    drums = ("drum_low", "drum_middle", "drum_high")
    low, middle, high = (pitches(name)[1] for name in drums)
    assert low < middle < high
    pieces = Narrator(Phrasebook.load()).pieces([line("play.countdown")])
    beats = [sound(drum.sound).seconds + word.hold for drum, word in zip(pieces[:6:2], pieces[1:6:2], strict=True)]
    assert beats == pytest.approx([BEAT_SECONDS] * 3)


@pytest.mark.parametrize("name", ["roar", "footsteps", "drum_low"])
def test_a_deep_sound_also_carries_on_a_small_speaker(name):
    clip = sound(name)
    power = np.abs(np.fft.rfft(clip.samples)) ** 2
    assert power[np.fft.rfftfreq(len(clip.samples), 1 / clip.rate) > 250].sum() > 0.15 * power.sum()
