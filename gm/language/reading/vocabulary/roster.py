"""Finds the seated players' names in an utterance. It never guesses: only spellings said alike are the same name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from gm.language.phonetics import Phonetics
from gm.language.reading.vocabulary.lexicon import Lexicon
from gm.language.reading.vocabulary.tokens import Tag
from gm.language.words import Word, plain, plain_words, split
from gm.rules.events import Player

MAX_NAME_WORDS = 6
MIN_SHORT_FORM = 3  # letters; anything shorter is a particle


class Roster:
    def __init__(self, players: Iterable[Player], lexicon: Lexicon, phonetics: Phonetics) -> None:
        self._lexicon, self._sound = lexicon, phonetics.of_words
        full: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        short: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        self._accented: set[str] = set()
        self._pet_names: defaultdict[str, set[str]] = defaultdict(set)
        for player in players:
            for pet_name in (form for word in plain_words(player.name) for form in lexicon.pet_names(word)):
                self._pet_names[pet_name].add(player.name)
            for form in (player.name, *player.aliases):
                full[tuple(plain_words(form))].add(player.name)
                self._accented |= {word.text for word in split(form) if word.accented}
                for part in self._short_forms(split(form)):
                    short[part].add(player.name)
                for spoken in self._with_letter_names(plain_words(form)):
                    short[spoken].add(player.name)
        self._spelled = short | full
        self._longest = min(MAX_NAME_WORDS, max(map(len, self._spelled), default=0))
        self._said: defaultdict[str, set[str]] = defaultdict(set)
        for form_words, names in self._spelled.items():
            self._said[self._sound(form_words)] |= names
        self._pairs = {word: self._members(words) for word, words in lexicon.pairs.items()}

    def _members(self, family_words: set[str]) -> tuple[str, ...]:
        names = {
            name for form, names in self._spelled.items() if form[:1] and form[0] in family_words for name in names
        }
        return tuple(sorted(names))

    def _with_letter_names(self, texts: Sequence[str]) -> list[tuple[str, ...]]:
        """ "Marco D." is said "Marco di"."""
        if len(texts) < 2:
            return []
        return [(*texts[:-1], name) for name, letter in self._lexicon.letters.items() if letter == texts[-1]]

    def find_pair(self, texts: Sequence[str], at: int) -> tuple[tuple[str, ...], int]:
        """The two players that a plural such as "the grandparents" means, and where it ends."""
        start = self._lexicon.lists["before_pairs"].longest(texts, at)
        members = self._pairs.get(texts[start], ()) if start < len(texts) else ()
        return (members, start + 1) if len(members) == 2 else ((), at)

    def _short_forms(self, words: Sequence[Word]) -> Iterable[tuple[str, ...]]:
        """The stretches of a name of several words that are more than an everyday word."""
        for part in (words[at:end] for at, end in combinations(range(len(words) + 1), 2) if end - at < len(words)):
            if any(len(word.text) >= MIN_SHORT_FORM and not self._everyday(word) for word in part):
                yield tuple(word.text for word in part)

    def _everyday(self, word: Word) -> bool:
        known = self._lexicon.tag_of(word) is not Tag.UNKNOWN
        return known and (word.accented or not self._lexicon.is_name(word))

    def find(self, words: Sequence[Word], at: int) -> tuple[tuple[str, ...], int]:
        """The players that the longest name at a word can mean, and where it ends."""
        for end in range(min(len(words), at + self._longest + 1), at, -1):
            span = words[at:end]
            if any(word.after_pause for word in span[1:]) and not self._has_initial(span):
                continue
            texts = tuple(word.text for word in span)
            names = self._spelled.get(texts) or self._said.get(self._sound(texts))
            if names and not self._other_word(span, spelled=texts in self._spelled):
                return tuple(sorted(names)), end
        return self._by_pet_name(words, at)

    def _by_pet_name(self, words: Sequence[Word], at: int) -> tuple[tuple[str, ...], int]:
        """One that is also an everyday word needs a capital in mid-sentence."""
        if at >= len(words) or words[at].text not in self._pet_names:
            return (), at
        word = words[at]
        is_proper = at > 0 and word.raw.istitle() and not word.after_pause
        if self._lexicon.tag_of(word) is not Tag.UNKNOWN and not is_proper:
            return (), at
        return tuple(sorted(self._pet_names[word.text])), at + 1

    @staticmethod
    def _has_initial(span: Sequence[Word]) -> bool:
        return any(len(word.text) == 1 for word in span[:-1])

    def _other_word(self, span: Sequence[Word], *, spelled: bool) -> bool:
        """An everyday word that only resembles a name: by an accent, by sound, or run together with another."""
        first = span[0]
        if spelled:
            return first.accented and plain(first.raw) not in self._accented and self._everyday(first)
        return any(map(self._everyday, span))
