"""Reads an utterance of several clauses: two requests in one breath, or a request among reasons and asides."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.language.reading import calls, risks
from gm.language.reading.interpreter import Interpreter
from gm.language.reading.meanings import Intents
from gm.language.reading.sentence import Sentence
from gm.language.reading.tokens import MARKERS, OUTCOMES, PEOPLE, SMALL_WORDS, Tag, count
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command, Complaint, Correct, Headcount, Intent, PileCount, Points, Query

MAX_CUTS = 10
_REMARKS = (Command.DISPUTE, Command.COUNTED_TWICE)


@dataclass(frozen=True)
class _Clause:
    sentence: Sentence
    intents: Intents
    """Empty for an aside."""


def read(sentence: Sentence, interpreter: Interpreter) -> Intents:
    situation = interpreter.situation
    about_the_game = sentence.has("game_words") or count(sentence.tokens, Tag.SURE, Tag.NAME) > 0
    about_the_game |= situation.expected.own_cards and bool(sentence.held("colour"))
    if not (about_the_game or situation.host_leads or situation.expected.disputable or _is_paused(interpreter)):
        return ()
    clauses = _clauses(sentence, interpreter)
    asides = [index for index, clause in enumerate(clauses) if not clause.intents and not _is_idle(clause.sentence)]
    intents: list[Intent] = []
    for index, clause in enumerate(clauses):
        if clause.intents:
            before = [clauses[other].sentence for other in asides if other < index]
            after = [clauses[other].sentence for other in asides if other > index]
            intents += _among_asides(clause, before, after, interpreter)
    return _without_repeats(intents)


def _is_paused(interpreter: Interpreter) -> bool:
    return interpreter.situation.expected.phase is Phase.PAUSED


def _clauses(sentence: Sentence, interpreter: Interpreter) -> list[_Clause]:
    """From the left, the longest stretch that means something. What no stretch covers is an aside."""
    breaks, joints = _cuts(sentence, interpreter)
    cuts = sorted(breaks | joints)
    clauses: list[_Clause] = []
    at = 0
    while at < len(sentence.words) and 1 < len(cuts) <= MAX_CUTS:
        ends = [end for end in reversed(cuts) if at < end and end - at < len(sentence.words)]
        stretches = (interpreter.sentence(sentence.words[at:end]) for end in ends)
        clause = next(filter(None, (_request(stretch, interpreter) for stretch in stretches)), None)
        if clause is None:
            if at and at not in breaks:
                return []  # the last stretch ran on into other words
            clause = _aside(
                interpreter.sentence(sentence.words[at : min(end for end in breaks if end > at)]), clauses, interpreter
            )
        clauses.append(clause)
        at += len(clause.sentence.words)
    return clauses


def _cuts(sentence: Sentence, interpreter: Interpreter) -> tuple[set[int], set[int]]:
    """Where any clause may end, and where a request may end only if another follows."""
    lists = interpreter.situation.lexicon.lists
    breaks = {len(sentence.words)}
    joints = set()
    for before, token, after in zip(sentence.tokens, sentence.tokens[1:], [*sentence.tokens[2:], None], strict=False):
        joins_two = before.tag is Tag.NAME and after is not None and after.tag in (*PEOPLE, Tag.GLUE)
        opens = any(lists[name].longest(sentence.texts, token.at) > token.at for name in ("connectives", "reasons"))
        if token.after_pause or (opens and token.tag is not Tag.IS and not (joins_two and token.tag is Tag.AND)):
            breaks.add(token.at)
        elif token.tag in (Tag.PREPOSITION, Tag.IS):
            continue
        elif before.tag in (Tag.SURE, Tag.PLAIN, Tag.VALUE, Tag.MATCH) or sentence.colour_end(before.at) > before.at:
            joints.add(token.at)
    return breaks, joints


def _request(sentence: Sentence, interpreter: Interpreter) -> _Clause | None:
    intents = interpreter.exact(sentence)
    if not intents or risks.is_fragment(intents[0]):
        return None
    if risks.is_result(intents[0]) and count(sentence.tokens, Tag.UNKNOWN):
        return None  # the unknown words may be a request of their own
    situation = interpreter.situation
    if calls.lacks_a_name(intents[0], situation.expected.duo) and not situation.named:
        return None
    return _Clause(sentence, intents)


def _aside(sentence: Sentence, earlier: Sequence[_Clause], interpreter: Interpreter) -> _Clause:
    """After a request, it may still be a question in any wording."""
    if any(clause.intents for clause in earlier) and not sentence.opens_with("reasons"):
        return _Clause(
            sentence, tuple(found for found in interpreter.by_keywords(sentence) if isinstance(found, Query))
        )
    return _Clause(sentence, ())


def _is_idle(sentence: Sentence) -> bool:
    return not sentence.asked and all(token.tag in (*SMALL_WORDS, *MARKERS) for token in sentence.tokens)


def _among_asides(clause: _Clause, before: list[Sentence], after: list[Sentence], interpreter: Interpreter) -> Intents:
    """What is left of a request, given the asides around it."""
    sentence, intents, situation = clause.sentence, clause.intents, interpreter.situation
    if not before and not after:
        return intents
    is_harmless = not any(map(risks.changes_the_game, intents))
    if before and not (
        sentence.words[0].after_pause or situation.host_leads or (is_harmless and sentence.has("game_words"))
    ):
        return ()
    if not isinstance(intents[0], Query) and _is_only_talked_about(before, after):
        return ()
    if risks.is_result(intents[0]):
        return _result_among_asides(clause, [*before, *after], interpreter)
    if isinstance(intents[0], Points) and any(count(aside.tokens, Tag.VALUE, *OUTCOMES) for aside in after):
        return ()  # the table is going through the scores
    if isinstance(intents[0], Correct) and any(count(aside.tokens, Tag.SURE, Tag.PLAIN) for aside in before + after):
        return ()  # part of the correction is not understood
    if isinstance(intents[0], Headcount) and any(count(aside.tokens, Tag.SOMEBODY) for aside in after):
        return ()  # the names follow
    if situation.named or sentence.has("game_words") or count(sentence.tokens, *OUTCOMES, Tag.NAME):
        return intents
    if situation.host_leads or (_is_paused(interpreter) and intents == (Command.RESUME,)):
        return risks.as_guesses(intents)
    return ()


def _is_only_talked_about(before: list[Sentence], after: list[Sentence]) -> bool:
    """As a condition, a plan, a memory or a quotation."""
    return any(aside.has("unreal") for aside in before) or any(aside.opens_with("unreal") for aside in after)


def _result_among_asides(clause: _Clause, asides: list[Sentence], interpreter: Interpreter) -> Intents:
    """An aside that could deny or doubt a result drops it. An everyday outcome beside any aside is only a guess."""
    for aside in asides:
        if aside.asked and not aside.has("checking"):
            return ()
        doubts = count(aside.tokens, Tag.VETO, Tag.NOT, Tag.VALUE, *OUTCOMES)
        if (doubts and not aside.has("checking")) or (
            not aside.words[0].after_pause and aside.words[0].start > clause.sentence.words[0].start
        ):
            return risks.as_guesses(clause.intents) if interpreter.situation.named else ()
    if count(clause.sentence.tokens, Tag.SURE, Tag.OPINION) or interpreter.situation.named:
        return clause.intents
    return risks.as_guesses(clause.intents) if count(clause.sentence.tokens, Tag.NAME) > 1 else ()


def _without_repeats(intents: Sequence[Intent]) -> Intents:
    """A complaint is only the reason for a request beside it, and an ending reads the winner out by itself."""
    kept = list(dict.fromkeys(intents))
    if len(kept) > 1 and Command.NEXT in kept:
        kept.remove(Command.NEXT)  # "I see, but…"
    endings = [
        intent
        for intent in kept
        if intent in (Command.END_NOW, Command.QUIT) or (isinstance(intent, PileCount) and not intent.left)
    ]
    if endings:
        return (*(intent for intent in kept if isinstance(intent, Call)), endings[0])
    requests = [intent for intent in kept if not isinstance(intent, Complaint) and intent not in _REMARKS]
    if not requests or all(isinstance(intent, Query) for intent in requests):
        return tuple(kept[:1] if len(requests) < len(kept) else kept)
    return tuple(requests)
