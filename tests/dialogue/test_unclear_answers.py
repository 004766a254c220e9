"""An answer that is not clear is asked for again at once, and a yes is weighed by what it would do."""

import pytest

from gm.messages.intents import Call, Command, Names, Remark, Unsure
from gm.messages.risk import Risk
from gm.rules.outcome import Outcome
from tests.support.table import Table

TIE = ["Anna e Marco perfetto"] * 4
# How a question comes to be open, its phase, and what a yes to it would do.
QUESTIONS = [
    ((), [], "seating", Risk.ASKS),
    ((), ["siamo Anna, Marco e Giulia"], "seating", Risk.ASKS),
    ((), ["siamo Anna, Marco e Giulia", "sì"], "teaching", Risk.ASKS),
    ((), ["siamo Anna, Marco e Giulia", "sì", "no", "questa no"], "ready", Risk.ASKS),
    (("Anna", "Marco", "Giulia"), ["Anna abbinamento perfetto"], "playing", Risk.ASKS),
    (("Anna", "Marco", "Giulia"), ["dai un punto a Marco"], "playing", Risk.GAME),
    (("Anna", "Marco", "Giulia"), ["Anna e Marco perfetto", "pausa", "finiamo qui"], "paused", Risk.ENDS),
    (("Anna", "Marco"), ["secondo noi c'è abbinamento", "due e nove"], "playing", Risk.ENDS),
    (("Anna", "Marco", "Giulia"), [*TIE, "pronti", "Rex"], "tie", Risk.ASKS),
    (("Anna", "Marco", "Giulia"), [*TIE, "vince Anna", "basta per stasera"], "won", Risk.ENDS),
]


def asked(players, said):
    table = Table()
    table.starts(*players) if players else table.opens()
    table.calls(*said)
    return table


@pytest.mark.parametrize(("players", "said", "phase", "risk"), QUESTIONS)
@pytest.mark.parametrize(
    "heard", [Unsure(Command.YES), Unsure(Command.NO), Unsure(Names(("Anna",))), Remark.HALF_HEARD]
)
def test_a_doubtful_answer_is_asked_for_again_and_the_question_stays_open(players, said, phase, risk, heard):
    table = asked(players, said)
    before, events = table.host.expectation, table.events
    assert (before.phase, before.yes_risk, before.question is not None) == (phase, risk, True)
    assert "?" in table.sends(heard)
    assert (table.host.expectation.question, table.events) == (before.question, events)


def test_an_answer_that_is_asked_for_again_gets_its_time_again_but_not_for_ever():
    table = asked(("Anna", "Marco", "Giulia"), ["dai un punto a Marco"])
    still_open = []
    for _ in range(8):
        table.waits(10)
        still_open.append(bool(table.sends(Unsure(Command.YES))))
    assert still_open == [True] * 4 + [False] * 4


def test_a_doubtful_outcome_does_not_push_its_own_question_aside():
    table = asked(("Anna", "Marco", "Giulia"), ["Anna e Marco perfetto"])
    table.says("Anna e Marco quasi perfetto")
    assert "Per Anna e Marco" in table.sends(Unsure(Call((), Outcome.NEAR)))
    table.says("quasi perfetto")
    assert table.scores == {"Anna": 1, "Marco": 1}


@pytest.mark.parametrize("ending", ["finiamo qui", "i Bene sono finiti", "ricominciamo", "basta per stasera"])
def test_a_yes_in_the_middle_of_other_talk_confirms_no_ending(ending):
    table = asked(("Anna", "Marco", "Giulia"), ["Anna e Marco quasi perfetto", ending])
    question = table.host.expectation.question
    for talk in ("mi passi il sale", "questo qui vicino al pane"):
        table.says(talk)
    assert table.says("sì").endswith("?")
    assert (table.phase, table.host.expectation.question) == ("playing", question)
    table.says("sì")
    assert table.host.expectation.question != question


def test_a_tapped_yes_counts_whatever_is_being_said():
    table = asked(("Anna", "Marco", "Giulia"), ["Anna e Marco quasi perfetto", "finiamo qui"])
    table.sends()
    table.sends(Command.YES, question=table.host.expectation.question)
    assert table.phase == "tie"
