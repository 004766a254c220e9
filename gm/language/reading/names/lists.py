"""Reads a list of people, as they introduce themselves and each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gm.language.reading.names.new_names import MAX_NAME_WORDS, Likeness, likeness, people_in, spelt
from gm.language.reading.situation import Situation
from gm.language.reading.vocabulary.lexicon import Lexicon
from gm.language.reading.vocabulary.tokens import Tag
from gm.language.words import Word
from gm.messages.intents import Command, Intent, Nickname, Seat

# The lists of words.yaml that stand between names. Of two that match equally far, the earlier wins.
_JOINTS = ("no_more_names", "also_called", "about_somebody", "descriptions", "myself", "between_names", "articles")
_IS = "is"  # recognisers write it for "and", but then a sure name follows


@dataclass
class People:
    names: list[str] = field(default_factory=list)
    nicknames: list[Nickname] = field(default_factory=list)
    unnamed: bool = False
    """Somebody is only "me" or "my husband"."""
    complete: bool = False

    def intents(self, *, explicit: bool, now: bool | None = None) -> tuple[Intent, ...]:
        seat = Seat(tuple(self.names), explicit, self.unnamed, now)
        return (seat, *self.nicknames, *([Command.THATS_ALL] if self.complete else []))


@dataclass
class _Part:
    """A run of words, and the joints that lead to it."""

    joints: set[str] = field(default_factory=set)
    words: list[Word] = field(default_factory=list)


def read(words: Sequence[Word], situation: Situation, *, trusted: bool, introduced: bool = False) -> People | None:
    """None if the words are no list of names. Unless `trusted`, one of the names must be sure.

    They are `introduced` if words such as "we are" came before them.
    """
    lexicon = situation.lexicon
    parts = _parts(words, situation)
    has_a_sure_name = any(likeness(word, situation) is Likeness.SURE for part in parts for word in part.words)
    is_a_list = introduced or any("between_names" in part.joints for part in parts)
    people = People()
    for before, part in pairwise([_Part(), *parts]):
        people.complete |= "no_more_names" in part.joints
        people.unnamed |= "myself" in part.joints or (
            part.joints >= {"descriptions"} and not part.words and _is_new(part, before)
        )
        if not part.words:
            continue
        if "about_somebody" in part.joints:
            family = lexicon.family.get(part.words[-1].text)
            if people.names and family and len(part.words) <= MAX_NAME_WORDS:
                people.nicknames.append(Nickname(people.names[-1], family))  # "Elena, who is the mother"
            continue
        persons = people_in(part.words, situation)
        takes_strange_words = _IS not in part.joints and (
            (has_a_sure_name and is_a_list)
            or ((has_a_sure_name or trusted) and _may_all_be_names(persons, situation, is_a_list))
        )
        least = Likeness.POSSIBLE if takes_strange_words else Likeness.SURE
        if any(likeness(person[0], situation) < least for person in persons) or _is_a_remark(part, before, situation):
            return None
        names = [spelt(person, situation) for person in persons]
        if people.names and len(names) == 1 and _is_another_name(part, before, parts, lexicon):
            people.nicknames.append(Nickname(people.names[-1], names[0]))
        elif len(names) == 2 and names[0] in lexicon.parents and part.joints & {"articles", "descriptions"}:
            people.names.append(names[1])
            people.nicknames.append(Nickname(names[1], names[0]))
        else:
            people.names += names
    return people if people.names or people.unnamed else None


def _may_all_be_names(persons: Sequence[Sequence[Word]], situation: Situation, is_a_list: bool) -> bool:
    """Whoever writes whole sentences gives a name its capital. Otherwise a name stands alone, or in a list."""
    if all(person[0].raw[0].isupper() for person in persons) and not situation.text.isupper():
        return True
    is_prose = situation.text[:1].isupper() and situation.text.rstrip().endswith((".", "!"))
    return not is_prose and (is_a_list or len(persons) == 1)


def picked_out(words: Sequence[Word], situation: Situation) -> tuple[People, set[Word]]:
    """The sure names among any other words, and all the words of the list that they make."""
    people, listed = People(), set(words)
    for part in _parts(words, situation):
        people.unnamed |= "myself" in part.joints
        for person in people_in(part.words, situation) if "about_somebody" not in part.joints else ():
            if likeness(person[0], situation) is Likeness.SURE:
                people.names.append(spelt(person, situation))
            else:
                listed -= set(person)
    return people, listed


def _parts(words: Sequence[Word], situation: Situation) -> list[_Part]:
    lexicon, texts = situation.lexicon, [word.text for word in words]
    parts, at = [_Part()], 0
    while at < len(words):
        end, joint = max(
            ((lexicon.lists[name].longest(texts, at), name) for name in _JOINTS), key=lambda found: found[0]
        )
        last = parts[-1]
        if end == at + 1 and joint == "between_names" and lexicon.tag_of(words[at]) is Tag.IS and words[at].accented:
            joint = _IS
        inside_a_remark = "about_somebody" in last.joints and joint != "between_names" and not words[at].after_pause
        is_a_name = end == at + 1 and (_is_an_initial(words, at, lexicon) or _is_a_rare_name(words, at, lexicon))
        is_joint = end > at and not inside_a_remark and not is_a_name
        alone = last.joints & {"myself", "descriptions"} and (
            words[at].after_pause or (is_joint and joint == "between_names")
        )
        if (last.words and (is_joint or words[at].after_pause)) or alone:
            parts.append(_Part())
        if is_joint:
            parts[-1].joints.add(joint)
            at = end
        else:
            parts[-1].words.append(words[at])
            at += 1
    return parts


def _is_an_initial(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    """A capital letter with a full stop, right after a name."""
    is_last = at + 1 == len(words) or words[at + 1].after_pause
    return (
        at > 0
        and is_last
        and words[at].raw.isupper()
        and words[at].text in lexicon.letters
        and lexicon.is_name(words[at - 1])
    )


def _is_a_rare_name(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    """ "Mia" is a name, unless it leads to another word, as in "mia zia". It is also one before a name."""
    word, following = words[at], words[at + 1 : at + 2]
    if word.text not in lexicon.rare_names:
        return False
    if not following or following[0].after_pause or lexicon.tag_of(following[0]) is Tag.AND:
        return True
    return (following[0].text,) in lexicon.first_names or (word.raw.istitle() and following[0].raw.istitle())


def _is_new(part: _Part, before: _Part) -> bool:
    """ "Paolo, my husband" is one person; "Paolo and my husband" are two."""
    return "between_names" in part.joints or not before.words


def _is_another_name(part: _Part, before: _Part, parts: Sequence[_Part], lexicon: Lexicon) -> bool:
    """ "Tommaso, known as Tommy", or one speaker's "I am Elena, the mother"."""
    is_family = len(part.words) == 1 and part.words[0].text in lexicon.family
    in_apposition = len(parts) == 2 and part.joints == {"articles"} and "between_names" in before.joints
    return "also_called" in part.joints or (is_family and in_apposition)


def _is_a_remark(part: _Part, before: _Part, situation: Situation) -> bool:
    """An unknown word takes an article after it, as a verb does."""
    takes_an_article = part.joints == {"articles"} and bool(before.words) and not part.words[0].after_pause
    return takes_an_article and likeness(before.words[-1], situation) is not Likeness.SURE
