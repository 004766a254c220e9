import random

import pytest

from gm.hearing.engine import Reading, Readings
from gm.hearing.judge import Judge
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Call, Command, Guess, Seat, Swap
from gm.rules.outcome import Outcome
from tests.support.ears import table

JUDGE = Judge(Phrasebook.load())
CALL = "Anna e Marco, abbinamento perfetto."
PERFECT = Call(("Anna", "Marco"), Outcome.PERFECT)
DUO = table("Anna", "Marco")


def decide(free, *candidates, at=None, rise=20):
    return JUDGE.decide(Readings(Reading(*free), tuple(Reading(*c) for c in candidates)), at or table(), rise)


def test_a_call_counts_though_the_transcript_only_sounds_like_it():
    decision = decide(("Annai Marko avvinamento per fetto", -6), (CALL, -5))
    assert decision.intents == (PERFECT,)
    assert decision.why.startswith("accepted")


@pytest.mark.parametrize(("glued", "name"), [("Senonna Pina", "nonna Pina"), ("Magarimarco", "Marco")])
def test_a_veto_written_in_one_word_with_a_name_still_vetoes(glued, name):
    call = "{} e Ugo abbinamento perfetto"
    assert decide((call.format(glued), -1), (call.format(name), -2), at=table(name, "Ugo", "Anna")).intents == ()


def test_a_name_that_begins_like_a_veto_is_left_whole():
    call = "Selena e Ugo abbinamento perfetto"
    assert decide((call, -1), (call, -1), at=table("Selena", "Lena", "Ugo")).intents[0].players == ("Selena", "Ugo")


def test_a_bare_undo_gets_a_second_opinion_however_sure_it_seems():
    assert [decide((word, -0.2), (word, -0.1)).doubtful for word in ("Annulla.", "Pausa.")] == [True, False]


def test_wordings_of_one_meaning_add_up():
    rival = ("Anna e Mario, abbinamento perfetto.", -4.5)
    others = [(CALL.replace(",", mark), -3) for mark in ("", ".", "!")]
    assert decide((CALL, -3), (CALL, -3), rival).intents != (PERFECT,)
    assert decide((CALL, -3), (CALL, -3), rival, *others).intents == (PERFECT,)


@pytest.mark.parametrize(
    ("best", "rival", "question"),
    [
        ("Anna e Mario perfetto", "Anna e Maria perfetto", Call(("Anna",), Outcome.PERFECT, either=("Mario", "Maria"))),
        ("Anna sei Marco sei", "Anna sei Marco sette", Call(("Anna", "Marco"), Outcome.PERFECT, Outcome.NEAR)),
        ("scambio giallo", "scambio blu", Swap(None)),
    ],
)
def test_a_close_rival_makes_it_ask_for_what_is_unsure(best, rival, question):
    decision = decide((best, -1), (best, -1), (rival, -1.8))
    assert decision.intents == (question,)
    assert decision.doubtful


def test_a_guess_that_may_have_lost_its_negation_is_not_taken():
    said, denied = "per noi c'è abbinamento", "per noi non c'è abbinamento"
    assert decide((said, -1), (said, -1), (denied, -3), at=DUO).intents == ()
    assert decide((said, -1), (said, -1), (denied, -9), at=DUO).intents == (Guess(match=True),)


@pytest.mark.parametrize(("score", "intents"), [(-2, (Guess(match=False),)), (-6, ())])
def test_a_guess_that_fits_badly_needs_a_wider_lead(score, intents):
    denied, said = ("per noi non c'è abbinamento", score), ("per noi c'è abbinamento", score - 3)
    assert decide(("Per non c'è abbinamento", score), denied, said, at=DUO).intents == intents


@pytest.mark.parametrize(
    ("written", "said", "phase", "counts"),
    [
        ("Revincita.", "rivincita", Phase.WON, True),
        ("Avvinto Giulia.", "ha vinto Giulia", Phase.TIE, True),
        ("Cambiei giallo.", "cambia il giallo", Phase.PLAYING, True),
        ("Rivista.", "rivincita", Phase.WON, False),
        ("Cambia faccia.", "cambia il giallo", Phase.PLAYING, False),
        ("Nulla.", "annulla", Phase.PLAYING, False),
        ("Paura.", "pausa", Phase.PLAYING, False),
    ],
)
def test_a_misspelt_command_counts_but_other_words_do_not(written, said, phase, counts):
    assert bool(decide((written, -1), (said, -6), at=table(phase=phase)).intents) == counts


def test_a_transcript_without_the_negation_is_no_misspelling_of_a_guess_with_it():
    decision = decide(("Per noi ce abinamento", -7), ("per noi non c'è abbinamento", -9), at=DUO)
    assert "merit" in decision.why


@pytest.mark.parametrize("listed", [(), ((CALL, -9),)])
@pytest.mark.parametrize(("more", "intents"), [("non ci credo", ()), ("evviva", (PERFECT,))])
def test_a_call_that_a_veto_follows_is_not_scored(listed, more, intents):
    assert decide((f"Anna e Marco, abbinamento perfetto, {more}.", -1), *listed).intents == intents


def test_a_veto_inside_an_unlisted_call_is_part_of_it():
    [call] = decide(("Anna e Marco, non c'è abbinamento.", -1)).intents
    assert call.outcome is Outcome.NONE


def test_a_short_word_must_stand_further_out_of_the_room_than_a_call():
    assert decide(("Pausa", -1), ("pausa", -1), rise=9).intents == ()
    assert decide(("Pausa", -1), ("pausa", -1), rise=18).intents == (Command.PAUSE,)
    assert decide((CALL, -1), (CALL, -1), rise=9).intents == (PERFECT,)


def test_a_drowned_call_needs_a_wider_lead():
    heard = (CALL, -3), (CALL, -3), (CALL.replace("Marco", "Mario"), -6)
    assert decide(*heard, rise=20).intents == (PERFECT,)
    assert decide(*heard, rise=10).intents[0].players == ("Anna",)


@pytest.mark.parametrize(("score", "players"), [(-3, ("Anna", "Marco")), (-10.5, ("Anna",))])
def test_a_call_that_fits_badly_needs_a_wider_lead(score, players):
    [call] = decide((CALL, score), (CALL, score), (CALL.replace("Marco", "Mario"), score - 3)).intents
    assert call.players == players


def test_a_drowned_call_always_gets_a_second_opinion():
    assert [decide((CALL, -1), (CALL, -1), rise=rise).doubtful for rise in (13, 20)] == [True, False]


def test_a_call_whose_names_are_unsure_does_not_answer_for_another_pair():
    heard = (CALL, -2), (CALL, -2), ("Giulia e Mario, abbinamento perfetto.", -3)
    assert decide(*heard).intents == (Call((), Outcome.PERFECT),)
    assert decide(*heard, at=table(answer=Answer.OUTCOME)).intents == ()


def test_a_list_of_names_that_starts_again_is_taken_once():
    once, again = "Roberta, Ugo e Ada.", "Roberta, Ugo e Ada. Roberto, Ugo e Ada."
    decision = decide((once, -2), (once, -2), (again, -4), at=Expectation(Phase.SEATING))
    assert decision.intents == (Seat(("Roberta", "Ugo", "Ada"), explicit=False),)


def test_yes_is_not_taken_when_it_may_be_no():
    assert decide(("Sì", -0.7), ("sì", -0.7), ("no", -2), at=table(answer=Answer.YES_NO)).intents == ()


@pytest.mark.parametrize(
    ("free", "score", "reason"),
    [
        (("Anna e Marco non abbinamento perfetto", -3), -5, "vetoed by non"),
        (("Anna e Marco abbinamento perfetto un corno proprio", -4), -6, "LEFT_OVER"),
        (("Sottotitoli di Luigi", -6), -6, "likeness"),
        (("Anna e Marco, appartamento sul tetto", -0.5), -9.5, "shortfall"),
        (("Anna e Marco abbinamento per", -20), -16, "merit"),
    ],
)
def test_the_best_sentence_is_ignored_when_the_audio_does_not_bear_it_out(free, score, reason):
    decision = decide(free, (CALL, score))
    assert decision.intents == ()
    assert reason in decision.why


def test_a_question_is_no_call_but_a_possible_question_mark_does_no_harm():
    asked = CALL.replace(".", "?")
    assert decide((asked, -0.5), (asked, -0.5), (CALL, -4)).intents == ()
    assert decide((CALL, -1), (asked, -1.5), (CALL, -1)).intents == (PERFECT,)


def test_a_wording_that_is_not_listed_counts_only_when_it_is_clear():
    assert decide(("Anna e Marco stesso numero", -1)).intents == (PERFECT,)
    assert decide(("Anna e Marco stesso numero", -8)).intents == ()


def test_a_stranger_is_not_turned_into_a_player():
    intents = decide(("Anna e Roberto, abbinamento perfetto.", -1), (CALL, -8)).intents
    assert intents == (Call(("Anna",), Outcome.PERFECT),)


def test_a_comma_inside_a_long_name_does_not_split_it():
    said = "Ugo, cinque, Maria, Grazia, tre."
    intents = decide((said, -2), (said, -2), at=table("Ugo", "Maria Grazia", "Anna")).intents
    assert intents == (Call(("Ugo", "Maria Grazia"), Outcome.NONE),)


def test_new_names_are_taken_despite_a_rival_since_they_are_read_back():
    decision = decide(
        ("Roberta e Ugo", -2), ("Roberta e Ugo", -2), ("Roberto e Ugo", -3), at=Expectation(Phase.SEATING)
    )
    assert decision.intents == (Seat(("Roberta", "Ugo"), explicit=False),)


def test_a_scored_pair_is_always_one_that_a_candidate_named_whatever_their_order():
    rng, scored = random.Random(0), 0
    for _ in range(200):
        pairs = [rng.sample(("Anna", "Marco", "Giulia", "Mario"), 2) for _ in range(rng.randint(1, 4))]
        candidates = [(f"{a} e {b} {rng.choice(['', 'quasi'])} perfetto", -rng.uniform(0, 9)) for a, b in pairs]
        intents = decide(candidates[0], *candidates).intents
        assert decide(candidates[0], *reversed(candidates)).intents == intents
        if intents and len(intents[0].players) == 2:
            scored += 1
            assert set(intents[0].players) in map(set, pairs)
    assert scored > 50


@pytest.mark.parametrize(
    ("free", "counts"),
    [
        ("Perfetto per non apina e Sergio", True),
        ("Non perfetto per nonna Pina e Sergio", False),
        ("Perfetto per non ha Pina e se Sergio", False),
        ("Perfetto non ha nonna Pina e Sergio", False),
    ],
)
def test_half_a_name_is_no_veto(free, counts):
    decision = decide((free, -4), ("perfetto per nonna Pina e Sergio", -4), at=table("nonna Pina", "Sergio", "Ugo"))
    assert (bool(decision.intents), "vetoed" in decision.why) == (counts, not counts)
