import random
import re
from pathlib import Path

import pytest

from gm import notices
from gm.language.decks import deck_files, load_decks
from gm.language.phrasebook import Phrasebook

BOOK = Phrasebook.load()
SAVED = Path(__file__).parent / "saved"
A, B, C = "Scarta il pandoro", "Addobba un abete", "Spala la neve alta"
ANY_COLOUR = {"arancione": [A], "blu": [B], "giallo": [C]}
COLOURED = {"blu": [A, B], "giallo": [C]}


def own(path, book=BOOK):
    decks, problems = load_decks(book, [path])
    actions = {colour: [action.text for action in deck if action.own] for colour, deck in decks.items()}
    return {colour: texts for colour, texts in actions.items() if texts}, [book.explain(fault) for fault in problems]


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("bullets.txt", ANY_COLOUR | {"arancione": [A, "Bevi, poi ridi"]}),
        ("title.txt", {"arancione": [A], "blu": [B]}),
        ("heads.txt", COLOURED),
        ("inline.txt", COLOURED),
        ("excel.csv", {"blu": [A], "giallo": [B]}),
        ("columns.txt", ANY_COLOUR),
        ("colon.yaml", {"blu": ["Fai il mimo: sei in gabbia", A]}),
        ("nodash.yaml", {"blu": [A, B]}),
        ("nospace.yaml", {"blu": [A, B]}),
    ],
)
def test_decks_as_people_saved_them(name, wanted):
    assert own(SAVED / name) == (wanted, [])
    assert SAVED / name in deck_files(SAVED)


@pytest.mark.parametrize(
    ("name", "words"), [("rosso.txt", "riga 3: ROSSO e VERDE.*copy colours"), ("mac.rtf", "RTF.*testo semplice")]
)
def test_what_cannot_be_read_is_explained(name, words):
    actions, [message] = own(SAVED / name)
    assert not actions
    assert re.search(words, message)


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n\n{B}\n\n{C}\n",
        f"Festa di Giulia\n{A}\n{B}\n{C}",
        f"Da Paolo, ore otto\nEsportato il 3/4/2024\n\n{A}\n{B}\n{C}",
        f"Pigiama party\n=====\n{A}\n---\n{B}\n12\n{C}",
        f"**Pigiama party**\n\n- [ ] {A}\n- [x] **{B}**\n* _{C}_",
        f"Le nostre azioni\n☐ {A}\n•\t{B}\n◦{C};",
        f"Facili:\n(1) {A}\na) {B}\nAzioni difficili\n3 {C}",
        f"1\t{A}\n2\t{B}\n3\t{C}",
        f"«{A}»\n“{B}”,\n'{C}'",
        f'azione\n"{A}"\n{B}\n{C}\n',
        f"n;azione;note\n1;{A};di Anna\n2;{B};\n3;{C};bella",
        f"{A}\t{B}\n{C}\t",
        f"{A},,\n{B},,\n{C},,\n,,",
        f"| Arancione | Blu | Giallo |\n|---|---|---|\n| {A} | {B} | {C} |",
    ],
)
@pytest.mark.parametrize("name", ["deck.txt", "deck.csv"])
def test_no_title_number_or_markup_becomes_a_card(saved, name, text):
    assert own(saved(name, text)) == (ANY_COLOUR, [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.md", f"# Natale\n\n## 🔵 Blu\n- {A}\n- {B}\n\n**Le carte gialle (1)**\n1. {C}"),
        ("deck.txt", f"Anno nuovo\n[BLU]\n{A}\n{B}\n--- mazzo giallo ---\n{C}"),
        ("deck.txt", f"{A} (blu)\n[azzurro] {B}\n- Giallo - {C}"),
        ("deck.txt", f"blu,{A}\nblu,{B}\ngiallo,{C}"),
        ("deck.csv", f'sep=,\nNatale,\n\nAzione,Colore\n"{A}",Blu\n"Addobba\nun abete",\n{C},GIALLO\nTotale,3'),
        ("deck.csv", f"colore;che cosa fare;chi\nblu;{A};io\nblu;{B};tu\ngiallo;{C};io"),
        ("deck.csv", f"#;Azioni blu;Azioni gialle\n1;{A};{C}\n2;{B};"),
        ("deck.tsv", f"blu\t{A}\t{B}\ngiallo\t{C}"),
        ("deck.yaml.txt", f"titolo: Natale\nazioni:\n  blu: [{A}, {B}]\n  giallo: {C}"),
        ("deck.yaml", f"blu: |\n  {A}\n  {B}\ngiallo:\n  - Spala la\n    neve alta"),
    ],
)
def test_colours_are_found_wherever_they_are_written(saved, name, text):
    assert own(saved(name, text)) == (COLOURED, [])


@pytest.mark.parametrize(
    "action",
    [
        "Fai il semaforo: rosso, giallo, verde",
        "Bevi, poi ridi; poi piangi",
        "Carta, forbice, sasso",
        "Su le mani",
        "T-Rex in bicicletta",
        "3 salti sul posto",
        "1,5 giri su un piede",
        'Di\' "ciao" al "capo"',
        "Dipingi il cielo di blu",
        "Fai 2*3*4 a mente",
        "<b>Salta</b>",
    ],
)
@pytest.mark.parametrize("form", ["{}", "{}\n" + B])
def test_an_action_that_looks_like_something_else_stays_whole(saved, form, action):
    assert own(saved("deck.txt", form.format(action)))[0]["arancione"] == [action]


def test_an_action_that_stands_like_a_title_is_kept_and_the_doubt_is_told(saved, monkeypatch):
    told = []
    monkeypatch.setattr(notices, "_listeners", [told.append])
    assert own(saved("deck.txt", f"{A}\n\n{B}\n{C}")) == (ANY_COLOUR, [])
    assert [A in BOOK.explain(notice) for notice in told] == [True]


@pytest.mark.parametrize(
    ("name", "text"), [("deck.txt", f"Da seduti:\n{A}"), ("deck.csv", f"azione;tipo\n{A};da seduti")]
)
def test_groups_in_italian(saved, name, text):
    [action] = [action for action in load_decks(BOOK, [saved(name, text)])[0]["arancione"] if action.own]
    assert action.sets == {"all", "seated"}


def test_a_renamed_colour_is_a_colour(saved, tmp_path):
    saved("colours.yaml", "arancione:\n  name: rosso\ngiallo:\n  name: verde")
    assert own(SAVED / "rosso.txt", Phrasebook.load(tmp_path)) == ({"blu": [A], "arancione": [B], "giallo": [C]}, [])


def test_a_document_in_the_folder_is_named(saved, tmp_path):
    path = saved("Natale.xlsx", "PK")
    assert deck_files(tmp_path) == [path]
    assert "CSV" in own(path)[1][0]


def test_the_examples_in_the_manual_work(saved):
    manual = (Path(__file__).parents[2] / "docs" / "decks.md").read_text("utf-8")
    examples = re.findall(r"```(\w+)\n(.*?)```", manual, re.S)
    counts = [sum(map(len, own(saved(f"deck.{kind}", text))[0].values())) for kind, text in examples]
    assert counts == [3, 2, 4]


def test_any_jumble_gives_cards_or_a_message(saved):
    chance = random.Random(0)
    pieces = [A, "blu", "rosso", "azione", "colore", "seated", *';,|\t\n\n\n:"-*#[ 1', "- ", ": ", "\n  "]
    for _ in range(300):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 14)))
        actions, messages = own(saved(chance.choice(["d.txt", "d.csv", "d.yaml"]), text))
        assert len(messages) <= 1
        assert not (actions and messages)
