"""Reads a list of people, as they introduce themselves and each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gm.language.reading.lexicon import Lexicon
from gm.language.reading.new_names import MAX_NAME_WORDS, listed_names, names_in
from gm.language.reading.situation import Situation
from gm.language.reading.tokens import Tag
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


def read(words: Sequence[Word], situation: Situation, *, trusted: bool) -> People | None:
    """None if the words are no list of names.

    Unless `trusted`, a word that is on no list counts only with a capital, or among names that are.
    """
    parts = _parts(words, situation.lexicon)
    trusted = trusted or any(map(situation.lexicon.is_name, words))
    people = People()
    for before, part in pairwise([_Part(), *parts]):
        people.complete |= "no_more_names" in part.joints
        people.unnamed |= "myself" in part.joints or (
            part.joints >= {"descriptions"} and not part.words and _is_new(part, before)
        )
        if not part.words:
            continue
        if "about_somebody" in part.joints:
            family = situation.lexicon.family.get(part.words[-1].text)
            if people.names and family and len(part.words) <= MAX_NAME_WORDS:
                people.nicknames.append(Nickname(people.names[-1], family))  # "Elena, who is the mother"
            continue
        names = names_in(part.words, situation, trusted and _IS not in part.joints)
        if not names or _is_a_remark(part, before, situation.lexicon):
            return None
        if people.names and len(names) == 1 and _is_another_name(part, before, parts, situation.lexicon):
            people.nicknames.append(Nickname(people.names[-1], names[0]))
        elif len(names) == 2 and names[0] in situation.lexicon.parents and part.joints & {"articles", "descriptions"}:
            people.names.append(names[1])
            people.nicknames.append(Nickname(names[1], names[0]))
        else:
            people.names += names
    return people if people.names or people.unnamed else None


def picked_out(words: Sequence[Word], situation: Situation, *, trusted: bool) -> People | None:
    """The sure names of a sentence with other words in it, if it lists several or if a name was asked for."""
    lexicon, people = situation.lexicon, People()
    for part in _parts(words, lexicon):
        people.unnamed |= "myself" in part.joints
        sure = [word for word in part.words if lexicon.is_name(word) or _is_capitalised(word, words, situation)]
        if "about_somebody" not in part.joints:
            people.names += listed_names(sure, lexicon)
    return people if len(people.names) + people.unnamed > 1 or (trusted and people.names) else None


def _parts(words: Sequence[Word], lexicon: Lexicon) -> list[_Part]:
    texts = [word.text for word in words]
    parts, at = [_Part()], 0
    while at < len(words):
        end, joint = max(
            ((lexicon.lists[name].longest(texts, at), name) for name in _JOINTS), key=lambda found: found[0]
        )
        last = parts[-1]
        if end == at + 1 and joint == "between_names" and lexicon.tag_of(words[at]) is Tag.IS and words[at].accented:
            joint = _IS
        inside_a_remark = "about_somebody" in last.joints and joint != "between_names" and not words[at].after_pause
        is_joint = end > at and not inside_a_remark and not _is_an_initial(words, at, lexicon)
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


def _is_new(part: _Part, before: _Part) -> bool:
    """ "Paolo, my husband" is one person; "Paolo and my husband" are two."""
    return "between_names" in part.joints or not before.words


def _is_another_name(part: _Part, before: _Part, parts: Sequence[_Part], lexicon: Lexicon) -> bool:
    """ "Tommaso, known as Tommy", or one speaker's "I am Elena, the mother"."""
    is_family = len(part.words) == 1 and part.words[0].text in lexicon.family
    in_apposition = len(parts) == 2 and part.joints == {"articles"} and "between_names" in before.joints
    return "also_called" in part.joints or (is_family and in_apposition)


def _is_a_remark(part: _Part, before: _Part, lexicon: Lexicon) -> bool:
    """An unknown word takes an article after it, as a verb does."""
    takes_an_article = part.joints == {"articles"} and bool(before.words) and not part.words[0].after_pause
    return takes_an_article and not lexicon.is_name(before.words[-1]) and not before.words[-1].raw.istitle()


def _is_capitalised(word: Word, words: Sequence[Word], situation: Situation) -> bool:
    return word.raw.istitle() and word is not words[0] and not situation.known.is_everyday(word.text)
