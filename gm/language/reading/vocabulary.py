"""The wordings of `phrases/`, compiled for matching. Those that calls do not need wait until they are used."""

from functools import cached_property, lru_cache

from gm.language.patterns import Patterns
from gm.language.phonetics import Phonetics
from gm.language.phrasebook import Phrasebook
from gm.language.reading.frames import Frame
from gm.language.reading.lexicon import Lexicon
from gm.language.reading.roster import Roster
from gm.messages.intents import (
    Command,
)

ANSWERS = (Command.YES, Command.NO, Command.OKAY)


class Vocabulary:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self.lexicon = Lexicon(book)
        self.phonetics = Phonetics(book)
        self.roster = lru_cache(8)(lambda players: Roster(players, self.lexicon, self.phonetics))
        colours = book.table("colours").items()
        self.colours = {str(key): Patterns([entry["name"], *entry["also"]]) for key, entry in colours}

    @cached_property
    def commands(self) -> dict[str, Frame]:
        lists = self.lexicon.lists
        around = (lists["filler"], lists["around_commands"])
        entries = self._book.table("commands").items()
        return {key: Frame.of(entry, *(around[:1] if key in ANSWERS else around)) for key, entry in entries}

    @cached_property
    def questions(self) -> dict[str, Frame]:
        around = [self.lexicon.lists[name] for name in ("filler", "around_commands", "around_questions")]
        return {str(key): Frame.of(entry, *around) for key, entry in self._book.table("questions").items()}

    @cached_property
    def topics(self) -> dict[str, list[Patterns]]:
        return {str(key): [Patterns([group]) for group in groups] for key, groups in self._book.table("topics").items()}
