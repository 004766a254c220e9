"""From scored sentences to a decision, with each engine's real calibration. The scores are like those of real runs."""

import random
from dataclasses import replace

import numpy as np
import pytest

from gm.hearing.calibration import Calibration
from gm.hearing.context import Context, common_names, is_pair
from gm.hearing.engine import Engine
from gm.hearing.engines.registry import ENGINES
from gm.hearing.judge import SURE
from gm.hearing.look import Look
from gm.hearing.loudness import FRAME_SECONDS
from gm.hearing.readings import Reading, bare
from gm.hearing.respelling import respelt
from gm.hearing.window import Window
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Call, Command, Guess, Remark, Seat, Swap, Undo, Unsure
from gm.messages.risk import Risk
from gm.messages.utterance import Span
from gm.rules.outcome import Outcome
from tests.support.ears import Given, table

BOOK = Phrasebook.load()
UNDERSTANDING = Understanding(BOOK)
CALL = "Anna e Marco, abbinamento perfetto."
PERFECT = Call(("Anna", "Marco"), Outcome.PERFECT)
DUO = table("Anna", "Marco")
NAMES = common_names(BOOK, UNDERSTANDING)


class Scripted:
    def __init__(self, decoding):
        self._decoding = decoding

    def listen(self, audio, grammar):
        return self._decoding


@pytest.fixture(params=ENGINES)
def look(request):
    calibration = Calibration.load(ENGINES[request.param].calibration)

    def look(free, *found, at=None, rise=20, seconds=None):
        """`free` and each of `found` are a text and its score. It is loud for `seconds`, or while the words last."""
        at, seconds = at or table(), seconds or 0.06 * len(free[0])
        said = Span(0.5, 0.5 + seconds)
        decoding = Given([Reading(*free, said)], [Reading(bare(text), score, said) for text, score in found], free[1])
        levels = np.pad(np.full(round(seconds / FRAME_SECONDS), float(rise)), 25)
        window = Window(np.zeros(1, np.float32), Span(5, 6 + seconds), levels)
        context = Context(UNDERSTANDING, at, Grammar(BOOK, at), NAMES)
        return Look(Engine("scripted", Scripted(decoding), calibration), window, context, None)

    return look


@pytest.fixture
def heard(look):
    return lambda *arguments, **options: look(*arguments, **options).decision.intents


def test_a_call_counts_though_the_transcript_only_sounds_like_it(heard):
    assert heard(("Annai Marko avvinamento per fetto", -4), (CALL, -3)) == (PERFECT,)


@pytest.mark.parametrize(("answer", "said"), [(Answer.PLAYERS, "Marco"), (Answer.OUTCOME, "quasi perfetto")])
def test_what_is_left_of_another_call_does_not_answer_the_open_question(heard, answer, said):
    def decided(seconds):
        return heard((said, -0.1), (said, -0.1), at=table(answer=answer), seconds=seconds)

    assert decided(0.9) == UNDERSTANDING.read(said, table(answer=answer))
    assert decided(2.8) in ((), (Remark.HALF_HEARD,))


@pytest.mark.parametrize("word", ["non", "spero", "serve", "mica", "per esempio", "né"])
def test_what_keeps_a_typed_call_from_counting_keeps_a_spoken_one(look, word):
    assert not is_pair(look((f"{word} {CALL}", -1), (CALL, -3)).decision.intents)
    assert look((f"{word} {CALL}", -0.1), (CALL, -18)).decision.intents == ()


@pytest.mark.parametrize("written", ["Anna e Marko, nessun abbinamento.", "Anna e Marco nessuna binamento."])
def test_a_negation_that_is_part_of_the_call_is_no_veto(heard, written):
    said = "Anna e Marco nessun abbinamento"
    assert heard((written, -0.5), (said, -2)) == (Call(("Anna", "Marco"), Outcome.NONE),)


def test_wordings_of_one_meaning_add_up(look):
    rival = ("Anna e Mario, abbinamento perfetto.", -4.5)
    others = [(CALL.replace(" e ", word), -3) for word in (" ", " con ", " ed ")]
    one, many = look((CALL, -3), (CALL, -3), rival), look((CALL, -3), (CALL, -3), rival, *others)
    assert one.weighing.right < many.weighing.right


@pytest.mark.parametrize(
    ("best", "rival", "question"),
    [
        (CALL, CALL.replace("Marco", "Mario"), Call(("Anna",), Outcome.PERFECT, either=("Marco", "Mario"))),
        ("Giulia sei Marco sei", "Giulia sei Marco sette", Call(("Marco", "Giulia"), Outcome.PERFECT, Outcome.NEAR)),
        ("scambio arancione", "scambio giallo", Swap(None)),
    ],
)
def test_a_close_rival_makes_it_ask_for_what_is_unsure(heard, best, rival, question):
    assert heard((best, -0.5), (best, -0.5), (rival, -1)) == (question,)


def test_a_call_of_which_nothing_is_sure_is_asked_for_again(heard):
    rival = "Giulia e Mario, abbinamento quasi perfetto."
    assert heard((CALL, -2), (CALL, -2), (rival, -3.5)) == (Remark.HALF_HEARD,)


def test_a_guess_that_may_have_lost_its_negation_is_not_taken(heard):
    said, denied = "per noi c'è abbinamento", "per noi non c'è abbinamento"
    assert heard((said, -1), (said, -1), (denied, -3), at=DUO) in ((), (Remark.HALF_HEARD,))
    assert heard((said, -0.5), (said, -0.5), (denied, -14), at=DUO) == (Guess(match=True),)


@pytest.mark.parametrize(("written", "said"), [("Cambia faccia.", "cambia il giallo"), ("Paura.", "pausa")])
def test_other_words_do_not_pass_for_a_command(heard, written, said):
    assert heard((written, -1), (said, -8)) == ()


@pytest.mark.parametrize(
    ("written", "command"),
    [
        ("In pausa, prenzo vado in palestra.", Command.PAUSE),
        ("Annulla, mento del volo è gratis.", Undo()),
        ("Scambio blu, con il tuo maglione verde.", Swap("blu")),
    ],
)
def test_a_command_that_only_a_comma_cuts_out_of_a_sentence_is_a_guess(heard, written, command):
    assert heard((written, -0.5)) in ((), (Unsure(command),))


def test_a_command_with_its_reason_needs_no_comma(heard):
    assert heard(("Pausa, arriva la pizza.", -0.5)) == (Command.PAUSE,)


@pytest.mark.parametrize("listed", [(), ((CALL, -9),)])
def test_a_call_that_a_doubt_follows_is_not_scored_but_one_with_a_cheer_is(heard, listed):
    assert PERFECT not in heard(("Anna e Marco, abbinamento perfetto, non ci credo.", -1), *listed)
    assert PERFECT not in heard(("Anna e Marco, perfetto, allora guidate voi.", -1), *listed)
    assert heard(("Anna e Marco, abbinamento perfetto, evviva.", -1), *listed) == (PERFECT,)


def test_a_short_word_must_stand_further_out_of_the_room_than_a_call(heard):
    assert heard(("Pausa", -1.5), ("pausa", -1.5), rise=6) != (Command.PAUSE,)
    assert heard(("Pausa", -0.3), ("pausa", -0.3), rise=20) == (Command.PAUSE,)
    assert heard((CALL, -1.5), (CALL, -1.5), rise=6) == (PERFECT,)


def test_a_call_whose_names_are_unsure_does_not_answer_for_another_pair(heard):
    torn = (CALL, -1), (CALL, -1), ("Giulia e Mario, abbinamento perfetto.", -3)
    assert heard(*torn) == (Call((), Outcome.PERFECT),)
    assert heard(*torn, at=table(answer=Answer.OUTCOME)) == (Remark.HALF_HEARD,)


def test_a_list_of_names_that_starts_again_is_taken_once(heard):
    once, again = "Roberta, Ugo e Ada.", "Roberta, Ugo e Ada. Roberto, Ugo e Ada."
    found = heard((once, -2), (once, -2), (again, -9), at=Expectation(Phase.SEATING))
    assert found == (Seat(("Roberta", "Ugo", "Ada"), explicit=False),)


def test_yes_is_not_taken_when_it_may_be_no(heard):
    assert heard(("Sì", -0.7), ("sì", -0.7), ("no", -2), at=table(answer=Answer.YES_NO)) in ((), (Remark.HALF_HEARD,))


@pytest.mark.parametrize(
    ("free", "score"),
    [
        (("Anna e Marco abbinamento perfetto un corno proprio", -2), -6),
        (("Sottotitoli di Luigi", -2), -16),
        (("Anna e Marco, appartamento sul tetto", -0.5), -16),
    ],
)
def test_the_best_sentence_is_not_entered_when_the_audio_does_not_bear_it_out(heard, free, score):
    assert not is_pair(heard(free, (CALL, score)))


def test_a_wording_that_is_not_listed_counts_only_when_it_is_clear(heard):
    assert heard(("Anna e Marco hanno lo stesso numero", -0.5)) == (PERFECT,)
    assert heard(("Anna e Marco hanno lo stesso numero", -18)) != (PERFECT,)


def test_a_stranger_is_not_turned_into_a_player(heard):
    assert not is_pair(heard(("Anna e Roberto, abbinamento perfetto.", -1), (CALL, -9)))


def test_a_comma_inside_a_long_name_does_not_split_it(heard):
    said = "Ugo, cinque, Maria, Grazia, tre."
    found = heard((said, -1), (said, -1), at=table("Ugo", "Maria Grazia", "Anna"))
    assert found == (Call(("Ugo", "Maria Grazia"), Outcome.NONE),)


def test_new_names_are_taken_despite_a_rival_since_they_are_read_back(heard):
    found = heard(("Roberta e Ugo", -1), ("Roberta e Ugo", -1), ("Roberto e Ugo", -2), at=Expectation(Phase.SEATING))
    assert found == (Seat(("Roberta", "Ugo"), explicit=False),)


def test_an_entry_is_always_a_candidate_that_holds_the_share_whatever_their_order(look):
    rng, entered = random.Random(0), 0
    for _ in range(60):
        pairs = [rng.sample(("Anna", "Marco", "Giulia", "Mario"), 2) for _ in range(rng.randint(1, 3))]
        texts = [f"{a} e {b} abbinamento {rng.choice(['', 'quasi '])}perfetto" for a, b in pairs]
        candidates = sorted(((text, -rng.uniform(0, 12)) for text in texts), key=lambda one: -one[1])
        one, other = look(candidates[0], *candidates), look(candidates[0], *reversed(candidates))
        assert one.decision.intents == other.decision.intents
        if is_pair(one.decision.intents):
            entered += 1
            assert set(one.decision.intents[0].players) in map(set, pairs)
            assert one.weighing.shares[one.best] >= SURE
    assert entered > 10


@pytest.mark.parametrize(("word", "answer"), [("Sì.", Command.YES), ("No.", Command.NO)])
def test_a_short_word_is_expected_after_a_question(heard, word, answer):
    assert heard((word, -0.5), (word.lower(), -0.5), at=table(answer=Answer.YES_NO), rise=17) == (answer,)


def test_a_yes_that_loses_the_game_must_be_clearer_than_one_that_costs_nothing(heard):
    def answers(rise):
        at, said = table(answer=Answer.YES_NO), (("Sì.", -0.1), ("sì", -0.1), ("no", -12))
        return [heard(*said, at=replace(at, yes_risk=risk), rise=rise) for risk in (Risk.ASKS, Risk.ENDS)]

    assert [(Command.YES,), (Remark.HALF_HEARD,)] in map(answers, range(4, 20))
    assert answers(25) == [(Command.YES,)] * 2


def test_a_name_that_the_model_does_not_know_is_scored_as_the_seated_one(look):
    found = look(("Lena e Ugo hanno lo stesso numero.", -1), at=table("Elena", "Ugo", "Anna"))
    assert "Elena e Ugo hanno lo stesso numero." in respelt(found.transcript.text, found.context)


def test_a_rare_name_is_seated_as_it_was_said(heard):
    said = "Siamo Giorgio, Morena e Tindaro."
    [seat] = heard((said, -0.5), ("Giorgio Lorena e Tiziano", -9), at=Expectation(Phase.SEATING))
    assert seat.names == ("Giorgio", "Morena", "Tindaro")


def test_a_call_that_is_said_as_a_question_is_not_entered(heard):
    assert heard((CALL.replace(".", "?"), -0.3), (CALL, -0.3)) == ()


def test_a_word_that_the_family_listed_keeps_a_call_from_counting(heard, monkeypatch):
    said = f"Dai, {CALL}", -0.5
    assert heard(said) == (PERFECT,)
    monkeypatch.setattr(UNDERSTANDING, "_blockers", {"dai"})
    assert heard(said) == ()


def test_names_that_the_model_makes_of_babble_get_no_seat(heard):
    babble = "Mario e Gianni.", -5
    assert heard(babble, at=Expectation(Phase.SEATING), rise=12) in ((), (Remark.HALF_HEARD,))
