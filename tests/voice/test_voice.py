"""The voice with an engine and an output that the tests can hold still. test_engines.py has the real engines."""

import random
import threading
import time
from contextlib import closing

import numpy as np
import pytest

from gm.problem import Problem
from gm.voice.cue import Cue, Part
from gm.voice.cue_player import Voice
from gm.voice.sounds import sound
from gm.voice.waveform import Waveform
from tests.support.room import wait_until


class Engine:
    """A tenth of a second for each character."""

    voice = "test"

    def __init__(self):
        self.asked = []
        self.held = set()
        self.failures = 0

    def render(self, text, speed, ahead=False):
        self.asked.append((text, speed, ahead))
        wait_until(lambda: text not in self.held)
        if self.failures:
            self.failures -= 1
            raise Problem("voice.engine_failed")
        return Waveform(np.ones(round(100 * len(text) / speed), "f4"), 1000)

    def rest(self):
        pass

    def close(self):
        self.held.clear()


class Output:
    def __init__(self):
        self.played = []
        self.held = False
        self._stopped = threading.Event()

    def play(self, samples, rate):
        self._stopped.clear()  # like the speaker, it forgets a stop that came before the sound
        self.played.append((round(len(samples) / rate, 2), round(float(np.abs(samples).max()), 2)))
        while self.held and not self._stopped.wait(0.005):
            pass
        return not self._stopped.is_set()

    def stop(self):
        self._stopped.set()


class Stage:
    def __init__(self, folder, **options):
        self.engine, self.output = Engine(), Output()
        self.started, self.done, self.problems = [], [], []
        callbacks = lambda *start: self.started.append(start), self.done.append, self.problems.append
        self.voice = Voice(self.engine, self.output, folder, *callbacks, **options)

    def say(self, number, *parts, priority=1, **options):
        parts = tuple(Part(part) if isinstance(part, str) else part for part in parts)
        self.voice.say(Cue(number, parts, priority, **options))

    def finish(self, count):
        wait_until(lambda: len(self.done) >= count)

    @property
    def lengths(self):
        return [seconds for seconds, _ in self.output.played]


@pytest.fixture
def stage(tmp_path):
    stage = Stage(tmp_path)
    yield stage
    stage.voice.close()


def test_parts_are_played_in_order_and_rendered_once(stage):
    for number in (1, 2):
        stage.say(number, Part(sound="near"), "Anna", "e Marco")
        stage.finish(number)
    assert stage.lengths == [0.31, 0.43, 0.73] * 2
    assert [text for text, *_ in stage.engine.asked] == ["Anna", "e Marco"]
    assert stage.started[1] == (2, "Anna e Marco", pytest.approx(1.47))


def test_hold_gives_the_countdown_its_timing(stage):
    stage.say(1, Part("tre", "beep", hold=1), Part(hold=0.5), Part("troppo lungo", hold=1))
    stage.finish(1)
    assert stage.lengths == [0.13, 0.33, 0.54, 0.5, 1.23]


def test_an_opening_sound_does_not_wait_for_the_speech(stage):
    stage.engine.held.add("Anna")
    stage.say(1, Part(sound="perfect"), "Anna")
    wait_until(lambda: stage.output.played)
    assert (len(stage.started), stage.done) == (1, [])
    stage.engine.held.clear()
    stage.finish(1)
    assert stage.lengths == [round(sound("perfect").seconds, 2), 0.43]


def test_what_piles_up_behind_a_cue_is_merged(stage):
    stage.output.held = True
    for number in (1, 2, 3):
        stage.say(number, "lunga", brief=(Part("breve"),))
    stage.say(4, "battuta", droppable=True)
    stage.output.held = False
    stage.finish(4)
    assert [text for _, text, _ in stage.started] == ["lunga", "breve", "breve"]


@pytest.mark.parametrize("stuck_in", ["output", "engine"])
def test_an_interruption_cuts_the_current_cue(stage, stuck_in):
    stage.output.held = True
    if stuck_in == "engine":
        stage.engine.held.add("uno")
    stage.say(1, "uno", "due")
    stage.say(2, "tre")
    wait_until(lambda: stage.output.played if stuck_in == "output" else stage.engine.asked)
    stage.say(3, Part(sound="go"), interrupts=True)
    wait_until(lambda: 0.4 in stage.lengths)
    assert (sorted(stage.done), stage.lengths) == ([1, 2], [0.33, 0.4] if stuck_in == "output" else [0.4])


def test_hush_drops_everything_but_not_what_comes_after(stage):
    stage.output.held = True
    stage.say(1, "uno")
    stage.say(2, "due", priority=9)
    stage.voice.hush()
    stage.finish(2)
    stage.output.held = False
    stage.voice.hush()
    stage.say(3, "ancora")
    stage.finish(3)
    assert stage.lengths[-1] == 0.63
    assert 2 not in [number for number, *_ in stage.started]


def test_prepared_texts_need_no_engine_when_due_even_at_a_new_speed(stage):
    stage.voice.prepare(["Anna", "Marco", "Anna"])
    wait_until(lambda: len(stage.engine.asked) == 2)
    stage.voice.set_speed(2)
    stage.voice.set_volume(0.5)
    wait_until(lambda: ("Marco", 2, True) in stage.engine.asked)
    stage.say(1, "Anna")
    stage.finish(1)
    assert stage.output.played == [(0.23, 0.05)]
    assert all(ahead for *_, ahead in stage.engine.asked)


def test_a_slow_line_rendered_ahead_holds_up_no_cue(stage):
    stage.engine.held.add("dopo")
    stage.voice.prepare(["dopo"])
    wait_until(lambda: stage.engine.asked)
    stage.say(1, "ora")
    stage.finish(1)
    assert stage.lengths == [0.33]


def test_one_engine_fault_loses_no_line(stage):
    stage.engine.failures = 1
    stage.say(1, "Anna")
    stage.finish(1)
    assert (stage.lengths, len(stage.problems)) == ([0.43], 1)


def test_a_broken_engine_is_reported_once_and_left_alone_while_sounds_play(stage):
    stage.engine.failures = 99
    for number in (1, 2, 3):
        stage.say(number, Part(sound="near"), f"Anna {number}")
        stage.finish(number)
    stage.say(4, "solo parole")
    stage.finish(4)
    assert (stage.lengths, len(stage.problems), len(stage.engine.asked)) == ([0.31] * 3, 1, 2)
    assert stage.started[3] == (4, "solo parole", 0)


def test_an_unknown_sound_and_a_text_with_no_words_are_passed_over(stage):
    stage.say(1, Part(sound="kazoo"), "🦖 …", "sì")
    stage.finish(1)
    assert (stage.lengths, [problem.key for problem in stage.problems]) == ([0.23], ["voice.unknown_sound"])


@pytest.mark.parametrize("seed", range(10))
def test_every_cue_is_done_exactly_once(stage, seed):
    rng = random.Random(seed)
    for number in range(60):
        options = {"interrupts": rng.random() < 0.1, "droppable": rng.random() < 0.3, "priority": rng.randrange(3)}
        stage.say(number, *rng.sample(["a", "bb", Part(sound="tick"), Part(hold=1)], rng.randrange(3)), **options)
        stage.output.held = rng.random() < 0.5
        time.sleep(rng.choice([0, 0, 0.003]))
        if rng.random() < 0.05:
            stage.voice.hush()
        if number == 55:
            stage.voice.close()
    stage.finish(60)
    assert sorted(stage.done) == list(range(60))


@pytest.mark.parametrize("part", ["gm.voice.renderer.tidied", "gm.voice.cache.ClipCache.get"])
def test_an_unforeseen_fault_costs_one_line_and_is_told(tmp_path, monkeypatch, part):
    stage = Stage(tmp_path)
    with closing(stage.voice):
        with monkeypatch.context() as patch:
            patch.setattr(part, lambda *_: 1 / 0)
            patch.setattr("gm.voice.renderer._COOL_OFF_SECONDS", 0)
            stage.say(1, "Anna")
            stage.finish(1)
        stage.say(2, "Ugo")
        stage.finish(2)
    assert ([problem.key for problem in stage.problems], len(stage.output.played)) == (["voice.line_failed"], 1)


def test_only_the_engine_sees_a_pronunciation(tmp_path):
    stage = Stage(tmp_path, pronounce=[("michael", "Màicol [[slnc]]"), ("Jean Luc", "Gianlùc")])
    with closing(stage.voice):
        stage.say(1, "Grattati, Michael! Michaela e Jean Luc")
        stage.finish(1)
    assert stage.engine.asked[0][0] == "gràttati, Màicol slnc! Michaela e Gianlùc"
    assert stage.started[0][1] == "Grattati, Michael! Michaela e Jean Luc"


def test_a_speaker_that_may_be_asleep_is_woken_before_the_first_word_only(tmp_path):
    stage = Stage(tmp_path, wake_after=3600)
    with closing(stage.voice):
        for number in (1, 2):
            stage.say(number, "Anna")
            stage.finish(number)
    hum, first, second = stage.output.played
    assert (hum, first) == ((0.6, 0.03), second)
