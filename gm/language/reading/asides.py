"""Decides what is left of a request when other, unread clauses stand around it."""

from collections.abc import Sequence

from gm.language.reading import risks
from gm.language.reading.meanings import Intents
from gm.language.reading.sentence import Sentence
from gm.language.reading.tokens import OUTCOMES, Tag, count, fits
from gm.messages.expectation import Phase
from gm.messages.intents import Command, Correct, Headcount, Nickname, OwnAction, Points, Query, Seat, Substitute, Undo

Asides = Sequence[Sentence]


def weigh(request: Sentence, intents: Intents, before: Asides, after: Asides) -> Intents:
    """The request as it is, as a guess, or not at all."""
    situation = request.situation
    if not before and not after:
        return intents
    is_harmless = not any(map(risks.changes_the_game, intents))
    stands_apart = not before or request.words[0].after_pause
    if not (stands_apart or situation.host_leads or (is_harmless and request.has("game_words"))):
        return ()
    if risks.is_result(intents[0]):
        return _result(request, intents, before, after)
    if _is_incomplete(intents, before, after):
        return ()
    if _is_only_talked_about(intents, before, after):
        return risks.as_guesses(intents) if situation.named else ()
    if intents == (Undo(),) and any(map(_names_a_call, before)):
        return risks.as_guesses(intents)  # the last entry may not be the one that is meant
    names_somebody = count(request.tokens, Tag.NAME) or isinstance(intents[0], Seat | Substitute | Nickname | OwnAction)
    if situation.named or names_somebody or request.has("game_words") or count(request.tokens, *OUTCOMES):
        return intents
    if situation.host_leads or (situation.expected.phase is Phase.PAUSED and intents == (Command.RESUME,)):
        return risks.as_guesses(intents)
    return intents if isinstance(intents[0], Query) and request.asked else ()


def _is_only_talked_about(intents: Intents, before: Asides, after: Asides) -> bool:
    """As a condition, a plan, a memory or a quotation."""
    if isinstance(intents[0], Query):
        return False
    opened = [aside.without("harmless_asides") for aside in before[-1:] if not aside.asked]
    closed = [aside for aside in after[:1] if not aside.opens_with("harmless_asides")]
    return any(aside.has("unreal") for aside in opened) or any(aside.opens_with("unreal") for aside in closed)


def _names_a_call(aside: Sentence) -> bool:
    return count(aside.tokens, Tag.NAME) > 1 or bool(aside.held("ordinal")) or ("place", "-2") in aside.held("place")


def _is_incomplete(intents: Intents, before: Asides, after: Asides) -> bool:
    """An aside holds more of what the request is about, so only part of it was understood."""
    if isinstance(intents[0], Points) and not intents[0].players:
        return any(count(aside.tokens, Tag.NAME) for aside in (*before, *after))
    if isinstance(intents[0], Points):
        return any(count(aside.tokens, Tag.NAME) and count(aside.tokens, Tag.VALUE, Tag.PLAIN) for aside in after)
    if isinstance(intents[0], Correct):
        return any(count(aside.tokens, Tag.SURE, Tag.PLAIN) for aside in (*before, *after))
    if isinstance(intents[0], Seat):
        at_seating = (aside for aside in (*before, *after) if aside.situation.expected.phase is Phase.SEATING)
        return any(count(aside.tokens, Tag.SOMEBODY) for aside in at_seating)
    return isinstance(intents[0], Headcount) and any(count(aside.tokens, Tag.SOMEBODY) for aside in after)


def _result(request: Sentence, intents: Intents, before: Asides, after: Asides) -> Intents:
    """An aside that could deny or doubt a result drops it. One everyday word that runs on is only a guess."""
    situation = request.situation
    runs_on = any(not aside.words[0].after_pause for aside in after[:1])
    if runs_on or any(map(doubts, (*before, *after))):
        return risks.as_guesses(intents) if situation.named else ()
    if any(count(aside.without("harmless_asides").tokens, Tag.NOT) for aside in (*before, *after)):
        return risks.as_guesses(intents) if count(request.tokens, Tag.SURE) or situation.named else ()
    if situation.named or count(request.tokens, Tag.SURE, Tag.OPINION):
        return intents
    if count(request.tokens, Tag.NAME) < 2:
        two_cards = not before and fits("filler* value and value", request.tokens)
        return risks.as_guesses(intents) if two_cards else ()
    if not fits("small* name .*", request.tokens):
        return ()  # "in the lead, with two points: Anna and Marco"
    one_word = any(token.outcome and token.end - token.at == 1 for token in request.tokens)
    return risks.as_guesses(intents) if after and one_word else intents


def unless_in_doubt(sentence: Sentence, intents: Intents) -> Intents:
    """A recogniser drops the marks that tell a question or an example from a call, so the words must tell."""
    if not any(map(risks.is_result, intents)):
        return intents
    if sentence.opens_with("examples"):
        return ()
    asks_them = sentence.has("to_the_pair") and not sentence.has("cheering")
    disbelieves = sentence.has("disbelief") and not count(sentence.tokens, Tag.SURE, Tag.VALUE)
    return risks.as_guesses(intents) if asks_them or disbelieves else intents


def doubts(aside: Sentence) -> bool:
    if aside.asked:
        return not aside.has("checking")
    if fits(".* not filler*", aside.tokens):
        return True
    rest = aside.without("harmless_asides")
    return rest.has("unreal") or rest.has("denials") or count(rest.tokens, Tag.VETO, Tag.SURE, Tag.PLAIN) > 0
