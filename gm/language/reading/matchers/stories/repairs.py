"""Stories that mend a call, take it back, or put it back. The host finds the call in its ledger."""

from gm.language.reading.matchers.stories.story import Story
from gm.language.reading.proposal import Proposal
from gm.language.reading.vocabulary.tokens import MARKERS, Tag, count
from gm.messages.expectation import Phase
from gm.messages.intents import Correct, Redo, Undo

_MENDING = ("repairing", "second_look", "true_outcome", "false_outcome", "false_player", "mixed_up", "calls_by_name")
_MENDING_DETAILS = (
    "looking_back",
    "other_people",
    "false_value",
    "told_perfect",
    "told_near",
    "told_none",
    "own_things",
)
_OVER = (Phase.STOPPING, Phase.TIE, Phase.WON, Phase.LOST)


def mending(story: Story) -> Proposal | None:
    if not any(map(story.cues, _MENDING)) or story.cues("unentered"):
        return None
    if len(story.true_outcomes) > 1 or len(story.false_outcomes) > 1:
        return None
    if not (correction := _other_players(story) or _other_outcome(story)):
        return None
    looks_back = story.sentence.has("looking_back")
    objects = story.sentence.tokens[0].tag in MARKERS or bool(story.cues("second_look"))
    contrasts = (correction.wrong and (looks_back or story.named)) or (correction.was and correction.outcome)
    is_repair = bool(story.wanted("repairing") or contrasts or (looks_back and objects))
    if not (is_repair or (looks_back and not story.cues("repairing"))):
        return None
    points_at_one = story.disputable or correction.of or correction.was or correction.wrong or story.place is not None
    if not (points_at_one or story.named or (objects and story.counted)):
        return None
    is_plain = (is_repair and (points_at_one or story.named)) or (points_at_one and story.is_of_the_game)
    rough = not is_plain or (story.has_strangers and not correction.outcome)
    return story.proposal(correction, *_MENDING, *_MENDING_DETAILS, rough=rough)


def _other_outcome(story: Story) -> Correct | None:
    names = () if story.situation.expected.duo else story.names
    if not story.true_outcomes or len(names) > 2 or story.true_outcomes == story.false_outcomes:
        return None
    was = next(iter(story.false_outcomes), None)
    return Correct(story.true_outcomes[0], of=names, was=was, place=story.place)


def _other_players(story: Story) -> Correct | None:
    if story.situation.expected.duo:
        return None
    if story.cues("mixed_up") and len(story.names) == 2:
        return Correct(right=story.names[:1], wrong=story.names[1:], place=story.place, either_way=True)
    affirmed, denied = story.names_by("false_player")
    comes_in = tuple(name for name in affirmed if name not in denied)
    goes_out = tuple(name for name in denied if name not in affirmed)
    outcome = next(iter(story.true_outcomes), None)
    if len(affirmed) > 2 or len(denied) > 2 or not comes_in:
        return None
    if goes_out:
        of = denied if len(denied) == 2 else ()
        return Correct(outcome, affirmed if len(affirmed) == 2 else comes_in, goes_out, of=of, place=story.place)
    if len(affirmed) == 2 and not outcome and story.cues("repairing") and story.cues("other_people"):
        return Correct(right=affirmed, place=story.place)
    return None


def taking_back(story: Story) -> Proposal | None:
    verbs = [verb for verb in story.wanted("removing") if _takes_a_call(story, verb)]
    is_void = any(story.ends_a_clause(span) for span, _ in story.cues("voiding"))
    if not (verbs or is_void) or story.sentence.has("swapping") or story.cues("restoring"):
        return None
    outcomes = {*story.true_outcomes, *story.false_outcomes} - {story.counted}
    names = () if story.situation.expected.duo else story.names
    if story.wanted("dictating") or (len(story.all_names) == 1 and story.cues("counted_out")):
        return None  # it is more than an undo, or about one player's points
    if count(story.sentence.tokens, Tag.VALUE) == 1 and not (story.named or story.all_names):
        return None  # one number is no pair of cards, and may be what is meant
    takes_out_a_player = not story.is_of_the_game and story.sentence.has("going") and story.all_names
    if takes_out_a_player or len(names) > 2 or len(outcomes) > 1:
        return None
    # One name may be whoever made the slip. Just after an entry, it is that entry.
    is_last = len(names) < 2 and story.disputable and not story.sentence.has("pointing_by_name")
    place = None if story.place == -1 and not story.sentence.has("a_call") else story.place
    undo = Undo(() if is_last else names, next(iter(outcomes), None), place=place)
    return story.proposal(undo, "removing", "taken_back", "voiding", "voids", "second_look", "repairing")


def _takes_a_call(story: Story, verb: range) -> bool:
    """Nothing follows the verb in its clause, or else a call does."""
    tokens = story.sentence.tokens
    ends = [span.stop for span, _ in story.cues("taken_back") if span.start == verb.stop]
    if not ends:
        return story.ends_a_clause(verb)
    following = next((token for token in tokens if token.at >= max(ends)), None)
    return following is None or following.after_pause or following.tag is not Tag.UNKNOWN


def putting_back(story: Story) -> Proposal | None:
    if not story.wanted("restoring") or story.sentence.has("swapping") or story.sentence.has("back_in_the_game"):
        return None
    redo = Redo(story.names if len(story.names) == 2 else ())
    cues = ("restoring", "undone", "valid", "score_words", "second_look", "voids")
    return story.proposal(redo, *cues, telling=story.sentence.has("undone") and story.sentence.has("valid"))


def reopening(story: Story) -> Proposal | None:
    """The end is the last entry, so it is undone like any other."""
    phase = story.situation.expected.phase
    if phase not in _OVER:
        return None
    if story.cues("reopening"):
        return story.proposal(Undo(), "reopening", "unfinished")
    if story.cues("unfinished") and phase is not Phase.TIE:
        return story.proposal(Undo(), "unfinished", rough=True, telling=story.sentence.has("game_words"))
    return None
