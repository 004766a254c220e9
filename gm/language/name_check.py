"""Tells which names can be used, and which could be taken for each other."""

from collections.abc import Callable, Sequence

from gm.language.patterns import Patterns
from gm.language.phonetics import Phonetics
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain_words
from gm.problem import Problem
from gm.rules.events import Player
from gm.rules.outcome import Outcome


class NameCheck:
    def __init__(self, book: Phrasebook) -> None:
        self.nicknames: Sequence[str] = [str(name) for name in book.table("names")["nicknames"]]
        self._outcomes = [book.table("words")[outcome][kind] for outcome in Outcome for kind in ("sure", "plain")]
        self._sound = Phonetics(book).of_text
        self.engine_hears: Callable[[str], bool] = lambda name: True
        """Set once a recogniser is loaded."""

    def refuse_game_words(self, players: Sequence[Player]) -> None:
        """A player who is called after an outcome would make every call unreadable."""
        outcomes = Patterns(entry for entries in self._outcomes for entry in entries)
        for form in (form for player in players for form in (player.name, *player.aliases)):
            if outcomes.longest(plain_words(form), 0) == len(plain_words(form)):
                raise Problem("cli.game_word", name=form)

    def can_hear(self, name: str) -> bool:
        return self.engine_hears(name)

    def same(self, one: str, other: str) -> bool:
        return self._sound(one) == self._sound(other)

    def alike(self, one: str, other: str) -> bool:
        """One letter or one sound apart: Mario and Maria, Luca and Lucia."""
        from rapidfuzz.distance.Levenshtein import distance

        by_letters = distance("".join(plain_words(one)), "".join(plain_words(other)))
        return min(by_letters, distance(self._sound(one), self._sound(other))) <= 1
