"""Five whole evenings from a cold start. Run with -s to read them."""

import pytest

from tests.support.table import Table


@pytest.fixture
def table():
    table = Table(seed=None)
    assert "Chi gioca?" in table.opens()
    yield table
    print("", *table.transcript, sep="\n")


def test_a_couple_lose_once_and_then_win(table):
    assert "Elena e Matteo" in table.says("siamo Elena e Matteo")
    table.says("sì")
    assert "quindici segnalini Bene" in table.says("no, le sappiamo")
    assert table.says("pronti") == "Tre, due, uno, via!"
    table.calls("secondo noi c'è abbinamento", "sette e otto", "per noi niente abbinamento")
    assert "Confermate?" in table.says("quattro e quattro")
    assert "nuovo record" in table.says("eh sì")
    assert (table.phase, table.host.snapshot.record) == ("lost", 1)
    table.calls("rivincita", "pronti", *["abbinamento", "abbinamento perfetto"] * 8)
    assert "Quindici su quindici, in otto giri" in table.waits(6)
    assert "quindici segnalini" in table.says("qual è il nostro record")
    assert table.phase == "won"


def test_three_with_a_tie(table):
    table.calls("Anna, Marco e Giulia", "sì", "salta le regole", "pronti", *["Anna e Marco abbinamento perfetto"] * 4)
    assert "In giuria Giulia" in table.waits(6)
    duel = table.host.snapshot.duel
    table.says("questa no")
    assert not set(duel) & set(table.host.snapshot.duel)
    assert table.says("pronti") == "Tre, due, uno, via!"
    assert "Giuria" in table.waits(600)
    assert "Anna e Marco" in table.says("vince Giulia")
    assert table.phase == "tie"
    table.says("Marco")
    assert "sale Marco" in table.waits(4)
    assert (table.summary["winners"], table.scores) == (("Marco",), {"Anna": 8, "Marco": 8})
    table.calls("rivincita", "pronti", *["Giulia e Anna perfetto", "Giulia e Marco perfetto"] * 2)
    assert "una vittoria a testa per Marco e Giulia" in table.waits(6)
    table.calls("basta per stasera", "sì")
    assert table.left


def test_a_family_with_a_grandmother_and_a_child_who_says_io(table):
    assert "come ti chiami" in table.says("mamma, papà, nonna Pina, Luca e io")
    table.says("Lucia")
    assert "Luca e Lucia" in table.reply
    assert "Per Lucia vale anche Stella" in table.says("Stella")
    table.calls("sì", "no")
    assert table.seated == ["mamma", "papà", "nonna Pina", "Luca", "Lucia"]
    table.calls("giochiamo da seduti", "pronti")
    assert table.says("io e la nonna abbinamento perfetto") == "nonna Pina e chi?"
    assert table.says("Stella") == "nonna Pina e Lucia, due Bene!"
    table.calls("mamma sei papà nove", *["Stella e Luca perfetto", "la nonna e Lucia perfetto"] * 2)
    assert "restano quattro segnalini" in table.reply
    table.calls("papà e Stella perfetto")
    assert "vince Lucia" in table.waits(6)
    assert table.scores == {"Lucia": 12, "nonna Pina": 6, "Luca": 4, "papà": 1, "mamma": -1}


def test_eight_with_overlapping_calls_and_a_late_undo(table):
    table.calls("Anna Marco Giulia Davide Chiara Stefano Elena Matteo", "esatto", "no", "pronti")
    table.says("Anna e Marco perfetto Giulia e Davide nessun abbinamento")
    table.says("Chiara sei Stefano sette", after=0.5)
    assert table.says("Marco e Anna abbinamento perfetto", after=0.5) == "(tic)"
    table.says("scambio giallo", after=0.5)
    table.calls(*["Elena e Matteo perfetto", "Elena e Anna perfetto"] * 3, "Giulia e Marco perfetto")
    table.says("Davide e Chiara quasi perfetto", after=8)
    assert table.reply.startswith("Stop!")
    assert "vince Elena" in table.waits(20)
    assert "non è finita" in table.says("annulla Elena e Matteo")
    assert (table.phase, table.summary["bene"], table.scores["Elena"]) == ("playing", 4, 10)
    table.calls("Anna e Stefano perfetto")
    table.waits(6)
    assert (table.phase, table.host.snapshot.evening.game.leaders) == ("tie", ("Anna", "Elena"))
    assert "salgono Anna ed Elena" in table.says("pari merito")


def test_first_timers_go_through_the_tutorial(table):
    table.says("io sono Sara")
    table.says("Pietro")
    table.says("mi chiamo Irene")
    assert "Sara, Pietro e Irene" in table.waits(4)
    assert table.says("sì") == "Vi spiego le regole?"
    assert "sedici Bene e otto Male" in table.says("sì grazie")
    lesson = ""
    while "Per prova" not in lesson:
        lesson += table.waits(5)
    assert "conta il livello, non l'azione" in lesson
    assert "Sara, livello uno" in lesson
    assert "Irene, livello dieci" in lesson
    assert "«Sara e Pietro, abbinamento perfetto»" in lesson
    closing = table.says("Sara e Pietro abbinamento perfetto")
    assert "conta il livello, non l'azione" in closing
    assert "Fai il T-Rex" in closing
    table.says("pronti")
    assert (table.phase, table.scores, table.remembered.taught) == ("playing", {}, True)
