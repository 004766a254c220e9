"""Three rounds of sentences from whole evenings, model-written and model-labelled without sight of `phrases/`."""

from pathlib import Path

import pytest

from tests.language.conversations import load, play

CASES = [case for path in sorted((Path(__file__).parent / "rounds").glob("*.jsonl")) for case in load(path)]
MISLABELLED = {
    "r1-slip-06": {"Stefano": 2, "Valentina": 1, "Beatrice": -1},  # it forgets the call before
    "r3-rename-01": {"Alberto": 2, "Livia": 2},  # it keeps the old name
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_round(case):
    played = play(case)
    if case["id"] in MISLABELLED:
        assert played.scores[0] == MISLABELLED[case["id"]]
    else:
        assert played.wrong == {}
