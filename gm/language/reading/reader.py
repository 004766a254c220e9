"""Reads one utterance: normalises it, ranks what the matchers propose for its clauses, and applies the policy."""

from collections.abc import Sequence

from gm.language.reading import policy, ranking
from gm.language.reading.matchers import templates
from gm.language.reading.normalising import addressing, slips, stumbles
from gm.language.reading.sentence import Sentence
from gm.language.reading.situation import Situation
from gm.language.reading.vocabulary.compiled import Vocabulary
from gm.language.reading.vocabulary.tokens import Tag, count
from gm.language.words import Word
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Accusation, Call, Command, Complaint, Intent, Intents, PileCount, Query, Remark

_GRIEVANCES = (Command.DISPUTE, Command.COUNTED_TWICE)


def read(known: Vocabulary, text: str, words: Sequence[Word], expected: Expectation) -> Intents:
    roster = known.roster(expected.players)
    words = known.speller.mended(words, lambda word: known.lexicon.is_name(word) or bool(roster.find([word], 0)[0]))
    others = addressing.without_host_name(words, known.lexicon, roster)
    situation = Situation(known, expected, roster, text, named=others is not None)
    if not situation.named and addressing.calls_another_assistant(words, situation):
        return ()
    may_wake = expected.phase is Phase.ASLEEP or (situation.named and expected.phase is not Phase.SEATING)
    waking = templates.as_entry(Command.WAKE, Sentence(words, situation)) if may_wake else ()
    if expected.phase is Phase.ASLEEP:
        return waking
    if others is None:
        return _read(words, situation)
    return (*(waking or _read(others, situation)), Remark.ADDRESSED)


def _read(words: Sequence[Word], situation: Situation) -> Intents:
    sentence = stumbles.fluent(words, situation)
    if not sentence.words:
        return ()
    if not (versions := slips.final_versions(sentence)):
        return (Command.NO,) if situation.expected.answer is Answer.YES_NO else ()
    best = ranking.best(versions)
    if intents := _merged(policy.decide(best, situation)) if best else ():
        return intents
    says_something = count(sentence.tokens, Tag.FILLER) < len(sentence.tokens)  # laughter needs no apology
    return (Remark.NOT_UNDERSTOOD,) if situation.spoken_to and says_something else ()


def _merged(intents: Sequence[Intent]) -> Intents:
    """Requests in one breath. An ending reads the winner out by itself, and a grievance is only a request's reason."""
    kept = list(dict.fromkeys(intents))
    if len(kept) > 1 and Command.NEXT in kept:
        kept.remove(Command.NEXT)  # "I see, but…"
    if endings := [intent for intent in kept if _ends(intent)]:
        with_a_winner = next((ending for ending in endings if ending is not Command.QUIT), Command.QUIT)
        return (*(intent for intent in kept if isinstance(intent, Call)), with_a_winner)
    requests = [
        intent for intent in kept if not isinstance(intent, Complaint | Accusation) and intent not in _GRIEVANCES
    ]
    if len(requests) < len(kept) and all(isinstance(intent, Query) for intent in requests):
        return tuple(kept[:1])
    return tuple(requests)


def _ends(intent: Intent) -> bool:
    return intent in (Command.END_NOW, Command.QUIT) or (isinstance(intent, PileCount) and not intent.left)
