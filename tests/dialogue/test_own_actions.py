"""The family's own actions, in a real deck file."""

import pytest

from gm.language.decks import load_decks, read_deck
from gm.language.decks.family import FamilyDeckFile
from gm.messages.intents import AddAction, AskExtra, Command, OwnAction, RemoveAction, Swap
from tests.support.table import Table, italian

BOOK = italian()[0]
TEACHER, UNCLE = "Fai il professore di matematica", "Imita lo zio al telefono"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "decks" / "famiglia.txt"


def table_with(file, *other_decks):
    decks = load_decks(BOOK, [path for path in (file, *other_decks) if path.is_file()])[0]
    return Table(decks=decks, family_deck=FamilyDeckFile(BOOK, file.parent)).starts("Anna", "Marco", "Giulia")


def saved(file):
    return [card.action.text for card in read_deck(BOOK, file)] if file.exists() else []


def test_an_action_is_read_back_saved_and_dealt_next(file):
    table = table_with(file)
    assert table.does(AddAction("fai il professore di matematica.")) == f"Ho capito: «{TEACHER}». La metto nel mazzo?"
    assert saved(file) == []
    table.does(Command.YES, Swap("arancione"))
    assert (saved(file), table.summary["actions"]["arancione"]) == ([TEACHER], TEACHER)
    assert table_with(file).does(AskExtra("own_actions")) == f"Di vostre ne ho una. {TEACHER}."


def test_without_a_yes_nothing_is_saved(file):
    table = table_with(file)
    table.does(AddAction(TEACHER), Command.NO, AddAction(UNCLE))
    table.waits(30)
    table.does(Command.YES)
    assert (saved(file), table.host.snapshot.own_actions) == ([], ())


def test_the_words_are_asked_for(file):
    table = table_with(file)
    assert table.does(AddAction()) == "Qual è la nuova azione?"
    table.says("imita lo zio al telefono")
    table.says("sì")
    assert saved(file) == [UNCLE]


def test_a_few_words_remove_an_action_and_the_last_one_takes_the_file_with_it(file):
    table = table_with(file)
    table.does(AddAction(TEACHER), Command.YES, AddAction(UNCLE), Command.YES)
    assert table.does(RemoveAction("del professore")) == f"Tolgo dal mazzo «{TEACHER}»?"
    table.does(Command.YES)
    assert (saved(file), table.host.snapshot.own_actions) == ([UNCLE], (UNCLE,))
    table.does(RemoveAction(), Command.YES, Swap("arancione"), Swap("blu"))
    assert not file.exists()
    assert not {TEACHER, UNCLE} & set(table.summary["actions"].values())


def test_it_asks_which_of_several(file):
    table = table_with(file)
    table.does(AddAction(UNCLE), Command.YES, AddAction("Imita lo zio che russa"), Command.YES)
    assert table.does(RemoveAction("lo zio")).endswith("Quale devo togliere?")
    table.does(OwnAction(None, "quella del telefono"), Command.YES)
    assert saved(file) == ["Imita lo zio che russa"]


@pytest.mark.parametrize(
    ("wish", "answer"),
    [
        (AddAction("?!"), "qualche parola"),
        (AddAction("salta " * 30), "al massimo 120"),
        (AddAction("x" * 10**6), "al massimo 120"),
        (AddAction("gira la polenta"), "già nel mazzo"),
        (AddAction("Anna e Marco abbinamento perfetto"), "un comando"),
        (AddAction("annulla"), "un comando"),
        (RemoveAction("la polenta"), "non la trovo"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(file, wish, answer):
    table = table_with(file)
    table.does(AddAction(UNCLE), Command.YES)
    before = file.read_bytes()
    reply = table.does(wish)
    assert answer in reply
    assert reply.count(".") == 1
    table.does(Command.YES)
    assert file.read_bytes() == before


@pytest.mark.parametrize("words", ["# salta", "1. Salta\nblu:", "blu: nuota", "<roar> {name}", "«Urla»", "azioni\x1b"])
def test_what_is_read_back_is_what_the_file_gives(file, words):
    table = table_with(file)
    table.does(AddAction(words), Command.YES)
    assert list(table.host.snapshot.own_actions) == saved(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_deck_edited_by_hand_keeps_the_rest(file, encoding):
    file.parent.mkdir()
    file.write_bytes("# Le nostre\r\n\r\nBlu:\r\n1. Bevi un caffè\r\n2. Nuota nel miele".encode(encoding))
    table_with(file).does(AddAction(UNCLE), Command.YES, RemoveAction("miele"), Command.YES)
    assert file.read_text("utf-8") == f"# Le nostre\n\nBlu:\n1. Bevi un caffè\n- {UNCLE}\n"


def test_another_deck_is_listed_and_never_changed(file, tmp_path):
    other = tmp_path / "zii.txt"
    other.write_text(UNCLE, "utf-8")
    table = table_with(file, other)
    assert UNCLE in table.does(AskExtra("own_actions"))
    assert "da quel file" in table.does(RemoveAction("zio"))


def test_it_says_when_the_deck_cannot_be_written(file):
    file.parent.write_text("a file where the folder should be")
    table = table_with(file)
    assert table.does(AddAction(UNCLE), Command.YES).startswith("Non riesco a scrivere")
    assert table.host.snapshot.own_actions == ()
