"""Reads an utterance of several clauses: two requests in one breath, or a request among reasons and asides."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.language.reading import asides, calls, risks
from gm.language.reading.interpreter import Interpreter
from gm.language.reading.meanings import Intents
from gm.language.reading.sentence import Sentence
from gm.language.reading.tokens import MARKERS, PEOPLE, SMALL_WORDS, Tag, count, fits
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command, Complaint, Correct, Intent, PileCount, Query

MAX_CUTS = 10
_REMARKS = (Command.DISPUTE, Command.COUNTED_TWICE)


@dataclass(frozen=True)
class _Clause:
    sentence: Sentence
    intents: Intents
    """Empty for an aside."""


def read(sentence: Sentence, interpreter: Interpreter) -> Intents:
    if not _is_worth_cutting(sentence):
        return ()
    clauses = _clauses(sentence, interpreter)
    unread = [index for index, clause in enumerate(clauses) if not clause.intents and not _is_idle(clause.sentence)]
    intents: list[Intent] = []
    for index, clause in enumerate(clauses):
        before = [clauses[other].sentence for other in unread if other < index]
        after = [clauses[other].sentence for other in unread if other > index]
        intents += asides.weigh(clause.sentence, clause.intents, before, after) if clause.intents else ()
    return _without_repeats(intents) or _interrupted_call(sentence, interpreter) or _told_and_mended(sentence)


def _is_worth_cutting(sentence: Sentence) -> bool:
    """Most table talk is not, and cutting it would take time."""
    expected = sentence.situation.expected
    if sentence.situation.host_leads or expected.disputable or expected.phase is Phase.PAUSED:
        return True
    has_a_pause = any(word.after_pause for word in sentence.words[1:])
    return has_a_pause or sentence.has("game_words") or count(sentence.tokens, Tag.SURE, Tag.NAME) > 0


def _interrupted_call(sentence: Sentence, interpreter: Interpreter) -> Intents:
    """Two names, an aside between pauses, and an outcome that can only be the game's."""
    if not count(sentence.tokens, Tag.SURE) or count(sentence.tokens, Tag.NAME) != 2:
        return ()
    pieces = sentence.between_pauses()
    kept = [piece for piece in pieces if count(piece.tokens, Tag.NAME, Tag.SURE)]
    if any(asides.doubts(piece) or count(piece.tokens, Tag.NOT, *PEOPLE) for piece in pieces if piece not in kept):
        return ()
    call = interpreter.call(interpreter.sentence([word for piece in kept for word in piece.words]))
    return call if all(map(calls.is_whole, call)) else ()


def _told_and_mended(sentence: Sentence) -> Intents:
    """ "Anna and Marco both held a five, it was perfect": the story names the pair, and its end the outcome."""
    *story, ending = sentence.between_pauses()
    pair = calls.names(sentence.tokens)
    if len(pair) != 2 or not story or not fits("[small marker]* was small* [sure plain] filler*", ending.tokens):
        return ()
    if sentence.asked or any(piece.without("harmless_asides").has("unreal") for piece in story):
        return ()
    mended = (Correct(calls.outcomes(ending.tokens)[0], of=pair),)
    if sentence.situation.named or sentence.has("game_words"):
        return mended
    return risks.as_guesses(mended) if count(sentence.tokens, Tag.VALUE) else ()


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
        found = interpreter.by_keywords(sentence)
        return _Clause(sentence, tuple(intent for intent in found if isinstance(intent, Query)))
    return _Clause(sentence, ())


def _is_idle(sentence: Sentence) -> bool:
    return not sentence.asked and all(token.tag in (*SMALL_WORDS, *MARKERS) for token in sentence.tokens)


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
        with_a_winner = next((ending for ending in endings if ending is not Command.QUIT), Command.QUIT)
        return (*(intent for intent in kept if isinstance(intent, Call)), with_a_winner)
    requests = [intent for intent in kept if not isinstance(intent, Complaint) and intent not in _REMARKS]
    if not requests or all(isinstance(intent, Query) for intent in requests):
        return tuple(kept[:1] if len(requests) < len(kept) else kept)
    return tuple(requests)
