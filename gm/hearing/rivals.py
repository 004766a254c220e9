"""The sentences that compete for a window: the listened-for ones that fit, and what the model freely wrote."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import Indel

from gm.hearing.context import Context, is_whole
from gm.hearing.readings import Decoding, Reading, Transcript, bare
from gm.hearing.respelling import respelt
from gm.language.words import plain_words
from gm.messages.expectation import Phase
from gm.messages.intents import Intents

MOST_STRETCHES = 4


@dataclass(frozen=True)
class Rival:
    reading: Reading
    intents: Intents
    """What it would mean if it were typed."""
    listed: bool
    """Whether it is listened for. Some are, though they mean nothing, so that they win when they are said."""
    written: str | None
    """How the transcript has it, with its punctuation, if it is there."""
    stretches: frozenset[int]
    """The stretches of the transcript that it covers."""
    same_but_for_names: bool
    """Whether those have its words, or differ only where it has a player's name."""
    likeness: float
    """From 0 to 1, how much those sound like it."""
    prompted: float
    """As in the transcript."""


def free_sentences(transcript: Transcript) -> Iterator[str]:
    """Each run of its last stretches."""
    texts = [stretch.text for stretch in transcript.stretches]
    yield from [transcript.text] * (len(texts) > MOST_STRETCHES)
    texts = texts[-MOST_STRETCHES:]
    for length in range(len(texts), 0, -1):
        for first in range(len(texts) - length + 1):
            yield " ".join(texts[first : first + length])


def scored_sentences(decoding: Decoding, context: Context, also: Sequence[str]) -> list[Reading]:
    """`also` are scored too, since the search may lose them. Nothing is scored where nothing would mean anything."""
    found = decoding.search()
    written = _written(decoding.transcript, context)
    if not any(context.intents(text) for text in [*(reading.text for reading in found), *written.values()]):
        return found
    known = {_key(reading.text, context) for reading in found}
    texts = [text for text in [*written.values(), *also] if _key(text, context) not in known]
    return found + decoding.score(texts)


def rivals_among(readings: Sequence[Reading], transcript: Transcript, context: Context) -> list[Rival]:
    written = _written(transcript, context)
    rivals = [_rival(reading, written.get(_key(reading.text, context)), transcript, context) for reading in readings]
    return _for_one_sentence(rivals, context)


def _rival(reading: Reading, as_written: str | None, transcript: Transcript, context: Context) -> Rival:
    listed = context.grammar.allows(bare(reading.text).split())
    # A model's commas are guesses, and one inside a long name would split it. But they part new names.
    is_bare = listed and context.expectation.phase is not Phase.SEATING
    text = bare(reading.text) if is_bare else as_written or reading.text
    stretches = _covered(reading, transcript)
    freely = " ".join(transcript.stretches[at].text for at in sorted(stretches))
    return Rival(
        replace(reading, text=text),
        context.intents(text),
        listed,
        as_written,
        stretches,
        _same_but_for_names(text, freely, context),
        Indel.normalized_similarity(_key(text, context), _key(freely, context)),
        transcript.prompted,
    )


def _same_but_for_names(text: str, written: str, context: Context) -> bool:
    words, written_words = plain_words(text), plain_words(written)
    pairs = zip(words, written_words, strict=False)
    return len(words) == len(written_words) and all(word == other or context.players_in(word) for word, other in pairs)


def _covered(reading: Reading, transcript: Transcript) -> frozenset[int]:
    said, spans = reading.span, [stretch.span for stretch in transcript.stretches]
    return frozenset(
        place
        for place, span in enumerate(spans)
        if not said or not span or (said.start < span.end and span.start < said.end)
    )


def _for_one_sentence(rivals: list[Rival], context: Context) -> list[Rival]:
    """Where the model wrote a whole sentence between pauses, only readings of those same words compete."""
    best = max(rivals, key=lambda rival: rival.reading.score, default=None)
    wholes = [
        rival.stretches
        for rival in rivals
        if best and rival.written and rival.stretches & best.stretches and is_whole(rival.intents, context.expectation)
    ]
    return [rival for rival in rivals if not wholes or rival.stretches == max(wholes, key=len)]


def _written(transcript: Transcript, context: Context) -> dict[str, str]:
    """By their keys. Of two that sound the same, the one with a known name's spelling stays."""
    return {_key(text, context): text for sentence in free_sentences(transcript) for text in respelt(sentence, context)}


def _key(text: str, context: Context) -> str:
    """Equal for texts that a model cannot tell apart."""
    spelt_out = context.grammar.spelt_out
    return context.understanding.sound(" ".join(spelt_out.get(word.lower(), word) for word in bare(text).split()))
