"""Sentences to intents, one situation at a time."""

import random

import pytest

from gm.language.name_check import NameCheck
from gm.language.reading.meanings import MEANINGS, extras
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import (
    Call,
    Change,
    Colour,
    Command,
    Complaint,
    Correct,
    DuelActions,
    Headcount,
    Nickname,
    Number,
    OwnAction,
    PileCount,
    Points,
    Query,
    Redo,
    Remark,
    Rename,
    Seat,
    ShareSeat,
    Substitute,
    Swap,
    Undo,
    Unsure,
    Verdict,
)
from gm.messages.risk import is_harmless
from gm.messages.topics import RULE, Topic
from gm.rules.events import Pile, Player
from gm.rules.outcome import Outcome
from tests.support.table import italian

BOOK, UNDERSTANDING, _ = italian()
PERFECT, NEAR, NONE = Outcome.PERFECT, Outcome.NEAR, Outcome.NONE
PAIR = ("Anna", "Marco")


def read(text, *names, phase=Phase.PLAYING, **situation):
    names = names or (() if phase is Phase.SEATING else ("Anna", "Marco", "Giulia", "Luca"))
    return list(UNDERSTANDING.read(text, Expectation(phase, tuple(map(Player, names)), **situation)))


def test_every_entry_has_a_meaning_and_every_topic_an_entry():
    def meant_in(table):
        return {entry.get("means", key) for key, entry in BOOK.table(table).items() if not extras.meaning(key)}

    assert meant_in("commands") == set(MEANINGS)
    topics = (meant_in("questions") | meant_in("topics")) - set(MEANINGS)
    rules = {RULE + key for key in BOOK.table("lines/rules")}
    assert set(Topic) <= topics <= {*Topic, *rules}


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("il perfetto di Anna e Marco in realtà era un quasi", Correct(NEAR, of=PAIR, was=PERFECT)),
        ("per Anna e Marco hai capito male, era perfetto", Correct(PERFECT, of=PAIR)),
        ("la prima chiamata era quasi perfetto", Correct(NEAR, place=0)),
        ("quella di Anna e Marco era Anna e Luca", Correct(right=("Luca",), wrong=("Marco",), of=PAIR)),
        ("togli quella prima dell'ultima", Undo(place=-2)),
        ("ho annullato per sbaglio", Redo()),
        ("secondo me hai sbagliato i punti di Anna", Complaint(("Anna",))),
        ("hai dato un punto di troppo a Luca", Points(("Luca",), Change.TAKE, 1)),
        ("metti Marco a meno due", Points(("Marco",), Change.SET, -2)),
        ("dai mille punti a Marco", Points(("Marco",), Change.GIVE, 1000)),
        ("dai due punti a Paolo", Points((), Change.GIVE, 2)),
        ("diamo un segnalino Male a Luca perché ha sbirciato", Points(("Luca",), Change.PENALTY, 1)),
        ("ne restano solo tre di Bene", PileCount(Pile.BENE, 3)),
        ("abbiamo finito i segnalini", PileCount(None, 0)),
        ("dobbiamo andare a cena, chiudiamo qui", Command.END_NOW),
        ("Paolo entra in partita da adesso", Seat(("Paolo",), now=True)),
        ("Luca se ne va, al suo posto gioca Davide", Substitute("Luca", "Davide")),
        ("la nonna gioca insieme a Luca", ShareSeat("Luca", "nonna")),
        ("non si chiama Marco, si chiama Mirko", Rename("Marco", "Mirko")),
        ("Giulia la chiamiamo Juju", Nickname("Giulia", "Juju")),
        ("quante volte ha vinto Paolo?", Query("wins", "Paolo")),
        ("chi ha vinto l'altro ieri?", Query("past_winner", number=2)),
        ("ho un sette blu, che faccio?", Query("card", colour="blu", number=7)),
        ("scusa, potresti mettere in pausa?", Command.PAUSE),
        ("Anna e Marco abinamento perfeto", Call(PAIR, PERFECT)),
        ("Anna e Marco quasi per fetto", Call(PAIR, NEAR)),
        ("Anna e Marco 110", Call(PAIR, NONE)),
        ("hello, how do we play?", Remark.ENGLISH),
    ],
)
def test_a_request(text, intent):
    assert read(text) == [intent]


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("Anna e Giulia perfetto, anzi Marco", [Call(PAIR, PERFECT)]),
        ("Anna sei Marco nove, no scusa, sette", [Call(PAIR, NEAR)]),
        ("Giulia e Luca quasi, volevo dire Anna e Marco perfetto", [Call(PAIR, PERFECT)]),
        ("scambio blu no giallo", [Swap("giallo")]),
        ("togli un punto a Giulia, anzi a Marco", [Points(("Marco",), Change.TAKE, 1)]),
        ("annulla, anzi pausa", [Command.PAUSE]),
        ("Anna cinque e Marco nove, ah no, è un sei, Marco sei", [Call(PAIR, NEAR)]),
        ("Anna sette e Marco nove, no, Anna otto", [Call(PAIR, NEAR)]),
        ("Anna e Marco, due e cinque, anzi Anna cinque", [Call(PAIR, PERFECT)]),
        ("Anna tre e Giulia nove, no scusa, Marco tre", [Call(PAIR, PERFECT)]),
        ("annulla, no aspetta", []),
        ("Anna e Marco perfetto, no aspetta, non segnare", []),
        ("scambio blu, ah no, mi sono sbagliato, è un sette", []),
        ("annulla, ho sbagliato", [Undo()]),
        ("scambio giallo e pausa", [Swap("giallo"), Command.PAUSE]),
        ("Anna e Marco perfetto quanti punti ha Anna", [Call(PAIR, PERFECT), Query("score", "Anna")]),
    ],
)
def test_only_the_final_word_counts_and_all_of_it(text, intents):
    assert read(text) == intents


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_withdrawn_does_nothing(seed):
    rng = random.Random(seed)
    requests = [
        "Anna e Marco perfetto",
        "Luca tre, Anna otto",
        "cambia il blu",
        "pausa",
        "dai un punto a Luca",
        "annulla",
    ]
    for request in requests:
        assert read(request)
        withdrawal = rng.choice(["anzi no", "no scusa", "ah no", "no, lascia stare", "anzi niente", "aspetta no"])
        assert read(f"{request}{rng.choice([',', '…', ''])} {withdrawal}{rng.choice(['', '!', ', scusate'])}") == []


@pytest.mark.parametrize(
    "text",
    [
        "torniamo indietro a quello che ho sempre sostenuto",
        "toglilo che scotta",
        "togli la mano",
        "il secondo era perfetto",
        "Anna era perfetta",
        "Anna e Marco erano perfetti",
        "Anna e Marco perfetto, vero?",
        "dopo il dolce, facciamo una pausa",
        "metti in pausa la musica",
        "non ho detto scambia blu",
        "a Marco manca un punto per vincere",
        "paola lei vuole aggiungere qualcosa",
        "buonanotte",
        "sì sì",
        "ah okay",
        "what is the approach",
        "fai il T-Rex",
    ],
)
@pytest.mark.parametrize("disputable", [False, True])
def test_table_talk(text, disputable):
    assert read(text, disputable=disputable) == []


@pytest.mark.parametrize("text", ["Anna e Marco quasi ci siamo", "Anna e Marco perfetto, passami l'acqua"])
def test_an_everyday_outcome_that_runs_on_is_only_a_guess(text):
    [guess] = read(text)
    assert isinstance(guess, Unsure)


@pytest.mark.parametrize(("text", "intent"), [("toglilo", Undo()), ("non è mica vero", Command.DISPUTE)])
def test_everyday_words_count_only_just_after_an_entry(text, intent):
    assert (read(text), read(text, disputable=True)) == ([], [intent])


def test_called_by_name_it_is_generous_and_never_silent():
    assert read("T-Rex") == [Remark.ADDRESSED]
    assert read("ehi computer, che tempo fa?") == [Remark.NOT_UNDERSTOOD, Remark.ADDRESSED]
    assert read("non si sente niente T-Rex") == [Command.LOUDER, Remark.ADDRESSED]
    assert read("T-Rex togli quella roba che hai appena segnato") == [Unsure(Undo()), Remark.ADDRESSED]
    assert read("più forte, non ti sento") == read("togli quella roba che hai appena segnato") == []


def test_no_keyword_rule_changes_the_ledger_unasked():
    for text in (
        "T-Rex vorrei tanto cancellare quella roba brutta di poco fa",
        "mi è piaciuto Marco",
        "Anna se lo merita tutto",
    ):
        intents = read(text, phase=Phase.TIE)
        assert isinstance(intents[0], Unsure)
        assert all(map(is_harmless, intents))
    assert read("mi è piaciuto Marco", phase=Phase.TIE) == [Unsure(Verdict(("Marco",), vote=True))]


@pytest.mark.parametrize(
    ("answer", "text", "intents"),
    [
        (Answer.YES_NO, "sì sì, fai come dici tu che va bene", [Command.YES]),
        (Answer.YES_NO, "secondo me no", [Command.NO]),
        (Answer.YES_NO, "sì, anzi no", [Command.NO]),
        (Answer.YES_NO, "sì ma il sugo era salato", []),
        (Answer.NUMBER, "ne ha tre", [Number(3)]),
        (Answer.COLOUR, "mi sembra il giallo", [Colour("giallo")]),
        (Answer.ENTRY, "la seconda", [Complaint(place=1)]),
        (Answer.WHEN, "meglio dalla prossima", [Command.NEXT_GAME]),
        (Answer.ACTION, "Nuota a rana!", [OwnAction(None, "Nuota a rana")]),
    ],
)
def test_an_answer(answer, text, intents):
    assert read(text, answer=answer) == intents


def test_actions_are_taken_as_they_are_read_out():
    both = read("il blu è nuota a rana, il giallo è fai il gatto", own_cards=True)
    assert both == [OwnAction("blu", "nuota a rana"), OwnAction("giallo", "fai il gatto")]
    assert read("il blu è difficile", own_cards=True) == read("il blu è nuota a rana") == []
    duel = read("devono fare la gallina e saltare", phase=Phase.TIE)
    assert duel == [DuelActions(("fare la gallina", "saltare"))]


def seat(*names, unnamed=False):
    return Seat(names, explicit=False, unnamed=unnamed)


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("io, mio marito Paolo e il piccolo Tommaso", [seat("Paolo", "Tommaso", unnamed=True)]),
        ("io sono Elena, la mamma", [seat("Elena"), Nickname("Elena", "mamma")]),
        ("Anna, la mamma e Ugo", [seat("Anna", "mamma", "Ugo")]),
        ("Paolo, mio marito, e Sara", [seat("Paolo", "Sara")]),
        ("Giulia che ha sei anni, Marco e Ugo che è il fidanzato di Anna", [seat("Giulia", "Marco", "Ugo")]),
        ("Gino, Pina e nessun altro", [seat("Gino", "Pina"), Command.THATS_ALL]),
        ("Anna, Marco, anzi Mario, e Giulia", [seat("Anna", "Mario", "Giulia")]),
        ("Marco di e Marco erre", [seat("Marco D.", "Marco R.")]),
        ("Otto, Sei e Blu", [seat("Otto", "Sei", "Blu")]),
        ("siamo Anna\ud83d e Marco", [seat("Anna", "Marco")]),
        ("siamo dodici", [Headcount(12)]),
        ("Marco è alto", []),
    ],
)
def test_seating(text, intents):
    assert read(text, phase=Phase.SEATING) == intents


def test_names_that_are_numbers_colours_initials_or_plurals():
    odd = ("Anna", "Otto", "Sei", "Blu")
    assert read("Otto e Sei perfetto", *odd) == [Call(("Otto", "Sei"), PERFECT)]
    assert read("Otto otto Anna sette", *odd) == [Call(("Otto", "Anna"), NEAR)]
    assert read("Anna sei Blu otto", *odd) == [Call(("Anna", "Blu"), NONE)]
    assert read("scambio blu", *odd) == [Swap("blu")]
    assert read("Marco di e Anna perfetto", "Marco", "Marco D.", "Anna") == [Call(("Marco D.", "Anna"), PERFECT)]
    assert read("i genitori quasi", "mamma", "papà", "Ugo") == [Call(("mamma", "papà"), NEAR)]
    assert read("i nonni perfetto", "nonna Pina", "nonna Ada", "nonno Gino") == []


def test_the_check_for_names():
    check = NameCheck(BOOK)
    refused = ["Quasi Perfetto", "nessun abbinamento", "Annulla", "Sì", "\ud83d", "42"]
    fine = ["Otto", "Sei", "Blu", "Marco D.", "Primo", "nonna Pina"]
    assert [name for name in refused + fine if check.is_game_word(name)] == refused
    assert [name for name in fine if check.is_confusing(name)] == []
    assert check.is_confusing("Era")
