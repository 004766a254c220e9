"""Asking for the extras, and for the family's own actions."""

import pytest

from gm.messages.expectation import Phase
from gm.messages.intents import Accusation, AddAction, AskExtra, ChooseExtra, DropExtra, Remark, RemoveAction
from tests.language.test_reading import read


def meant(text, phase=Phase.READY):
    return [intent for intent in read(text, phase=phase) if intent is not Remark.ADDRESSED]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("Giochiamo cinque minuti.", 300),
        ("facciamo una partita da 3 minuti", 180),
        ("giochiamo due minuti e mezzo", 150),
        ("giochiamo 2,5 minuti", 150),
        ("giochiamo un minuto e venti secondi", 80),
        ("giochiamo un quarto d'ora", 900),
        ("giochiamo zero minuti", 0),
        ("giochiamo dieci ore", 36000),
        ("Abbiamo poco tempo, giochiamo solo 5 minuti", 300),
        ("T-Rex, metti un timer di dieci minuti", 600),
        ("possiamo giocare a tempo?", None),
    ],
)
def test_a_length_of_time(text, seconds):
    assert meant(text) == [ChooseExtra("clock", seconds)]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Facciamo al meglio delle cinque?", ChooseExtra("series", 5)),
        ("vince chi arriva prima a due vittorie", ChooseExtra("series", 3)),
        ("Giulia è piccola, diamole tre punti di vantaggio", ChooseExtra("head_start", 3, "Giulia")),
        ("Dai due punti di vantaggio a Nina.", ChooseExtra("head_start", 2)),
        ("Giulia parte con due punti", ChooseExtra("head_start", 2, "Giulia")),
        ("togli il vantaggio a Giulia", DropExtra("head_start", "Giulia")),
        ("Mettiamo gli imprevisti!", ChooseExtra("surprises")),
        ("niente più sorprese per favore", DropExtra("surprises")),
        ("giochiamo con le azioni degli animali", ChooseExtra("theme", option="animali")),
        ("giochiamo col tema pirati", ChooseExtra("theme")),
        ("misura il ruggito di Anna", ChooseExtra("roar", player="Anna")),
        ("facciamo la scala del T-Rex", ChooseExtra("roar", option="ladder")),
        ("torniamo alle regole normali", DropExtra()),
        ("che varianti ci sono?", AskExtra()),
        ("Aggiungi l'azione: fai il T-Rex che balla.", AddAction("fai il T-Rex che balla")),
        ("possiamo aggiungere un'azione nostra?", AddAction()),
        ("togli l'azione del professore", RemoveAction("professore")),
        ("quali sono le nostre azioni?", AskExtra("own_actions")),
    ],
)
def test_a_request(text, intent):
    assert meant(text) == [intent]


def test_several_in_one_breath():
    wanted = [ChooseExtra("series", 3), ChooseExtra("clock", 300), ChooseExtra("surprises")]
    assert meant("al meglio di tre, e giochiamo cinque minuti con le sorprese") == wanted


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("quanti minuti ci restano", [AskExtra("clock")]),
        ("Ehi, Marco sta barando, ha detto il numero!", [Accusation("Marco")]),
        ("Marco non ha barato", []),
        ("Marco ha due punti di vantaggio", []),
        ("metti il timer per la pasta", []),
        ("tra cinque minuti si mangia", []),
        ("giochiamo da venti minuti", []),
        ("che sorpresa", []),
    ],
)
def test_in_mid_game(text, intents):
    assert meant(text, Phase.PLAYING) == intents
