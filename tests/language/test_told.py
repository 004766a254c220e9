"""Requests in the words of a story, and stories that are none, played against the real host."""

from pathlib import Path

import pytest
import yaml

from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Command, Query, Remark
from gm.rules.events import Player
from tests.language.conversations import play
from tests.support.table import italian

CASES = Path(__file__).parent / "cases"
GROUPS, WISHES = (yaml.safe_load((CASES / f"{name}.yaml").read_text("utf-8")) for name in ("told", "wishes"))
PLAYERS = ["Anna", "Marco", "Giulia", "Luca", "nonna"]
PAIRS = {"AM": "Anna e Marco", "GL": "Giulia e Luca"}
OUTCOMES = {"perfect": "abbinamento perfetto", "near": "abbinamento quasi perfetto", "none": "nessun abbinamento"}


def spelt_out(step):
    if isinstance(step, int):
        return f"@wait {step}"
    pair, _, outcome = step.partition(" ")
    return f"{PAIRS[pair]}, {OUTCOMES[outcome]}" if pair in PAIRS else step


def case_of(group, sentence):
    steps = [*group.get("before", ()), sentence, *group.get("after", ())]
    return {"players": group.get("players", PLAYERS), "say": list(map(spelt_out, steps)), "expect": group["expect"]}


@pytest.mark.parametrize(
    ("name", "sentence"), [(name, text) for name, group in GROUPS.items() for text in group["say"]]
)
def test_a_sentence(name, sentence):
    assert play(case_of(GROUPS[name], sentence)).wrong == {}


def meaning(intent):
    if isinstance(intent, Query):
        return intent.topic
    return intent.value if isinstance(intent, Command) else type(intent).__name__


def meanings(phase, sentence):
    intents = italian()[1].read(sentence, Expectation(Phase(phase), tuple(map(Player, PLAYERS))))
    return [meaning(intent) for intent in intents if intent is not Remark.ADDRESSED]


@pytest.mark.parametrize(
    ("phase", "meant", "sentence"),
    [(phase, meant, text) for phase, kinds in WISHES.items() for meant, texts in kinds.items() for text in texts],
)
def test_a_question_or_a_wish(phase, meant, sentence):
    assert meanings(phase, sentence) == [meant]
