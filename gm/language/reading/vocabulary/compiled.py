"""The wordings of `phrases/`, compiled for matching. Each waits until it is first used."""

import re
from functools import cached_property, lru_cache

from gm.language.anchors import Index
from gm.language.overrides import scalars
from gm.language.parts import table_with_parts
from gm.language.patterns import Patterns
from gm.language.phonetics import Phonetics
from gm.language.phrasebook import Phrasebook
from gm.language.reading.normalising.spelling import Speller
from gm.language.reading.vocabulary.frames import Frame, KeywordRule
from gm.language.reading.vocabulary.lexicon import Lexicon
from gm.language.reading.vocabulary.roster import Roster
from gm.language.words import plain, plain_words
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
        for key, entry in table_with_parts(self._book, "commands").items():
            around = self._lists("filler") if key in ANSWERS else self._lists("filler", "around_commands", "padding")
            frames[str(key)] = Frame.of(key, entry, around, is_question=False)
        return frames

    @cached_property
    def frames(self) -> Index[Frame]:
        """The commands and questions that need no open question."""
        around = self._lists("filler", "around_commands", "around_questions", "padding")
        frames = [frame for key, frame in self.commands.items() if key not in ANSWERS]
        frames += [
            Frame.of(key, entry, around, is_question=True)
            for key, entry in table_with_parts(self._book, "questions").items()
        ]
        return Index((frame, frame.anchors) for frame in frames)

    @cached_property
    def rules(self) -> Index[KeywordRule]:
        entries = table_with_parts(self._book, "topics").items()
        return Index((rule, rule.anchors) for key, entry in entries for rule in KeywordRule.all_of(key, entry))

    def is_everyday(self, word: str) -> bool:
        """Whether the phrase files use this word, which is then no misspelling."""
        return word in self._everyday

    @cached_property
    def _everyday(self) -> set[str]:
        return self._words_of("words", "commands", "questions")

    def is_ordinary(self, word: str) -> bool:
        """Whether it is a common word of the language, or has the ending of one. Then it is no name."""
        return word in self._everyday or word in self._ordinary or bool(self._ordinary_ending.search(word))

    @cached_property
    def _ordinary(self) -> set[str]:
        listed = (word for words in self._book.table("ordinary")["words"] for word in plain_words(words))
        return {*listed, *self._words_of("topics", "stories", "actions")}

    @cached_property
    def _ordinary_ending(self) -> re.Pattern[str]:
        endings = (plain(ending) for endings in self._book.table("ordinary")["endings"] for ending in endings.split())
        return re.compile(f"..({'|'.join(map(re.escape, endings))})$")

    def _words_of(self, *tables: str) -> set[str]:
        written = {
            word for name in tables for text in scalars(table_with_parts(self._book, name)) for word in text.split()
        }
        return set(plain_words(" ".join(word for word in written if "{" not in word and "*" not in word)))

    def _lists(self, *names: str) -> list[Patterns]:
        return [self.lexicon.lists[name] for name in names]
