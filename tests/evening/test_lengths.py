"""How long the host keeps the floor, in the real voice. These are lengths of audio, not timings of the machine."""

import pytest

from gm.language.phrasebook import Narrator
from gm.messages.line import Priority, Speech
from gm.voice.sounds import sound
from gm.voice.speech_engines import open_engine
from tests.support.table import Table, italian

pytestmark = pytest.mark.slow
EIGHT = ("Anna", "Marco", "Giulia", "Davide", "Chiara", "Stefano", "Elena", "Matteo")


@pytest.fixture(scope="module")
def seconds():
    engine, narrator = open_engine("pyttsx3"), Narrator(italian()[0], 0)

    def of_piece(piece):
        speech = engine.render(piece.text, 1.0).seconds if piece.text else 0
        return max(piece.hold, speech + (sound(piece.sound).seconds if piece.sound else 0))

    yield lambda speech: sum(map(of_piece, narrator.pieces(speech.lines)))
    engine.close()


def speeches(table):
    return [effect for effect in table.effects if isinstance(effect, Speech)]


@pytest.mark.parametrize("players", [4, 8])
@pytest.mark.parametrize("outcome", ["perfetto", "quasi perfetto", "nessun abbinamento"])
def test_a_confirmation_lasts_about_two_seconds(seconds, players, outcome):
    table = Table().starts(*EIGHT[:players])
    table.says(f"Giulia e Davide {outcome}")
    assert max(seconds(speeches(table)[-1]) for _ in range(8)) < 2.1


@pytest.mark.parametrize("players", [2, 8])
def test_no_piece_of_the_tutorial_lasts_over_twenty_seconds(seconds, players):
    table = Table()
    table.opens(*EIGHT[:players])
    table.calls("sì", "fatto", "fatto")
    table.waits(300)
    assert table.phase == "ready"
    assert max(map(seconds, speeches(table))) < 20


def test_a_new_table_that_skips_the_rules_starts_within_a_minute_of_speech(seconds):
    table = Table()
    table.opens()
    table.calls(", ".join(EIGHT), "sì", "no", "pronti")
    assert table.phase == "playing"
    assert sum(map(seconds, speeches(table))) < 50  # the table's own four sentences take the rest


def test_a_finale_with_eight_different_scores_lasts_under_twenty_seconds(seconds):
    table = Table().starts(*EIGHT)
    perfect = ["Anna Marco"] * 3 + ["Anna Giulia"] * 2 + ["Anna Davide", "Marco Giulia"]
    table.calls("Elena Matteo niente", "Matteo Anna niente", "Davide Chiara quasi", "Anna Marco quasi")
    table.calls(*(f"{pair} perfetto" for pair in [*perfect, "Anna Marco"]))
    table.waits(6)
    assert (table.phase, len(set(table.summary["scores"].values()))) == ("won", 8)
    assert seconds([speech for speech in speeches(table) if speech.priority is Priority.END][-1]) < 20
