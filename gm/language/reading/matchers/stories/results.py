"""Stories that tell a result: the jury's verdict, two players' guess and cards, or a call that is dictated."""

from gm.language.reading.matchers.stories.story import Story
from gm.language.reading.proposal import Proposal
from gm.language.reading.vocabulary.tokens import Tag, count
from gm.messages.intents import Call, Guess, NoMatch, Verdict
from gm.rules.outcome import Outcome


def verdict(story: Story) -> Proposal | None:
    """Of several names, it is the one beside the last word for winning."""
    words = story.sentence.words
    bare = [cue for cue in story.wanted("preferring") if cue.stop == len(words) or words[cue.stop].after_pause]
    cues = story.wanted("winning") or bare
    if not cues or story.sentence.has("undecided"):
        return None
    losers = story.covered("losing")
    names = [token for token in story.sentence.tokens if token.tag is Tag.NAME and token.at not in losers]
    if len({token.players for token in names}) > 1:
        last = max(cues, key=lambda cue: cue.stop)
        names = [token for token in names if token.at >= last.stop or token.at in last]
    if len(winners := {token.players for token in names}) != 1:
        return None
    found = Verdict(winners.pop(), vote=story.sentence.has("own_opinion"))
    return story.proposal(found, "winning", "preferring", "losing", "own_opinion", "of_the_duel", telling=True)


def guess(story: Story) -> Proposal | None:
    """The last claim counts. The host repeats it before the cards turn."""
    if not story.cues("foreseeing") or story.sentence.has("turned"):
        return None
    denials = story.covered("not_matching")
    claims = {span.start: False for span, _ in story.cues("not_matching")}
    claims |= {span.start: True for span, _ in story.cues("matching") if span[-1] not in denials}
    if not claims or story.sentence.denies_at(max(claims)):
        return None
    found = Guess(claims[max(claims)])
    return story.proposal(found, "foreseeing", "matching", "not_matching", "we", telling=story.sentence.has("we"))


def turned_cards(story: Story) -> Proposal | None:
    if not (story.named or story.cues("turning")) or story.cues("foreseeing") or len(story.true_outcomes) != 1:
        return None
    [outcome] = story.true_outcomes
    if story.counted not in (None, outcome) or story.false_outcomes:
        return None
    result = NoMatch() if outcome is Outcome.NONE and not story.cues("turning") else Call((), outcome)
    return story.proposal(result, "turning", "true_outcome", "told_perfect", "told_near", "told_none", telling=True)


def dictated_call(story: Story) -> Proposal | None:
    """The host reads back one that it is said to have missed, since it may be in the ledger after all."""
    is_missed = bool(story.cues("unentered"))
    if not (story.named or is_missed) or len(story.all_names) != 2 or story.has_strangers:
        return None
    if len(outcomes := {*story.true_outcomes, *story.false_outcomes}) != 1:
        return None
    call = Call(story.all_names, outcomes.pop(), missed=is_missed)
    if is_missed:
        return story.proposal(call, "unentered")
    if count(story.sentence.tokens, Tag.NOT) or story.false_outcomes or story.sentence.has("past"):
        return None
    is_dictated = story.wanted("dictating") and not story.cues("repairing")
    return story.proposal(call, "dictating", "requesting") if is_dictated else None
