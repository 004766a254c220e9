"""When the host speaks up: to whoever speaks to it, after a silence, and about the game."""

import random
import re

import pytest

from gm.messages.intents import Call, Command, Names, Query, Remark, Undo
from gm.messages.line import remark
from gm.messages.topics import Topic
from gm.rules.outcome import Outcome
from tests.support.storms import random_intent, storm
from tests.support.table import Table, italian

PERFECT, NEAR, NONE = Outcome
FOUR = ("Anna", "Marco", "Giulia", "Luca")


@pytest.fixture
def table():
    return Table().starts(*FOUR)


@pytest.mark.parametrize("seed", range(30))
def test_called_by_name_it_always_answers(seed):
    table, rng = storm(seed)[0], random.Random(seed)
    for _ in range(20):
        table.waits(2000)
        if table.phase != "asleep" and not table.host.brief_snapshot.leaving:
            intent = random_intent(rng, table)
            assert table.sends(intent, Remark.ADDRESSED), intent


def test_talk_that_is_not_understood_gets_an_answer_only_just_after_a_question(table):
    assert table.sends(Remark.NOT_UNDERSTOOD) == ""
    table.says("abbinamento perfetto")
    assert table.host.expectation.attentive
    assert table.sends(Remark.NOT_UNDERSTOOD).endswith("Di chi era «perfetto»?")
    assert (table.host.expectation.attentive, table.sends(Remark.NOT_UNDERSTOOD)) == (False, "")
    table.says("Anna e Marco")
    assert table.scores == {"Anna": 2, "Marco": 2}


def test_an_entry_can_be_disputed_for_twenty_seconds(table):
    table.says("Anna e Marco perfetto")
    table.waits(19.9)
    assert table.host.expectation.disputable
    table.waits(0.2)
    assert not table.host.expectation.disputable


def test_a_question_about_a_call_is_repeated_once_and_dropped_aloud(table):
    table.says("io e Marco abbinamento perfetto")
    assert "Marco" in table.waits(6.1)
    assert table.waits(6) == "Senza i nomi, quel «perfetto» non l'ho contato."
    table.says("Anna")
    assert (table.scores, table.asked) == ({}, 1)


def test_outcomes_wait_for_their_names_in_order_even_behind_another_question(table):
    table.sends(Call((), PERFECT))
    table.sends(Call((), NONE))
    table.sends(Command.QUIT)
    for answer in (Command.NO, Names(("Anna", "Luca")), Names(("Marco", "Giulia"))):
        table.does(answer)
    assert table.scores == {"Anna": 2, "Luca": 2, "Marco": -1, "Giulia": -1}


def test_two_partners_who_each_name_the_other_are_asked_once(table):
    table.sends(Call(("Marco",), PERFECT))
    table.sends(Call(("Anna",), PERFECT))
    table.sends(Names(("Anna",)))
    assert (table.waits(30), table.asked, table.scores) == ("", 1, {"Anna": 2, "Marco": 2})


@pytest.mark.parametrize(
    "half",
    [Call((), NEAR), Call(("Anna",), NEAR, either=("Luca", "Marco")), Call(("Anna", "Luca"), PERFECT, rival=NEAR)],
)
def test_a_whole_call_settles_the_question_about_its_half(table, half):
    table.sends(half)
    table.does(Call(("Anna", "Luca"), NEAR))
    assert (table.waits(30), table.scores) == ("", {"Anna": 1, "Luca": 1})


@pytest.mark.parametrize("interruption", ["pausa", "Anna e Giulia perfetto"])
def test_a_waiting_call_is_dropped_aloud_when_the_game_stops(table, interruption):
    table.calls(*["Anna e Marco perfetto"] * 4, "nessun abbinamento")
    assert "non l'ho contato" in table.says(interruption)


def test_a_half_heard_call_is_asked_for_again_and_opens_no_question(table):
    before = table.host.expectation
    assert table.sends(Remark.HALF_HEARD) == "Ripetete?"
    assert (table.asked, table.host.expectation, table.waits(60)) == (1, before, "")
    table.sends(Call(("Anna",), NEAR))
    question = table.host.snapshot.question
    table.sends(Remark.HALF_HEARD)
    assert table.host.snapshot.question == question


def test_a_confirmation_that_came_late_is_not_counted_when_it_is_heard_back():
    table = Table(pace=0.07).starts(*FOUR)
    table.waits(30)
    table.sends(Query("rule_swap"))
    table.says("Anna e Marco perfetto", after=0.1)
    while "due Bene" not in table.waits(0.5):
        pass
    table.says("Anna e Marco, due Bene", after=2)
    assert table.scores == {"Anna": 2, "Marco": 2}


@pytest.mark.parametrize("reached", [[], ["Anna, Ugo ed Eva", "sì", "no"], ["Anna, Ugo ed Eva", "sì", "pronti"]])
def test_after_a_silence_it_speaks_twice_and_then_waits(reached):
    table = Table()
    table.opens()
    table.calls(*reached)
    said, asked = len(table.transcript), table.asked
    table.waits(100_000)
    assert (len(table.transcript) - said, table.asked, table.host.deadline) == (2, asked, None)


def test_it_remarks_on_about_one_call_in_four_and_repeats_no_joke():
    table, rng, calls = Table().starts(*FOUR, "Ugo", "Eva"), random.Random(4), 0
    for _ in range(8):
        while table.phase == "playing":
            table.does(Call(tuple(rng.sample(table.game.players, 2)), rng.choice(list(Outcome))))
            calls += 1
        table.waits(6)
        table.does(Command.SHARE, Command.REMATCH, Command.READY)
    keys = [speech.lines[0].key for speech in table.said]
    assert 1 / 7 < sum(key.startswith(("remarks.", "play.joke")) for key in keys) / calls < 1 / 3
    table.does(Command.TALK_MORE)
    for _ in range(40):
        table.does(Call(("Anna", "Ugo"), NONE), Undo())
    assert sorted(text for text in table.transcript if text in table.book.variants("play.joke_none")) == sorted(
        table.book.variants("play.joke_none")
    )


def test_a_remark_says_what_happened(table):
    table.calls("parla di più", "Anna e Marco perfetto")
    assert table.says("Anna e Luca quasi perfetto", after=8).endswith("Anna passa in testa!")
    table.calls("Giulia e Marco quasi perfetto")
    table.says("Giulia e Luca perfetto", after=8)
    assert table.said[-1].lines == (remark("remarks.level", name="Giulia"),)


def test_talking_less_leaves_only_what_is_needed(table):
    table.calls("parla meno", *["Anna e Marco quasi perfetto", "Anna e Luca quasi perfetto"] * 3)
    table.waits(1000)
    assert all(speech.lines[0].key == "play.near" for speech in table.said[-6:])


@pytest.mark.parametrize("topic", [Topic.EXAMPLE, Topic.SIMPLER])
@pytest.mark.parametrize("names", [FOUR, FOUR[:2]])
def test_every_subject_of_the_lesson_is_put_another_way_and_then_waits(topic, names):
    table = Table()
    table.opens(*names)
    table.sends(Command.YES)
    answers = set()
    while table.phase == "teaching":
        lesson = table.host.snapshot.lesson
        answers.add((lesson.topic, table.sends(Query(topic))))
        table.waits(40)
        assert table.host.snapshot.lesson.topic is lesson.topic
        table.sends(Command.NEXT)
    assert len(answers) == len({said for _, said in answers}) == 7


def test_with_no_voice_a_piece_stays_as_long_as_reading_takes():
    table = Table()
    table.opens(*FOUR)
    first = table.sends(Command.YES)
    assert table.waits(len(first) / 15) == ""
    assert "carta Numero" in table.waits(10)


def test_no_line_has_the_hosts_private_words():
    book = italian()[0]
    jargon = re.compile(r"\b(tiro|striscio|al pelo|a quota|puntat\w+|gettoni|mim[aio]\w*)\b", re.IGNORECASE)
    lines = [name for name in book.names() if name.startswith("lines/")]
    assert [(name, key) for name in lines for key, text in book.table(name).items() if jargon.search(str(text))] == []
