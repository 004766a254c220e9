"""Tells which names can be used, and which could be taken for each other."""

from collections.abc import Callable, Sequence
from functools import cached_property

from gm.language.patterns import Patterns
from gm.language.phonetics import Phonetics
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.language.words import plain_words
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Call
from gm.problem import Problem
from gm.rules.events import Player
from gm.rules.outcome import Outcome

_TRIAL_PLAYERS = ("Zyxo", "Wuxa")  # like nobody's name


class NameCheck:
    """The one check for a name, wherever it comes in."""

    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self.nicknames: Sequence[str] = [str(name) for name in book.table("names")["nicknames"]]
        words = book.table("words")
        outcomes = [phrase for outcome in Outcome for kind in ("sure", "plain") for phrase in words[outcome][kind]]
        self._game_words = Patterns([*outcomes, *words["never_names"]])
        self._sound = Phonetics(book).of_text
        self.engine_hears: Callable[[str], bool] = lambda name: True
        """Set once a recogniser is loaded."""

    def is_game_word(self, name: str) -> bool:
        """It can never be a name: it has no letters, or it would be taken for an outcome or a command."""
        words = plain_words(name)
        return not any(word.isalpha() for word in words) or self._game_words.covers(words)

    def refuse_game_words(self, players: Sequence[Player]) -> None:
        for form in (form for player in players for form in (player.name, *player.aliases)):
            if self._game_words.covers(plain_words(form)):
                raise Problem("cli.game_word", name=form)

    def is_confusing(self, name: str) -> bool:
        """Calls with this name are misread. It is tried in the `trial_calls` of `names.yaml`."""
        other, third = _TRIAL_PLAYERS
        table = Expectation(Phase.PLAYING, (Player(name), Player(other), Player(third)))
        for call in self._book.table("names")["trial_calls"]:
            intents = self._understanding.read(call.replace("{name}", name).replace("{other}", other), table)
            if [set(intent.players) for intent in intents if isinstance(intent, Call)] != [{name, other}]:
                return True
        return False

    @cached_property
    def _understanding(self) -> Understanding:
        return Understanding(self._book)

    def can_hear(self, name: str) -> bool:
        return self.engine_hears(name)

    def same(self, one: str, other: str) -> bool:
        return self._sound(one) == self._sound(other)

    def alike(self, one: str, other: str) -> bool:
        """One letter or one sound apart: Mario and Maria, Luca and Lucia."""
        from rapidfuzz.distance.Levenshtein import distance

        by_letters = distance("".join(plain_words(one)), "".join(plain_words(other)))
        return min(by_letters, distance(self._sound(one), self._sound(other))) <= 1
