"""Only the final word counts: a sentence can be withdrawn or amended in the same breath."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tokens import MARKERS, OUTCOMES, PEOPLE, SMALL_WORDS, Shape, Tag, Token, count
from gm.language.words import Word

_SLIP = Shape("""
    (?<= [^marker filler yes not]) filler* (
        [no sorry was filler]* [rather mistake] [marker filler]* | (sorry filler*)* no [no sorry was filler]*
    ) (?= [^marker filler])
""")
_KINDS = {**dict.fromkeys(PEOPLE, "person"), **dict.fromkeys(OUTCOMES, "outcome"), Tag.VALUE: "value"}


class _Item(NamedTuple):
    """A stretch of words that another of its kind can replace."""

    kind: str
    at: int
    end: int


def final_versions(sentence: Sentence) -> list[Sentence]:
    """What the speaker may have ended up saying, the likeliest first. Nothing, if they took it all back."""
    if _is_withdrawn(sentence):
        return []
    versions = [*_amendments(sentence)]
    if (rest := _after_a_withdrawal(sentence)) is None:
        return [*versions, sentence]
    # "Don't count it" is then about what was just withdrawn, which never reached the ledger.
    return [*versions, rest] if rest.words and not rest.has("removing") and not rest.has("past") else versions


def _is_withdrawn(sentence: Sentence) -> bool:
    """It says something, and ends by taking it back."""
    if not (found := sentence.occurrences(sentence.situation.lexicon.lists["withdrawal"])):
        return False
    ends = {len(sentence.words)}
    for token in reversed(sentence.tokens):
        if token.tag not in (Tag.FILLER, Tag.SORRY, Tag.NO):
            break
        ends.add(token.at)
    said = [token.end for token in sentence.tokens if token.tag not in (Tag.FILLER, Tag.AND, Tag.GLUE, *MARKERS)]
    return bool(said) and any(span.start >= said[0] and span.stop in ends for span, _ in found)


def _after_a_withdrawal(sentence: Sentence) -> Sentence | None:
    """What follows a request that is taken back in mid-sentence. None if there is no such request."""
    found = [span for span, _ in sentence.occurrences(sentence.situation.lexicon.lists["withdrawal"]) if span.start]
    first = min(found, key=lambda span: (span.start, -span.stop), default=None)
    if first and _asks_for_something(sentence.part(0, first.start)):
        return sentence.part(first.stop, len(sentence.words))
    return None


def _asks_for_something(first_try: Sentence) -> bool:
    return first_try.has("game_words") or count(first_try.tokens, Tag.VALUE, *OUTCOMES) > 0 or bool(first_try.colours)


def _amendments(sentence: Sentence) -> Iterator[Sentence]:
    """The sentence with a part replaced, or only its second try."""
    tokens = sentence.tokens
    if not (slip := _SLIP.found_in(tokens)):
        yield from (Sentence(words, sentence.situation) for words in _rephrased(sentence))
        return
    before, after = tokens[: slip.start()], tokens[slip.end() :]
    if amended := _amended(sentence, before, after):
        yield Sentence(amended, sentence.situation)
    starts_again = count(tokens[slip.start() : slip.end()], Tag.RATHER, Tag.MISTAKE) > 0
    if starts_again and _asks_for_something(sentence.part(0, before[-1].end)):
        yield sentence.part(after[0].at, len(sentence.words))


def _rephrased(sentence: Sentence) -> Iterator[Sequence[Word]]:
    """ "That is" amends only when something of the same kind follows it."""
    tokens, rephrasing = sentence.tokens, sentence.situation.lexicon.lists["rephrasing"]
    for index, token in enumerate(tokens[1:-1], 1):
        is_marker = rephrasing.covers(sentence.texts[token.at : token.end])
        if is_marker and (amended := _amended(sentence, tokens[:index], tokens[index + 1 :])):
            yield amended


def _amended(sentence: Sentence, before: Sequence[Token], after: Sequence[Token]) -> list[Word]:
    """`before`, with parts of it replaced by the names, outcomes, values or colours that open `after`."""
    old, words = _items(sentence, before), sentence.words
    opening = list(_opening_items(sentence, after))
    replaced = _values_by_owner(old, opening, sentence.texts) or _runs_by_kind(old, opening, words)
    if not replaced:
        return []
    amended = list(words[: before[-1].end])
    for item in reversed(old):
        if other := replaced.get(item.at):
            first = replace(words[other.at], after_pause=words[item.at].after_pause)
            amended[item.at : item.end] = [first, *words[other.at + 1 : other.end]]
    return [*amended, *words[max(item.end for item in replaced.values()) :]]


def _values_by_owner(old: list[_Item], new: list[_Item], texts: Sequence[str]) -> dict[int, _Item]:
    """A name that was said before, and a value: it replaces that person's value, whoever came last."""
    people, values = ([item for item in old if item.kind == kind] for kind in ("person", "value"))
    if len(people) != len(values):
        return {}
    value_of = {tuple(texts[person.at : person.end]): value for person, value in zip(people, values, strict=True)}
    owned = [
        (value_of.get(tuple(texts[person.at : person.end])), value)
        for person, value in pairwise(new)
        if (person.kind, value.kind) == ("person", "value")
    ]
    if len(owned) != sum(item.kind == "person" for item in new) or not all(wrong for wrong, _ in owned):
        return {}
    return {wrong.at: right for wrong, right in owned if wrong}


def _runs_by_kind(old: list[_Item], new: list[_Item], words: Sequence[Word]) -> dict[int, _Item]:
    """Each run of one kind replaces the last such ones."""
    replaced: dict[int, _Item] = {}
    for kind, items in groupby(new, key=lambda item: item.kind):
        run = _until_a_pause(list(items), words)
        same = [item for item in old if item.kind == kind and item.at not in replaced][-len(run) :]
        if len(same) < len(run):
            break
        replaced |= {item.at: other for item, other in zip(same, run, strict=True)}
    return replaced


def _items(sentence: Sentence, tokens: Sequence[Token]) -> list[_Item]:
    return [item for token in tokens if (item := _item(sentence, token))]


def _item(sentence: Sentence, token: Token) -> _Item | None:
    if token.at in sentence.colours:
        return _Item("colour", token.at, token.end)
    return _Item(_KINDS[token.tag], token.at, token.end) if token.tag in _KINDS else None


def _opening_items(sentence: Sentence, tokens: Sequence[Token]) -> Iterator[_Item]:
    for token in tokens:
        if item := _item(sentence, token):
            yield item
        elif token.tag not in (*SMALL_WORDS, Tag.WITH):
            return


def _until_a_pause(items: list[_Item], words: Sequence[Word]) -> list[_Item]:
    for index, item in enumerate(items[1:], 1):
        if any(word.after_pause for word in words[items[index - 1].end : item.at + 1]):
            return items[:index]
    return items
