"""Tells which words spell a name that is not seated yet, and how to write it."""

from collections.abc import Iterator, Sequence

from gm.language.reading.lexicon import Lexicon
from gm.language.reading.situation import Situation
from gm.language.reading.tokens import Tag
from gm.language.words import Word
from gm.messages.expectation import Answer

MAX_NAME_WORDS = 3  # of a name that is on no list


def one_name(words: Sequence[Word], situation: Situation, trusted: bool) -> str | None:
    if any(word.after_pause for word in words[1:]):
        return None
    names = names_in(words, situation, trusted)
    return names[0] if len(names) == 1 else None


def written(words: Sequence[Word], situation: Situation) -> str:
    """As the utterance spelt them."""
    if not words:
        return ""
    return situation.text[words[0].start : words[-1].start + len(words[-1].raw)]


def names_in(words: Sequence[Word], situation: Situation, trusted: bool) -> list[str]:
    """The names that a run of words spells. None, if any word of it is no name."""
    lexicon = situation.lexicon
    if len(words) > 1 and words[-1].text in lexicon.letters and lexicon.is_name(words[-2]):
        *others, last = names_in(words[:-1], situation, trusted) or [""]
        return [*others, f"{last} {lexicon.letters[words[-1].text].upper()}."] if last else []
    listed = sum(map(lexicon.is_name, words))
    capitals = len(words) > 2 and all(lexicon.is_name(word) or word.raw.istitle() for word in words)
    if listed == len(words) or (capitals and listed > 1):
        return list(listed_names(words, lexicon))
    if not _could_be_name(words, situation, trusted):
        return []
    name = written(words, situation)
    if name.islower() or name.isupper():
        return [" ".join(word if word in lexicon.titles else word.title() for word in name.lower().split())]
    return [name]


def listed_names(words: Sequence[Word], lexicon: Lexicon) -> Iterator[str]:
    """Names said with no pause: the longest on the list wins, and a title goes with the name after it."""
    texts, at, title = tuple(word.text for word in words), 0, ""
    while at < len(texts):
        end = next((end for end in range(len(texts), at, -1) if texts[at:end] in lexicon.first_names), at + 1)
        name = lexicon.first_names.get(texts[at:end]) or lexicon.family.get(texts[at], words[at].raw)
        if texts[at] in lexicon.titles and texts[end : end + 1] in lexicon.first_names:
            title = f"{name} "
        else:
            yield title + name
            title = ""
        at = end


def _could_be_name(words: Sequence[Word], situation: Situation, trusted: bool) -> bool:
    lexicon = situation.lexicon
    strange = [word for word in words if not lexicon.is_name(word)]
    if len(words) > MAX_NAME_WORDS:
        return False
    if len(words) == 2 and lexicon.is_name(words[0]) and lexicon.lists["telling_apart"].covers([words[1].text]):
        return True
    capitals = all(word.raw[0].isupper() for word in strange) and not all(word.raw.isupper() for word in words)
    if len(words) == 1 and _is_number_or_colour(words[0], lexicon):
        in_a_list = written(words, situation) != situation.text.strip(" .!")
        return capitals if in_a_list else situation.expected.answer is Answer.NEW_NAME
    everyday = any(
        lexicon.tag_of(word) is not Tag.UNKNOWN or situation.known.is_everyday(word.text) for word in strange
    )
    # A capital that opens a sentence says nothing about an everyday word.
    opens_a_sentence = situation.text[: strange[0].start].strip()[-1:] in ("", ".", "!", "?")
    if capitals and not (everyday and opens_a_sentence):
        return True
    alone = len(words) == 1 or (len(words) == 2 and words[0].text in lexicon.titles)
    return trusted and alone and not everyday


def _is_number_or_colour(word: Word, lexicon: Lexicon) -> bool:
    is_colour = any(forms.covers([word.text]) for forms in lexicon.valued["colour"].values())
    return is_colour or (word.raw.isalpha() and lexicon.tag_of(word) is Tag.VALUE)
