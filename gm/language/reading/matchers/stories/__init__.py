"""Proposes a request that is told as a story, from its cues and from whom and what it affirms and denies."""

from collections.abc import Iterator

from gm.language.reading.matchers.stories import repairs, results, totals
from gm.language.reading.matchers.stories.story import Story
from gm.language.reading.proposal import Proposal
from gm.language.reading.sentence import Sentence
from gm.messages.expectation import IN_GAME, Phase


def propose(sentence: Sentence) -> Iterator[Proposal]:
    expected = sentence.situation.expected
    if expected.phase not in IN_GAME:
        return
    kinds = [repairs.reopening, repairs.putting_back]
    if expected.phase is Phase.TIE:
        kinds.append(results.verdict)
    if expected.duo:
        kinds += [results.guess, repairs.mending, repairs.taking_back, results.turned_cards]
    else:
        kinds += [totals.points, repairs.mending, repairs.taking_back, results.dictated_call]
    story = Story(sentence)
    for kind in kinds:
        if (proposal := kind(story)) and story.is_about_now:
            yield proposal
