"""Reads a request that is told as a story, from its cues and from whom and what it affirms and denies.

Other words may be anything. A story is taken at its word only if every name and outcome in it has a part, and if it
is plainly said to the host. Otherwise it is a guess, or nothing.
"""

from gm.language.reading.meanings import Intents
from gm.language.reading.sentence import Sentence
from gm.language.reading.stories import repairs, results, totals
from gm.language.reading.stories.story import Story
from gm.messages.expectation import IN_GAME, Phase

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
