import random

import numpy as np
import pytest

from gm.hearing.engine import Reading, Readings
from gm.hearing.listener import Listener
from gm.hearing.samples import RATE
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Answer
from gm.messages.intents import Call, Command, Guess, Names, Swap, Undo
from gm.rules.outcome import Outcome
from tests.support.ears import ToneEngine, spoken, table

BOOK = Phrasebook.load()
CALL = "Anna e Marco abbinamento perfetto"
PERFECT = Call(("Anna", "Marco"), Outcome.PERFECT)


def listener(expectation=None, engine=None):
    made = Listener(engine or ToneEngine(), BOOK)
    made.expect(expectation or table())
    return made


def intents(*parts, ears=None):
    return [intent for heard in (ears or listener()).feed(spoken(1, *parts, 3)) for intent in heard.intents]


def noise(seconds, level, seed=0):
    return np.random.default_rng(seed).normal(0, level, int(seconds * RATE)).astype(np.float32)


def test_a_call_is_given_within_half_a_second_of_its_end_with_its_times():
    [heard] = listener().feed(spoken(1, CALL, 0.4))
    assert heard.intents == (PERFECT,)
    assert (heard.start, heard.end) == pytest.approx((1, 2.4), abs=0.1)


def test_the_size_of_the_blocks_changes_nothing():
    audio, rng = spoken(1, CALL, 2, "annulla", 1, "Giulia e Mario", 0.9, "quasi perfetto", 2), random.Random(0)
    whole = listener().feed(audio)
    assert len(whole) == 3
    for _ in range(5):
        ears, cuts = listener(), sorted(rng.choices(range(len(audio)), k=200))
        assert [heard for block in np.split(audio, cuts) for heard in ears.feed(block)] == whole


@pytest.mark.parametrize("gain", [0.01, 1, 8])
def test_a_room_that_never_falls_silent_at_any_gain(gain):
    audio = spoken(3, CALL, 1)
    [heard] = listener().feed((audio + noise(len(audio) / RATE, 0.01)) * np.float32(gain))
    assert heard.intents == (PERFECT,)


@pytest.mark.parametrize("level", [0, 1e-4, 0.1])
def test_steady_noise_costs_no_decoding(level):
    engine = ToneEngine()
    assert listener(engine=engine).feed(noise(30, level)) == []
    assert engine.reads == 0


def test_a_roar_after_a_call_does_not_hold_it_back():
    [heard] = listener().feed(np.concatenate([spoken(1, CALL), noise(2, 0.06)]))
    assert heard.intents == (PERFECT,)


def test_what_runs_on_from_a_call_is_no_command():
    class Hasty(ToneEngine):
        def read(self, audio, grammar):
            reading = Reading(CALL if len(audio) > 2 * RATE else "annulla", -0.1)
            return Readings(reading, (reading,))

    unbroken = spoken("pizza no " * 6)
    unbroken[unbroken == 0] = noise(len(unbroken) / RATE, 0.03)[unbroken == 0]
    heard = listener(engine=Hasty()).feed(np.pad(unbroken, 3 * RATE))
    assert [(one.text, one.intents) for one in heard] == [(CALL, (PERFECT,)), ("annulla", ())]


def test_a_command_counts_though_a_roar_ties_it_to_the_call_before():
    roar = noise(3.6, 0.03)
    audio = np.concatenate([spoken(3, CALL)[: -RATE // 10], roar, spoken("scambio blu", 3)])
    heard = listener().feed(audio)
    assert [intent for one in heard for intent in one.intents] == [PERFECT, Swap("blu")]


def test_pieces_a_breath_apart_are_one_call():
    assert intents("Anna e Marco", 1.1, "abbinamento perfetto") == [PERFECT]
    assert intents("abbinamento perfetto", 1.1, "Anna e Marco") == [PERFECT]


def test_pieces_far_apart_stay_apart():
    assert intents("Anna e Marco", 2, "abbinamento perfetto") == [Names(("Anna", "Marco")), Call((), Outcome.PERFECT)]


def test_a_name_before_a_whole_call_takes_no_part_in_it():
    assert intents("Giulia", 1, CALL) == [Names(("Giulia",)), PERFECT]


def test_two_calls_in_one_breath_both_count():
    assert intents(CALL, 0.2, "Giulia e Mario quasi perfetto") == [PERFECT, Call(("Giulia", "Mario"), Outcome.NEAR)]


@pytest.mark.parametrize(
    "parts",
    [
        ("se", 0.3, CALL),
        ("per esempio", 0.9, CALL),
        (CALL, 0.2, "magari"),
        ("pizza no " * 15, CALL),
        ("Anna e Marco", 0.8, "non hanno fatto", 0.8, "abbinamento perfetto"),
    ],
)
def test_part_of_a_longer_sentence_is_no_call(parts):
    assert PERFECT not in intents(*parts)


def test_a_pause_in_a_guess_does_not_lose_its_opening():
    duo = table("Anna", "Marco")
    assert intents("per noi", 0.9, "nessun abbinamento", ears=listener(duo)) == [Guess(match=False)]
    assert intents("secondo noi non", 0.8, "c'è abbinamento", ears=listener(duo)) == [Guess(match=False)]


def test_an_answer_does_not_wait_for_more():
    [heard] = listener(table(answer=Answer.PLAYERS)).feed(spoken(1, "Giulia", 0.7))
    assert heard.intents == (Names(("Giulia",)),)


def test_a_call_counts_from_the_first_sample():
    [heard] = listener().feed(spoken(CALL, 1))
    assert (heard.intents, heard.start) == ((PERFECT,), 0)


def test_a_line_that_was_cut_off_is_no_longer_its_own_voice():
    ears = listener()
    ears.speaking("Per correggere, dite annulla.", 0, 9)
    ears.silent(1)
    assert intents(1, "annulla", ears=ears) == [Undo()]


def test_flushing_decides_on_what_the_recording_ends_with():
    ears = listener()
    assert ears.feed(spoken(1, "annulla")) == []
    assert [heard.intents for heard in ears.flush()] == [(Undo(),)]


def test_lost_audio_keeps_the_clock_and_drops_what_it_cut():
    ears = listener()
    assert ears.feed(spoken(1, "Giulia e")) + ears.skip(10 * RATE + 7) == []
    [heard] = ears.feed(spoken(1, CALL, 1))
    assert heard.start == pytest.approx(12.6, abs=0.1)


def test_samples_that_are_no_numbers_do_not_deafen_it():
    ears = listener()
    ears.feed(np.array([np.nan, np.inf, -np.inf] * 500, np.float32))
    assert intents(2, CALL, ears=ears) == [PERFECT]


@pytest.mark.parametrize(("decibels", "reads", "rereads"), [(8, 0, 0), (12, 1, 0), (25, 1, 1)])
def test_a_single_roar_costs_more_only_as_it_nears_a_commands_level(decibels, reads, rereads):
    class Tempted(ToneEngine):
        rereads = 0

        def read(self, audio, grammar):
            self.reads += 1
            return Readings(Reading("Pausa", -6), (Reading("pausa", -6),))

        def reread(self, audio, grammar):
            self.rereads += 1

    engine, audio = Tempted(), noise(8, 0.01)
    audio[5 * RATE : 5 * RATE + RATE // 2] *= 10 ** (decibels / 20)
    assert listener(engine=engine).feed(audio) == []
    assert (engine.reads, engine.rereads) == (reads, rereads)


def test_a_second_opinion_settles_a_doubt():
    class Unsure(ToneEngine):
        def read(self, audio, grammar):
            return Readings(Reading("", -9), (Reading(CALL.replace("Marco", "Mario"), -12),))

        def reread(self, audio, grammar):
            return super().read(audio, grammar)

    assert intents(CALL, ears=listener(engine=Unsure())) == [PERFECT]


@pytest.mark.parametrize(
    ("line", "late", "said", "wanted"),
    [
        ("Anna e Marco, perfetto!", 0.0, CALL, []),
        ("Anna e Marco!", 0.9, "Marco e Anna nessun abbinamento", []),
        ("Per correggere, dite annulla.", 0.4, "annulla", []),
        ("Anna e Marco, perfetto!", 0.0, "Anna e Giulia perfetto", [Call(("Anna", "Giulia"), Outcome.PERFECT)]),
        ("Anna e Marco, perfetto!", 0.0, "annulla", [Undo()]),
        ("Anna e Marco, perfetto!", 3.0, CALL, [PERFECT]),
        ("Mario o Maria?", 1.7, "Maria", []),
        ("Mario o Maria?", 2.1, "Maria", [Names(("Maria",))]),
        ("Hanno indovinato?", 0.5, "no", [Command.NO]),
    ],
)
def test_its_own_voice_never_counts_but_a_player_over_it_does(line, late, said, wanted):
    ears = listener(table(answer=Answer.YES_NO))
    ears.speaking(line, 1, 2.5)
    assert intents(late, said, ears=ears) == wanted
