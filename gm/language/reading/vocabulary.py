"""The wordings of `phrases/`, compiled for matching. Each waits until it is first used."""

from functools import cached_property, lru_cache

from gm.language.overrides import scalars
from gm.language.patterns import Patterns
from gm.language.phonetics import Phonetics
from gm.language.phrasebook import Phrasebook
from gm.language.reading.frames import Frame, Rule
from gm.language.reading.lexicon import Lexicon
from gm.language.reading.roster import Roster
from gm.language.reading.spelling import Speller
from gm.language.words import plain_words
from gm.messages.intents import Command

ANSWERS = (Command.YES, Command.NO, Command.OKAY)


class Vocabulary:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self.lexicon = Lexicon(book)
        self.phonetics = Phonetics(book)
        self.roster = lru_cache(8)(lambda players: Roster(players, self.lexicon, self.phonetics))
        words = book.table("words")
        self.speller = Speller(words["often_misspelt"], words["regional"], self.phonetics, self.is_everyday)

    @cached_property
    def commands(self) -> dict[str, Frame]:
        frames = {}
        for key, entry in self._book.table("commands").items():
            around = self._lists("filler") if key in ANSWERS else self._lists("filler", "around_commands")
            frames[str(key)] = Frame.of(key, entry, *around)
        return frames

    @cached_property
    def questions(self) -> list[Frame]:
        around = self._lists("filler", "around_commands", "around_questions")
        return [Frame.of(key, entry, *around) for key, entry in self._book.table("questions").items()]

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for key, entry in self._book.table("topics").items() for rule in Rule.all_of(key, entry)]

    def is_everyday(self, word: str) -> bool:
        """Whether the phrase files use this word, which is then neither a misspelling nor a strange name."""
        return word in self._everyday

    @cached_property
    def _everyday(self) -> set[str]:
        files = ("words", "commands", "questions")
        written = {word for name in files for text in scalars(self._book.table(name)) for word in text.split()}
        return set(plain_words(" ".join(word for word in written if "{" not in word and "*" not in word)))

    def _lists(self, *names: str) -> list[Patterns]:
        return [self.lexicon.lists[name] for name in names]
