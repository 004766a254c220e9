import pytest

from gm.dialogue.core.dealer import Dealer
from gm.messages.actions import ActionSet
from gm.messages.effects import Adjust
from gm.messages.intents import Seat
from gm.rules.events import COLOURS, Player
from tests.support.table import Table, italian

THREE = ("Anna", "Marco", "Giulia")


def seating(**setup):
    table = Table(**setup)
    table.opens()
    return table


def test_a_returning_table_reaches_the_countdown_in_two_utterances():
    table = seating(last_table=tuple(map(Player, THREE)), taught=True)
    assert "Anna, Marco e Giulia?" in table.reply
    table.says("sì")
    assert table.says("pronti").endswith("via!")


def test_other_names_replace_the_offered_table():
    table = seating(last_table=tuple(map(Player, THREE)))
    table.says("no, siamo Ugo ed Eva")
    assert table.seated == ["Ugo", "Eva"]


def test_names_are_added_removed_and_changed():
    table = seating()
    table.calls(
        "Anna Mario e Giulia", "no", "no, è Marco non Mario", "aggiungi Zorro", "togli Giulia", "passami l'acqua"
    )
    assert table.seated == ["Anna", "Marco", "Zorro"]


def test_two_of_a_name_get_a_nickname():
    table = seating()
    assert "due volte il nome Marco" in table.says("Marco, Anna e Marco")
    table.says("sì")
    assert table.seated == ["Marco", "Anna", "Cometa"]


def test_sound_alikes_may_decline_the_nickname():
    table = seating()
    assert "Mario e Maria" in table.says("Mario, Maria e Anna")
    assert "Con Mara farei ancora confusione" in table.says("Mara")
    table.calls("no", "sì")
    assert (table.seated, table.phase) == (["Mario", "Maria", "Anna"], "teaching")


@pytest.mark.parametrize("given", [(), ("Anna", "Xiao", "Ugo")])
def test_a_name_that_the_engine_cannot_hear_is_dealt_with_at_seating(given):
    table = Table(can_hear=lambda name: name != "Xiao", taught=True)
    assert "Il nome Xiao" in (table.opens(*given) + ("" if given else table.says("Anna, Xiao e Ugo")))
    table.calls("va bene", "sì", "pronti", "Cometa e Ugo perfetto")
    assert table.scores == {"Xiao": 2, "Ugo": 2}


def test_the_ninth_player_and_a_long_name_are_refused():
    table = seating()
    assert "per Nora non ne resta" in table.says("Anna Marco Giulia Davide Chiara Stefano Elena Matteo Nora")
    assert "quaranta caratteri" in table.sends(Seat(("x" * 41,)))
    assert len(table.seated) == 8


def test_everybody_tied_may_share_the_win():
    table = Table().starts("Anna", "Marco", "Giulia", "Ugo")
    table.calls(*["Anna e Marco quasi", "Giulia e Ugo quasi"] * 5)
    assert "spettatore" in table.waits(6)
    table.says("pari merito")
    assert len(table.summary["winners"]) == 4


def test_every_piece_of_the_tutorial_can_be_skipped():
    table = Table(pace=0.07)
    table.opens(*THREE)
    table.says("sì")
    for _ in range(7):
        assert table.phase == "teaching"
        table.says("avanti", after=0.1)
    assert table.phase == "ready"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("cosa fa il blu", "Blu: Fletti i muscoli."),
        ("ripeti le azioni", "Arancione: Fai il T-Rex. Blu: Fletti i muscoli. Giallo: Disegna un cerchio in aria."),
        ("come siamo messi", "In testa ci sono Anna e Marco, con un punto. Giulia ne ha zero."),
        ("quanti punti ha Anna", "Il totale di Anna è un punto."),
        ("quanti segnalini restano", "la pila Bene è a quattordici, e la pila Male a otto."),
        ("qual è l'ultimo", "Per ultimo ho scritto il Bene di Anna e Marco."),
        ("ripeti", "Anna e Marco"),
        ("cosa posso dire", "abbinamento perfetto», «quasi perfetto», «nessun abbinamento», «annulla»"),
        ("posso scartare", "gratis"),
        ("ma con uno di differenza quanto si prende", "uno di differenza"),
        ("ci stai registrando?", "nessuna registrazione"),
    ],
)
def test_questions_in_play(question, answer):
    table = Table().starts(*THREE)
    table.says("Anna e Marco quasi perfetto")
    assert answer in table.says(question)


def test_volume_and_speed():
    table = Table().starts(*THREE)
    table.calls("alza il volume", "parla più lentamente")
    assert [effect for effect in table.effects if isinstance(effect, Adjust)] == [Adjust(1.0, 1.0), Adjust(1.0, 0.87)]


def test_an_action_is_vetoed_before_the_start():
    table = Table(taught=True)
    table.opens(*THREE)
    table.calls("questa no", "il blu", "pronti")
    assert [action for action in table.summary["actions"].values() if action[:3] in ("Fai", "Fle")] == ["Fai il T-Rex"]


def test_with_their_own_cards_only_the_colour_is_announced():
    table = Table(taught=True)
    table.opens(*THREE)
    table.calls("usiamo le nostre carte", "pronti")
    assert table.says("scambio giallo") == "Tocca al mazzo giallo: scoprite la prossima carta."


@pytest.mark.parametrize("wanted", ActionSet)
@pytest.mark.parametrize("colour", COLOURS)
def test_no_action_repeats_until_its_deck_runs_out(colour, wanted):
    decks = italian()[2]
    deck = {action.text for action in decks[colour] if wanted in action.sets}
    assert len(deck) > {ActionSet.ALL: 40, ActionSet.SEATED_QUIET: 12}.get(wanted, 20)
    dealer, drawn = Dealer(decks, 3), [""]
    for _ in range(5 * len(deck)):
        drawn.append(dealer.draw(colour, wanted, drawn[-1]))
        assert drawn[-1] != drawn[-2]
    assert set(drawn[1 : len(deck) + 1]) == deck


def test_a_smart_speaker_wakes_only_on_its_phrase_and_leaves_an_idle_table():
    table = Table(sleeps=True)
    assert table.opens(asleep=True) == table.says("giochiamo") == table.says("cosa posso dire") == ""
    assert "Chi gioca?" in table.says("T-Rex, giochiamo!")
    table.waits(1799)
    assert not table.left
    table.waits(2)
    assert table.left


def test_a_chorus_of_yeses_answers_one_question():
    table = seating()
    table.says("Anna, Marco e Giulia")
    assert table.says("sì", lasting=0.4) == "Vi spiego le regole?"
    assert table.says("sì", after=0.8, lasting=0.4) == ""
    assert "Bene" in table.says("sì", after=3, lasting=0.4)


def test_a_standing_question_comes_back_after_one_put_in_between():
    table = Table()
    table.opens(*THREE)
    table.says("buonanotte")
    assert table.says("no").endswith("Vi spiego le regole?")
    table.says("no")
    assert table.phase == "ready"


@pytest.mark.parametrize(
    ("said", "seated"),
    [
        ("togli la nonna", ["Sara", "Paolo"]),
        ("senza Paolo", ["Sara", "nonna Pina"]),
        ("Paolo è il papà", ["Sara", "Paolo", "nonna Pina"]),
        ("saluta la Sara", ["Sara", "Paolo", "nonna Pina"]),
        ("Gianluca Ermenegildo Rita", ["Sara", "Paolo", "nonna Pina", "Gianluca", "Ermenegildo", "Rita"]),
    ],
)
def test_what_is_said_at_the_read_back(said, seated):
    table = seating()
    table.calls("Sara, Paolo e nonna Pina", said)
    assert table.seated == seated


def test_a_leaver_can_come_back():
    table = Table().starts(*THREE)
    table.calls("Giulia se ne va", "sì", "aggiungi Giulia")
    assert table.seated == list(THREE)


def test_a_misheard_verdict_is_overruled_or_undone():
    table = Table().starts(*THREE)
    table.calls(*["Anna e Marco perfetto"] * 4, "vince Marco", "no, ha vinto Anna")
    assert table.says("chi ha vinto?").startswith("La partita è andata ad Anna.")
    assert table.says("annulla").endswith("chi sale sul podio?")
    table.says("Marco")
    table.waits(4)
    assert table.summary["winners"] == ("Marco",)


def test_a_table_of_newcomers_is_offered_the_rules():
    table = Table(last_table=tuple(map(Player, THREE)), taught=True)
    assert table.opens("Anna", "Ugo", "Eva").endswith("Vi spiego le regole?")


def test_a_late_arrival_keeps_the_deal_and_half_an_early_call_gets_a_reminder():
    table = Table(taught=True)
    table.opens(*THREE)
    table.calls("aggiungi Ugo", "sì")
    assert "Fai il T-Rex" in table.reply
    assert "«pronti»" in table.says("abbinamento perfetto")
