"""Tells when the words around a request deny it, or make a condition, a plan, a memory or a quotation of it."""

from collections.abc import Set

from gm.language.reading.coverage import Weights
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tokens import OUTCOMES, Tag
from gm.messages.intents import Command, Points
from gm.messages.risk import Risk, is_harmless, risk_of

_AGAINST_A_RESULT = (Tag.DOUBT, Tag.NOT, Tag.VALUE, *OUTCOMES)


def is_doubted(proposal: Proposal, others: Set[int], weights: Weights) -> bool:
    """`others` are the words that nothing explains. A question can be answered whatever surrounds it."""
    sentence = weights.sentence
    if not others or proposal.is_question:
        return False
    own = weights.own_words(proposal.explained)
    if proposal.source is Source.PART_OF_A_CALL and (others & own or Tag.NAME in _tags_of(sentence, others)):
        return True  # the other words may hold the missing name
    others = others - sentence.covered("harmless_asides")
    if proposal.is_result:
        return _doubts_a_result(sentence, others, own)
    if proposal.intents[0] in (Command.YES, Command.OKAY):
        return not others.isdisjoint(sentence.covered("objections"))
    if isinstance(proposal.intents[0], Points) and _tells_another_score(sentence, others):
        return True
    if proposal.source is Source.STORY:
        return False  # it has been held against the cues for other times and conditions
    if (proposal.everyday or risk_of(proposal.intents[0]) is Risk.WISH) and _calls_a_player(sentence, others, own):
        return not sentence.situation.named
    if Tag.NOT in _tags_of(sentence, others & {min(proposal.explained) - 1}):
        return True  # even across a comma, which may only be a breath
    if _runs_into_a_question(sentence, others, own) and not is_harmless(proposal.intents[0]):
        return True
    before = [span for span in sentence.between_pauses() if span.stop == min(own)]
    leading = {at for span in before if not sentence.words[span[-1]].ends_question for at in span}
    return bool(others & sentence.covered("unreal") & {*leading, *own, max(own) + 1})


def _tags_of(sentence: Sentence, positions: Set[int]) -> set[Tag]:
    return {token.tag for token in sentence.tokens if token.at in positions}


def _tells_another_score(sentence: Sentence, others: Set[int]) -> bool:
    """ "Anna has four points and Marco five" is a commentary."""
    return {Tag.NAME, Tag.VALUE} <= _tags_of(sentence, others)


def _calls_a_player(sentence: Sentence, others: Set[int], own: Set[int]) -> bool:
    """ "Luca, speak up" is said to Luca."""
    beside = [span for span in sentence.between_pauses() if span.stop == min(own) or span.start == max(own) + 1]
    names = {range(token.at, token.end) for token in sentence.tokens if token.tag is Tag.NAME and token.at in others}
    return not names.isdisjoint(beside)


def _runs_into_a_question(sentence: Sentence, others: Set[int], own: Set[int]) -> bool:
    ends = (span[-1] for span in sentence.between_pauses() if max(own) in span)
    return sentence.only_asks and any(sentence.words[at].ends_question and at in others - own for at in ends)


def _doubts_a_result(sentence: Sentence, others: Set[int], own: Set[int]) -> bool:
    """A result goes straight to the score, so a doubt in any clause counts, and so does a clause that runs on."""
    others = others - sentence.covered("checking")
    after = max(own) + 1
    if after in others and not sentence.words[after].after_pause:
        return True
    if any(sentence.words[at].ends_question for at in others) or others & sentence.covered("unreal", "denials"):
        return True
    return not _tags_of(sentence, others).isdisjoint(_AGAINST_A_RESULT)
