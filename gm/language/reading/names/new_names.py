"""Tells which words can be a name that is not seated yet, and how to write it.

Any word can. The list of common names only spells them, joins those of two words, and vouches for the others.
"""

from collections.abc import Sequence
from enum import IntEnum, auto

from gm.language.reading.situation import Situation
from gm.language.reading.vocabulary.lexicon import Lexicon
from gm.language.reading.vocabulary.tokens import Tag
from gm.language.words import Word
from gm.messages.expectation import Answer

MAX_NAME_WORDS = 3


class Likeness(IntEnum):
    """How much a word looks like a name."""

    NONE = auto()
    """An ordinary word."""
    POSSIBLE = auto()
    """A word that gm does not know."""
    SURE = auto()
    """It is on the list, or it has a capital where no sentence begins."""


def likeness(word: Word, situation: Situation) -> Likeness:
    lexicon, text = situation.lexicon, situation.text
    if not word.raw.isalpha():
        return Likeness.NONE
    opens_a_sentence = text[: word.start].strip(" \"«'")[-1:] in ("", ".", "!", "?", "…")
    has_a_capital = word.raw[0].isupper() and not text.isupper()
    if lexicon.is_name(word) or (has_a_capital and not opens_a_sentence):
        return Likeness.SURE
    if word.text in lexicon.rare_names:
        return Likeness.POSSIBLE
    if _is_number_or_colour(word, lexicon):
        is_alone = word.raw == text.strip(" .!")
        may_be_one = situation.expected.answer is Answer.NEW_NAME if is_alone else has_a_capital
        return Likeness.POSSIBLE if may_be_one else Likeness.NONE
    is_ordinary = lexicon.tag_of(word) is not Tag.UNKNOWN or situation.known.is_ordinary(word.text)
    return Likeness.NONE if is_ordinary else Likeness.POSSIBLE


def one_name(words: Sequence[Word], situation: Situation, trusted: bool) -> str | None:
    """The words as one person's name, where only one is expected. Unless `trusted`, each must be sure."""
    if any(word.after_pause for word in words[1:]):
        return None
    people = people_in(words, situation)
    least = Likeness.POSSIBLE if trusted and len(people) == 1 else Likeness.SURE
    if any(likeness(person[0], situation) < least for person in people):
        return None
    if len(people) > 1 and all(map(situation.lexicon.is_name, words)):
        return None
    return " ".join(spelt(person, situation) for person in people)


def people_in(words: Sequence[Word], situation: Situation) -> list[list[Word]]:
    """Words with no pause between them are one person each, but for those that belong to the word before."""
    people: list[list[Word]] = []
    for word in words:
        if people and _belongs_to(people[-1], word, situation):
            people[-1].append(word)
        else:
            people.append([word])
    return people


def _belongs_to(person: Sequence[Word], word: Word, situation: Situation) -> bool:
    """The second half of a double name, the name after a title, an initial, a surname or "the elder"."""
    lexicon, last = situation.lexicon, person[-1]
    if situation.text[last.start + len(last.raw) : word.start] in ("-", "'", "’"):
        return True
    if (last.text, word.text) in lexicon.first_names or _is_an_initial(word, lexicon):
        return True
    if (
        last.text in lexicon.titles
        or last.text in lexicon.first_halves
        or (len(person) > 1 and last.text in lexicon.before_surnames)
    ):
        return word.text not in lexicon.family and likeness(word, situation) > Likeness.NONE
    follows = word.text in lexicon.surnames or word.text in lexicon.before_surnames
    return follows or lexicon.lists["telling_apart"].covers([word.text])


def _is_an_initial(word: Word, lexicon: Lexicon) -> bool:
    joins = lexicon.tag_of(word) is Tag.AND and not word.raw.isupper()
    return word.text in lexicon.letters and not word.accented and not joins


def spelt(person: Sequence[Word], situation: Situation) -> str:
    """As the list has it, or else as it was written, with capitals."""
    lexicon, texts = situation.lexicon, tuple(word.text for word in person)
    if listed := lexicon.first_names.get(texts):
        return listed
    if texts[0] in lexicon.family:
        return " ".join([lexicon.family[texts[0]], *([spelt(person[1:], situation)] if person[1:] else [])])
    if len(texts) > 1 and texts[-1] in lexicon.letters:
        return f"{spelt(person[:-1], situation)} {lexicon.letters[texts[-1]].upper()}."
    name = written(person, situation)
    return name.title() if name.islower() or name.isupper() else name


def written(words: Sequence[Word], situation: Situation) -> str:
    """As the utterance spelt them."""
    return situation.text[words[0].start : words[-1].start + len(words[-1].raw)] if words else ""


def _is_number_or_colour(word: Word, lexicon: Lexicon) -> bool:
    is_colour = any(forms.covers([word.text]) for forms in lexicon.valued["colour"].values())
    return is_colour or lexicon.tag_of(word) is Tag.VALUE
