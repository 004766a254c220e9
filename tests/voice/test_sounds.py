import numpy as np
import pytest

from gm.voice.sounds import NAMES, sound


def pitches(name):
    """The strongest frequency near the start and near the end."""
    clip = sound(name)
    thirds = np.array_split(clip.samples, 3)
    return [np.abs(np.fft.rfft(third, clip.rate)).argmax() for third in (thirds[0], thirds[2])]


def test_the_set():
    assert " ".join(NAMES) == "perfect near none tick swap undo beep go drumroll roar fanfare"
    assert all(sound(name).seconds < 0.5 for name in NAMES[:8])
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
