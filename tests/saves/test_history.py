import csv
import io
import json
import re

from gm.paths import games_dir
from gm.rules.events import Matched, Revealed, Started, TieBroken
from gm.rules.outcome import Outcome
from tests.support.evenings import AB, ACTIONS, EVENING, OPENING, save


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
        "Anna e Niccolò perdono insieme. Gettoni nel coperchio: 2",
        "Partita abbandonata: Anna 0, Niccolò 0, nonna Pina 0",
        "Partita non finita: Anna 2, nonna Pina 1, Niccolò -1",
        "Pareggio senza spareggio: Anna 8, Niccolò 8, nonna Pina 0",
        "Vincono Anna e Niccolò: Anna 8, Niccolò 8, nonna Pina 0",
        "Anna e Niccolò vincono insieme. Gettoni nel coperchio: 15",
        "Anna e Niccolò, partita non finita. Gettoni nel coperchio: 0",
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
    (games_dir() / "newer.jsonl").write_bytes(data.replace(b'"version":1', b'"version":7'))
    (games_dir() / "junk.jsonl").write_bytes(b"\xff\n\x00")
    (games_dir() / "hurt.jsonl").write_bytes(data.replace(b"Fischia", b"Fischio"))
    (games_dir() / "folder.jsonl").mkdir()
    code, output, errors = command("history", "--json")
    assert code == 0
    assert [(evening["damaged"], len(evening["games"])) for evening in json.loads(output)] == [(False, 4), (True, 4)]
    assert re.findall(r"(\w+)\.jsonl", errors) == ["folder", "hurt", "junk", "newer"]
