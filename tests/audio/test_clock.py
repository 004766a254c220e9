import random

import pytest

from gm.audio.clock import SampleClock


def origins(lateness):
    clock = SampleClock()
    return [clock.origin(step / 50, 100 + step / 50 + late) for step, late in enumerate(lateness)]


def test_late_callbacks_do_not_move_it():
    rng = random.Random(0)
    found = origins([0.3, 0.0, *(rng.choice([0, 0.01, 0.4]) for _ in range(1000))])
    assert found[1:] == pytest.approx([100] * 1001)


def test_lost_samples_move_it():
    lateness = [0] * 100 + [0.3] * 60
    assert origins(lateness)[-1] == pytest.approx(100.3)
