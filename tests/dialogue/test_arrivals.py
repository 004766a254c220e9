"""People come and go, and every name gets the same check."""

import pytest

from gm.messages.intents import (
    Command,
    Headcount,
    Nickname,
    Pronounce,
    Query,
    Redo,
    Rename,
    Seat,
    ShareSeat,
    Substitute,
    Undo,
    Unseat,
)
from gm.messages.topics import Topic
from gm.rules.events import Player, Renamed
from tests.support.table import Table

YES, NO = Command.YES, Command.NO
THREE = ("Anna", "Marco", "Giulia")
WAYS_IN = [
    lambda name: Seat((name,), now=True),
    lambda name: Rename("Giulia", name),
    lambda name: Substitute("Giulia", name),
    lambda name: Nickname("Giulia", name),
    lambda name: ShareSeat("Giulia", name),
]


def playing(**setup):
    table = Table(**setup).starts(*THREE)
    table.calls("Anna e Marco perfetto")
    return table


def seating(*names):
    table = Table()
    table.opens()
    table.sends(Seat(names, explicit=False))
    return table


def test_a_newcomer_joins_now_from_zero_with_larger_piles():
    table = playing()
    assert "quattro Bene e due Male" in table.does(Seat(("Ugo",)), YES)
    table.calls("Ugo e Anna quasi perfetto")
    assert (table.scores, table.game.bene, table.game.male) == ({"Anna": 3, "Marco": 2, "Ugo": 1}, 14, 10)


@pytest.mark.parametrize("answer", [[NO], [Command.NEXT_GAME], []])
def test_or_waits_for_the_next_game_while_a_leaver_keeps_the_score(answer):
    table = playing()
    table.does(Seat(("Ugo",)), *answer)
    table.waits(15)
    table.does(Unseat("Marco"), YES)
    assert table.does(Query(Topic.PLAYERS)) == "Al tavolo ho Anna e Giulia. Dalla prossima partita c'è posto per Ugo."
    assert table.game.scores == {"Anna": 2, "Marco": 2, "Giulia": 0}
    table.calls(*["Anna e Giulia perfetto"] * 3, "rivincita", "pronti")
    assert table.game.players == ("Anna", "Giulia", "Ugo")


def test_a_leaver_comes_back_with_score_and_nickname():
    table = playing()
    assert "riparte da due punti" in table.does(Nickname("Marco", "Lupo"), Unseat("Marco"), YES, Seat(("Marco",)))
    assert table.host.snapshot.seats[-1] == Player("Marco", ("Lupo",))


def test_a_game_of_two_takes_no_third_and_a_full_table_is_told_how_to_share():
    assert "non può allargarsi" in Table().starts("Anna", "Ugo").does(Seat(("Eva",)))
    table = Table().starts("Anna", "Marco", "Giulia", "Davide", "Chiara", "Stefano", "Elena", "Matteo")
    assert "dividere un posto" in table.does(Seat(("Nora",)))
    assert "turno" in table.does(Headcount(10))
    table.does(ShareSeat("Anna", "Nora"))
    table.calls("Nora e Marco perfetto")
    assert table.scores == {"Anna": 2, "Marco": 2}


@pytest.mark.parametrize("change", [[Rename("Marco", "Ugo")], [Substitute("Marco", "Ugo"), YES]])
def test_a_seat_keeps_its_tokens_under_another_name_and_undo_gives_the_name_back(change):
    table = playing()
    table.does(*change)
    assert (table.scores, table.seated) == ({"Anna": 2, "Ugo": 2}, ["Anna", "Ugo", "Giulia"])
    table.does(Undo())
    assert (table.scores, table.seated) == ({"Anna": 2, "Marco": 2}, list(THREE))
    table.does(Redo())
    assert table.scores == {"Anna": 2, "Ugo": 2}
    table.does(Undo(), Undo())
    assert (table.scores, table.seated) == ({}, list(THREE))


@pytest.mark.parametrize("way_in", WAYS_IN)
@pytest.mark.parametrize("name", ["Quasi Perfetto", "x" * 41, "\ud83d", "?!", "anna"])
@pytest.mark.parametrize("in_game", [True, False])
def test_a_name_that_cannot_be_used_is_refused_wherever_it_comes_in(way_in, name, in_game):
    table = playing() if in_game else seating(*THREE)
    before = table.host.snapshot.seats
    said = table.does(way_in(name))
    if isinstance(way_in(name), ShareSeat) and name == "anna" and not in_game:
        shared = Player("Giulia", ("anna",), partners=("anna",))
        assert table.host.snapshot.seats == (Player("Marco"), shared)  # she gives up her own seat
    else:
        assert table.host.snapshot.seats == before
        assert any(word in said for word in ("non può essere", "al massimo", "non saprei", "già", "due volte"))


@pytest.mark.parametrize("way_in", WAYS_IN[:3])
@pytest.mark.parametrize("name", ["Mario", "Xiao"])
def test_a_name_that_could_be_misheard_is_offered_a_nickname_in_mid_game(way_in, name):
    table = playing(can_hear=lambda heard: heard != "Xiao")
    table.does(way_in(name), *[YES] * isinstance(way_in(name), Substitute))
    assert table.reply.endswith(f"Per {name} vi piace Cometa, o ne avete un altro?")
    table.does(YES)
    table.calls("Cometa e Anna quasi perfetto")
    assert table.scores[name] == 1


@pytest.mark.parametrize("name", ["Otto", "Sei", "Blu"])
def test_numbers_and_colours_work_as_names(name):
    table = playing()
    table.does(Seat((name,), now=True))
    table.calls(f"{name} e Giulia perfetto")
    assert table.scores[name] == 2


def test_half_an_emoji_is_left_out_of_a_name():
    assert seating("Anna\ud83d", "U\x1bgo").seated == ["Anna", "Ugo"]


def test_the_voice_says_a_name_as_it_was_told_and_the_screens_keep_its_spelling():
    table, heard = playing(pace=0.01), []
    table.does(Pronounce("Marco", "Màrcou"))
    say = table.voice.say
    table.voice.say = lambda cue: (heard.extend(part.text for part in cue.parts), say(cue))
    assert table.says("Marco e Giulia perfetto", after=9) == "Marco e Giulia, due Bene!"
    assert "Màrcou e Giulia," in heard


def test_one_utterance_gets_one_read_back():
    table = Table()
    table.opens()
    said = table.sends(Seat(("Elena", "Ugo"), explicit=False), Nickname("Elena", "mamma"), Command.THATS_ALL)
    assert said == "Per Elena vale anche mamma. Ho scritto Elena e Ugo. Ci siete tutti, coi nomi giusti?"


def test_a_chanted_name_is_one_person():
    table = seating(*["Marco"] * 30, "Anna")
    assert (table.seated, table.asked) == (["Marco", "Anna"], 2)


@pytest.mark.parametrize(
    ("names", "left"), [(("Mario", "Maria", "Ugo"), "Mario"), (("Marco", "Ugo", "Marco"), "Marco")]
)
def test_a_nickname_question_ends_with_its_reason(names, left):
    table = seating(*names)
    assert "soprannome" in table.reply
    assert "soprannome" not in table.does(Unseat(left))
    assert len(table.seated) == 2


@pytest.mark.parametrize(("answer", "renames"), [(YES, [Renamed("Marco", "Ugo")]), (NO, [])])
def test_before_a_game_it_asks_whether_a_new_name_is_the_same_person(answer, renames):
    table = Table(last_table=tuple(map(Player, THREE)))
    table.opens()
    assert "stessa persona" in table.does(Rename("Marco", "Ugo"))
    table.does(answer)
    assert (table.events, table.seated) == (renames, ["Anna", "Ugo", "Giulia"])
