"""The extras that change the game: the clock, a series, a head start and surprises."""

import pytest

from gm.dialogue import host
from gm.dialogue.extras.extra import WayToEnd
from gm.dialogue.extras.surprises import DOUBLE, NEW_ACTIONS
from gm.language.phrasebook import Phrasebook
from gm.language.twists import load_twists
from gm.messages.actions import Action, ActionSet
from gm.messages.intents import AskExtra, Call, ChooseExtra, Command, Correct, DropExtra, Guess, Number, Rename, Undo
from gm.messages.line import line
from gm.messages.snapshot import FamilyRow
from gm.messages.utterance import Receipt
from gm.rules.events import Ending, Noted
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from tests.support.table import Table, italian

PERFECT, NEAR, NONE = Outcome
THREE = ("Anna", "Marco", "Nina")
SURPRISES = ChooseExtra("surprises")


@pytest.fixture
def table():
    return Table().starts(*THREE)


def shown(table):
    return table.host.brief_snapshot


def restarted(table):
    return Table(evening=replay(table.events)).resumes()


def wins(table, name):
    """A game, from the end of the last. Gives all that the host says at its end."""
    if table.phase == "won":
        table.does(Command.REMATCH, Command.READY)
    calls = [Call((name, other), NEAR) for other in THREE if other != name]
    table.does(*calls, Command.END_NOW)
    return table.does(Command.YES)


def twists(table):
    return [twist for twist in table.game.noted("surprises") if twist]


def test_none_is_on_until_it_is_asked_for(table):
    table.waits(1000)
    assert (shown(table).extras, table.game.notes, table.phase) == ((), (), "playing")


@pytest.mark.parametrize(
    "choice",
    [
        ChooseExtra("clock", 0),
        ChooseExtra("clock", 36000),
        ChooseExtra("series", 4),
        ChooseExtra("series", 101),
        ChooseExtra("head_start", 2),
        ChooseExtra("head_start", 2, "Ugo"),
        ChooseExtra("head_start", 50, "Nina"),
        ChooseExtra("head_start", -1, "Nina"),
        DropExtra("clock"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(table, choice):
    before = table.host.evening
    assert table.does(choice).count(".") == 1
    assert (table.host.evening, table.host.receipt) == (before, Receipt.REFUSED)


@pytest.mark.parametrize(
    "choice", [ChooseExtra("clock", 600), ChooseExtra("series"), ChooseExtra("head_start", 2, "Nina"), SURPRISES]
)
def test_each_is_shown_survives_a_restart_and_goes_off_again(table, choice):
    table.does(choice)
    assert [extra.name for extra in shown(restarted(table)).extras] == [choice.extra]
    for off in (Undo(), DropExtra(choice.extra), DropExtra()):
        table.does(off)
        assert (shown(table).extras, table.scores, table.game.ending) == ((), {}, Ending())
        table.does(choice)


@pytest.mark.parametrize("name", ["clock", "surprises"])
def test_a_host_that_can_only_answer_has_no_clock_and_no_surprises(name):
    table = Table(turn_based=True).starts(*THREE)
    assert "solo rispondervi" in table.does(ChooseExtra(name))
    assert shown(table).extras == ()


def test_they_are_offered_once_after_the_second_game(table):
    assert ["varianti" in wins(table, "Anna") for _ in range(3)] == [False, True, False]
    assert "varianti" not in wins(restarted(table), "Anna")


def test_less_talk_silences_the_offer_and_the_reminders(table):
    table.does(Command.TALK_LESS)
    assert not any("varianti" in wins(table, "Anna") for _ in range(2))
    assert "Varianti" not in table.does(ChooseExtra("series"), Command.REMATCH)
    assert "Varianti" in table.does(Command.TALK_MORE, Command.SEATED_SET)


def test_the_clock_warns_twice_and_then_ranks(table):
    table.does(Call(THREE[:2], NEAR), Call(THREE[::2], NEAR), ChooseExtra("clock", 100))
    assert (table.waits(39), table.waits(1)) == ("", "Solo un minuto alla sirena!")
    assert (table.waits(49), table.waits(1)) == ("", "Solo dieci secondi alla sirena!")
    assert (table.waits(9), table.waits(1)) == ("", "Stop! Tempo scaduto.")
    assert "vince Anna" in table.waits(5)


def test_a_pause_stops_the_clock(table):
    table.sends(ChooseExtra("clock", 120))
    table.waits(25)
    table.sends(Command.PAUSE)
    table.waits(500)
    assert table.sends(AskExtra("clock")) == "Avete ancora un minuto e trentacinque secondi."
    table.sends(Command.RESUME)
    table.waits(94)
    table.sends()
    assert (table.phase, shown(table).clock.left, shown(table).clock.running) == ("playing", 1, True)


def test_a_restart_gives_back_less_than_ten_seconds(table):
    table.sends(ChooseExtra("clock", 120))
    table.waits(47)
    assert shown(restarted(table)).clock.left == 80


def test_a_timed_game_outlasts_its_piles(table):
    table.does(ChooseExtra("clock", 300), *[Call(THREE[:2], PERFECT)] * 10)
    assert (table.phase, table.scores["Anna"]) == ("playing", 20)
    assert sum("Una pila è vuota" in said for said in table.transcript) == 1
    table.does(DropExtra("clock"))
    assert table.phase == "stopping"


def test_a_time_chosen_in_mid_game_counts_from_then_and_the_next_game_has_it_whole(table):
    table.sends(ChooseExtra("clock", 300))
    table.waits(100)
    table.sends(ChooseExtra("clock", 60))
    assert shown(table).clock.left == 60
    wins(table, "Anna")
    table.does(Command.REMATCH, Command.READY)
    assert (shown(table).clock.total, shown(table).clock.left) == (60, 60)


@pytest.mark.parametrize(("lasting", "scores"), [(2, {"Anna": 1, "Marco": 1}), (0.5, {})])
def test_a_call_that_began_in_time_counts(table, lasting, scores):
    table.sends(ChooseExtra("clock", 30))
    table.waits(31)
    table.sends(Call(THREE[:2], NEAR), lasting=lasting)
    assert table.scores == scores


def test_taking_the_end_back_gives_overtime_and_keeps_the_calls(table):
    table.does(ChooseExtra("clock", 30), Call(THREE[:2], NEAR))
    table.waits(25)
    assert "recupero" in table.sends(Undo())
    assert (table.phase, table.scores, shown(table).clock.left) == ("playing", {"Anna": 1, "Marco": 1}, 30)


def test_two_players_can_race_the_clock():
    table = Table().starts("Anna", "Marco")
    table.does(ChooseExtra("clock", 30), Guess(True), Call((), PERFECT))
    assert "Vi fermate con due segnalini" in table.waits(30)


@pytest.mark.parametrize(
    ("best_of", "winners"),
    [
        (3, "Anna Anna"),
        (3, "Anna Marco Marco"),
        (3, "Anna Marco Nina Nina"),
        (5, "Anna Marco Anna Nina Anna"),
        (5, "Nina Nina Nina"),
    ],
)
def test_a_series_crowns_whoever_cannot_be_caught(table, best_of, winners):
    table.does(ChooseExtra("series", best_of))
    *open_games, last = [wins(table, name) for name in winners.split()]
    assert all("Nella serie" in said for said in open_games)
    assert f"il trofeo della serie va {'ad' if winners.endswith('Anna') else 'a'} {winners.split()[-1]}" in last
    table.does(Command.REMATCH)
    assert (shown(table).series, shown(table).extras) == (None, ())


def test_a_series_says_who_can_win_it_and_follows_corrections_and_renames(table):
    table.does(ChooseExtra("series"))
    wins(table, "Anna")
    table.does(Correct(NONE, place=0), Rename("Nina", "Nora"))
    assert shown(table).series.wins == {"Nora": 1}
    assert "il trofeo può andare a Nora" in table.does(Command.REMATCH)


def test_a_head_start_decides_games_all_evening_and_stays_out_of_the_records(table):
    table.does(ChooseExtra("head_start", None, "Nina"), Number(3))
    assert (table.scores, table.game.bene) == ({"Nina": 3}, 16)
    assert "vince Nina" in wins(table, "Anna")
    assert table.host.snapshot.family[0] == FamilyRow("Nina", games=1, wins=1, points=1)
    assert "tre punti di vantaggio" in table.says("perché Nina ha quattro punti?")
    table.does(Rename("Nina", "Nora"), Command.REMATCH, Command.READY)
    assert table.scores == {"Nora": 3}


def test_a_head_start_given_after_the_ranking_waits_for_the_next_game(table):
    wins(table, "Anna")
    table.does(ChooseExtra("head_start", 5, "Nina"))
    assert table.summary["winners"] == ("Anna",)


def test_there_are_twelve_twists_and_some_for_every_table():
    found = load_twists(italian()[0])
    assert len({twist.text for twist in found}) >= 12
    assert all(sum(kind in twist.sets for twist in found) >= 8 for kind in ActionSet)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("wish", "kind"), [(Command.SEATED_SET, "seated"), (Command.QUIET_SET, "quiet")])
def test_a_game_has_two_or_three_twists_that_suit_the_table(seed, wish, kind):
    table = Table(seed=seed).starts(*THREE)
    table.does(wish, SURPRISES)
    while table.phase == "playing":
        table.waits(12)
        table.does(Call(THREE[:2], NEAR))
    allowed = {twist.text for twist in load_twists(table.book) if kind in twist.sets} | {DOUBLE, NEW_ACTIONS}
    assert len(set(twists(table))) in (2, 3)
    assert set(twists(table)) <= allowed
    assert shown(table).twist is None


def test_a_twist_waits_for_an_open_question_and_for_a_run_of_calls(table):
    table.sends(SURPRISES)
    table.waits(37)
    table.sends(Call(("Anna",), NEAR))
    table.waits(11)
    for pair in (THREE[:2], THREE[1:], THREE[::2]):
        table.sends(Call(pair, NONE))
        table.waits(4)
    assert twists(table) == []
    table.waits(3)
    assert table.book.render(shown(table).twist) in table.transcript[-1]


def test_a_confirmation_cuts_a_twist_short_and_the_twist_is_said_again():
    table = Table(pace=0.07, seed=2).starts(*THREE)
    table.sends(SURPRISES)
    while not twists(table):
        table.waits(0.5)
    twist = table.book.render(shown(table).twist)
    assert table.sends(Call(THREE[:2], NEAR)) == "Anna e Marco, un Bene!"
    assert twist in table.waits(3)


@pytest.fixture
def doubling(table):
    table.sends(SURPRISES)
    return Table(evening=replay([*table.events, Noted("surprises", DOUBLE)])).resumes()


def test_only_the_next_perfect_match_counts_double(doubling):
    doubling.does(Call(THREE[1:], NEAR))
    assert "quattro Bene" in doubling.does(Call(THREE[:2], PERFECT))
    doubling.does(Call(THREE[::2], PERFECT))
    assert (doubling.scores, doubling.game.bene) == ({"Anna": 6, "Marco": 5, "Nina": 3}, 2)


def test_a_double_is_mended_like_any_entry(doubling):
    doubling.does(Call(THREE[:2], PERFECT))
    doubling.waits(60)
    seen = []
    for change in (Correct(NEAR), Undo(), Undo(place=-1)):
        doubling.does(change)
        seen.append(doubling.scores.get("Anna"))
    assert seen == [1, 4, None]


def test_a_double_that_nobody_takes_runs_out(doubling):
    assert "sfumato" in doubling.waits(25)
    assert "due Bene" in doubling.does(Call(THREE[:2], PERFECT))


def test_a_new_way_to_end_a_game_is_one_class(monkeypatch):
    class FirstTo(WayToEnd):
        name = "first_to"

        def choose(self, choice):
            points = choice.amount or 10
            return self.end_by(Ending(self.name, points, empty_piles=(), score=points), line("piles.agreed"))

    monkeypatch.setattr(host, "SUBJECTS", [*host.SUBJECTS, FirstTo])
    table = Table().starts(*THREE)
    table.does(ChooseExtra("first_to", 3), Call(THREE[:2], PERFECT), Command.TALK_LESS)
    table = restarted(table)
    table.does(Call(THREE[::2], NEAR))
    assert "vince Anna" in table.waits(5)


def test_a_family_adds_its_own_twists(tmp_path):
    (tmp_path / "twists.yaml").write_bytes("quiet+:\r\n  - Tutti a testa in giù\r\n".encode("cp1252"))
    added = set(load_twists(Phrasebook.load(tmp_path))) - set(load_twists(italian()[0]))
    assert added == {Action("Tutti a testa in giù", frozenset({ActionSet.ALL, ActionSet.QUIET}))}


def test_a_twist_neither_begins_nor_ends_while_a_call_may_be_under_way():
    calling = [True]
    table = Table(may_hear_a_call=lambda: calling[0]).starts(*THREE)
    table.does(SURPRISES)
    table.waits(100)
    assert not twists(table)
    calling[0] = False
    table.waits(2)
    calling[0] = True
    assert (len(twists(table)), table.waits(30)) == (1, "")
    calling[0] = False
    table.waits(2)
    assert table.game.noted("surprises")[-1] == ""
