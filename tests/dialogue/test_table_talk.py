"""The score stays right however the table talks: late calls, second thoughts, jurors, partners and false starts."""

import pytest

from gm.messages import intents as i
from gm.messages.intents import Call, Change, Command, Guess, OwnCard, Points, Verdict
from gm.rules.events import Pile
from gm.rules.outcome import Outcome
from tests.support.table import Table

PERFECT, NEAR, NONE = Outcome
FOUR = ("Anna", "Marco", "Giulia", "Luca")
SCORED = {"Anna": 2, "Marco": 2}


@pytest.fixture
def table():
    return Table().starts(*FOUR)


@pytest.fixture
def tie(table):
    table.calls("restano quattro Bene", "sì", "Anna e Marco perfetto", "pronti")
    assert "podio" in table.waits(10)
    return table


@pytest.fixture
def duo():
    return Table().starts("Sara", "Paolo")


@pytest.mark.parametrize("wait", [2, 12])
def test_a_no_with_another_name_and_outcome_replaces_the_call(table, wait):
    table.says("Anna e Marco perfetto")
    table.says("no, Anna e Giulia quasi perfetto", after=wait)
    assert table.scores == {"Anna": 1, "Giulia": 1}


@pytest.mark.parametrize(("answer", "marco"), [("sì", None), ("no", 2)])
def test_a_no_before_a_failed_match_may_be_a_groan_so_the_host_asks(table, answer, marco):
    table.says("Anna e Marco perfetto")
    assert table.says("no, Anna e Giulia nessun abbinamento").endswith("della chiamata di Anna e Marco?")
    table.says(answer)
    assert (table.scores.get("Marco"), table.scores["Giulia"]) == (marco, -1)


@pytest.mark.parametrize("amount", [None, 1, 3])
def test_a_male_that_is_taken_back_returns_to_its_pile(table, amount):
    table.calls("Anna e Marco nessun abbinamento")
    table.does(Points(("Marco",), Change.PARDON, amount), Command.YES)
    assert (table.scores, table.game.bene, table.game.male) == ({"Anna": -1}, 20, 9)


def test_nobody_is_pardoned_a_male_that_they_do_not_hold(table):
    assert "nessun Male" in table.does(Points(("Marco",), Change.PARDON, 1))
    assert table.host.expectation.question is None


def test_points_that_explain_a_count_take_no_more_tokens(table):
    table.does(i.PileCount(Pile.BENE, 18), Command.YES, Points(("Anna",), Change.GIVE, 2), Command.YES)
    assert (table.scores, table.game.bene) == ({"Anna": 2}, 18)


def test_a_mended_old_call_does_not_swallow_a_new_one(table):
    table.calls("Anna e Marco perfetto", "Giulia e Luca perfetto", "quella di Anna e Marco era quasi perfetto")
    table.says("Anna e Marco quasi perfetto")
    assert table.scores == dict.fromkeys(FOUR, 2)


def test_the_partner_may_still_repeat_a_call_that_was_mended_at_once(table):
    table.says("Anna e Marco perfetto")
    table.says("no, era quasi perfetto")
    assert table.says("Anna e Marco quasi perfetto") == "(tic)"


def test_a_missed_call_is_added_after_the_ranking(table):
    table.calls("Anna e Giulia quasi perfetto", "restano quattro Bene", "sì", "Anna e Marco perfetto")
    assert "vince Anna" in table.waits(30)
    table.does(Call(("Marco", "Luca"), PERFECT, missed=True), Command.YES)
    assert "vince Marco" in table.waits(10)


def test_a_missed_call_needs_its_yes(table):
    table.does(Call(("Marco",), PERFECT, missed=True), i.Names(("Luca",)), Command.NO)
    assert table.scores == {}


def test_a_point_for_somebody_else_leaves_the_verdict(tie):
    tie.calls("vince Anna", "dai un punto a Giulia", "sì")
    tie.waits(10)
    assert (tie.phase, tie.summary["winners"]) == ("won", ("Anna",))


@pytest.mark.parametrize("vote", [lambda name: Verdict((name,), vote=True), lambda name: i.Names((name,))])
def test_jurors_who_disagree_give_no_verdict(tie, vote):
    for name in ("Marco", "Anna"):
        tie.waits(2)
        tie.sends(vote(name))
    assert "divisa" in tie.waits(10)
    tie.sends(vote("Marco"))
    assert (tie.waits(5), tie.phase) == ("La giuria sceglie Marco?", "tie")
    tie.says("vince Anna")
    assert tie.summary["winners"] == ("Anna",)


def test_jurors_who_agree_give_one(tie):
    tie.says("Marco")
    tie.says("Marco")
    assert "sale Marco" in tie.waits(4)


def test_a_juror_who_objects_at_once_reopens_the_question(tie):
    tie.says("vince Marco")
    assert "divisa" in tie.does(Verdict(("Anna",), vote=True))
    assert (tie.phase, tie.summary["winners"]) == ("tie", ())


def test_a_tapped_name_is_the_verdict(tie):
    tie.sends(i.Names(("Marco",)), question=tie.host.expectation.question)
    assert tie.summary["winners"] == ("Marco",)


def test_a_newcomers_first_call_is_the_yes(table):
    table.says("aggiungi Paolo")
    table.says("Paolo e Giulia abbinamento perfetto")
    assert (table.scores, table.host.expectation.question) == ({"Paolo": 2, "Giulia": 2}, None)


def test_a_swap_of_the_wrong_colour_is_replaced(table):
    before = table.game.actions
    table.does(i.Swap("blu"), i.Swap("giallo", amends=True))
    assert [colour for colour, action in table.game.actions.items() if action != before[colour]] == ["giallo"]


def test_a_bare_no_after_a_call_asks_what_was_wrong(table):
    table.says("Anna e Marco perfetto")
    assert table.says("no!").startswith("Che cosa non va?")
    assert table.says("no, per niente") == ""
    table.says("era quasi perfetto")
    assert table.scores == {"Anna": 1, "Marco": 1}


def test_a_later_no_is_table_talk(table):
    table.says("Anna e Marco perfetto")
    table.waits(10)
    assert table.does(Command.NO) == ""


@pytest.mark.parametrize(("answer", "scores"), [(Command.YES, {"Marco": -1}), (Command.NO, {})])
def test_an_accusation_gets_the_rule_and_the_offer_of_a_male(table, answer, scores):
    assert "barare" in table.does(i.Accusation("Marco"))
    table.does(answer)
    assert table.scores == scores


def test_the_partners_agreement_is_still_the_guess(duo):
    duo.does(Guess(False), Guess(False, agrees=True))
    assert (duo.game.lid, duo.game.guess) == (0, False)


def test_agreeing_with_a_result_makes_no_new_guess(duo):
    duo.does(Guess(False), Call((), NONE))
    duo.sends(Guess(False, agrees=True))
    assert (duo.game.lid, duo.game.guess) == (1, None)


@pytest.mark.parametrize(
    ("cards", "lid"),
    [
        ([OwnCard(6), OwnCard(7)], 1),
        ([OwnCard(3, "Sara"), OwnCard(3, "Paolo")], 2),
        ([OwnCard(3, "Sara"), OwnCard(3, "Sara")], 0),
        ([OwnCard(9, "Sara"), OwnCard(3, "Sara"), OwnCard(4)], 1),
        ([OwnCard(6), OwnCard(11)], 0),
    ],
)
def test_two_players_read_out_their_own_cards(duo, cards, lid):
    duo.does(Guess(True), *cards)
    assert (duo.game.lid, duo.host.expectation.question) == (lid, None)


def test_a_card_from_an_earlier_round_is_forgotten(duo):
    duo.does(Guess(True), OwnCard(6), Guess(False), OwnCard(9))
    assert (duo.game.lid, duo.game.guess) == (0, False)


def test_a_whole_call_before_ready_starts_the_game():
    table = Table(taught=True)
    table.opens(*FOUR)
    table.says("Anna e Marco perfetto")
    assert (table.phase, table.scores) == ("playing", SCORED)


def seating(*names):
    table = Table()
    table.opens()
    table.sends(i.Seat(names))
    return table


@pytest.mark.parametrize(
    "mend", [[i.Rename(None, "Nives")], [Command.NO, i.Seat(("Nives",), explicit=False)]], ids=["at once", "asked"]
)
def test_one_misheard_name_is_mended_without_starting_again(mend):
    table = seating("Anna", "Ines", "Marco")
    assert "Anna, Nives e Marco" in table.does(*mend)


def test_a_name_like_nobodys_after_a_no_is_one_that_was_missing():
    table = seating("Anna", "Ines", "Marco")
    table.does(Command.NO, i.Seat(("Ugo",), explicit=False))
    assert table.seated == ["Anna", "Ines", "Marco", "Ugo"]


def test_a_stray_word_that_may_be_a_name_gets_no_seat_without_a_yes():
    table = seating("Anna", "Marco")
    table.does(i.Unsure(i.Seat(("Giorno",), explicit=False)))
    table.waits(30)
    assert table.seated == ["Anna", "Marco"]
    table.says("sì")
    assert table.phase != "seating"
