"""The family's records, across evenings, renames and a clock that is set back."""

import random

import pytest

from gm.messages.intents import Query
from gm.messages.topics import Topic
from gm.paths import games_dir
from gm.rules.events import Ended, Matched, Renamed, Started
from gm.rules.family import AllGames
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from gm.saves.folder import journals
from gm.ui.view import LoopState, build_view
from tests.support.evenings import ACTIONS
from tests.support.house import PAUSE, THREE, won_by
from tests.support.table import Table

TO_LUCA, TO_MARCO = "Marco in realtà si chiama Luca", "Luca in realtà si chiama Marco"
APART = ["Luca: vittorie 1, partite 1, punti 8", "Marco: vittorie 1, partite 1, punti 8"]


def people(house):
    return [row for row in house.records if row.startswith(("Luca:", "Marco:"))]


def lid_of(rounds):
    right = ["per noi c'è abbinamento", "abbinamento perfetto", PAUSE] * rounds
    return [*right, "per noi c'è abbinamento", PAUSE, "due e nove", "sì"]


@pytest.fixture(params=["other evenings", "one evening"])
def two_winners(house, request):
    """Luca has won a game, and Marco the next. Gives the way to play a third."""
    play = house.evening if request.param == "other evenings" else house.starts
    play("Anna,Luca,Giulia", *won_by("Luca", "Anna", "Giulia"))
    play(THREE, *won_by("Marco", "Anna", "Giulia"))
    return play


@pytest.mark.parametrize("answer", ["no", "@wait 30", "annulla", "va bene"])
def test_a_rename_merges_nobody_without_a_yes(house, two_winners, answer):
    assert "sono la stessa persona?" in two_winners(THREE, TO_LUCA, answer)
    assert (people(house), list(house.summary["scores"])) == (APART, THREE.split(","))


def test_with_a_yes_they_are_one_person(house, two_winners):
    said = two_winners(THREE, TO_LUCA, "sì", PAUSE, "quante partite ha vinto Luca?")
    assert "Luca conta due vittorie in due partite" in said
    assert people(house) == ["Luca: vittorie 2, partite 2, punti 16"]


@pytest.mark.parametrize("back", [TO_MARCO, "annulla"])
def test_a_merge_is_taken_back_whole(house, two_winners, back):
    before = house.records, house.history[0]["games"][0]
    two_winners(THREE, TO_LUCA, "sì", PAUSE, back)
    assert (house.records, house.history[0]["games"][0]) == before
    assert list(house.summary["scores"]) == THREE.split(",")


@pytest.mark.parametrize("when", ["in a game", "before it"])
def test_a_merge_is_taken_back_on_a_later_evening(house, two_winners, when):
    two_winners(THREE, TO_LUCA, "sì", *won_by("Luca", "Anna", "Giulia"))
    if when == "in a game":
        house.evening("Anna,Luca,Giulia", TO_MARCO)
    else:
        house.later(days=1)
        assert "Le restituisco?" in house.runs(TO_MARCO, "sì")
    assert people(house) == ["Marco: vittorie 2, partite 2, punti 16", APART[0]]


def test_a_new_name_takes_the_earlier_games_along_and_says_so(house, two_winners):
    assert "partite passate di Marco" in two_winners(THREE, "Marco in realtà si chiama Pietro")
    assert "Pietro: vittorie 1, partite 1, punti 8" in house.records


@pytest.mark.parametrize("seed", range(40))
def test_any_renames_and_then_their_opposites_leave_the_games_as_they_were(seed):
    chance, names = random.Random(seed), list("ABCDEFG")

    def games():
        for _ in range(chance.randint(0, 3)):
            players = tuple(chance.sample(names[:6], 3))
            yield from (Started(players, ACTIONS), Matched(players[:2], Outcome.NEAR), Ended())

    earlier, tonight = [replay(games()) for _ in range(2)], list(games())
    old, *others = chance.sample(names, 3)
    table = Started((old, "Y", "Z"), ACTIONS)
    there = [Renamed(old, others[0]), Renamed(*others)][: chance.randint(1, 2)]
    back = [Renamed(rename.new, rename.old) for rename in reversed(there)]
    before = AllGames.of([*earlier, replay([*tonight, table])]).games
    assert AllGames.of([*earlier, replay([*tonight, table, *there])]).games != before
    assert AllGames.of([*earlier, replay([*tonight, table, *there, *back])]).games == before
    assert AllGames.of([*earlier, replay([*tonight, table, *there]), replay(back)]).games == before


def test_a_couples_record_is_the_one_in_the_history(house):
    house.evening("Anna,Marco", *lid_of(1))
    assert "nuovo record" in house.evening("Anna,Marco", *lid_of(3))
    house.runs("annulla", flags=["--resume"])
    assert house.records == ["Anna e Marco: 2 su 15"]
    assert "record è di due segnalini" in house.evening("Anna,Marco", "qual è il nostro record?")
    journals(games_dir())[0].unlink()
    assert house.records == []
    assert "record è di" not in house.evening("Anna,Marco", "qual è il nostro record?")


def test_the_evenings_table_is_the_all_time_one_on_a_first_evening():
    table = Table().starts("Anna", "Marco")
    table.calls(*["per noi c'è abbinamento", "abbinamento perfetto"] * 8)
    table.waits(9)
    view = build_view(table.host.snapshot, LoopState(), table.book)
    assert (table.phase, view.evening, view.family) == ("won", (), ())
    assert "una vittoria nel gioco a due a testa" in table.does(Query(Topic.EVENING))
    tie = [Started(("A", "B", "C"), ACTIONS), Matched(("A", "B"), Outcome.NEAR), Ended()]
    won = [*tie[:2], Matched(("A", "C"), Outcome.NEAR), Ended()]
    view = build_view(Table(evening=replay([*tie, *won])).resumes().host.snapshot, LoopState(), table.book)
    rows = [[(row.name, row.games, row.wins, row.points) for row in rows] for rows in (view.evening, view.family)]
    assert rows == [[("A", 1, 1, 2), ("B", 1, 0, 1), ("C", 1, 0, 1)]] * 2


def test_a_clock_that_is_set_back_keeps_the_order(house):
    house.evening(THREE, *won_by("Marco", "Anna", "Giulia"))
    house.later(days=-400)
    house.evening(THREE, "Marco in realtà si chiama Pietro", *won_by("Anna", "Pietro", "Giulia"))
    assert [evening["games"][0]["winners"] for evening in house.history] == [["Marco"], ["Anna"]]
    assert "Pietro: vittorie 1, partite 2, punti 12" in house.records
    house.later(days=5)
    assert "L'ultima volta: una vittoria per Anna" in house.starts(THREE, "chi ha vinto l'ultima volta?")
