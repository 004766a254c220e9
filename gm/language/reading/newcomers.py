"""Reads names that are not seated yet, as they are said at the start of an evening."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gm.language.reading.lexicon import Lexicon
from gm.language.reading.tokens import Tag
from gm.language.words import Word

MAX_WORDS = 3  # of a name that is on no list


def read(text: str, words: Sequence[Word], lexicon: Lexicon, *, trusted: bool) -> tuple[tuple[str, ...], bool] | None:
    """The names, and whether somebody said only "me". None if the words are no list of names.

    Unless `trusted`, a word that is on no list counts only with a capital, or among names that are.
    """
    if _is_a_remark(words, lexicon):
        return None
    groups, unnamed = _groups(words, lexicon)
    trusted = trusted or any(lexicon.is_name(word) for word in words)
    names: list[str] = []
    for group in groups:
        capitals = len(group) > 2 and all(lexicon.is_name(word) or word.raw.istitle() for word in group)
        if all(map(lexicon.is_name, group)) or (capitals and sum(map(lexicon.is_name, group)) > 1):
            names += _known(group, lexicon)
        elif _could_be_name(group, lexicon, trusted):
            written = text[group[0].start : group[-1].start + len(group[-1].raw)]
            names.append(_capitalised(written, lexicon) if written.islower() or written.isupper() else written)
        else:
            return None
    return (tuple(names), unnamed) if names or unnamed else None


def _is_a_remark(words: Sequence[Word], lexicon: Lexicon) -> bool:
    """It says that somebody "is" something, or an unknown word takes an article after it, as a verb does."""
    texts = [word.text for word in words]
    for at, (before, word) in enumerate(pairwise(words), 1):
        unknown = lexicon.read(words, texts, at - 1)[0].tag is Tag.UNKNOWN
        if lexicon.is_name(before) and word.accented and lexicon.tag_of(word) is Tag.IS:
            return True
        article = lexicon.lists["articles"].longest(texts, at) > at and not word.after_pause
        if article and unknown and not lexicon.is_name(before):
            return True
    return False


def _groups(words: Sequence[Word], lexicon: Lexicon) -> tuple[list[list[Word]], bool]:
    """The runs of words between commas, "and" and the like."""
    texts = [word.text for word in words]
    groups: list[list[Word]] = [[]]
    at, unnamed = 0, False
    while at < len(words):
        between = max(lexicon.lists[name].longest(texts, at) for name in ("between_names", "articles", "myself"))
        if words[at].after_pause or between > at:
            groups.append([])
        if between > at:
            unnamed |= lexicon.lists["myself"].longest(texts, at) == between
        else:
            groups[-1].append(words[at])
        at = max(between, at + 1)
    return [group for group in groups if group], unnamed


def _known(group: Sequence[Word], lexicon: Lexicon) -> Iterator[str]:
    """Names said with no pause: the longest on the list wins, and a title goes with the name after it."""
    texts, at, title = tuple(word.text for word in group), 0, ""
    while at < len(texts):
        end = next((end for end in range(len(texts), at, -1) if texts[at:end] in lexicon.first_names), at + 1)
        name = lexicon.first_names.get(texts[at:end]) or lexicon.family.get(texts[at], group[at].raw)
        if texts[at] in lexicon.titles and texts[end : end + 1] in lexicon.first_names:
            title = f"{name} "
        else:
            yield title + name
            title = ""
        at = end


def _could_be_name(group: Sequence[Word], lexicon: Lexicon, trusted: bool) -> bool:
    strange = [word for word in group if not lexicon.is_name(word)]
    if len(group) > MAX_WORDS:
        return False
    if len(group) > 1 and all(word.raw[0].isupper() for word in strange) and not all(w.raw.isupper() for w in group):
        return True
    everyday = any(lexicon.tag_of(word) is not Tag.UNKNOWN for word in strange)
    alone = len(group) == 1 or (len(group) == 2 and group[0].text in lexicon.titles)
    return not everyday and alone and (trusted or strange[0].raw[0].isupper())


def _capitalised(name: str, lexicon: Lexicon) -> str:
    return " ".join(word if word in lexicon.titles else word.title() for word in name.lower().split())
