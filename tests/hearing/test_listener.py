import random
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from gm.hearing.audio_format import RATE
from gm.hearing.listener import Listener
from gm.hearing.readings import Reading
from gm.hearing.reporter import TOO_LATE
from gm.hearing.states import MOVES, ListenerEvent, ListenerState
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Answer
from gm.messages.intents import Call, Command, Guess, Names, Remark, Swap, Undo
from gm.messages.utterance import Span
from gm.rules.outcome import Outcome
from tests.support.ears import Given, ToneModel, engine_of, spoken, table

BOOK = Phrasebook.load()
CALL = "Anna e Marco abbinamento perfetto"
PERFECT = Call(("Anna", "Marco"), Outcome.PERFECT)


TIMES = []


@pytest.fixture(autouse=True, params=[True, False], ids=["word times", "no word times"])
def _with_and_without_word_times(request):
    TIMES[:] = [request.param]


def listener(expectation=None, model=None):
    made = Listener(engine_of(model or ToneModel(*TIMES)), BOOK)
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


def test_it_knows_of_a_call_from_its_first_word_until_it_is_given():
    ears, audio = listener(), spoken(1, "Anna e Marco", 0.9, "abbinamento perfetto", 2)
    states = [(bool(ears.feed(block)), ears.may_hear_a_call) for block in np.array_split(audio, len(audio) // 1600)]
    given = states.index((True, False))
    assert not any(busy for _, busy in states[:9] + states[given:])
    assert all(busy for _, busy in states[11:given])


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
    model = ToneModel()
    assert listener(None, model).feed(noise(30, level)) == []
    assert model.reads == 0


def test_a_roar_after_a_call_does_not_hold_it_back():
    [heard] = listener(None, ToneModel()).feed(np.concatenate([spoken(1, CALL), noise(2, 0.06)]))
    assert heard.intents == (PERFECT,)


def test_the_tail_of_a_sentence_is_no_call_wherever_a_window_opens():
    for words in range(6, 30, 2):
        assert not [one for one in intents("pizza no " * (words // 2), CALL) if isinstance(one, Call)], words


def test_a_command_counts_though_a_roar_ties_it_to_the_call_before():
    roar = noise(3.6, 0.03)
    audio = np.concatenate([spoken(3, CALL)[: -RATE // 10], roar, spoken("scambio blu", 3)])
    heard = listener().feed(audio)
    assert [intent for one in heard for intent in one.intents] == [PERFECT, Swap("blu")]


def test_pieces_a_breath_apart_are_one_call():
    assert intents("Anna e Marco", 1.1, "abbinamento perfetto") == [PERFECT]
    assert intents("abbinamento perfetto", 1.1, "Anna e Marco") == [PERFECT]


@pytest.mark.parametrize(
    ("opening", "rest", "outcome"),
    [
        (["Anna e Marco"], "abbinamento quasi perfetto", Outcome.NEAR),
        (["Anna e", 0.25, "Marco", 0.25, "hanno", 0.2, "fatto", 0.2, "nessun"], "abbinamento", Outcome.NONE),
    ],
)
def test_the_rest_of_a_faint_call_is_heard_though_it_does_not_stand_out(opening, rest, outcome):
    audio = np.concatenate([spoken(4, *opening), 0.38 * spoken(rest, 3)])
    hum = 0.033 * np.sin(2 * np.pi * 250 * np.arange(len(audio)) / RATE, dtype=np.float32)
    [heard] = listener(None, ToneModel()).feed(audio + hum)
    assert heard.intents == (Call(("Anna", "Marco"), outcome),)


def test_a_breath_before_the_last_value_does_not_lose_the_call():
    assert intents("Anna sei Marco", 0.8, "sei") == [PERFECT]


def test_pieces_far_apart_stay_apart():
    assert intents("Anna e Marco", 2, "abbinamento perfetto") == [Names(("Anna", "Marco")), Call((), Outcome.PERFECT)]


def test_a_name_before_a_whole_call_takes_no_part_in_it():
    found = intents("Giulia", 1, CALL, ears=listener(None, ToneModel()))
    assert [one for one in found if one != Names(("Giulia",))] == [PERFECT]


def test_two_calls_in_one_breath_both_count():
    assert intents(CALL, 0.2, "Giulia e Mario quasi perfetto") == [PERFECT, Call(("Giulia", "Mario"), Outcome.NEAR)]


@pytest.mark.parametrize(
    "parts",
    [
        ("se", 0.3, CALL),
        ("per esempio", 0.9, CALL),
        (CALL, 0.15, "magari"),
        ("pizza no " * 15, CALL),
        (CALL, 0.15, "non ci credo"),
        ("Anna e Marco", 0.8, "non hanno fatto", 0.8, "abbinamento perfetto"),
    ],
)
def test_part_of_a_longer_sentence_is_no_call(parts):
    assert PERFECT not in intents(*parts)


@pytest.mark.parametrize("breath", [0, 0.2])
def test_the_opening_of_a_longer_sentence_is_no_call(breath):
    found = intents("Anna e Marco quasi", breath, "quasi me ne vado")
    assert not [one for one in found if isinstance(one, Call) and len(one.players) == 2]


def test_an_answer_carries_the_question_that_was_open_when_it_was_said():
    ears = listener(replace(table(answer=Answer.YES_NO), question=4))
    assert ears.feed(spoken(1, "sì")) == []
    ears.expect(replace(table(answer=Answer.YES_NO), question=5))
    [heard] = ears.feed(spoken(2))
    assert (heard.intents, heard.question) == ((Command.YES,), 4)


def test_a_pause_in_a_guess_does_not_lose_its_opening():
    duo = table("Anna", "Marco")
    assert intents("per noi", 0.9, "nessun abbinamento", ears=listener(duo)) == [Guess(match=False)]
    assert intents("secondo noi non", 0.8, "c'è abbinamento", ears=listener(duo)) == [Guess(match=False)]


def test_an_answer_does_not_wait_for_more():
    [heard] = listener(table(answer=Answer.PLAYERS)).feed(spoken(1, "Giulia", 0.7))
    assert heard.intents == (Names(("Giulia",)),)


def test_a_call_counts_from_the_first_sample():
    [heard] = listener().feed(spoken(CALL, 1))
    assert heard.intents == (PERFECT,)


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


@pytest.mark.parametrize(("knows_the_party", "wanted"), [(True, [PERFECT]), (False, [])])
def test_a_model_that_knows_the_party_finds_a_call_that_does_not_stand_out(knows_the_party, wanted):
    model, audio = ToneModel(), spoken(8, CALL, 3)
    model.knows_the_party = knows_the_party
    time = np.arange(len(audio), dtype=np.float32) / RATE
    hum = np.sin(2 * np.pi * 250 * time) * np.where(time % 1 < 0.1, 0.13, 0.065).astype(np.float32)
    heard = listener(None, model).feed(audio + hum)
    assert [intent for one in heard for intent in one.intents] == wanted


def test_every_state_has_a_move_for_every_event_that_can_reach_it():
    for state in ListenerState:
        assert set(ListenerEvent) - set(MOVES[state]) == (
            set() if state is ListenerState.WAITING else {ListenerEvent.PAUSE_OVER}
        )


def test_any_mix_of_sentences_pauses_and_losses_gives_each_sentence_once_and_in_order():
    meanings = {CALL: PERFECT, "annulla": Undo(), "scambio blu": Swap("blu"), "pizza pizza": None}
    rng = random.Random(0)
    for _ in range(5):
        ears, said, heard = listener(), rng.choices(list(meanings), k=6), []
        for sentence in said:
            heard += ears.feed(spoken(rng.uniform(0.3, 3), sentence, 2))
            heard += ears.skip(rng.randrange(RATE)) if rng.random() < 0.3 else []
            ears.expect(table(answer=rng.choice([None, Answer.YES_NO])))
        assert [intent for one in heard for intent in one.intents] == [meanings[one] for one in said if meanings[one]]
        assert all(first.end <= second.start for first, second in pairwise(heard))


class Torn(ToneModel):
    """It takes Marco and Mario for each other, and prefers the one that was said by twelve to one."""

    def listen(self, audio, grammar):
        decoding = super().listen(audio, grammar)
        weights = engine_of(self).calibration.ranking
        lead = np.log(12) / (weights["score"] + weights["score_when_loud"])
        swapped = {"Marco": "Mario", "Mario": "Marco"}
        decoding.found += [
            replace(one, text=" ".join(swapped.get(word, word) for word in one.text.split()), score=one.score - lead)
            for one in decoding.found
        ]
        return decoding


def test_a_wished_for_call_is_not_entered_from_a_later_window_that_loses_the_wish():
    short = "Anna e Marco perfetto"

    class Forgetful(ToneModel):
        """It finds the call inside a longer sentence, and passes over a word at the very start of a window."""

        def listen(self, audio, grammar):
            decoding = super().listen(audio, grammar)
            if not decoding.transcript.text.endswith(short):
                return decoding
            [whole] = decoding.transcript.stretches
            call = Reading(short, -6, Span(whole.span.end - 1.1, whole.span.end))
            return Given([call if whole.span.start < 0.1 else whole], [call])

    for seconds in (0, 0.3, 0.6):
        roars = [noise(seconds, 0.001), *[noise(0.15, level) for level in (0.002, 0.06) * 12]]
        audio = np.concatenate([spoken(3, "se magari", short), *roars, spoken(3)])
        assert PERFECT not in [one for heard in listener(None, Forgetful()).feed(audio) for one in heard.intents]


def test_a_repeat_is_scored_for_the_first_try_and_asked_about_if_it_names_somebody_else():
    class Wavering(Torn):
        """The second time its own search finds only the name that was said, though the other fits almost as well."""

        def listen(self, audio, grammar):
            decoding = super().listen(audio, grammar)
            if [one.text for one in decoding.found] == [CALL.replace("Marco", "Mario"), CALL]:
                rival = decoding.found.pop()
                decoding.score = lambda texts: [rival] * (rival.text in texts)
            return decoding

    found = intents(CALL, 1.5, CALL.replace("Marco", "Mario"), ears=listener(None, Wavering()))
    assert [len(call.players) for call in found] == [1, 1]


def test_an_echo_that_the_search_loses_is_not_entered_for_another_pair():
    class Losing(ToneModel):
        def listen(self, audio, grammar):
            decoding = super().listen(audio, grammar)
            if "Mario" in decoding.transcript.text:
                echo = replace(decoding.found[0], text=CALL)
                decoding.score = lambda texts: [echo] * (CALL in texts)
            return decoding

    found = intents(CALL, 1, CALL.replace("Marco", "Mario"), ears=listener(None, Losing(*TIMES)))
    assert (found[0], Call(("Anna", "Mario"), Outcome.PERFECT) in found) == (PERFECT, False)


def test_half_a_call_is_asked_about_and_the_repeat_adds_to_it():
    asked, repeated = intents(CALL, 1.5, CALL, ears=listener(None, Torn(*TIMES)))
    assert asked in (Remark.HALF_HEARD, Call(("Anna",), Outcome.PERFECT, either=("Marco", "Mario")))
    assert repeated == PERFECT


def test_a_call_that_is_decided_too_late_is_asked_for_again_unless_it_is_the_partners_echo():
    ears = listener()
    found = [ears.feed(spoken(0.5, CALL, 1), behind) for behind in (TOO_LATE, 0, TOO_LATE)]
    assert [heard.intents for [heard] in found] == [(Remark.HALF_HEARD,), (PERFECT,), (PERFECT,)]


def test_a_doubtful_call_after_an_entry_is_asked_about_and_not_taken_for_its_echo():
    class TornLater(Torn):
        def listen(self, audio, grammar):
            torn = "Mario" in ToneModel.listen(self, audio, grammar).transcript.text
            return (Torn if torn else ToneModel).listen(self, audio, grammar)

    entered, asked = intents(CALL, 1, CALL.replace("Marco", "Mario"), ears=listener(None, TornLater(*TIMES)))
    assert (entered, asked) == (PERFECT, Call(("Anna",), Outcome.PERFECT, either=("Mario", "Marco")))


@pytest.mark.parametrize(("first", "pause"), [("Giulia e Marco abbinamento perfetto", 1.5), (CALL, 12)])
def test_another_call_or_an_old_one_adds_nothing(first, pause):
    alone = intents(CALL, ears=listener(None, Torn(*TIMES)))
    assert intents(first, pause, CALL, ears=listener(None, Torn(*TIMES)))[1:] == alone != [PERFECT]


@pytest.mark.parametrize(
    ("line", "late", "said", "wanted"),
    [
        ("Anna e Marco, perfetto!", 0.0, CALL, []),
        ("Anna e Marco!", 0.9, "Marco e Anna nessun abbinamento", []),
        ("Per correggere, dite annulla.", 0.4, "annulla", []),
        ("Anna e Marco, perfetto!", 0.0, "Anna e Giulia perfetto", [Call(("Anna", "Giulia"), Outcome.PERFECT)]),
        ("Anna e Marco, perfetto!", 0.0, "annulla", [Undo()]),
        ("Anna e Marco, perfetto!", 3.0, CALL, [PERFECT]),
        ("In testa Giulia con tre, poi Anna con due e Marco con zero.", 0.0, CALL, [PERFECT]),
        ("Giulia, Anna e Marco: abbinamento perfetto.", 0.0, CALL, []),
        ("Mario o Maria?", 1.7, "Maria", []),
        ("Mario o Maria?", 2.1, "Maria", [Names(("Maria",))]),
        ("Hanno indovinato?", 0.5, "no", [Command.NO]),
    ],
)
def test_its_own_voice_never_counts_but_a_player_over_it_does(line, late, said, wanted):
    ears = listener(table(answer=Answer.PLAYERS if " o " in line else Answer.YES_NO))
    ears.speaking(line, 1, 2.5)
    assert intents(late, said, ears=ears) == wanted


@pytest.mark.parametrize(
    ("line", "freely", "asked"),
    [
        ("Arancione: fai il T-Rex. Blu: fletti i muscoli.", "Arancione, paio di me.", False),
        ("Arancione: fai il T-Rex. Blu: fletti i muscoli.", "Anna Giuia sun amento", True),
        ("Marco e Giulia, due Bene!", "Anche, Giulia, blu, giallo.", False),
        ("Marco e Giulia, due Bene!", "Anna, sun amento", True),
    ],
)
def test_its_own_garbled_voice_is_not_asked_about_but_half_a_call_over_it_is(line, freely, asked):
    class Garbled(ToneModel):
        def listen(self, audio, grammar):
            rivals = Reading("Anna e Giulia nessun abbinamento", -4), Reading("Marco e Mario nessun abbinamento", -5)
            return Given([Reading(freely, -3.5)], rivals, -3.5)

    ears = listener(None, Garbled(gives_times=False))
    ears.speaking(line, 1, 3)
    assert bool(intents("pizza no " * 3, ears=ears)) == asked
    assert intents(9, "pizza no " * 3, ears=ears) != []
