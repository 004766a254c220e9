"""Every intent has a handler, and every phase a way in and a way out."""

import re
import typing
from pathlib import Path

import pytest

from gm.dialogue.core.phases import TRANSITIONS, Trigger, next_phase
from gm.dialogue.core.routing import Handlers, Routes, handles
from gm.messages import intents as i
from gm.messages.expectation import Phase
from gm.messages.line import line
from gm.messages.topics import RULE, Topic
from gm.rules.ledger import Refusal
from tests.support.table import Table, italian

BOOK = italian()[0]
ROUTES = Table().host.routes
ONLY_ANSWERS = {i.Command.THIS_GAME, i.Command.NEXT_GAME, i.Number, i.Colour}  # an open question takes these


def handlers(intent):
    return {ROUTES.handler(intent, phase, duo) for phase in Phase for duo in (True, False)} - {None}


@pytest.mark.parametrize("command", sorted({*i.Command, *i.Remark} - ONLY_ANSWERS))
def test_every_command_has_a_handler(command):
    assert handlers(command)


def test_every_other_intent_has_a_handler():
    kinds = set(typing.get_args(i.Intent)) - {i.Command, i.Remark, i.Query, *ONLY_ANSWERS}
    assert [kind for kind in kinds if not handlers(object.__new__(kind))] == []


@pytest.mark.parametrize("topic", Topic)
def test_every_topic_is_answered_in_every_waking_phase(topic):
    for phase in set(Phase) - {Phase.ASLEEP}:
        for duo in (True, False):
            rules = ROUTES.handler(i.Query(f"{RULE}level"), phase, duo)
            assert ROUTES.handler(i.Query(topic), phase, duo) not in (None, rules)


@pytest.mark.parametrize("names", [("Anna", "Ugo"), ("Anna", "Ugo", "Eva")])
def test_every_rule_that_can_be_asked_about_has_an_answer(names):
    table = Table().starts(*names)
    topics = {key for name in ("questions", "topics") for key in BOOK.table(name) if key.startswith(RULE)}
    assert len(topics) > 20
    assert all(table.sends(i.Query(topic)) for topic in topics)


def test_every_refusal_can_be_said():
    for refusal in Refusal:
        key = f"play.refused_{refusal}" if refusal in (Refusal.PAUSED, Refusal.OVER) else f"refusals.{refusal}"
        assert BOOK.render(line(key))


def test_two_handlers_for_one_intent_are_refused():
    class Greedy(Handlers):
        @handles(i.Command.PAUSE)
        def one(self, _): ...

        @handles(i.Command.PAUSE, during=[Phase.TIE])
        def other(self, _): ...

    with pytest.raises(ValueError, match="two handlers"):
        Routes([Greedy(None)])


def test_a_trigger_outside_its_phases_is_refused():
    assert set(TRANSITIONS) == set(Trigger)
    with pytest.raises(ValueError, match="cannot happen"):
        next_phase(Phase.SEATING, Trigger.PAUSED)


def test_the_manuals_diagram_draws_only_moves_that_exist_and_reaches_every_phase():
    manual = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    drawn = {(Phase(source), Phase(target)) for source, target in re.findall(r"(\w+) --> (\w+)", manual)}
    assert drawn <= {(source, target) for sources, target in TRANSITIONS.values() for source in sources}
    assert {phase for move in drawn for phase in move} == set(Phase)
