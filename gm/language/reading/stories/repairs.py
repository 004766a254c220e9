"""Stories that mend a call, take it back, or put it back. The host finds the call in its ledger."""

from gm.language.reading import risks
from gm.language.reading.meanings import Intents
from gm.language.reading.stories.story import Story
from gm.language.reading.tokens import MARKERS, Tag, count
from gm.messages.expectation import Phase
from gm.messages.intents import Correct, Redo, Undo, Unsure

PLAIN, LIKELY = 3, 2  # the weights from which a story is taken at its word, or read back
_MENDING = ("repairing", "second_look", "true_outcome", "false_outcome", "false_player", "mixed_up", "calls_by_name")
_OVER = (Phase.STOPPING, Phase.TIE, Phase.WON, Phase.LOST)


def mending(story: Story) -> Intents:
    if not any(map(story.cues, _MENDING)):
        return ()
    if story.cues("unentered") or len(story.true_outcomes) > 1 or len(story.false_outcomes) > 1:
        return ()
    if not (correction := _other_players(story) or _other_outcome(story)):
        return ()
    looks_back = story.sentence.has("looking_back")
    objects = story.disputable and story.sentence.tokens[0].tag in MARKERS
    contrasts = (correction.wrong and (looks_back or story.named)) or (correction.was and correction.outcome)
    is_repair = bool(story.wanted("repairing")) or contrasts or (looks_back and (objects or story.cues("second_look")))
    if not (is_repair or (looks_back and not story.cues("repairing"))):
        return ()
    points_at_one = story.disputable or correction.of or correction.was or correction.wrong or story.place is not None
    names_a_stranger = story.has_strangers and not correction.outcome
    weight = story.weight + bool(story.cues("repairing")) + bool(is_repair)
    is_on_the_subject = points_at_one and (story.signs or not story.strays)
    if (story.named and (is_repair or is_on_the_subject)) or (weight >= PLAIN and points_at_one):
        return risks.as_guesses((correction,)) if names_a_stranger else (correction,)
    return risks.as_guesses((correction,)) if story.named or (weight >= LIKELY and points_at_one) else ()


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


def taking_back(story: Story) -> Intents:
    verbs = [verb for verb in story.wanted("removing") if _takes_a_call(story, verb)]
    is_void = any(story.ends_a_clause(span) for span, _ in story.cues("voiding"))
    if not (verbs or is_void) or story.sentence.has("swapping"):
        return ()
    outcomes = {*story.true_outcomes, *story.false_outcomes} - {story.counted}
    names = () if story.situation.expected.duo else story.names
    if not story.signs and story.sentence.has("going") and story.all_names:
        return ()  # it is the player who is to be taken out
    if len(names) > 2 or len(outcomes) > 1 or story.cues("restoring"):
        return ()
    # One name may be whoever made the slip. Just after an entry, it is that entry.
    is_last = len(names) < 2 and story.disputable and not story.sentence.has("pointing_by_name")
    place = None if story.place == -1 else story.place
    undo = Undo(() if is_last else names, next(iter(outcomes), None), place=place)
    is_called_one = story.sentence.has("calls") or bool(count(story.sentence.tokens, Tag.SURE))
    has_a_reason = story.sentence.has("voids") or is_called_one
    is_explained = bool(verbs) or (story.disputable and len(story.sentence.between_pauses()) > 1)
    weight = story.weight + has_a_reason * (1 + is_explained)
    if story.named or weight >= PLAIN:
        return (undo,)
    return risks.as_guesses((undo,)) if weight >= LIKELY and story.signs else ()


def _takes_a_call(story: Story, verb: range) -> bool:
    """Nothing follows the verb in its clause, or else a call does."""
    tokens = story.sentence.tokens
    ends = [span.stop for span, _ in story.cues("taken_back") if span.start == verb.stop]
    if not ends:
        return story.ends_a_clause(verb)
    following = next((token for token in tokens if token.at >= max(ends)), None)
    return following is None or following.after_pause or following.tag is not Tag.UNKNOWN


def putting_back(story: Story) -> Intents:
    spans = story.wanted("restoring")
    if not spans or story.sentence.has("swapping") or story.sentence.has("back_in_the_game"):
        return ()
    weight = story.weight + bool(story.cues("undone")) + story.sentence.has("valid") + story.sentence.has("score_words")
    if story.named or weight >= LIKELY:  # it can only bring back what was once entered
        return (Redo(story.names if len(story.names) == 2 else ()),)
    return ()


def reopening(story: Story) -> Intents:
    """The end is the last entry, so it is undone like any other."""
    phase = story.situation.expected.phase
    if phase not in _OVER or not (story.named or story.sentence.has("game_words")):
        return ()
    if story.cues("reopening"):
        return (Undo(),)
    return (Unsure(Undo()),) if story.cues("unfinished") and phase is not Phase.TIE else ()
