import random
import re
from argparse import ArgumentParser
from pathlib import Path

import pytest

from gm.cli import phrases
from gm.language.check import check, missing_keys
from gm.language.grammar import Grammar
from gm.language.phrasebook import Narrator, Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Command, Swap
from gm.messages.line import line
from gm.rules.events import Player
from gm.voice.sounds import NAMES as SOUNDS
from tests.language.fuzz import one_round
from tests.support.table import italian

BOOK, UNDERSTANDING, DECKS = italian()
PLAYING = Expectation(Phase.PLAYING, tuple(map(Player, ("Anna", "Marco", "Giulia"))))
BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


def with_file(folder, name, content):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Phrasebook.load(folder)


def test_the_built_in_phrases_pass_their_own_check():
    assert [BOOK.explain(problem) for problem in check(BOOK)] == []
    assert set(BOOK.table("grammar")["sounds"]) == set(SOUNDS)
    assert set(Command) <= set(BOOK.table("commands"))


def test_no_action_is_a_command():
    assert [a.text for deck in DECKS.values() for a in deck if UNDERSTANDING.read(a.text, PLAYING)] == []


def test_every_line_that_the_source_names_exists():
    files = "|".join(name.removeprefix("lines/") for name in BOOK.names() if name.startswith("lines/"))
    source = "".join(path.read_text("utf-8") for path in (Path(__file__).parents[2] / "gm").rglob("*.py"))
    keys = set(re.findall(rf'(?:line|text|Problem)\(\s*"((?:{files})\.\w+)"', source))
    assert len(keys) > 200
    assert all(BOOK.variants(key) for key in keys)


@pytest.mark.parametrize(
    ("said", "text"),
    [
        (line("finale.place", names=("Anna",), points=1), "Anna chiude con un punto."),
        (
            line("finale.place", names=("Ugo", "Anna", "Elena"), points=-1),
            "Ugo, Anna ed Elena chiudono con meno uno.",
        ),
        (line("finale.winner", names=("Ugo",), points=21), "Con ventuno punti, vince Ugo!"),
        (line("finale.kind_many", names=("Anna", "Ugo")), "Un applauso ad Anna e Ugo!"),
        (line("play.undone_swap", colour=line("colour.arancione"), action="X"), "L'arancione torna com'era: X."),
        (line("play.perfect_brief", names=("<roar>", "{names}\x1b[2J")), "<roar> e {names}\ufffd[2J."),
    ],
)
def test_lines_are_correct_italian_and_names_stay_text(said, text):
    assert BOOK.render(said) == text


def test_a_line_never_comes_twice_in_the_same_words():
    narrator = Narrator(BOOK, 5)
    said = [narrator.pieces([line("play.ask_pair")]) for _ in range(30)]
    assert all(said[n] != said[n + 1] for n in range(29))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["lines/play.yaml", "Play.YML", "it/play.yaml", "play.yaml.txt"])
def test_a_line_is_overridden_however_it_was_saved(tmp_path, name, encoding):
    book = with_file(tmp_path, name, "\r\n# mie\r\nStop:\r\n\t- Finì così!\r\n\r\n".encode(encoding))
    assert (book.problems, book.text("play.stop"), book.text("play.go")) == ([], "Finì così!", "Tocca a voi!")


def test_wordings_are_added_and_colours_renamed(tmp_path):
    with_file(tmp_path, "commands.yaml", "pause:\n  say+: [tregua]\n")
    book = with_file(tmp_path, "colours.yaml", "arancione:\n  name: rosso\n  also: [rossa]\n")
    read = Understanding(book).read
    assert read("tregua", PLAYING) == read("pausa", PLAYING) == (Command.PAUSE,)
    assert read("cambia la rossa", PLAYING) == (Swap("arancione"),)
    assert book.text("play.own_action", colour=line("colour.arancione")).startswith("Per il rosso")


@pytest.mark.parametrize(
    ("name", "content", "fault", "row"),
    [
        ("play.yaml", "go: Avanti tutta\nstopp: Alt\n", "phrases.unknown_key", "2"),
        ("play.yaml", "\nstop:\n", "phrases.empty", "2"),
        ("play.yaml", "perfect:\n  - Bene\n  - Bravi {nomi}\n", "phrases.unknown_placeholder", "3"),
        ("play.yaml", "stop: <gong> Alt\n", "phrases.unknown_sound", "1"),
        ("play.yaml", "go: x\nstop: a: b\n", "files.bad_yaml", "2"),
        ("play.yaml", "stop: a\nstop: b\n", "files.repeated_key", "2"),
        ("play.yaml", "go: Si va\nperfect: '{names}, abbinamento perfetto!'\n", "phrases.sounds_like_command", "2"),
        ("words.yaml", "deny:\n  - nein\n  - no\n", "phrases.bare_word", "3"),
        ("commands.yaml", "repeat: ['(ripeti | ancora']\n", "phrases.brackets", "1"),
        ("colours.yaml", "blu:\n  name: (viola\n", "phrases.brackets", "2"),
        ("actions.yaml", "blu:\n  wild: ['?!']\n", "phrases.no_words", "2"),
        ("actions.yaml", f"blu:\n  wild: [{'x' * 121}]\n", "phrases.too_long", "2"),
        ("colours.yaml", "blu: [viola]\n", "phrases.needs_keys", "1"),
        ("commands.yaml", "pause:\n  phases: [sempre]\n", "phrases.unknown_key", "2"),
        ("grammar.yaml", "said_alike:\n  '(k': c\n", "phrases.brackets", "2"),
        ("play.yaml", BOMB, "files.too_tangled", "5"),
        ("play.yaml", "[" * 50 + "]" * 50, "files.too_tangled", "1"),
        ("play.yaml", "[" * 900_000, "files.bad_yaml", "1"),
        ("play.yaml", "#" * 1_000_001, "files.too_big", None),
        ("gioco.yaml", "a: b\n", "phrases.unknown_file", None),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else None,
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, name, content, fault, row):
    book = with_file(tmp_path, name, content)
    [problem] = check(book)
    assert (problem.key, problem.details.get("line")) == (fault, row)
    assert name in book.explain(problem)
    assert book.text("play.stop") == "Stop!"


def test_missing_keys_are_listed_on_request(tmp_path):
    book = with_file(tmp_path, "start.yaml", "```yaml\nWaiting+: Ci siete?\ntokens: '{bene} e {male}'\n```")
    assert [problem.details["key"] for problem in missing_keys(book)] == ["tokens_duo", "not_yet"]


def test_a_quoted_command_passes(tmp_path):
    assert check(with_file(tmp_path, "play.yaml", "stop: Ora dite «annulla», se serve.\n")) == []


@pytest.mark.parametrize("seed", range(10))
def test_a_call_survives_fillers_case_and_order_but_never_a_negation(seed):
    rng = random.Random(seed)
    for _ in range(30):
        pair = rng.sample(["Anna", "Marco", "Giulia"], 2)
        outcome, words = rng.choice([("perfect", "abbinamento perfetto"), ("near", "quasi perfetto")])
        parts = rng.sample([f"{pair[0]} {rng.choice(['e', 'con', ','])} {pair[1]}", words], 2)
        parts.insert(rng.randint(0, 2), rng.choice(["ehm", "allora", "evvai!", "ragazzi,"]))
        [call] = UNDERSTANDING.read(rng.choice([str.upper, str.lower, str])(" ".join(parts)), PLAYING)
        assert (list(call.players), call.outcome) == (pair, outcome)
        parts.insert(rng.randint(0, 3), rng.choice(["non", "se", "magari", "ieri", "sarebbe", "mica"]))
        assert UNDERSTANDING.read(" ".join(parts), PLAYING) == ()


@pytest.mark.parametrize("seed", range(10))
def test_mutated_input_crashes_no_parser(seed):
    one_round(seed)


def test_the_examples_in_the_manual_work(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "phrases.md").read_text("utf-8")
    for example in re.findall("```yaml\n(.*?)```", manual, re.S):
        book = with_file(tmp_path, re.match(r"# (\S+yaml)", example)[1], example)
    assert (book.problems, len(book.sources)) == ([], 4)
    assert Understanding(book).read("chiedo pietà", PLAYING) == (Command.PAUSE,)
    assert Grammar(book, PLAYING).allows(["Anna", "e", "Marco", "stesso", "numero"])


@pytest.mark.parametrize("name", BOOK.names())
def test_a_copied_file_loads_and_changes_nothing(tmp_path, monkeypatch, name):
    monkeypatch.setattr(phrases, "config_dir", lambda: tmp_path)
    parser = ArgumentParser()
    phrases.configure(parser)
    assert phrases.run(parser.parse_args(["copy", name]), BOOK) == 0
    book = Phrasebook.load(tmp_path / "phrases")
    assert (book.problems, list(book.sources)) == ([], [name])
    assert book.table(name) == BOOK.table(name)
