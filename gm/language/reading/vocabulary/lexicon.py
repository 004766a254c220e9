"""The kinds of word that calls are built from, as `words.yaml` lists them."""

from collections.abc import Sequence
from functools import lru_cache

from gm.language.parts import table_with_parts
from gm.language.patterns import Patterns
from gm.language.phrasebook import Phrasebook
from gm.language.reading.vocabulary.tokens import Tag, Token
from gm.language.words import Word, plain, plain_words
from gm.rules.outcome import Outcome

_STRENGTHS = {"sure": Tag.SURE, "plain": Tag.PLAIN, "faint": Tag.FAINT}
# Of two lists that match equally far, the earlier wins.
_LISTS = {
    "doubts": Tag.DOUBT,
    "match": Tag.MATCH,
    "opinion": Tag.OPINION,
    "mistake": Tag.MISTAKE,
    "rather": Tag.RATHER,
    "sorry": Tag.SORRY,
    "was": Tag.WAS,
    "negation": Tag.NOT,
    "deny": Tag.NO,
    "affirm": Tag.YES,
    "pronoun": Tag.SOMEBODY,
    "both": Tag.BOTH,
    "same": Tag.SAME,
    "conjunction": Tag.AND,
    "together": Tag.WITH,
    "preposition": Tag.PREPOSITION,
    "copula": Tag.IS,
    "glue": Tag.GLUE,
    "filler": Tag.FILLER,
}


class Lexicon:
    def __init__(self, book: Phrasebook) -> None:
        table = table_with_parts(book, "words")
        self.lists = {name: Patterns(entries) for name, entries in table.items() if isinstance(entries, list)}
        self.lists |= {name: Patterns(entries) for name, entries in table_with_parts(book, "stories").items()}
        self.valued = {
            slot: {str(value): Patterns(phrases) for value, phrases in values.items()}
            for slot, values in table["valued"].items()
        }
        """For each slot that holds a value, the phrases of each value."""
        colours = book.table("colours").items()
        self.valued["colour"] = {str(key): Patterns([entry["name"], *entry["also"]]) for key, entry in colours}
        self.english = set(map(plain, table["english"]))
        self._kinds = [
            (Patterns(entries), _STRENGTHS[strength], outcome)
            for outcome in Outcome
            for strength, entries in table[outcome].items()
        ] + [(self.lists[name], tag, None) for name, tag in _LISTS.items()]
        self._kinds_from = lru_cache(4096)(lambda word: [kind for kind in self._kinds if kind[0].root.after(word)])
        self._opening = lru_cache(4096)(self._longest_opening)
        self._accented_copulas = {word.lower() for word in table["accented_copula"]}
        self._accented_doubts = {word.lower() for word in table["accented_doubts"]}
        self._endings = tuple(ending.lower() for ending in table["unreal_endings"])
        self._stems = tuple(map(plain, table["unreal_stems"]))
        self._numbers = {plain(word): n for n, word in enumerate(book.table("grammar")["numbers"])}
        names = book.table("names")
        self.first_names = {tuple(plain_words(name)): str(name) for name in (*names["first"], *names["nicknames"])}
        short_forms = (form for forms in names["short_forms"].values() for form in forms)
        self.rare_names = set(map(plain, (*names["also_words"], *short_forms)))
        """They are names where names are listed, though they may be ordinary words elsewhere."""
        self.surnames = set(map(plain, names["surnames"]))
        self.before_surnames = set(map(plain, names["before_surnames"]))
        self.first_halves = set(map(plain, names["first_halves"]))
        self.family = {plain(word): str(word) for word in names["family"]}
        self.parents = set(map(str, names["parents"]))
        self.pairs = {plain(word): set(map(plain, members)) for word, members in names["pairs"].items()}
        self._short_forms = {plain(name): list(map(plain, forms)) for name, forms in names["short_forms"].items()}
        self._pet_endings = names["pet_endings"]
        spelt = book.table("grammar")["letters"].items()
        self.letters = {plain(name): str(letter) for letter, spoken in spelt for name in (letter, *spoken)}
        """Each letter, by itself and by its name."""
        self.titles = {plain(word) for word in names["titles"]}

    def read(self, words: Sequence[Word], texts: Sequence[str], at: int) -> Token:
        """The longest known phrase at a word."""
        word = words[at]
        if word.raw.lower() in self._accented_doubts:
            return Token(Tag.DOUBT, at, at + 1, word.after_pause)
        if at == len(texts) - 2 and at and self._is_exclamation(words, texts):
            return Token(Tag.FILLER, at, len(texts), word.after_pause)
        end, tag, outcome = self._longest(texts, at)
        if end > at + 1 and self.lists["deny"].longest(texts, at) == at + 1 and self._no_stands_alone(words, at, end):
            return Token(Tag.NO, at, at + 1, word.after_pause)
        if not outcome and tag is not Tag.DOUBT and (cut := self._outcome_within(texts, at, end)):
            end, tag, outcome = self._longest(texts[:cut], at)
        if tag is Tag.AND and word.raw.lower() in self._accented_copulas:
            tag = Tag.IS
        if tag is Tag.NO and at and len(word.raw) > len(word.text):
            tag = Tag.FILLER  # drawn out after other words, it is a groan
        if end > at:
            return Token(tag, at, end, word.after_pause, outcome)
        if (number := self.number(word)) is not None:
            return Token(Tag.VALUE, at, at + 1, word.after_pause, number=number)
        unreal = word.raw.lower().endswith(self._endings) or word.text.startswith(self._stems)
        return Token(Tag.DOUBT if unreal and not self.is_name(word) else Tag.UNKNOWN, at, at + 1, word.after_pause)

    def doubts(self, words: Sequence[Word]) -> frozenset[str]:
        texts = [word.text for word in words]
        found = {text for text in texts if self.lists["negation"].covers([text])}
        at = 0
        while at < len(words):
            token = self.read(words, texts, at)
            if token.tag is Tag.DOUBT:
                found.add(" ".join(texts[at : token.end]))
            at = token.end
        return frozenset(found)

    def _longest(self, texts: Sequence[str], at: int) -> tuple[int, Tag, Outcome | None]:
        length, tag, outcome = self._opening(tuple(texts[at:]))
        return at + length, tag, outcome

    def _longest_opening(self, texts: tuple[str, ...]) -> tuple[int, Tag, Outcome | None]:
        found = ((patterns.longest(texts, 0), tag, outcome) for patterns, tag, outcome in self._kinds_from(texts[0]))
        return max(found, key=lambda match: match[0], default=(0, Tag.UNKNOWN, None))

    def _is_exclamation(self, words: Sequence[Word], texts: Sequence[str]) -> bool:
        """A sentence may close with "what a" and any one word that is no more than a word."""
        opens = self.lists["exclaiming"].longest(texts, len(texts) - 2) == len(texts) - 1
        return opens and self.read(words, texts, len(texts) - 1).tag is Tag.UNKNOWN and not self.is_name(words[-1])

    def _outcome_within(self, texts: Sequence[str], at: int, end: int) -> int | None:
        """Where an outcome begins that a phrase would otherwise cut in two: "a match" before "perfect"."""
        inner = ((cut, *self._longest(texts, cut)) for cut in range(at + 1, end))
        return next((cut for cut, reach, tag, _ in inner if tag in (Tag.SURE, Tag.PLAIN) and reach > end), None)

    def _no_stands_alone(self, words: Sequence[Word], at: int, end: int) -> bool:
        """Tells "no, a match" and "no, a perfect match" from "no match"."""
        return words[at + 1].after_pause or self._longest([word.text for word in words], at + 1)[0] > end

    def number(self, word: Word) -> int | None:
        return int(word.raw[:7]) if word.raw.lstrip("+-").isdecimal() else self._numbers.get(word.text)

    def tag_of(self, word: Word) -> Tag:
        """What a word is by itself."""
        return self.read([word], [word.text], 0).tag

    def pet_names(self, name: str) -> list[str]:
        """What a family may say for a name of one plain word."""
        longer = [name[:-1] + ending for ending in self._pet_endings.get(name[-1:], ())]
        return [*self._short_forms.get(name, ()), *(form for form in longer if (form,) not in self.first_names)]

    def is_name(self, word: Word) -> bool:
        return (word.text,) in self.first_names or word.text in self.family
