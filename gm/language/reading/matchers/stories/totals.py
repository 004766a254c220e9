"""Stories about one player's points. The host reads each of them back."""

from gm.language.reading.matchers.stories.story import Story
from gm.language.reading.meanings.score import whole_amount
from gm.language.reading.proposal import Proposal
from gm.language.reading.vocabulary.tokens import Tag, count
from gm.messages.intents import Change, Points

_CUES = ("true_total", "false_total", "relative", "adding", "subtracting", "owed", "excess", "cheating", "forgiven")


def points(story: Story) -> Proposal | None:
    sentence = story.sentence
    if not (story.named or sentence.has("score_words")) or count(sentence.tokens, Tag.SURE):
        return None
    if len(story.all_names) != 1 or sentence.has("calls_by_name") or sentence.has("head_start"):
        return None
    if not (found := _points(story)):
        return None
    return story.proposal(found, *_CUES, "counted_out", "repairing", "setting", "foul")


def _points(story: Story) -> Points | None:
    if (total := _total(story)) is not None:
        return Points(story.all_names, Change.SET, whole_amount(total, story.sentence))
    change, amounts = _change(story), _amounts(story)
    if not change or len(amounts) > 1 or not (amounts or (story.named and story.sentence.has("score_words"))):
        return None
    return Points(story.all_names, change, whole_amount(amounts[0], story.sentence) if amounts else None)


def _amounts(story: Story) -> list[int]:
    """ "The point" is one."""
    denied = story.covered("false_total")
    found = (dict(held).get("amount", 1) for span, held in story.cues("counted_out") if span.start not in denied)
    return list(dict.fromkeys(int(str(amount)) for amount in found))


def _total(story: Story) -> int | None:
    stated = [span for span, _ in story.cues("true_total") if not story.sentence.denies_at(span.start)]
    totals = [dict(held)["amount"] for span, held in story.cues("true_total") if span in stated]
    if len(set(totals)) != 1 or story.cues("relative"):
        return None
    is_request = any(map(story.cues, ("false_total", "repairing", "setting")))
    return int(str(totals[0])) if story.named or is_request else None


def _change(story: Story) -> Change | None:
    """A verb that orders it outweighs what is told of the player."""
    if story.wanted("forgiven"):
        return Change.PARDON
    takes, gives = story.wanted("subtracting"), story.wanted("adding")
    if takes and gives:
        return None
    if takes:
        return Change.TAKE
    if story.wanted("cheating") and (gives or story.named or story.cues("foul")):
        return Change.PENALTY
    if gives or (story.cues("owed") and not story.sentence.has("unreal")):
        return Change.GIVE
    return Change.TAKE if story.cues("excess") else None
