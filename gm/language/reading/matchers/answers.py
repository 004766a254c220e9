"""Proposes the answer to the host's open question."""

from collections.abc import Iterator

from gm.language.reading.matchers import call_shapes, corrections, templates
from gm.language.reading.meanings.fit import Fit
from gm.language.reading.meanings.game import duel_actions
from gm.language.reading.names.new_names import written
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.compiled import ANSWERS
from gm.language.reading.vocabulary.tokens import OUTCOMES, Tag, count
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Call, Colour, Command, Intents, Names, Number, OwnAction

_ENTRIES: dict[Answer | None, tuple[str, ...]] = {
    Answer.COLOUR: ("colour",),
    Answer.NUMBER: ("number",),
    Answer.WHEN: (Command.NEXT_GAME, Command.THIS_GAME),
    Answer.ENTRY: ("which_entry",),
}
"""The entries of `commands.yaml` that answer each kind of question."""


def alone(sentence: Sentence) -> Iterator[Proposal]:
    """An answer and nothing else. A yes or a no may also come with no question open."""
    if sentence.asked:
        return
    answer = sentence.situation.expected.answer
    found = [templates.as_entry(key, sentence) for key in _ENTRIES.get(answer, ())]
    found += [_outcome(sentence)] if answer is Answer.OUTCOME else []
    yield from (Proposal(intents, Source.ANSWER, sentence.everything) for intents in found if intents)
    if _takes_a_nod(sentence) and (intents := _yes_or_no(sentence)):
        yield Proposal(intents, Source.ANSWER if answer is Answer.YES_NO else Source.NOD, sentence.everything)


def _takes_a_nod(sentence: Sentence) -> bool:
    """In mid-game the players say yes and no to each other. Just after an entry, a bare no is about that."""
    situation, expected = sentence.situation, sentence.situation.expected
    if expected.answer or situation.host_leads or expected.phase is not Phase.PLAYING:
        return True
    return expected.disputable and count(sentence.tokens, Tag.NO) == len(sentence.tokens)


def _yes_or_no(sentence: Sentence) -> Intents:
    fitting = tuple(answer for answer in ANSWERS if templates.as_entry(answer, sentence))
    return () if {Command.YES, Command.NO} <= set(fitting) else fitting[:1]


def _outcome(sentence: Sentence) -> Intents:
    kept = call_shapes.meaningful(corrections.opening(sentence.tokens)[1])
    if count(kept, *OUTCOMES) == len(kept) and len(said := call_shapes.outcomes(kept)) == 1:
        return (Call((), said[0]),)
    if count(kept, Tag.VALUE) == len(kept) == 2 and (counted := call_shapes.outcome_of_values(kept)):
        return (Call((), counted),)
    return ()


def among_other_words(sentence: Sentence) -> Iterator[Proposal]:
    answer, tokens = sentence.situation.expected.answer, sentence.tokens
    if sentence.asked:
        return
    if answer is Answer.ACTION:
        yield Proposal(_action(sentence), Source.FREE_TEXT, sentence.everything)
    elif answer in (Answer.YES_NO, Answer.WHEN):
        yield from _yes_or_no_at_an_end(sentence)
    elif count(tokens, Tag.NOT):
        return
    elif answer is Answer.COLOUR and len(colours := sentence.held("colour")) == 1:
        yield _rough((Colour(str(colours[0][1])),), sentence.colours)
    elif answer is Answer.NUMBER and len(values := [token for token in tokens if token.tag is Tag.VALUE]) == 1:
        yield _rough((Number(values[0].number),), {values[0].at})
    elif answer is Answer.ENTRY and (names := call_shapes.names(tokens)):
        yield _rough((Names(names),), {token.at for token in tokens if token.tag is Tag.NAME})


def _action(sentence: Sentence) -> Intents:
    if sentence.situation.expected.phase is Phase.TIE:
        return duel_actions(Fit((("text", range(len(sentence.words))),), sentence))
    return (OwnAction(None, written(sentence.words, sentence.situation)),)


def _yes_or_no_at_an_end(sentence: Sentence) -> Iterator[Proposal]:
    tokens = [token for token in sentence.tokens if token.tag not in (Tag.FILLER, Tag.GLUE, Tag.AND, Tag.SORRY)]
    said = {token.tag for token in tokens} & {Tag.YES, Tag.NO}
    if len(said) == 1 and (ends := {token.at for token in (tokens[0], tokens[-1]) if token.tag in said}):
        yield _rough((Command.YES if Tag.YES in said else Command.NO,), ends)


def _rough(intents: Intents, explained: set[int]) -> Proposal:
    return Proposal(intents, Source.ANSWER, frozenset(explained), rough=True)
