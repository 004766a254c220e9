import random
import re
from pathlib import Path

import pytest

from gm import notices
from gm.language.decks import deck_files, load_decks, read_deck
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
def told(monkeypatch):
    notes = []
    monkeypatch.setattr(notices, "_listeners", [notes.append])
    return notes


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
        ("first.txt", {"arancione": ["Gioco della campana"], "blu": ["Salta la corda", "Gira la polenta"]}),
        ("hash.yaml", {"blu": ["Fai il tifoso #1 della curva", "Gira la polenta"]}),
        ("nouns.txt", {"blu": (SAVED / "nouns.txt").read_text("utf-8").splitlines()[1:]}),
        ("numbers.txt", {"blu": (SAVED / "numbers.txt").read_text("utf-8").splitlines()[1:]}),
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
        f"Festa di Giulia\n\n{A}\n{B}\n{C}",
        f"Da Paolo, ore otto\n- {A}\n- {B}\n- {C}",
        f"Pigiama party\n=====\n{A}\n---\n{B}\n12\n{C}",
        f"**Pigiama party**\n\n- [ ] {A}\n- [x] **{B}**\n* _{C}_",
        f"Le nostre azioni\n☐ {A}\n•\t{B}\n◦{C};",
        f"Facili:\n(1) {A}\na) {B}\nAzioni difficili:\n3 - {C}",
        f"1 {A}\n2° {B}\n3: {C}",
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
        "Le carte che volano via",
        "Festa a sorpresa",
        "Mazzo di chiavi che cade",
        "10 Flessioni",
        "1° giorno di scuola",
        "1 - 2 - 3 stella",
        "1.5 giri su un piede",
        "-10 gradi in costume",
        "007: licenza di ballare",
        "#1 della curva",
        "Fai il semaforo (rosso)",
        "Rosso: fermati di colpo",
        "Rosso, giallo, verde",
        "Carte, dadi, pedine",
        "La rosa",
        "3 carte gialle",
    ],
)
@pytest.mark.parametrize("form", ["{}", "{}\nSalta", "Salta\n{}\nCanta", "BLU\n{}\nSalta", "- {}\n- Salta", "1. {}"])
def test_an_action_that_looks_like_something_else_stays_whole(saved, form, action):
    cards = read_deck(BOOK, saved("deck.txt", form.format(action)))
    assert [card.action.text for card in cards if card.action.text not in ("Salta", "Canta")] == [action]


@pytest.mark.parametrize(
    ("text", "actions", "doubts"),
    [
        (f"{A}\n{B}\n{C}", [A, B, C], []),
        (f"{A}\n\n{B}\n{C}", [B, C], [("taken_for_title", A)]),
        (f"- {A}\n\n{B}\n{C}", [A, B, C], []),
        (f"# Natale\n{A}\n\n{B}\n{C}", [A, B, C], []),
        (f"Azioni di Natale\n{A}\n{B}", [A, B], [("taken_for_title", "Azioni di Natale")]),
        (f"{A}\n{B}\n\n{C}\nSalta", [A, B, C, "Salta"], [("taken_for_action", A), ("taken_for_action", B)]),
        (f"{A}\nAzioni da eroe\n{B}", [A, "Azioni da eroe", B], [("taken_for_action", "Azioni da eroe")]),
        (f"- {A}\nFai come me:\n- Fai così:", [A, "Fai così:"], [("taken_for_title", "Fai come me:")]),
        (f"BLU\n{A}\nIl giallo\n- Il giallo", [A, "Il giallo"], [("taken_for_title", "Il giallo")]),
        (f"{A}\n{B} (giallo)\n{C}", [A, f"{B} (giallo)", C], [("colour_in_text", f"{B} (giallo)")]),
        (f"BLU\n{A} (giallo)", [f"{A} (giallo)"], []),
        ("1 Salto\n2 Giri", ["Salto", "Giri"], [("taken_for_number", "1 Salto")]),
        (f"{A}\n**{B}**\n{C}", [A, C], [("taken_for_title", B)]),
        (f"**{A}**\n**{B}**", [A, B], []),
        ("1 salto\n2 giri", ["1 salto", "2 giri"], []),
        (f"-{A}\n-10 flessioni", [A, "10 flessioni"], []),
    ],
)
def test_a_doubt_is_told_with_what_the_line_was_taken_for(saved, told, text, actions, doubts):
    assert [card.action.text for card in read_deck(BOOK, saved("deck.txt", text))] == actions
    assert [(note.key.removeprefix("decks."), note.details["text"]) for note in told] == doubts
    assert all(note.details["text"] in BOOK.explain(note) for note in told)


def test_a_yaml_comment_that_may_be_part_of_the_action_is_told(saved, told):
    path = saved("deck.yaml", f"blu:\n  - {A}  # di Anna\n  - {B} #natale\n  - #1 della curva\n")
    assert own(path) == ({"blu": [A, B, "#1 della curva"]}, [])
    assert [(note.key, note.details["text"]) for note in told] == [("decks.taken_for_comment", "#natale")]


def test_a_plain_list_of_any_words_is_dealt_as_the_first_release_dealt_it(saved):
    chance = random.Random(0)
    words = ["le", "carte", "mazzo", "lista", "festa", "gioco", "totale", "rosso", "blu", "10", "1°", "Salti", "di"]
    for _ in range(200):
        lines = [f"{' '.join(chance.choices(words, k=chance.randint(1, 3)))} che volano" for _ in range(4)]
        assert [card.action.text for card in read_deck(BOOK, saved("deck.txt", "\n".join(lines)))] == lines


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
