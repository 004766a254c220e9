import random

import pytest

from gm.hearing.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Call, Command, Guess, Seat, Swap, Undo, Verdict
from gm.rules.events import Player
from gm.rules.outcome import Outcome
from tests.support.ears import table

BOOK = Phrasebook.load()
DUO = table("Anna", "Marco")


@pytest.mark.parametrize(
    ("sentence", "here", "not_here", "meaning"),
    [
        ("Anna sei Giulia sette", table(), DUO, Call(("Anna", "Giulia"), Outcome.NEAR)),
        ("secondo noi non c'è abbinamento", DUO, table(), Guess(match=False)),
        ("scambio blu", table(), table(phase=Phase.WON), Swap("blu")),
        ("annulla", table(), table(phase=Phase.ASLEEP), Undo()),
        ("no", table(answer=Answer.YES_NO), table(), Command.NO),
        ("riprendiamo", table(phase=Phase.PAUSED), table(), Command.RESUME),
        ("t-rex giochiamo", table(phase=Phase.ASLEEP), table(), Command.WAKE),
        ("ha vinto Anna", table(phase=Phase.TIE), table(), Verdict(("Anna",))),
        ("Ada e nonna Elena", Expectation(Phase.SEATING), table(), Seat(("Ada", "nonna Elena"), explicit=False)),
    ],
)
def test_a_sentence_is_listened_for_only_when_it_can_be_said(sentence, here, not_here, meaning):
    assert Grammar(BOOK, here).allows(sentence.split())
    assert not Grammar(BOOK, not_here).allows(sentence.split())
    assert Understanding(BOOK).read(sentence, here) == (meaning,)


def test_aliases_and_short_forms_are_listened_for():
    players = (Player("nonna Pina"), Player("Francesco", ("Checco",)), Player("(Ugo|"))
    grammar = Grammar(BOOK, Expectation(Phase.PLAYING, players))
    assert grammar.allows(["nonna", "e", "Checco", "perfetto"])
    assert grammar.allows(["nonna", "Pina", "e", "(Ugo|", "perfetto"])


@pytest.mark.parametrize("phase", Phase)
@pytest.mark.parametrize("names", [("Anna",), ("Anna", "Marco"), ("Anna", "Marco", "Giulia")])
def test_every_walk_through_the_graph_ends_in_a_sentence(phase, names):
    rng = random.Random(0)
    for answer in (None, *Answer):
        grammar = Grammar(BOOK, Expectation(phase, tuple(map(Player, names)), answer))
        for _ in range(10):
            state, words = grammar.start, []
            while word := rng.choice(list(grammar.following(state))):
                state = grammar.following(state)[word]
                words.append(word)
            assert grammar.allows(words)
