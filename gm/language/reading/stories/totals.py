"""Stories about one player's points. The host reads each of them back."""

from gm.language.reading.meanings import Intents
from gm.language.reading.stories.story import Story
from gm.language.reading.tokens import Tag, count
from gm.messages.intents import Change, Points


def points(story: Story) -> Intents:
    sentence = story.sentence
    if not (story.named or sentence.has("score_words")) or count(sentence.tokens, Tag.SURE):
        return ()
    if len(story.all_names) != 1 or sentence.has("calls_by_name"):
        return ()
    if (total := _total(story)) is not None:
        return (Points(story.all_names, Change.SET, total),)
    change = _change(story)
    amounts = _amounts(story)
    if not change or len(amounts) > 1 or not (amounts or (story.named and sentence.has("score_words"))):
        return ()
    return (Points(story.all_names, change, amounts[0] if amounts else None),)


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
        return Change.GIVE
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
