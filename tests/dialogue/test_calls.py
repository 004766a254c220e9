import pytest

from gm.messages.intents import Call, Command, Names, Undo
from gm.rules.outcome import Outcome
from tests.support.table import Table

PAIR = {"Anna": 2, "Marco": 2}


@pytest.fixture
def table():
    return Table().starts("Anna", "Marco", "Giulia", "Davide")


@pytest.mark.parametrize(
    "call",
    [
        "abbinamento perfetto",
        "un abbinamento perfetto",
        "io e Marco perfetto",
        "Marco abbinamento perfetto",
        "Anna, Marco e Giulia abbinamento perfetto",
        "Gianni e Marco perfetto",
        "Zorro e Marco abbinamento perfetto",
        "Anna, Marco e Gianni abbinamento perfetto",
        "Marco e Marco abbinamento perfetto",
    ],
)
def test_it_asks_for_what_is_missing_and_never_guesses(table, call):
    table.says(call)
    assert (table.asked, table.scores) == (1, {})
    table.says("Anna e Marco")
    assert table.scores == PAIR


@pytest.mark.parametrize(
    "talk",
    [
        "Anna e Marco abbinamento perfetto?",
        "Anna o Marco abbinamento perfetto",
        "Anna e Marco non c'è abbinamento perfetto",
        "Anna e Marco no abbinamento perfetto",
        "Anna e Marco hanno quasi fatto abbinamento perfetto",
        "il balletto di Anna e Marco è quasi perfetto",
        "Anna e Marco abbinamento perfetto di colori",
        "prevedo Anna e Marco abbinamento perfetto",
        "Anna e Marco hanno due punti",
        "perfetto nessun Anna abbinamento Marco quasi",
        "basta!",
    ],
)
def test_near_misses_get_silence(table, talk):
    assert table.says(talk) == ""


def test_a_pair_is_never_built_from_halves(table):
    table.says("Anna abbinamento perfetto Giulia e Davide quasi perfetto")
    assert table.scores == {"Giulia": 1, "Davide": 1}


@pytest.mark.parametrize(("breath", "scores"), [(1.2, PAIR), (1.8, {})])
def test_names_a_breath_and_the_outcome(table, breath, scores):
    table.says("Anna e Marco")
    table.says("abbinamento perfetto", after=breath + 1, lasting=1)
    assert table.scores == scores


def test_a_call_counts_once_within_five_seconds_and_again_after(table):
    table.says("Anna e Marco perfetto")
    assert table.says("Marco sei Anna sei", after=5) == "(tic)"
    assert table.says("io e Anna perfetto", after=1) == "(tic)"
    assert "di nuovo" in table.says("Anna e Marco perfetto", after=5.1)
    assert table.scores == {"Anna": 4, "Marco": 4}


@pytest.mark.parametrize(("answer", "points"), [("quasi", 1), ("perfetto", 2), ("Anna e Marco quasi perfetto", 1)])
def test_partners_who_disagree_are_asked(table, answer, points):
    table.says("Anna e Marco perfetto")
    assert table.says("Marco e Anna quasi perfetto") == "Per Marco e Anna: «perfetto» o «quasi perfetto»?"
    table.says(answer)
    assert table.scores == {"Anna": points, "Marco": points}


def test_values_that_contradict_the_outcome_are_asked_about(table):
    table.says("Anna sei Marco nove abbinamento perfetto")
    assert (table.asked, table.scores) == (1, {})
    table.says("nessun abbinamento")
    assert table.scores == {"Anna": -1, "Marco": -1}


@pytest.mark.parametrize("call", ["Anna undici Marco dieci", "Anna 0 Marco 1", "Anna 100 Marco 100"])
def test_values_that_are_on_no_card_are_refused(table, call):
    assert "da uno a dieci" in table.says(call)
    assert table.scores == {}


def test_a_full_call_scores_without_answering_the_open_question(table):
    table.says("abbinamento perfetto")
    table.says("Giulia e Davide perfetto")
    assert table.says("Giulia e Davide", after=5.5) == "(tic)"
    table.says("abbinamento perfetto")
    table.says("Giulia e Davide quasi perfetto", after=6)
    table.says("Anna e Marco")
    assert table.scores == PAIR | {"Giulia": 3, "Davide": 3}


def test_a_doubt_between_two_names_is_put_as_a_choice():
    table = Table().starts("Anna", "Mario", "Maria")
    assert table.sends(Call(("Anna",), Outcome.NEAR, either=("Mario", "Maria"))) == "Intendete Mario o Maria?"
    table.says("Maria")
    assert table.scores == {"Anna": 1, "Maria": 1}


@pytest.mark.parametrize(
    "correction",
    ["era Giulia, non Marco", "non Marco, Giulia", "no, erano Anna e Giulia", "no, Anna e Giulia perfetto"],
)
def test_a_name_is_corrected(table, correction):
    table.says("Anna e Marco perfetto")
    table.says(correction)
    assert table.scores == {"Anna": 2, "Giulia": 2}


def test_a_slip_is_mended_in_mid_sentence(table):
    table.says("Anna e Marco perfetto anzi no quasi perfetto")
    assert table.scores == {"Anna": 1, "Marco": 1}


def test_a_groan_before_another_pairs_call_corrects_nothing(table):
    table.says("Anna e Marco perfetto")
    table.says("nooo Anna e Giulia nessun abbinamento")
    assert table.scores == {"Anna": 1, "Marco": 2, "Giulia": -1}


def test_a_chorus_undoes_once_but_a_named_target_never_merges(table):
    table.calls("Anna e Marco perfetto", "Giulia e Davide perfetto", "Anna e Giulia perfetto")
    assert table.says("annulla") == "Ho tolto i due Bene di Anna e Giulia."
    assert table.says("annulla", after=1) == table.says("annulla", after=1) == "(tic)"
    table.says("annulla Anna e Marco", after=0.5)
    assert table.scores == {"Giulia": 2, "Davide": 2}


def test_a_swap_is_said_twice_and_a_chorus_swaps_once(table):
    reply = table.says("scambio blu")
    assert reply.count(table.summary["actions"]["blu"]) == 2
    assert table.says("scambio blu") == "(tic)"
    assert "Fletti i muscoli" in table.says("annulla")
    assert table.says("scambia qualsiasi colore") == "Quale colore?"
    assert "l'arancione" in table.says("arancione").lower()


def test_a_call_during_a_pause_is_refused_aloud_once(table):
    table.says("pausa")
    assert "non segno" in table.says("Anna e Marco perfetto")
    assert table.says("Anna e Giulia perfetto") == ""
    resumed = table.says("riprendiamo")
    assert all(action in resumed for action in table.summary["actions"].values())
    assert resumed.endswith("via!")
    table.says("Anna e Marco perfetto", after=0)
    assert table.scores == PAIR


def test_a_second_call_in_the_last_breath_counts_and_a_later_one_does_not(table):
    table.calls(*["Anna e Marco perfetto"] * 4, "Anna e Giulia perfetto Marco e Davide quasi perfetto")
    assert "Troppo tardi" in table.says("Giulia e Davide perfetto")
    assert table.scores == {"Anna": 10, "Marco": 9, "Giulia": 2, "Davide": 1}


def test_the_last_call_can_be_corrected_before_the_ranking(table):
    table.calls(*["Anna e Marco perfetto"] * 4, "Anna e Giulia perfetto")
    table.says("no, era quasi perfetto", after=4)
    assert (table.phase, table.waits(60)) == ("playing", "")


def test_one_warning_when_a_pile_is_nearly_empty(table):
    table.calls(*["Anna e Marco perfetto"] * 4, "Anna e Giulia quasi perfetto")
    assert " ".join(table.transcript).count("Ultime battute") == 1


def test_a_large_table_is_told_who_got_what():
    assert Table().starts("Anna", "Marco", "Ugo", "Eva", "Leo").says("Anna ed Eva perfetto") == "Anna ed Eva, due Bene!"


def test_a_stale_screen_undoes_and_answers_nothing(table):
    table.says("Anna e Marco perfetto")
    shown = table.host.snapshot.evening.revision
    table.says("Giulia e Davide perfetto")
    table.sends(Undo(entry=shown))
    table.says("io e Anna nessun abbinamento", after=6)
    table.sends(Names(("Marco",)), question=table.host.snapshot.question.number - 1)
    assert table.scores == PAIR | {"Giulia": 2, "Davide": 2}


@pytest.mark.parametrize("wish", ["ricominciamo da capo", "basta per stasera", "rivincita"])
def test_quitting_and_restarting_need_a_clear_yes(table, wish):
    table.says("Anna e Marco perfetto")
    assert "davvero" in table.says(wish)
    table.says("ok")
    table.says("sì", after=11)
    assert (table.phase, table.scores, table.left) == ("playing", PAIR, False)
    table.says(wish)
    table.sends(Command.YES)
    table.waits(15)
    assert table.left or table.phase == "ready"


def test_a_question_does_not_turn_the_partners_echo_into_a_second_match(table):
    table.says("Anna e Marco perfetto")
    table.says("abbinamento perfetto")
    assert table.says("Anna e Marco", after=6) == "(tic)"
    assert table.scores == PAIR


def test_a_correction_never_takes_the_entry_of_another_pair(table):
    table.calls("Anna e Marco perfetto", "Giulia e Marco quasi perfetto", "Giulia e Davide perfetto")
    table.says("mi sono sbagliato, Anna e Marco quasi perfetto")
    table.says("ho sbagliato, Anna e Davide nessun abbinamento", after=120)
    assert table.scores == {"Anna": 1, "Marco": 2, "Giulia": 3, "Davide": 2}
    table.says("sì")
    assert table.scores == {"Marco": 2, "Giulia": 3, "Davide": 1}


def test_undo_at_a_stray_question_spares_an_older_entry(table):
    table.says("Anna e Marco perfetto")
    table.says("nessun abbinamento", after=60)
    assert (table.says("annulla"), table.says("annulla", after=1)) == ("Lascio stare.", "(tic)")
    assert (table.scores, table.host.snapshot.question) == (PAIR, None)


def test_cheering_answers_no_question(table):
    table.says("io e Marco abbinamento perfetto")
    table.says("forza Anna")
    assert (table.scores, table.host.snapshot.question.number) == ({}, 1)


def test_a_recital_follows_a_swap_and_stops_at_a_pause():
    table = Table(pace=0.07).starts("Anna", "Marco", "Giulia")
    table.says("scambio giallo", after=0.5)
    assert "cerchio" not in table.waits(30)
    table.calls("pausa", "riprendiamo")
    table.says("pausa")
    assert "via" not in table.waits(30)


def test_repeat_gives_all_the_actions_after_a_start(table):
    assert "Fletti i muscoli" in table.says("ripeti")


def test_saying_the_whole_call_again_closes_the_question_about_it(table):
    table.says("io e Marco perfetto")
    table.says("Anna e Marco perfetto")
    table.says("Giulia")
    assert table.scores == PAIR


@pytest.mark.parametrize(
    ("said", "scores"),
    [
        ("annulla Anna e Marco perfetto", {}),
        ("annulla, Anna e Giulia perfetto", {"Anna": 2, "Giulia": 2}),
        ("annulla Anna e Marco, Anna e Giulia perfetto", {"Anna": 2, "Giulia": 2}),
        ("Anna e Marco era quasi perfetto", {"Anna": 1, "Marco": 1}),
        ("Giulia e Davide, no scusa, Giulia e Anna perfetto", {"Anna": 4, "Marco": 2, "Giulia": 2}),
    ],
)
def test_what_follows_a_call(table, said, scores):
    table.says("Anna e Marco perfetto")
    table.says(said, after=7)
    assert table.scores == scores


@pytest.mark.parametrize("said", ["scambio blu Anna e Marco perfetto", "Anna e Marco abbinamento perfetto scambio blu"])
def test_a_call_and_a_swap_in_one_breath_both_count(table, said):
    assert "Novità per il blu" in table.says(said)
    assert table.scores == PAIR


def test_the_stop_cuts_off_whatever_was_waiting_to_be_said():
    table = Table(pace=0.07).starts("Anna", "Marco", "Giulia")
    table.calls(*["Anna e Marco perfetto"] * 3)
    table.says("quanto vale un abbinamento perfetto?", after=30)
    table.says("posso scartare?", after=0.5)
    assert table.says("Anna e Giulia perfetto", after=0.5).startswith("Stop!")
    assert "gratis" not in table.waits(60)
