"""What the short lesson leaves out is taught in play."""

import pytest

from gm.messages.intents import Call, Command, Swap
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from tests.support.table import Table

NEAR = [Call(pair, Outcome.NEAR) for pair in [("Anna", "Marco"), ("Anna", "Giulia")]]


def after(*answers):
    table = Table()
    table.opens("Anna", "Marco", "Giulia")
    table.sends(answers[0])
    table.waits(90)
    assert table.phase == "ready"
    table.does(*answers[1:], Command.READY)
    return table


def tips(table):
    keys = (said.key for speech in table.said for said in speech.lines)
    return [key.removeprefix("teach.tip_") for key in keys if key.startswith("teach.tip_")]


def test_scambia_and_the_ending_are_taught_once_when_they_come_up():
    table = after(Command.YES)
    assert not any("Scambia" in said or "si svuota" in said for said in table.transcript)
    assert "«scambio blu»" in table.does(NEAR[0])
    table.does(NEAR[1], NEAR[0])
    assert tips(table) == ["draw", "undo"]
    assert "appena una si svuota" in table.does(NEAR[1])
    assert "Chi aveva la Scambia ripesca" in table.does(Swap("blu"))
    table.does(Swap("giallo"), *NEAR)
    assert tips(table) == ["draw", "undo", "end", "swap"]


def test_a_tip_is_still_owed_after_a_restart_and_a_rematch():
    table = after(Command.YES)
    table.does(*NEAR)
    table = Table(evening=replay(table.events)).resumes()
    table.does(Command.END_NOW, Command.YES, Command.REMATCH, Command.READY, NEAR[0], Swap("blu"))
    assert tips(table) == ["swap"]


@pytest.mark.parametrize("answers", [[Command.NO], [Command.YES, Command.TALK_LESS]])
def test_no_tips_for_a_table_that_wants_none(answers):
    table = after(*answers)
    table.does(*NEAR, Swap("blu"), *NEAR)
    assert tips(table) == []
