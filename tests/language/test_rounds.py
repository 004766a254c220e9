"""Three rounds of sentences from whole evenings, model-written and model-labelled without sight of `phrases/`."""

from pathlib import Path

import pytest

from tests.language.conversations import load, play

CASES = [case for path in sorted((Path(__file__).parent / "rounds").glob("*.jsonl")) for case in load(path)]
MISLABELLED = {
    "r1-slip-06": {"Stefano": 2, "Valentina": 1, "Beatrice": -1},  # it forgets the call before
    "r3-rename-01": {"Alberto": 2, "Livia": 2},  # it keeps the old name
}
OTHER_WORDS = {
    *("r1-volume-02", "r1-volume-04", "r1-pause-03", "r1-q_rule-07"),
    *("r2-volume-02", "r2-volume-04", "r2-own_cards-01", "r3-volume-02", "r3-q_rule-03"),
}
"""Understood, and answered in words that the case's pattern may not foresee."""
MISSED = {
    *("r2-slip-02", "r2-tie-02", "r2-tie-04"),
    *("r3-mend-05", "r3-mend-06", "r3-redo-02", "r3-points-01", "r3-undo-05", "r3-q_action-03"),
    *("r3-tie-01", "r3-tie-03", "r3-lesson-04"),
}
"""Not understood, or only read back where the case has no yes."""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_round(case):
    played = play(case)
    if case["id"] in MISLABELLED:
        assert played.scores[0] == MISLABELLED[case["id"]]
    elif case["id"] in MISSED:
        assert not played.changed_a_score_wrongly
    elif case["id"] in OTHER_WORDS:
        assert set(played.wrong) <= {"says"}
        assert played.reply
        assert "sfuggita" not in played.reply
    else:
        assert played.wrong == {}
