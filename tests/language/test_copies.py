"""A copy of a phrase file overrides only what its owner changed, whichever release it was copied from."""

import shutil
from argparse import ArgumentParser
from zipfile import ZipFile

import pytest
import yaml

from gm import bundled
from gm.cli import phrases
from gm.language.check import check
from gm.language.copies import changes
from gm.language.grammar import Grammar
from gm.language.overrides import TEMPLATE_TABLES, scalars
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Command
from gm.rules.events import Player
from tests.support.table import italian

BOOK, UNDERSTANDING, _ = italian()
PLAYING = Expectation(Phase.PLAYING, tuple(map(Player, ("Anna", "Marco", "Giulia"))))
RELEASES = [ZipFile(bundled.PHRASES / "released" / f"{number}.zip") for number in (1, 2)]
each_release = pytest.mark.parametrize("release", RELEASES, ids=["first", "second"])
OWN_WORD = "zorba"
RENAMED = {
    ("words", "veto"): "doubts",
    ("words", "accented_vetoes"): "accented_doubts",
    ("listen", "vetoes"): "blockers",
}
NO_TEXTS = {"phases", "answer", "table", "strays", "means", "joins", "article", "valued", "groups"}


def copy_of(release, name):
    return yaml.load(release.read(f"{name}.yaml"), yaml.CBaseLoader)


def loaded(folder, **files):
    for name, table in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(table, allow_unicode=True, default_style='"'), "utf-8")
    return Phrasebook.load(folder)


@each_release
def test_unedited_copies_change_nothing(tmp_path, release):
    release.extractall(tmp_path)
    book = Phrasebook.load(tmp_path)
    assert len(book.sources) >= 30
    assert [name for name in BOOK.names() if book.table(name) != BOOK.table(name)] == []
    assert [BOOK.explain(problem) for problem in check(book) if str(tmp_path) in problem.details["file"]] == []


@each_release
def test_an_added_wording_counts_and_the_rest_is_todays(tmp_path, release):
    commands = copy_of(release, "commands")
    commands["pause"]["say"].append("tregua")
    commands["undo"]["say"][0] = f"({commands['undo']['say'][0]} | {OWN_WORD})"
    book = loaded(tmp_path, commands=commands)
    read = Understanding(book).read
    assert (book.problems, book.outdated) == ([], [])
    assert (read("tregua", PLAYING), read(OWN_WORD, PLAYING)) == ((Command.PAUSE,), read("annulla", PLAYING))
    for sentence in ("annulla", "annulla la penultima", "annulla Anna e Marco", "rimettilo"):
        assert read(sentence, PLAYING) == UNDERSTANDING.read(sentence, PLAYING) != ()
    assert {key for key, entry in book.table("commands").items() if entry != BOOK.table("commands")[key]} <= {
        "pause",
        "undo",
        "undo_swap",
    }


@each_release
def test_a_changed_line_counts_and_passes_the_check(tmp_path, release):
    book = loaded(tmp_path, finale=copy_of(release, "lines/finale") | {"kind_many": "Evviva {names}!"})
    assert book.table("lines/finale") == BOOK.table("lines/finale") | {"kind_many": ["Evviva {names}!"]}
    assert check(book) == []


def edited(node, key=""):
    """With a word of the owner's in every text."""
    if key in NO_TEXTS:
        return node
    if isinstance(node, dict):
        return {inner: edited(value, inner) for inner, value in node.items()}
    return [*node, OWN_WORD] if isinstance(node, list) else f"{node} {OWN_WORD}"


@each_release
def test_an_edit_of_any_key_counts_or_is_named(tmp_path, release):
    for name in (name.removesuffix(".yaml") for name in release.namelist()):
        original = copy_of(release, name)
        for half in (0, 1):
            keys = [key for key in list(original)[half::2] if key not in NO_TEXTS]
            folder = tmp_path / f"{name.replace('/', '-')}-{half}"
            folder.mkdir()
            book = loaded(folder, **{name: original | {key: edited(original[key], key) for key in keys}})
            assert [BOOK.explain(problem) for problem in book.problems] == []
            named = {problem.details["key"] for problem in book.outdated}
            for key in set(keys) - named:
                today = RENAMED.get((name, key), key)
                assert any(OWN_WORD in text for text in scalars(book.table(name)[today])), (name, key)
            if name in TEMPLATE_TABLES and half and name in book.sources:
                Understanding(book).read("Anna e Marco abbinamento perfetto", PLAYING)


def test_an_edit_of_what_has_gone_is_named_and_the_rest_of_the_file_counts(tmp_path):
    (tmp_path / "listen.yaml").write_text("spellings: {blu: [bleu]}\nkeywords+: [pausa]\n", "utf-8")
    book = Phrasebook.load(tmp_path)
    assert (book.problems, book.table("listen")["spellings"]["blu"]) == ([], ["bleu"])
    assert [(note.key, note.details["line"]) for note in book.outdated] == [("phrases.outdated", "2")]


def test_what_the_second_releases_manual_showed_still_works(tmp_path):
    book = loaded(
        tmp_path,
        play={"stop": "<beep> Giù le zampe!", "perfect+": ["<perfect> {names} da applausi!"]},
        commands={"pause": {"say+": ["[chiedo] (tregua | pietà)"], "alone+": [OWN_WORD]}, "repeat": ["come prego"]},
        topics={"scores": ["(situazione | bilancio)", "bella"]},
        listen={
            "sentences": {"calls": {"listen+": ["{pair} stesso numero"]}},
            "groups": ["time out"],
            "vetoes": ["boh"],
        },
        colours={"arancione": {"name": "rosso", "also": ["rossa", "rossi"]}},
    )
    assert (book.problems, book.outdated, len(book.sources)) == ([], [], 5)
    assert book.variants("play.stop") == ["<beep> Giù le zampe!"]
    assert book.variants("play.perfect") == [*BOOK.variants("play.perfect"), "<perfect> {names} da applausi!"]
    read, grammar = Understanding(book).read, Grammar(book, PLAYING)
    for own, built_in in (
        ("chiedo pietà", "pausa"),
        (OWN_WORD, "pausa"),
        ("come prego", "ripeti"),
        ("è bella la situazione?", "come siamo messi?"),
        ("cambia il rosso", "cambia l'arancione"),
    ):
        assert read(own, PLAYING) == UNDERSTANDING.read(built_in, PLAYING) != ()
    listened = ("tregua", "Anna e Marco stesso numero", "time out", "cambia il rosso", OWN_WORD)
    assert [grammar.allows(sentence.split()) for sentence in listened] == [True, True, True, True, False]


@pytest.mark.parametrize(
    ("before", "written", "now", "result"),
    [
        ("a, b", "a, b, x", "c, b, d", "c, b, d, x"),
        ("a, b", "x, a, b", "a, b, c", "x, a, c, b"),
        ("a, b", "a", "a, b, c", "a, c"),
        ("a, b, c", "a, x, c", "a, b, c, d", "a, x, c, d"),
        ("a, b", "x", "a, b, c", "x"),
        ("a, b|c", "a, b|c|x", "a, b|d", "a, b|d, b|c|x"),
        ("a, b|c", "a, b", "a, b|c|d", "a, b"),
    ],
)
def test_a_changed_list_takes_what_is_new_unless_that_would_undo_the_change(before, written, now, result):
    original, own, built_in = ({"one": "1", "two": "2", "key": text.split(", ")} for text in (before, written, now))
    assert changes(own, built_in, [original], templates=True) == {"key": result.split(", ")}


def test_a_single_value_is_taken_at_its_word():
    original, built_in = {"one": "old", "two": "2"}, {"one": "new", "two": "2"}
    assert changes({"one": "old"}, built_in, [built_in, original], templates=False) == {"one": "old"}


def test_todays_copy_follows_a_later_release(tmp_path, monkeypatch):
    monkeypatch.setattr(phrases, "config_dir", lambda: tmp_path)
    parser = ArgumentParser()
    phrases.configure(parser)
    phrases.run(parser.parse_args(["copy", "renaming"]), BOOK)
    copy = tmp_path / "phrases/lines/renaming.yaml"
    copy.write_text(copy.read_text("utf-8").replace("Le restituisco?", "Le rendo?"), "utf-8")
    later = shutil.copytree(bundled.PHRASES, tmp_path / "it", ignore=shutil.ignore_patterns("clips"))
    reworded = dict.fromkeys(map(str, BOOK.table("lines/renaming")), "Nuova: {old}, {new}.")
    (later / "lines/renaming.yaml").write_text(yaml.safe_dump(reworded), "utf-8")
    monkeypatch.setattr(bundled, "PHRASES", later)
    book = Phrasebook.load(tmp_path / "phrases")
    said = [book.text(f"renaming.{key}", old="A", new="B") for key in ("merged", "ask_take_back")]
    assert said == ["Nuova: A, B.", "Il nome A ha preso le partite di B. Le rendo?"]
