"""A device with several microphones, in a room where everybody has a place."""

import numpy as np

from gm.hearing.audio_format import RATE
from tools.echo_scene import at_level, convolved

RINGING, WAVES, RADIUS, SOUND_SPEED = 0.4, 600, 0.045, 343


def heard_from(place, audio, count, direct=1):
    """By `count` microphones on a circle: echoes from all sides, and a direct sound so many times as strong."""
    rng = np.random.default_rng(place)
    times = np.append(0.001, rng.uniform(0.005, RINGING, WAVES))
    gains = rng.standard_normal(WAVES) * 10 ** (-3 * times[1:] / RINGING)
    gains = np.append(direct, gains / np.linalg.norm(gains))
    angles = rng.uniform(0, 2 * np.pi, (WAVES + 1, 1)) - np.arange(count) * 2 * np.pi / count
    arrivals = (times[:, None] + RADIUS * np.cos(angles) / SOUND_SPEED) * RATE
    fine = [np.bincount(np.rint(8 * one).astype(int), gains, RATE * 4) for one in arrivals.T]
    responses = np.fft.irfft(np.fft.rfft(fine)[:, : RATE // 4 + 1])
    return np.column_stack([convolved(audio, response) for response in responses])


def party_around(talkers, count, rms, direct=1):
    return at_level(sum(heard_from(100 + place, talker, count, direct) for place, talker in enumerate(talkers)), rms)
