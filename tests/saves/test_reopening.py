"""Which evening a start goes on with."""

import pytest

from gm.paths import games_dir
from gm.saves.journal import Journal
from tests.support.house import THREE, won_by

CALL, SCORES = "Anna e Marco abbinamento perfetto", {"Anna": 2, "Marco": 2, "Giulia": 0}
OFFER = "partita a metà tra Anna, Marco e Giulia"
OTHERS, THEIR_GAME = "Ugo,Eva,Pietro", won_by("Ugo", "Eva", "Pietro")
ANNA_WINS = won_by("Anna", "Marco", "Giulia")


def games_of(house):
    return [[game["status"] for game in evening["games"]] for evening in house.history]


@pytest.mark.parametrize(
    ("lines", "flags"),
    [(["sì"], []), (["sì"], ["--players", THREE]), ([], ["--resume"]), ([], ["--resume", "--players", THREE])],
)
def test_a_game_stays_on_offer_while_others_play(house, lines, flags):
    house.starts(THREE, CALL)
    house.runs(flags=["--players", OTHERS])
    for _ in range(3):
        house.evening(OTHERS, *THEIR_GAME)
    house.runs(*lines, flags=flags)
    assert (house.summary["phase"], house.summary["scores"]) == ("playing", SCORES)


def test_new_players_do_not_decline_it(house):
    house.starts(THREE, CALL)
    assert "Chi gioca?" in house.runs("nuovi giocatori", "Ugo, Eva e Pietro", "sì", "no", "pronti", *THEIR_GAME)
    assert games_of(house) == [["unfinished"], ["won"]]
    assert OFFER in house.runs("sì")
    assert house.summary["scores"] == SCORES


def test_each_unfinished_game_is_offered_until_it_is_declined(house):
    house.starts(THREE, CALL)
    house.starts(OTHERS)
    assert "tra Ugo, Eva e Pietro" in house.runs("no")
    assert OFFER in house.runs()
    assert OFFER in house.runs("no")
    assert "partita a metà" not in house.runs()
    assert games_of(house) == [["abandoned"], ["abandoned"]]


def test_it_is_found_without_the_list_of_evenings(house):
    house.starts(THREE, CALL)
    house.evening(OTHERS, *THEIR_GAME)
    (games_dir() / "latest.txt").unlink()
    house.evening(OTHERS, *THEIR_GAME)
    assert OFFER in house.runs()


def test_the_list_keeps_no_finished_evenings_but_the_last_two(house):
    for _ in range(4):
        house.evening(THREE, *ANNA_WINS)
    assert len((games_dir() / "latest.txt").read_text().splitlines()) == 2


@pytest.mark.parametrize(("hours", "games"), [(0, [2]), (3, [2]), (-1, [2]), (5, [1, 1]), (-5, [1, 1])])
@pytest.mark.parametrize("greeted", [False, True])
def test_a_restart_within_a_few_hours_is_the_same_evening(house, hours, games, greeted):
    house.starts(THREE, *ANNA_WINS)
    house.later(hours=hours)
    said = house.runs("sì", "pronti", *ANNA_WINS) if greeted else house.starts(THREE, *ANNA_WINS)
    assert list(map(len, games_of(house))) == games
    assert ("Stasera: due vittorie per Anna" in said) == (games == [2])


def test_the_same_evening_keeps_its_wishes_and_a_seed_its_deal(house):
    seeded = ["--start", "--players", THREE, "--seed", "1"]
    house.runs("parla meno", *ANNA_WINS, flags=seeded)
    first = house.summary["actions"]
    assert "Stasera" not in house.runs(*ANNA_WINS, flags=seeded)
    assert (house.summary["actions"], games_of(house)) == (first, [["won", "won"]])


def test_declining_a_game_of_tonight_keeps_the_evening(house):
    house.starts(THREE, *ANNA_WINS, "rivincita", "pronti", CALL)
    house.runs("no", "sì", "pronti", *ANNA_WINS)
    assert games_of(house) == [["won", "abandoned", "won"]]


def test_declining_an_old_game_does_not_revive_its_evening(house):
    house.starts(THREE, CALL)
    house.evening(OTHERS, *THEIR_GAME)
    assert OFFER in house.runs("no")
    house.starts(OTHERS, *THEIR_GAME)
    assert games_of(house) == [["abandoned"], ["won", "won"]]


def test_a_speaker_that_slept_for_a_day_wakes_to_a_new_evening(house, monkeypatch):
    from gm.dialogue.host import Host

    house.starts(THREE, *ANNA_WINS)
    fall_asleep = Host.open
    monkeypatch.setattr(Host, "open", lambda *args, **asleep: house.later(days=1) or fall_asleep(*args, **asleep))
    house.runs("T-Rex, giochiamo", "sì", "pronti", *ANNA_WINS, flags=["--sleep"])
    assert games_of(house) == [["won"], ["won"]]


@pytest.mark.parametrize(("failures", "kept"), [(0, True), (3, True), (1000, False)])
def test_the_goodbye_promises_the_game_only_if_it_is_on_disk(house, monkeypatch, failures, kept):
    write, tries = Journal._write, iter(range(failures))

    def write_unless_full(journal):
        if next(tries, None) is not None:
            raise OSError(28, "No space left on device")
        write(journal)

    monkeypatch.setattr(Journal, "_write", write_unless_full)
    said = house.starts(THREE, CALL, "basta per stasera", "sì", "no")
    assert ("da parte la partita" in said, "non è riuscito" in said) == (kept, not kept)
    assert games_of(house) == [["unfinished"]] * kept
