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
    table.calls("sì")
    table.waits(300)
    assert table.phase == "ready"
    assert max(map(seconds, speeches(table))) < 20


@pytest.mark.parametrize("players", [2, 3, 8])
def test_the_lesson_gets_a_new_table_to_its_first_game_in_ninety_seconds(seconds, players):
    """From the yes to the rules until "via!", with the pauses, the roar meter and the table's own sentences."""
    table = Table(loudness=lambda start, end: [-50.0] * 30 + [-20.0] * 30, pace=1e-6)
    table.opens(*EIGHT[:players])
    table.says("sì")
    began, before = table.now, len(speeches(table)) - 1
    while table.host.snapshot.lesson.topic != "practice":
        table.waits(0.1)
    table.says("secondo noi c'è abbinamento" if players == 2 else "Anna e Marco abbinamento perfetto", after=3)
    table.says("pronti", after=2)
    table.waits(0.1)
    assert table.phase == "playing"
    total = table.now - began + sum(map(seconds, speeches(table)[before:]))
    assert total < 90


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
    finale = [speech for speech in speeches(table) if speech.priority is Priority.END][-1]
    assert max(seconds(finale) for _ in range(12)) < 20  # in any of its variants
