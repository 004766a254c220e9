import random

import pytest

from gm.audio.clock import SampleClock


def origins(lateness, may_correct=True):
    clock = SampleClock()
    return [clock.origin(step / 50, 100 + step / 50 + late, may_correct) for step, late in enumerate(lateness)]


def test_late_callbacks_do_not_move_it():
    rng = random.Random(0)
    found = origins([0.3, 0.0, *(rng.choice([0, 0.01, 0.4]) for _ in range(1000))])
    assert found[1:] == pytest.approx([100] * 1001)


def test_lost_samples_move_it_but_not_in_the_middle_of_a_sound():
    lateness = [0] * 100 + [0.3] * 60
    assert origins(lateness)[-1] == pytest.approx(100.3)
    assert origins(lateness, may_correct=False)[-1] == pytest.approx(100)
