"""Reads one utterance in one situation, trying the strictest reading first."""

from collections.abc import Callable, Sequence

from gm.language.reading import addressing, asides, clauses, replies, risks, seat_meanings, slips, stories
from gm.language.reading.interpreter import Interpreter
from gm.language.reading.meanings import Intents
from gm.language.reading.sentence import Sentence
from gm.language.reading.situation import Situation
from gm.language.reading.tokens import Tag, count
from gm.language.reading.vocabulary import Vocabulary
from gm.language.words import Word
from gm.messages.expectation import BEFORE_GAME, Answer, Expectation, Phase
from gm.messages.intents import Command, Correct, Names, Query, Remark, Swap, Undo, Unseat, Unsure, Veto
from gm.messages.topics import Topic

_NODS = (Command.YES, Command.NO, Command.OKAY, Command.NEXT)
"""In mid-game, with nothing asked, these are said to each other."""
_SLIGHT = (Command.NEXT, Command.THATS_ALL, Command.REPEAT, Veto())
_VAGUE = (Topic.WHAT_NOW, Topic.HELP, Topic.PRESENCE)


def read(known: Vocabulary, text: str, words: Sequence[Word], expected: Expectation) -> Intents:
    roster = known.roster(expected.players)
    words = known.speller.mended(words, lambda word: known.lexicon.is_name(word) or bool(roster.find([word], 0)[0]))
    others = addressing.without_host_name(words, known.lexicon, roster)
    situation = Situation(known, expected, roster, text, named=others is not None)
    interpreter = Interpreter(situation)
    if expected.phase is Phase.ASLEEP:
        return interpreter.entry(Command.WAKE, interpreter.sentence(words))
    if others is None:
        sentence = interpreter.sentence(words)
        intents = asides.unless_in_doubt(sentence, _read(sentence, interpreter))
        nothing_asked = expected.phase is Phase.PLAYING and not expected.answer and not expected.attentive
        return () if nothing_asked and len(intents) == 1 and intents[0] in _NODS else intents
    if (
        others
        and expected.phase is not Phase.SEATING
        and (waking := interpreter.entry(Command.WAKE, interpreter.sentence(words)))
    ):
        return (*waking, Remark.ADDRESSED)
    return (*(_read_by_name(interpreter.sentence(others), interpreter) if others else ()), Remark.ADDRESSED)


def _read_by_name(sentence: Sentence, interpreter: Interpreter) -> Intents:
    """A new action for a named colour changes no score, so it is not worth a question."""
    match _read(sentence, interpreter):
        case (Unsure(Swap(colour) as swap),) if colour and not sentence.has("unreal"):
            return (swap,)
        case intents:
            return intents


def _read(sentence: Sentence, interpreter: Interpreter) -> Intents:
    situation = interpreter.situation
    if answer := replies.plain(sentence, interpreter):
        return answer
    if slips.is_withdrawn(sentence, situation):
        return (Command.NO,) if situation.expected.answer is Answer.YES_NO else ()
    for words in slips.final_versions(sentence, interpreter):
        intents = _understood(interpreter.sentence(words), interpreter)
        if intents and not isinstance(intents[0], Names):
            return intents
    if (rest := slips.after_a_withdrawal(sentence, interpreter)) is not None:
        intents = interpreter.exact(interpreter.sentence(rest)) if rest else ()
        # "Don't count it" is then about what was just withdrawn, which never reached the ledger.
        return () if any(risks.is_fragment(one) or isinstance(one, Correct | Undo) for one in intents) else intents
    bare = sentence.without("padding")
    versions = [sentence, bare] if bare is not sentence and bare.words else [sentence]
    intents = _first(_understood, versions, interpreter)
    if stories.may_say_more(intents, sentence) and (told := stories.read(sentence)):
        return intents if intents and isinstance(told[0], Unsure) else told
    if intents := intents or _first(_guessed, versions, interpreter):
        return tuple(seat_meanings.with_its_moment(intent, sentence) for intent in intents)
    return (Remark.NOT_UNDERSTOOD,) if situation.spoken_to and _says_something(sentence) else ()


def _first(
    reading: Callable[[Sentence, Interpreter], Intents], versions: Sequence[Sentence], interpreter: Interpreter
) -> Intents:
    for version in versions:
        intents = reading(version, interpreter)
        # Padding may be all that tells a call from a remark: "Anna e Marco sono ancora uguali".
        if intents and (version is versions[0] or not risks.is_result(intents[0])):
            return intents
    return ()


def _understood(sentence: Sentence, interpreter: Interpreter) -> Intents:
    """From words that are all accounted for, in one clause or in several."""
    whole = interpreter.exact(sentence)
    if not whole or isinstance(whole[0], Names):
        return replies.new_names(sentence, interpreter) or whole or _in_clauses(sentence, interpreter)
    if risks.is_result(whole[0]) and count(sentence.tokens, Tag.UNKNOWN):
        # What passed for an aside may be a request of its own.
        parts = clauses.read(sentence, interpreter)
        if len(parts) > len(whole) and not any(isinstance(part, Unsure) for part in parts):
            return parts
    return whole


def _in_clauses(sentence: Sentence, interpreter: Interpreter) -> Intents:
    """A clause that says little gives way to what the whole sentence is about."""
    intents = clauses.read(sentence, interpreter)
    if len(intents) != 1:
        return intents
    is_one_question = sentence.asked and len(sentence.between_pauses()) == 1 and not sentence.has("requesting")
    if is_one_question or (isinstance(intents[0], Query) and intents[0].topic in _VAGUE):
        return interpreter.by_keywords(sentence) or intents
    leaves_out_a_name = intents[0] in (Undo(), Command.END_NOW) and count(sentence.tokens, Tag.NAME) == 1
    is_about_an_entry = sentence.has("voids") or (
        interpreter.situation.expected.disputable and not sentence.has("going")
    )
    if leaves_out_a_name and not is_about_an_entry:
        whole = interpreter.by_keywords(sentence)
        return whole if whole and isinstance(whole[0], Unseat) else intents
    if intents[0] in _SLIGHT or (isinstance(intents[0], Query) and not sentence.asked):
        whole = replies.new_names(sentence, interpreter, lenient=True) or interpreter.by_keywords(sentence)
        return whole if whole and not (isinstance(whole[0], Query) and isinstance(intents[0], Query)) else intents
    return intents


def _guessed(sentence: Sentence, interpreter: Interpreter) -> Intents:
    """From only some of the words."""
    situation = interpreter.situation
    if addressing.is_english(sentence.words, situation.lexicon, spoken_to=situation.spoken_to):
        return (Remark.ENGLISH,)
    if loose := interpreter.loose(sentence):
        return (interpreter.by_keywords(sentence) if loose[0] in _SLIGHT else ()) or loose
    if answer := replies.among_other_words(sentence, interpreter):
        # "No, we have never played" asks for more than its no.
        wish = interpreter.by_keywords(sentence, only_said=True) if risks.is_fragment(answer[0]) else ()
        return wish if wish and situation.expected.phase in BEFORE_GAME else answer
    names = replies.new_names(sentence, interpreter, lenient=True)
    return names or interpreter.by_keywords(sentence)


def _says_something(sentence: Sentence) -> bool:
    """Laughter and "hey" need no apology."""
    return count(sentence.tokens, Tag.FILLER) < len(sentence.tokens)
