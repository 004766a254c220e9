"""Reads a request that is told as a story, from its cues and from whom and what it affirms and denies.

Other words may be anything. A story is taken at its word only if every name and outcome in it has a part, and if it
is plainly said to the host. Otherwise it is a guess, or nothing.
"""

from gm.language.reading import calls
from gm.language.reading.meanings import Intents
from gm.language.reading.sentence import Sentence
from gm.language.reading.stories import repairs, results, totals
from gm.language.reading.stories.story import Story
from gm.language.reading.tokens import Tag, count
from gm.messages.expectation import IN_GAME, Phase
from gm.messages.intents import Call, Command, Complaint, Correct, Undo, Unsure, Verdict

MAX_OVERHEARD_WORDS = 26  # in more, cues meet by chance


def read(sentence: Sentence) -> Intents:
    situation = sentence.situation
    expected = situation.expected
    if expected.phase not in IN_GAME or (len(sentence.words) > MAX_OVERHEARD_WORDS and not situation.named):
        return ()
    readers = [repairs.reopening, repairs.putting_back]
    if expected.phase is Phase.TIE:
        readers.append(results.verdict)
    if expected.duo:
        readers += [results.guess, repairs.mending, repairs.taking_back, results.turned_cards]
    else:
        readers += [totals.points, repairs.mending, repairs.taking_back, results.dictated_call]
    story = Story(sentence)
    intents = next(filter(None, (reader(story) for reader in readers)), ())
    return intents if intents and story.is_about_now else ()


def may_say_more(intents: Intents, sentence: Sentence) -> bool:
    """Whether what was understood is vague, or leaves out what the rest of the sentence says about it."""
    names, outcomes = count(sentence.tokens, Tag.NAME), calls.outcomes(sentence.tokens)
    match intents:
        case () | (Unsure(),) | (Complaint(),) | (Call(), Correct()):
            return True
        case (Command.RESUME,):
            return sentence.has("reopening")
        case (Command.DISPUTE,):
            return len(sentence.between_pauses()) > 1
        case (Call(players=()),):
            return names > 1
        case (Call(amends=False, restates=False),):
            looks_again = sentence.situation.expected.disputable and sentence.has("second_look")
            return (looks_again or sentence.has("repairing")) and not sentence.has("checking")
        case (Verdict(winners),):
            return len(winners) > 1 and not sentence.has("joined_names")
        case (Undo(players=pair, swap=False, place=place),) | (Correct(of=pair, right=(), place=place),):
            elsewhere = names > max(1, len(pair)) or (place is None and sentence.has("far_back"))
            return elsewhere or (isinstance(intents[0], Undo) and len(outcomes) > 1)
    return False
