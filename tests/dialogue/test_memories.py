"""All that the host says of the past is true by the journals."""

import random
from collections import Counter

import pytest

from gm.messages.intents import Call, ChooseExtra, Command, Rename, Verdict
from gm.rules.family import FamilyRecord, OtherEvening
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from tests.support.table import Table

FOUR = ("Anna", "Marco", "Giulia", "Luca")
FINISH = (Command.END_NOW, Command.YES)


def perfect(*pairs):
    return [Call(tuple(pair.split()), Outcome.PERFECT) for pair in pairs]


ANNA_WINS = (*perfect("Anna Marco", "Anna Giulia"), *FINISH)  # with four points


def evening(*earlier, names=FOUR):
    family = FamilyRecord([OtherEvening(replay(table.events)) for table in earlier])
    table = Table(family=lambda: family)
    table.opens(*names)
    table.does(Command.NO)
    return table


def played(*games, earlier=()):
    table = evening(*earlier)
    for game in games:
        table.does(Command.READY, *game, Command.REMATCH)
    return table


def told(table):
    lines = (said for speech in table.said for said in speech.lines if said.key.startswith("memories."))
    return {said.key.removeprefix("memories."): said.details for said in lines}


def test_a_new_house_has_no_memories():
    assert told(played(ANNA_WINS)) == {}


def test_it_greets_the_champion_and_the_newcomer_once():
    table = evening(played(ANNA_WINS, ANNA_WINS), names=("Nina", "Anna", "Marco"))
    assert told(table) == {"newcomer": {"names": ("Nina",)}, "champion": {"names": ("Anna",), "wins": 2}}
    table.said.clear()
    table.does(Command.SEATED_SET, Command.READY, *perfect("Nina Marco", "Nina Anna"), *FINISH, Command.REMATCH)
    assert not {"newcomer", "champion"} & told(table).keys()


def test_an_absent_champion_leaves_nobody_else_the_title():
    marco_wins = (*perfect("Anna Marco", "Marco Giulia"), *FINISH)
    assert "champion" not in told(evening(played(ANNA_WINS, ANNA_WINS, marco_wins), names=FOUR[1:]))


def test_a_record_is_told_as_it_falls_and_at_the_end():
    table = evening(played(ANNA_WINS))
    table.does(Command.READY, *perfect("Luca Marco", "Luca Giulia"))
    assert "above_record" not in told(table)
    assert "sopra il record di casa c'è Luca" in table.does(Call(("Luca", "Anna"), Outcome.NEAR))
    assert "Con cinque punti cade il record di casa: complimenti a Luca!" in table.does(*FINISH)


@pytest.mark.parametrize("extra", [ChooseExtra("head_start", 3, "Luca"), ChooseExtra("clock", 600)])
def test_another_kind_of_game_neither_breaks_a_record_nor_sets_one(extra):
    first = played(ANNA_WINS)
    second = evening(first)
    second.does(extra, Command.READY, *perfect("Luca Marco", "Luca Giulia", "Luca Anna"), *FINISH)
    assert not {"record", "above_record"} & told(second).keys()
    third = played((*ANNA_WINS[:2], Call(("Anna", "Luca"), Outcome.NEAR), *FINISH), earlier=[first, second])
    assert told(third)["record"] == {"names": ("Anna",), "points": 5, "record": 4}


def test_a_child_who_comes_last_is_consoled():
    table = evening()
    table.does(ChooseExtra("head_start", 1, "Luca"), Command.READY, *ANNA_WINS)
    assert told(table)["kind_child"]["name"] == "Luca"


def test_the_champion_is_teased_but_not_while_last():
    table = evening(played(ANNA_WINS, ANNA_WINS))
    table.does(Command.TALK_MORE, Command.READY, Call(("Anna", "Luca"), Outcome.NONE))
    assert "tease_champion" not in told(table)
    table.does(*perfect("Anna Marco"), Call(("Anna", "Luca"), Outcome.NONE))
    assert told(table)["tease_champion"] == {"name": "Anna"}


def test_it_knows_who_has_never_matched_and_a_new_name_is_no_newcomer():
    first = played(ANNA_WINS, ANNA_WINS, ANNA_WINS)
    first.does(Command.READY, Rename("Luca", "Ugo"), Command.YES)
    table = evening(first, names=(*FOUR[:3], "Ugo"))
    assert told(table).keys() == {"champion", "never_matched"}
    assert told(table)["never_matched"] == {"name": "Anna", "other": "Ugo"}
    assert "prima intesa" in table.does(Command.READY, *perfect("Ugo Anna"))


def test_talking_less_silences_it():
    family = FamilyRecord([OtherEvening(replay(played(ANNA_WINS, ANNA_WINS).events))])
    table = Table(family=lambda: family)
    table.opens("Nina", *FOUR)
    table.does(Command.TALK_LESS, Command.NO, Command.READY, *perfect("Nina Luca", "Nina Anna", "Nina Marco"), *FINISH)
    assert (table.phase, told(table)) == ("won", {})


def test_a_confirmation_never_waits_for_the_saved_evenings():
    table = Table(family=lambda: pytest.fail("read")).starts(*FOUR)
    table.does(*perfect("Anna Marco", "Anna Giulia", "Anna Luca"))
    assert table.scores["Anna"] == 6


@pytest.mark.parametrize("seed", range(3))
def test_what_it_says_of_random_games_agrees_with_a_count_of_them(seed):
    chance, table, results, checked = random.Random(seed), evening(), [], set()
    for _ in range(12):
        table.said.clear()
        table.does(Command.READY)
        while table.phase == "playing":
            table.does(Call(tuple(chance.sample(FOUR, 2)), chance.choice(list(Outcome))))
        table.waits(6)
        if table.phase == "tie":
            table.does(Verdict(table.game.leaders[:1]))
        winner, top = table.game.winners[0], max(table.game.scores.values())
        wins = Counter(name for name, _ in results)
        results.append((winner, top))
        said = told(table)
        checked |= said.keys()
        assert ("record" in said) == (len(results) > 1 and top > max(0, *(points for _, points in results[:-1])))
        if "first_win" in said:
            assert (said["first_win"]["name"], wins[winner]) == (winner, 0)
        if "new_champion" in said:
            assert said["new_champion"]["wins"] == wins[winner] + 1 == max(wins.values()) + 1
        if "streak" in said:
            assert {name for name, _ in results[-said["streak"]["streak"] :]} == {winner}
        if "kind_has_won" in said:
            assert said["kind_has_won"]["wins"] == wins[said["kind_has_won"]["name"]] > 0
        table.does(Command.REMATCH)
    assert len(checked) >= 3
