"""The command line's contract, from outside."""

import json
import os
import signal
import subprocess
import sys
from collections import Counter

import pytest

from gm import __version__
from gm.cli import COMMANDS
from gm.language.player_list import parse_players
from gm.rules.outcome import Outcome
from tests.support.program import SILENT_GAME, events, gm, running_gm

ASCII_LOCALE = {"PYTHONIOENCODING": "", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SCRIPT = "Niccolò e Anna, abbinamento perfetto\nno, era quasi perfetto\n@wait 6\nscambio blu\npausa\n"


def play(tmp_path, content, *flags, players="Anna,Niccolò,Giulia", env=None):
    script = tmp_path / "script.txt"
    script.write_bytes(content if isinstance(content, bytes) else content.encode())
    return gm(tmp_path, "play", "--players", players, "--start", "--voice", "none", "--input", script, *flags, env=env)


def test_a_script_gives_events_on_its_own_clock(tmp_path):
    done = play(tmp_path, SCRIPT, "--json")
    told = [(e["type"], e["t"]) for e in events(done, "start", "match", "undo", "swap", "pause")]
    assert told == [("start", 0), ("match", 2), ("undo", 4), ("match", 4), ("swap", 12), ("pause", 14)]
    summary = events(done)[-1]
    assert (summary["type"], summary["phase"], summary["bene"], summary["male"]) == ("summary", "paused", 14, 8)
    assert summary["scores"] == {"Anna": 1, "Niccolò": 1, "Giulia": 0}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_script_works_however_it_was_saved(tmp_path, encoding):
    saved = SCRIPT.replace("\n", "\r\n\r\n").replace("@wait 6", "@WAIT 6,0").encode(encoding)
    assert events(play(tmp_path, saved, "--json"))[-1]["scores"] == {"Anna": 1, "Niccolò": 1, "Giulia": 0}


def test_at_the_end_of_input_the_clock_runs_on_to_the_winner(tmp_path):
    typed = "".join(f"{pair} perfetto\n" for pair in ("Anna e Marco", "Anna e Giulia")) + "Marco e Giulia quasi\n"
    done = gm(tmp_path, *SILENT_GAME, "--input", "-", typed=typed + "x" * 1_000_000 + "\nche caldo")
    assert "supera i 2000 caratteri" in done.stdout
    assert done.stdout.endswith("che caldo  (non è un comando)\nPunti: Anna 4, Marco 3, Giulia 3.\n")
    done = play(tmp_path, "Anna e Niccolò perfetto\nAnna e Giulia perfetto\n@wait 9\n" * 2)
    assert "vince Anna!" in done.stdout


def test_plain_gm_asks_for_the_names_and_remembers_the_table(tmp_path):
    typing = ("--input", "-", "--voice", "none")
    first = gm(tmp_path, *typing, typed="Ugo, Eva e Zorro\nsì\nno\npronti\nUgo e Zorro perfetto\n")
    assert "Chi gioca?" in first.stdout
    assert "Punti: Ugo 2, Zorro 2, Eva 0." in first.stdout
    assert "In testa ci sono Ugo e Zorro" in gm(tmp_path, *typing, typed="sì\n").stdout
    assert "ci sono ancora Ugo, Eva e Zorro?" in gm(tmp_path, *typing, typed="no\n").stdout


def test_aliases_count(tmp_path):
    done = play(tmp_path, "Nico e la prof perfetto", "--json", players="Niccolò=Nico, Anna=prof=Annina ,Ugo")
    assert events(done, "match")[0]["players"] == ["Niccolò", "Anna"]


@pytest.mark.parametrize(
    "players", ["Anna, Gian Luca e Elena", "Anna, Gian Luca, ed Elena", "Anna e Gian Luca e Elena"]
)
def test_names_may_be_listed_as_in_a_sentence(book, players):
    assert [player.name for player in parse_players(players, book)] == ["Anna", "Gian Luca", "Elena"]


def test_a_seed_repeats_a_deal(tmp_path):
    deals = [events(play(tmp_path, "scambio blu\nscambio giallo", "--json", "--seed", n))[-1]["actions"] for n in "112"]
    assert deals[0] == deals[1] != deals[2]


def test_users_files_are_used_and_broken_ones_named(tmp_path):
    for name, content in {"decks/casa.txt": "blu\nBevi un caffè", "phrases/play.yaml": "go: {boh}"}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(content, "utf-8")
    done = play(tmp_path, "scambio blu", "--json")
    assert events(done, "swap")[0]["action"] == "Bevi un caffè"
    assert "play.yaml, riga 1" in done.stderr
    checked = gm(tmp_path, "phrases", "check")
    assert (checked.returncode, "play.yaml, riga 1" in checked.stdout) == (1, True)


def test_a_copied_phrase_file_is_sound_and_never_overwritten(tmp_path):
    assert [gm(tmp_path, "phrases", *words).returncode for words in (["copy", "commands"], ["check"])] == [0, 0]
    assert "esiste già" in gm(tmp_path, "phrases", "copy", "commands").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "Anna"], "almeno due"),
        (["--players", "A,B,C,D,E,F,G,H,I"], "al massimo in otto"),
        (["--players", "Anna,Marco,ANNA"], "due volte"),
        (["--players", "Anna,Marco=Anna"], "due volte"),
        (["--players", "Anna,,Marco"], "vuoto"),
        (["--players", "Anna,Perfetto"], "parola del gioco"),
        (["--players", "Anna,?!"], "pronunciare"),
        (["--players", "Anna," + "x" * 41], "40 caratteri"),
        (["--start"], "--players"),
        (["--resume"], "nessuna partita"),
        (["--input", "missing.wav"], "Non trovo"),
        (["--input", "missing.txt"], "Non trovo"),
        (["--input", __file__], "danneggiato"),
        (["--volume", "7"], "--volume"),
        (["--engine", "siri"], "non valido"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, cause):
    done = gm(tmp_path, "play", "--voice", "none", "--input", "-", *arguments)
    assert (done.returncode != 0, done.stdout, done.stderr.count("\n")) == (True, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("row", ["@wait presto", "@wait -1", "@wait nan", "x" * 999_000], ids=range(4))
def test_a_bad_script_is_refused_before_it_starts(tmp_path, row):
    done = play(tmp_path, f"pausa\n{row}")
    assert (done.returncode, done.stdout, "riga 2" in done.stderr) == (1, "", True)


@pytest.mark.parametrize("env", [{"PYTHONIOENCODING": "cp437"}, ASCII_LOCALE])
def test_output_survives_a_poor_encoding_and_names_stay_text(tmp_path, env):
    players = "Anna,Łukasz\x1b[31m,王"
    done = play(tmp_path, "Anna e Łukasz perfetto", players=players, env=env)
    assert (done.returncode, "\x1b" in done.stdout, "Anna 2" in done.stdout) == (0, False, True)
    assert list(events(play(tmp_path, "", "--json", players=players, env=env))[-1]["scores"]) == players.split(",")


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_with_the_summary(tmp_path, number):
    with running_gm(tmp_path, *SILENT_GAME, "--input", "-") as game:
        game.awaits("start")
        assert (game.ends(number), game.events[-1]["type"]) == (0, "summary")


def test_a_smart_speaker_sleeps_between_evenings(tmp_path):
    evening = "T-Rex, giochiamo\nUgo ed Eva\nsì\npronti\nbasta per stasera\nsì\npronti\nT-Rex, giochiamo\nsì\n"
    (tmp_path / "script.txt").write_text(evening, "utf-8")
    done = gm(tmp_path, "--sleep", "--voice", "none", "--json", "--input", tmp_path / "script.txt")
    phases = [event["phase"] for event in events(done, "phase")]
    assert phases == ["asleep", "seating", "teaching", "playing", "asleep", "seating", "playing", "asleep"]


def test_a_text_game_loads_nothing_heavy(tmp_path):
    code = "import json, sys, gm.cli; gm.cli.main(sys.argv[1:]); print(json.dumps(list(sys.modules)))"
    command = [sys.executable, "-c", code, *SILENT_GAME, "--input", "-"]
    printed = subprocess.run(command, input=b"", capture_output=True, check=True).stdout
    assert not {"numpy", "rich", "onnxruntime", "requests", "uvicorn"} & set(json.loads(printed.splitlines()[-1]))


def test_version_help_and_completion(tmp_path):
    assert gm(tmp_path, "--version").stdout == f"gm {__version__}\n"
    for shown in (gm(tmp_path, "--help"), gm(tmp_path, "completion", "bash")):
        assert all(command in shown.stdout for command in COMMANDS)


def test_resuming_keeps_the_wishes_and_reads_a_ranking_that_was_never_heard(tmp_path):
    resume = ("--resume", "--voice", "none", "--input", "-")
    play(tmp_path, "parla meno\n" + "Anna e Giulia perfetto\n@wait 9\n" * 3)
    finale = gm(tmp_path, *resume, typed="Anna e Niccolò perfetto\n").stdout
    assert "T-Rex: Stop! Anna e Niccolò, due Bene!\n" in finale
    assert "vince Anna!\n" in finale  # with no mentions after it
    assert "vince Anna!" in gm(tmp_path, *resume).stdout


def test_a_declined_game_stays_in_the_history_and_is_not_offered_again(tmp_path):
    play(tmp_path, "Anna e Giulia perfetto")
    typing = ("--input", "-", "--voice", "none")
    assert "partita a metà" in gm(tmp_path, *typing, typed="no\n").stdout
    assert "nessuna partita" in gm(tmp_path, "--resume", *typing).stderr
    assert "partita a metà" not in gm(tmp_path, *typing, typed="sì\n").stdout
    assert "Partita abbandonata: Anna 2, Giulia 2" in gm(tmp_path, "history").stdout
    waiting = events(gm(tmp_path, "--resume", "--json", *typing))[-1]
    assert (waiting["phase"], list(waiting["scores"])) == ("ready", ["Anna", "Niccolò", "Giulia"])


def test_a_reader_who_adds_up_the_events_has_the_scores(tmp_path):
    script = (
        "Anna e Giulia quasi perfetto\ndai due punti a Niccolò\nsì\nannulla\n@wait 4\nrimettilo\n"
        "Anna e Niccolò perfetto\nquella di Anna e Giulia era perfetto\nannulla Anna e Niccolò\nrimettilo\n"
    )
    done, totals = play(tmp_path, script, "--json"), Counter()
    for event in events(done, "match", "points", "undo"):
        entry, sign = (event["undone"], -1) if event["type"] == "undo" else (event, 1)
        points = entry["points"] if entry["type"] == "points" else Outcome(entry["outcome"]).points
        totals.update(dict.fromkeys(entry.get("players") or [entry["player"]], sign * points))
    assert totals == events(done)[-1]["scores"] == {"Anna": 4, "Niccolò": 4, "Giulia": 2}
