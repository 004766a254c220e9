"""Stories that tell a result: the jury's verdict, two players' guess and cards, or a call that is dictated."""

from gm.language.reading.meanings import Intents
from gm.language.reading.stories.story import Story
from gm.language.reading.tokens import Tag, count
from gm.messages.intents import Call, Guess, NoMatch, Unsure, Verdict
from gm.rules.outcome import Outcome


def verdict(story: Story) -> Intents:
    """Of several names, it is the one beside the last word for winning."""
    words = story.sentence.words
    bare = [cue for cue in story.wanted("preferring") if cue.stop == len(words) or words[cue.stop].after_pause]
    cues = story.wanted("winning") or bare
    if not cues or story.sentence.has("undecided"):
        return ()
    losers = story.covered("losing")
    names = [token for token in story.sentence.tokens if token.tag is Tag.NAME and token.at not in losers]
    if len({token.players for token in names}) > 1:
        last = max(cues, key=lambda cue: cue.stop)
        names = [token for token in names if token.at >= last.stop or token.at in last]
    winners = {token.players for token in names}
    return (Verdict(winners.pop()),) if len(winners) == 1 else ()


def guess(story: Story) -> Intents:
    """The last claim counts. The host repeats it before the cards turn."""
    if not story.cues("foreseeing") or story.sentence.has("turned"):
        return ()
    denials = story.covered("not_matching")
    claims = {span.start: False for span, _ in story.cues("not_matching")}
    claims |= {span.start: True for span, _ in story.cues("matching") if span[-1] not in denials}
    is_about_the_cards = story.sentence.has("calls") or (story.sentence.has("we") and not story.strays)
    if not claims or not (story.named or is_about_the_cards):
        return ()
    last = max(claims)
    return () if story.sentence.denies_at(last) else (Guess(claims[last]),)


def turned_cards(story: Story) -> Intents:
    if not (story.named or story.cues("turning")) or story.cues("foreseeing") or len(story.true_outcomes) != 1:
        return ()
    [outcome] = story.true_outcomes
    is_other_talk = story.strays and not count(story.sentence.tokens, Tag.SURE)
    if story.counted not in (None, outcome) or story.false_outcomes or is_other_talk:
        return ()
    return (NoMatch() if outcome is Outcome.NONE and not story.cues("turning") else Call((), outcome),)


def dictated_call(story: Story) -> Intents:
    """Only by name. One that the host is said to have missed is read back, since it may be in the ledger after all."""
    tokens, outcomes = story.sentence.tokens, {*story.true_outcomes, *story.false_outcomes}
    if not story.named or len(story.all_names) != 2 or len(outcomes) != 1 or story.has_strangers:
        return ()
    call = Call(story.all_names, outcomes.pop())
    if story.cues("unentered"):
        return (Unsure(call),)
    if count(tokens, Tag.NOT) or story.false_outcomes or story.sentence.has("past") or story.cues("repairing"):
        return ()
    is_reported = count(tokens, Tag.SURE) and story.cues("joined_names") and not count(tokens, Tag.VETO)
    return (call,) if story.wanted("dictating") or (is_reported and not story.strays) else ()
