import queue
import threading
import time
from dataclasses import replace

import numpy as np
import pytest

from gm.hearing.audio_format import RATE
from gm.hearing.listener import Listener
from gm.hearing.live import BACKLOG, LiveListener
from gm.hearing.reporter import TOO_LATE
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Answer
from gm.messages.intents import Call, Remark
from tests.support.ears import ToneModel, engine_of, spoken, table

PATIENCE = 30


class Stuck(ToneModel):
    def __init__(self):
        super().__init__()
        self.entered, self.released = threading.Event(), threading.Event()

    def listen(self, audio, grammar):
        self.entered.set()
        self.released.wait(PATIENCE)
        return super().listen(audio, grammar)


def start(model):
    heard, behind = queue.Queue(), []
    live = LiveListener(Listener(engine_of(model), Phrasebook.load()), heard.put, behind.append)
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


@pytest.mark.parametrize(("waiting", "kind"), [(1, Call), (TOO_LATE + 1, Remark)])
def test_a_call_that_is_decided_too_late_is_asked_for_again(waiting, kind):
    model = Stuck()
    live, heard, _ = start(model)
    feed(live, spoken(0.3, "Anna e Marco perfetto", waiting))
    model.released.set()
    [intent] = heard.get(timeout=PATIENCE).intents
    live.close()
    assert isinstance(intent, kind)


def test_an_answer_that_waited_meets_its_own_question():
    model = Stuck()
    live, heard, _ = start(model)
    live.expect(replace(table(answer=Answer.YES_NO), question=1))
    feed(live, spoken(0.5, "pizza", 1, "sì", 1))
    live.expect(replace(table(answer=Answer.YES_NO), question=2))
    feed(live, spoken(0.2, "no", 1))
    model.released.set()
    answers = {}
    while len(answers) < 2:
        if (one := heard.get(timeout=PATIENCE)).text != "pizza":
            answers[one.text.split()[-1]] = one.question
    live.close()
    assert answers == {"sì": 1, "no": 2}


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
    class Broken(ToneModel):
        def listen(self, audio, grammar):
            raise MemoryError

    live, _, _ = start(Broken())
    with pytest.raises(MemoryError):
        feed(live, spoken(1, "annulla", 1))
        for _ in range(PATIENCE * 20):
            time.sleep(0.05)
            live.feed(np.zeros(RATE // 100, np.float32))
