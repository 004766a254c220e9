"""Proposes that the host was spoken to in a language that it does not know."""

from collections.abc import Iterator

from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.messages.intents import Remark

MIN_FOREIGN_SHARE = 0.5


def propose(sentence: Sentence) -> Iterator[Proposal]:
    """Unless it asks for something, it is everyday talk: people quote songs and titles."""
    lexicon = sentence.situation.lexicon
    foreign = sum(text in lexicon.english for text in sentence.texts)
    names = sum(map(lexicon.is_name, sentence.words))
    if foreign > 1 and foreign >= MIN_FOREIGN_SHARE * (len(sentence.words) - names):
        everyday = not sentence.has("english_requests")
        yield Proposal((Remark.ENGLISH,), Source.ENGLISH, sentence.everything, everyday=everyday)
