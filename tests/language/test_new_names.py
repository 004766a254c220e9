"""Any name can be seated, and one that was misheard can be mended."""

import pytest

from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Remark, Rename, Seat
from tests.language.test_reading import read


def when_asked_who_plays(text):
    return read(text, phase=Phase.SEATING, answer=Answer.NEW_NAME, attentive=True)


@pytest.mark.parametrize(
    "names",
    [("Giorgio", "Morena", "Tito"), ("Anna", "Marco", "Mia"), ("Nives", "Ermes", "Zeno"), ("Aisha", "Liam", "Xiao")],
)
@pytest.mark.parametrize("form", ["Siamo {}, {} e {}.", "Siamo {} {} e {}", "Siamo. {}. {}. E {}.", "{}, {} e {}"])
@pytest.mark.parametrize("case", [str, str.lower])
def test_names_come_from_what_was_said(names, form, case):
    assert when_asked_who_plays(case(form.format(*names))) == [Seat(names, explicit=False)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Gian Maria, Maria Grazia e Ugo", ("Gian Maria", "Maria Grazia", "Ugo")),
        ("io che sono Franca, mio marito Gino e i nipoti Edo e Bea", ("Franca", "Gino", "Edo", "Bea")),
    ],
)
def test_double_names_and_relatives(text, names):
    assert when_asked_who_plays(text) == [Seat(names, explicit=False)]


@pytest.mark.parametrize("text", ["buongiorno", "Buongiorno a tutti!", "Passami il sale.", "Permesso."])
def test_other_talk_gets_no_seat(text):
    assert when_asked_who_plays(text) == [Remark.NOT_UNDERSTOOD]


def test_an_and_after_a_newcomer_is_no_initial():
    assert read("è arrivata Federica e vuole giocare pure lei") == [Seat(("Federica",))]


@pytest.mark.parametrize("text", ["No, Nives.", "no nives", "Si chiama Nives.", "enne i vu e esse", "N, I, V, E, S."])
def test_one_name_is_mended(text):
    assert read(text, "Anna", "Ives", "Marco", phase=Phase.SEATING, answer=Answer.YES_NO) == [Rename(None, "Nives")]
