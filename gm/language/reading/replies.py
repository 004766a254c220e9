"""Reads the answer to the host's open question, which may be looser than anything else."""

from gm.language.reading import calls, corrections, newcomers
from gm.language.reading.game_meanings import duel_actions
from gm.language.reading.interpreter import Interpreter
from gm.language.reading.meanings import Fit, Intents
from gm.language.reading.new_names import written
from gm.language.reading.sentence import Sentence
from gm.language.reading.tokens import MARKERS, OUTCOMES, Tag, count
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Call, Colour, Command, Names, Number, OwnAction

MAX_WORDS_AROUND = 4  # an answer with more, and no pause to set it apart, is table talk


def plain(sentence: Sentence, interpreter: Interpreter) -> Intents:
    """The answer and nothing else. It comes before any other reading: "blu" may also be a player."""
    if sentence.asked:
        return ()
    match interpreter.situation.expected.answer:
        case Answer.YES_NO:
            return interpreter.yes_or_no(sentence)
        case Answer.OUTCOME:
            kept = calls.meaningful(corrections.opening(sentence.tokens)[1])
            if count(kept, *OUTCOMES) == len(kept) and len(said := calls.outcomes(kept)) == 1:
                return (Call((), said[0]),)
            if count(kept, Tag.VALUE) == len(kept) == 2 and (counted := calls.outcome_of_values(kept)):
                return (Call((), counted),)
        case Answer.COLOUR:
            return interpreter.entry("colour", sentence)
        case Answer.NUMBER:
            return interpreter.entry("number", sentence)
        case Answer.WHEN:
            return interpreter.entry(Command.NEXT_GAME, sentence) or interpreter.entry(Command.THIS_GAME, sentence)
        case Answer.ENTRY:
            return interpreter.entry("which_entry", sentence)
    return ()


def new_names(sentence: Sentence, interpreter: Interpreter, *, lenient: bool = False) -> Intents:
    situation = interpreter.situation
    asked_for = situation.expected.answer is Answer.NEW_NAME
    if sentence.asked or not (asked_for or situation.expected.phase is Phase.SEATING):
        return ()
    if sentence.has("onlookers") and not count(sentence.tokens, Tag.NAME):
        pieces = (piece for piece in sentence.between_pauses() if not piece.has("onlookers"))
        sentence = interpreter.sentence([word for piece in pieces for word in piece.words])
    if lenient and (sentence.has("unreal") or count(sentence.tokens, Tag.NOT)):
        return ()
    read = newcomers.picked_out if lenient else newcomers.read
    people = read(sentence.words, situation, trusted=asked_for)
    return people.intents(explicit=False) if people else ()


def among_other_words(sentence: Sentence, interpreter: Interpreter) -> Intents:
    situation = interpreter.situation
    if sentence.asked:
        return ()
    if situation.expected.answer is Answer.ACTION:
        if situation.expected.phase is Phase.TIE:
            return duel_actions(Fit((("text", range(len(sentence.words))),), sentence))
        return (OwnAction(None, written(sentence.words, situation)),)
    if situation.expected.answer in (Answer.YES_NO, Answer.WHEN):
        return _yes_or_no(sentence, interpreter)
    if sentence.has("unreal") or count(sentence.tokens, Tag.NOT):
        return ()
    unknown = count(sentence.tokens, Tag.UNKNOWN, Tag.VETO)
    match situation.expected.answer:
        case Answer.COLOUR if len(colours := sentence.held("colour")) == 1 and unknown <= MAX_WORDS_AROUND:
            return (Colour(str(colours[0][1])),)
        case Answer.NUMBER if count(sentence.tokens, Tag.VALUE) == 1 and unknown <= MAX_WORDS_AROUND:
            return tuple(Number(token.number) for token in sentence.tokens if token.tag is Tag.VALUE)
        case Answer.ENTRY if names := calls.names(sentence.tokens):
            return (Names(names),)
    return ()


def _yes_or_no(sentence: Sentence, interpreter: Interpreter) -> Intents:
    """One that opens or closes the sentence, with nothing against it."""
    tokens = [token for token in sentence.tokens if token.tag not in (Tag.FILLER, Tag.GLUE, Tag.AND, Tag.SORRY)]
    says_yes, says_no = count(tokens, Tag.YES), count(tokens, Tag.NO)
    if not tokens or bool(says_yes) == bool(says_no):
        return _before_a_pause(sentence, interpreter) if not says_yes else ()
    if says_yes and (sentence.has("objections") or sentence.has("unreal")):
        return _before_a_pause(sentence, interpreter)
    around = [token for token in tokens if token.tag not in (Tag.YES, *MARKERS)]
    is_short = sum(token.end - token.at for token in around) <= MAX_WORDS_AROUND
    opens = tokens[0].tag in (Tag.YES, Tag.NO)
    closes = tokens[-1].tag in (Tag.YES, Tag.NO)
    if (opens or closes) and (is_short or interpreter.situation.named or sentence.has("game_words")):
        return (Command.YES if says_yes else Command.NO,)
    return _before_a_pause(sentence, interpreter)


def _before_a_pause(sentence: Sentence, interpreter: Interpreter) -> Intents:
    pause = next((at for at, word in enumerate(sentence.words) if at and word.after_pause), None)
    if pause is None:
        return ()
    answer = interpreter.yes_or_no(interpreter.sentence(sentence.words[:pause]))
    return () if answer != (Command.NO,) and sentence.has("objections") else answer
