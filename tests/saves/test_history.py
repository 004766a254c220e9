import csv
import io
import json
import re
from pathlib import Path

import pytest

from gm.paths import games_dir
from gm.problem import Problem
from gm.rules.events import Matched, Revealed, Started, TieBroken
from gm.rules.outcome import Outcome
from tests.support.evenings import AB, ACTIONS, EVENING, OPENING, SEQUEL, save


def test_no_history(command):
    assert command("history") == (0, "Non c'è ancora nessuna partita salvata.\n", "")
    assert json.loads(command("history", "--json")[1]) == []
    assert command("history", "--csv")[1] == "evening,game,started,status,player,score,lid,winner\n"


def test_every_kind_of_game_in_italian(command):
    draw = [*OPENING, *[Matched(AB, Outcome.PERFECT)] * 4]
    duo = Started(AB, ACTIONS)
    save(games_dir(), [*EVENING, *draw, *draw, TieBroken(AB), duo, *[Revealed(True, Outcome.PERFECT)] * 8, duo])
    output = command("history")[1]
    assert re.match(r"Serata del \d\d/\d\d/\d{4}\n", output)
    assert re.findall(r"  \d\d:\d\d  (.*)", output) == [
        "Vince Niccolò: Anna 8, Niccolò 8, nonna Pina 0",
        "Anna e Niccolò perdono insieme. Segnalini nel coperchio: 2",
        "Partita abbandonata: Anna 0, Niccolò 0, nonna Pina 0",
        "Partita non finita: Anna 2, nonna Pina 1, Niccolò -1",
        "Pareggio senza spareggio: Anna 8, Niccolò 8, nonna Pina 0",
        "Vincono Anna e Niccolò: Anna 8, Niccolò 8, nonna Pina 0",
        "Anna e Niccolò vincono insieme. Segnalini nel coperchio: 15",
        "Anna e Niccolò, partita non finita. Segnalini nel coperchio: 0",
    ]


def test_the_exports(command):
    path = save(games_dir(), EVENING)
    (evening,) = json.loads(command("history", "--json")[1])
    assert evening["id"] == path.stem
    assert [(game["status"], game["winners"], game["lid"]) for game in evening["games"]] == [
        ("won", ["Niccolò"], None),
        ("lost", [], 2),
        ("abandoned", [], None),
        ("unfinished", [], None),
    ]
    rows = [[row[1], *row[3:]] for row in csv.reader(io.StringIO(command("history", "--csv")[1]))]
    assert len(rows) == 12
    assert rows[2] == ["1", "won", "Niccolò", "8", "", "1"]
    assert rows[4] == ["2", "lost", "Anna", "", "2", "0"]
    assert rows[10] == ["4", "unfinished", "Niccolò", "-1", "", "0"]


def test_names_stay_text(command):
    names = ("=1+1", "+Ugo", "-Ada", " @Leo", "a;=2", 'b,"c"', "\x1b[2J\x9b\r\nEva", "<tick>{x}")
    save(games_dir(), [Started(names, ACTIONS)])
    story, table, array = (command("history", *flags)[1] for flags in ([], ["--csv"], ["--json"]))
    assert (story + table + array).replace("\n", "").isprintable()
    assert "<tick>{x} 0" in story
    players = [row["player"] for row in csv.DictReader(io.StringIO(table))]
    assert players[:6] == ["'=1+1", "'+Ugo", "'-Ada", "' @Leo", "a;'=2", 'b,"c"']
    assert tuple(json.loads(array)[0]["games"][0]["scores"]) == names


def test_bad_journals_are_named_and_the_rest_shown(command):
    data = save(games_dir(), EVENING).read_bytes()
    (games_dir() / "newer.jsonl").write_bytes(data.replace(b'"version":3', b'"version":7'))
    (games_dir() / "junk.jsonl").write_bytes(b"\xff\n\x00")
    (games_dir() / "hurt.jsonl").write_bytes(data.replace(b"Fischia", b"Fischio"))
    (games_dir() / "folder.jsonl").mkdir()
    code, output, errors = command("history", "--json")
    assert code == 0
    assert [(evening["damaged"], len(evening["games"])) for evening in json.loads(output)] == [(False, 4), (True, 4)]
    assert re.findall(r"(\w+)\.jsonl", errors) == ["folder", "hurt", "junk", "newer"]


def two_evenings():
    """One saved by the first release, and a later one in which Niccolò becomes Nico."""
    games_dir().mkdir(parents=True)
    (games_dir() / "0-first.jsonl").write_bytes((Path(__file__).parents[1] / "fixtures/evening-v1.jsonl").read_bytes())
    save(games_dir(), [*EVENING, *SEQUEL])


def test_all_time_totals_follow_a_rename(command):
    two_evenings()
    people, pairs, couples = command("history")[1].split("\n\n")[-3:]
    assert people.splitlines()[:3] == [
        "Classifica di sempre",
        "  Nico: vittorie 2, partite 3, punti 14",
        "  Ugo: vittorie 1, partite 1, punti 2",
    ]
    assert pairs.splitlines()[1] == "  Anna e Nico: punti 16, abbinamenti perfetti 8"
    assert couples.splitlines()[1:] == ["  Anna e Nico: 2 su 15"]


def test_the_export_for_excel(command, tmp_path):
    two_evenings()
    save(games_dir(), [Started(("=1+1", "Però; no"), ACTIONS)]).rename(games_dir() / "z.jsonl")
    target = tmp_path / "partite.CSV"
    assert command("history", "--excel", str(target))[0] == 0
    assert target.read_bytes().startswith(b"\xef\xbb\xbfData;Ora;Partita;Esito;Nome;Punti;")
    rows = list(csv.reader(io.StringIO(target.read_bytes().decode("utf-8-sig"), newline=""), delimiter=";"))
    assert rows[2] == ["25/12/2026", "04:26", "1", "vinta", "Nico", "8", "", "1"]
    assert [row[4] for row in rows[-2:]] == ["'=1+1", "Però; no"]
    assert target.read_bytes().count(b"\r\n") == len(rows)


def test_the_export_for_excel_overwrites_no_workbook_and_names_a_bad_path(command, tmp_path):
    (tmp_path / "conti.xlsx").write_bytes(b"mine")
    for path, cause in [("conti.xlsx", "not_csv"), ("conti.xlsx/a.csv", "unwritable")]:
        with pytest.raises(Problem, match=cause):
            command("history", "--excel", str(tmp_path / path))
    assert (tmp_path / "conti.xlsx").read_bytes() == b"mine"
