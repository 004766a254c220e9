"""How much of a sentence a reading must explain, and what punctuation from a recogniser may change."""

import random

import pytest

from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Call, Change, Command, Points, Remark, Swap, Undo, Unsure
from gm.messages.risk import is_harmless
from tests.language.test_reading import BOOK, NEAR, NONE, PAIR, PERFECT, read

CALLS = {
    "Anna e Marco abbinamento perfetto": PERFECT,
    "Anna e Marco abbinamento quasi perfetto": NEAR,
    "Anna e Marco nessun abbinamento": NONE,
    "Anna sei Marco sette": NEAR,
}


def with_breaths(sentence, rng):
    first, *others = sentence.split()
    for word in others:
        mark = rng.choice(["", "", ",", "."])
        first += f"{mark} {word[0].upper() + word[1:] if mark == '.' else word}"
    return first


@pytest.mark.parametrize(("sentence", "outcome"), CALLS.items())
def test_a_breath_anywhere_leaves_a_call_as_it_is(sentence, outcome):
    rng = random.Random(0)
    for written in (with_breaths(sentence, rng) + "." for _ in range(25)):
        assert (written, read(written)) == (written, [Call(PAIR, outcome)])


@pytest.mark.parametrize("sentence", CALLS)
def test_a_call_written_as_a_question_is_not_entered(sentence):
    rng = random.Random(0)
    for written in (with_breaths(sentence, rng) + "?" for _ in range(25)):
        assert (written, read(written)) == (written, [])


def test_a_stray_word_inside_a_call_makes_it_a_question():
    assert read("Anna e Marco, amica, hanno fatto abbinamento perfetto") == [Unsure(Call(PAIR, PERFECT))]


@pytest.mark.parametrize("talk", ["ci vediamo sabato", "allora guidate voi", "fermi che scatto", "così sparecchiate"])
def test_an_everyday_outcome_that_leads_into_other_talk_is_at_most_asked_about(talk):
    assert read(f"Anna e Marco, perfetto, {talk}") in ([], [Unsure(Call(PAIR, PERFECT))])
    assert read(f"Anna e Marco, abbinamento perfetto, {talk}") == [Call(PAIR, PERFECT)]


@pytest.mark.parametrize(
    "text",
    [
        "No ma dicembre non lo contare perché è festa",
        "il 25 non segnarlo che è festa",
        "annulla l'ordine della pizza",
        "Non, annullare.",
        "Luca, stai zitto!",
        "Alexa, annulla",
        "annulla, Siri",
        "aiuto",
    ],
)
def test_talk_just_after_an_entry(text):
    assert read(text, disputable=True) == []


@pytest.mark.parametrize("text", ["In testa ci sono Sara e Paolo, con due punti", "Tre, due, uno, via!"])
def test_a_clause_of_other_talk_is_no_result_for_two_players(text):
    assert read(text, "Sara", "Paolo") == []


def test_a_point_off_one_player_removes_no_call():
    assert read("togli un punto a Luca che ha sbirciato") == [Points(("Luca",), Change.TAKE, 1)]
    assert read("togli il quasi perfetto di Anna e Marco") == [Undo(PAIR, NEAR)]


def test_a_yes_among_other_talk_is_only_an_okay():
    assert read("sì, poi passo io dal dentista con la macchina", answer=Answer.YES_NO) == [Command.OKAY]
    assert read("sì, chiudiamo", answer=Answer.YES_NO) == [Command.YES]


def test_a_bare_no_counts_only_just_after_an_entry():
    assert (read("no!"), read("no!", disputable=True)) == ([], [Command.NO])


def test_a_suggestion_to_the_host_is_a_request_but_a_question_is_not():
    assert read("T-Rex, cambiamo il blu?") == [Swap("blu"), Remark.ADDRESSED]
    assert read("cambiamo il blu?") == []
    assert all(map(is_harmless, read("T-Rex, Marco ha tre punti?")))


@pytest.mark.parametrize("text", ["vai prendi tu", "ho capito", "e poi"])
def test_talk_does_not_end_a_pause(text):
    assert read(text, phase=Phase.PAUSED) == []


@pytest.mark.parametrize("name", ["commands", "questions", "topics", "stories", "words", "parts"])
def test_no_line_of_the_wordings_is_too_long_to_read(name):
    lines = (BOOK.folder / f"{name}.yaml").read_text("utf-8").splitlines()
    assert [line for line in lines if len(line) > 200] == []
