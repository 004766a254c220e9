"""Proposes the rules of `topics.yaml` whose keywords all occur, whatever else the sentence has."""

from collections.abc import Iterator

from gm.language.patterns import Captures
from gm.language.reading import meanings
from gm.language.reading.meanings.fit import Fit
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Occurrence, Sentence
from gm.language.reading.vocabulary.frames import KeywordRule
from gm.messages.risk import is_harmless


def propose(sentence: Sentence) -> Iterator[Proposal]:
    situation = sentence.situation
    for rule in situation.known.rules.that_may_fit(sentence.keys):
        if rule.phases and situation.expected.phase not in rule.phases:
            continue
        if not all(map(sentence.may_hold, rule.wanted)) or not all(map(sentence.occurrences, rule.wanted)):
            continue
        if not any(map(sentence.occurrences, rule.unwanted)) and (proposal := _proposal(rule, sentence)):
            yield proposal


def _proposal(rule: KeywordRule, sentence: Sentence) -> Proposal | None:
    found = [max(sentence.occurrences(patterns), key=_extent) for patterns in rule.wanted]
    captures: Captures = tuple(capture for _, held in found for capture in held)
    is_question = meanings.is_question(rule.meaning)
    intents = meanings.of(rule.meaning, Fit(captures + (sentence.held("colour") if is_question else ()), sentence))
    if is_question and _is_everyday(rule, sentence) and not (sentence.asked or sentence.situation.host_leads):
        return None  # among the players, only a question mark makes a question of everyday words
    if not intents or (not is_question and sentence.denies_at(found[0][0].start)):
        return None
    explained = {at for patterns in rule.wanted for span, _ in sentence.occurrences(patterns) for at in span}
    if all(map(is_harmless, intents)):
        explained |= sentence.covered("about_the_voice", "around_commands")
    if is_question and (sentence.asked or sentence.has("asking")):
        explained |= sentence.covered("asking", "points", "glue")
        explained |= {at for token in sentence.tokens if token.players for at in range(token.at, token.end)}
    return Proposal(intents, Source.KEYWORDS, frozenset(explained), rough=True, everyday=_is_everyday(rule, sentence))


def _extent(occurrence: Occurrence) -> tuple[int, int, str]:
    span, held = occurrence
    return len(span), -span.start, repr(held)


def _is_everyday(rule: KeywordRule, sentence: Sentence) -> bool:
    if rule.when == "asked":
        return not (sentence.asked or sentence.has("asking"))
    return rule.when == "told" and not (sentence.asked and sentence.has("game_words"))
