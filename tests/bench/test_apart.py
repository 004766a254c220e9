from contextlib import closing
from functools import partial

import pytest

from gm.bench.apart import Apart
from gm.hearing.engines.registry import load_folder
from gm.problem import Problem


def test_a_problem_in_the_listeners_process_arrives_whole(tmp_path):
    with closing(Apart()) as apart, pytest.raises(Problem) as raised:
        apart.load(partial(load_folder, tmp_path))
    assert (raised.value.key, raised.value.details) == ("hearing.no_model", {"folder": str(tmp_path)})
