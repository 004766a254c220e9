import queue
import threading
import time

import numpy as np
import pytest

from gm.hearing.engine import Reading, Readings
from gm.hearing.listener import Listener
from gm.hearing.live import BACKLOG, HURRY, LiveListener
from gm.hearing.samples import RATE
from gm.language.phrasebook import Phrasebook
from tests.support.ears import ToneEngine, spoken, table

PATIENCE = 30


class Stuck(ToneEngine):
    def __init__(self):
        super().__init__()
        self.entered, self.released = threading.Event(), threading.Event()

    def read(self, audio, grammar):
        self.entered.set()
        self.released.wait(PATIENCE)
        return super().read(audio, grammar)


def start(engine):
    heard, behind = queue.Queue(), []
    live = LiveListener(Listener(engine, Phrasebook.load()), heard.put, behind.append)
    live.expect(table())
    return live, heard, behind


def feed(live, audio):
    for block in np.array_split(audio, len(audio) // 480):
        live.feed(block)


def test_a_stuck_decoder_blocks_nothing_and_catches_up_on_the_same_clock():
    engine = Stuck()
    live, heard, behind = start(engine)
    feed(live, spoken(1, "pizza", 0.6))
    assert engine.entered.wait(PATIENCE)
    feed(live, spoken(60, "annulla", 1))
    engine.released.set()
    undo = heard.get(timeout=PATIENCE)
    live.close()
    assert (undo.text, undo.start) == ("annulla", pytest.approx(61.9, abs=0.1))
    assert 61 - BACKLOG < sum(behind) < 62


@pytest.mark.parametrize(("waiting", "text"), [(0, "annulla"), (2 * HURRY, "Anna mangia")])
def test_a_listener_that_is_behind_takes_no_second_opinion(waiting, text):
    class Unsure(Stuck):
        def read(self, audio, grammar):
            super().read(audio, grammar)
            return Readings(Reading("Anna mangia", -1), ())

        def reread(self, audio, grammar):
            return super().read(audio, grammar)

    engine = Unsure()
    live, heard, _ = start(engine)
    feed(live, spoken(1, "annulla", 1 + waiting))
    engine.released.set()
    assert heard.get(timeout=PATIENCE).text == text
    live.close()


def test_closing_does_not_wait_for_the_decoder():
    engine = Stuck()
    live, heard, _ = start(engine)
    feed(live, spoken(1, "annulla", 2))
    assert engine.entered.wait(PATIENCE)
    live.close()
    assert engine.reads == 0
    engine.released.set()
    with pytest.raises(queue.Empty):
        heard.get(timeout=0.3)


def test_a_failure_of_the_engine_is_not_swallowed():
    class Broken(ToneEngine):
        def read(self, audio, grammar):
            raise MemoryError

    live, _, _ = start(Broken())
    with pytest.raises(MemoryError):
        feed(live, spoken(1, "annulla", 1))
        for _ in range(PATIENCE * 20):
            time.sleep(0.05)
            live.feed(np.zeros(RATE // 100, np.float32))
