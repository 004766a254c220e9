"""How Vosk's results become scored sentences, from results such as its Italian model is reported to give."""

import numpy as np
import pytest

from gm.hearing.calibration import Calibration
from gm.hearing.engine import Engine
from gm.hearing.engines.registry import ENGINES
from gm.hearing.engines.vosk import TimedWord, VoskDecoding
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command
from gm.rules.outcome import Outcome
from tests.support.ears import spoken, table

BOOK = Phrasebook.load()
TABLE = table("Anna", "Paolo", "Paola", "Marco")
PERFECT = Call(("Anna", "Paolo"), Outcome.PERFECT)


def timed(text):
    """A word may end in a colon and its confidence."""
    words = [(*word.split(":"), 1)[:2] for word in text.split()]
    return [TimedWord(word, float(conf), 0.3 + 0.2 * at, 0.5 + 0.2 * at) for at, (word, conf) in enumerate(words)]


def heard(free, held, at=TABLE):
    class Replayed:
        knows_the_party = False

        def listen(self, audio, grammar):
            return VoskDecoding(timed(free), timed(held), grammar)

    listener = Listener(Engine("vosk", Replayed(), Calibration.load(ENGINES["vosk"].calibration)), BOOK)
    listener.expect(at)
    return [intent for one in listener.feed(np.asarray(spoken(1, "pizza " * 6, 3))) for intent in one.intents]


@pytest.mark.parametrize(
    ("confidence", "wanted"), [(1, PERFECT), (0.51, Call(("Anna",), Outcome.PERFECT, either=("Paolo", "Paola")))]
)
def test_a_name_that_it_is_unsure_of_has_its_neighbour_as_a_rival(confidence, wanted):
    assert heard(f"anna e paolo:{confidence} abbinamento perfetto", "anna e paolo abbinamento perfetto") == [wanted]


def test_stray_words_in_the_grammars_result_do_not_lose_the_call():
    assert heard("anna e paolo abbina:0.6 mento:0.6 perfetto", "sei anna e paolo blu abbinamento perfetto") == [PERFECT]


def test_the_grammars_certainty_alone_enters_nothing():
    assert heard("hanno parlato di un appartamento", "anna paolo abbinamento perfetto") == []


def test_the_wake_phrase_is_heard_in_another_spelling():
    assert heard("ti rex giochiamo", "ti rex giochiamo", table(phase=Phase.ASLEEP))[0] is Command.WAKE
