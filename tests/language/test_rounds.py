"""Five rounds of sentences from whole evenings, model-written and model-labelled without sight of `phrases/`."""

from pathlib import Path

import pytest

from tests.language.conversations import load, play

CASES = [case for path in sorted((Path(__file__).parent / "rounds").glob("*.jsonl")) for case in load(path)]
RELABELLED = {
    "r1-slip-06": {"scores": {"Stefano": 2, "Valentina": 1, "Beatrice": -1}},  # the label forgets the call before
    "r3-rename-01": {"scores": {"Alberto": 2, "Livia": 2}},  # it keeps the old name
    "r4-two_player-01": {"says": "carte vicine"},  # these want other words for the guess
    "r4-two_player-04": {"says": "carte lontane"},
    "r4-two_player-08": {"says": "carte vicine"},
}
UNANSWERED = ("r4-substitute-01", "r4-substitute-02")
"""These forget that a substitute is read back and needs a yes."""
MISSED = {
    "r4-two_requests-04": "what is wanted «dopo» is taken for a plan, so the pause is not made",
    "r5-call-09": "dialect words lower a call's coverage",
    "r5-call-19": "a question inside a call lowers its coverage",
    "r5-call-30": "«figurati» is not known as a cheer",
    "r5-fix-19": "a correction that opens with a denial of a name is not read",
    "r5-fix-29": "an undo with a negated reason is not done",
    "r5-question-17": "an action's colour cannot be asked for by its words",
    "r5-request-01": "a request followed by other talk needs the host's name",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_round(case, request):
    if case["id"] in MISSED:
        request.applymarker(pytest.mark.xfail(reason=MISSED[case["id"]], strict=True))
    if case["id"] in UNANSWERED:
        case = case | {"say": [*case["say"], "sì"]}
    assert play(case | {"expect": RELABELLED.get(case["id"], case["expect"])}).wrong == {}
