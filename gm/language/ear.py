"""Tells which names could be taken for each other, and reads the names given on the command line."""

import re
from collections.abc import Callable, Sequence
from itertools import combinations

from gm.language.patterns import Patterns
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain_words, sound
from gm.messages.limits import MAX_NAME
from gm.problem import Problem
from gm.rules.events import Player
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS
from gm.rules.outcome import Outcome
from gm.textfile import tidy

MAX_ALIASES = 5


def same_name(one: str, other: str) -> bool:
    return sound(plain_words(one)) == sound(plain_words(other))


class NameEar:
    def __init__(self, book: Phrasebook) -> None:
        self.nicknames: Sequence[str] = [str(name) for name in book.table("names")["nicknames"]]
        self._outcomes = [book.table("words")[outcome][kind] for outcome in Outcome for kind in ("sure", "plain")]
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
        return same_name(one, other)

    def alike(self, one: str, other: str) -> bool:
        """One letter or one sound apart: Mario and Maria, Luca and Lucia."""
        from rapidfuzz.distance.Levenshtein import distance

        first, second = plain_words(one), plain_words(other)
        return min(distance(sound(first), sound(second)), distance("".join(first), "".join(second))) <= 1


def parse_players(text: str) -> tuple[Player, ...]:
    """Names between commas, each with any aliases after equals signs."""
    # Under LANG=C, accents arrive as raw bytes.
    entries = tidy(text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")).split(",")
    if len(entries) > MAX_PLAYERS:
        raise Problem("cli.too_many_players", count=str(len(entries)))
    players = tuple(map(_player, entries))
    if len(players) < MIN_PLAYERS:
        raise Problem("cli.too_few_players")
    for one, other in combinations(players, 2):
        for form in (other.name, *other.aliases):
            if any(same_name(form, taken) for taken in (one.name, *one.aliases)):
                raise Problem("cli.same_name", name=form)
    return players


def _player(entry: str) -> Player:
    name, *aliases = (" ".join(form.split()) for form in re.split(r"(?<=.)=", entry.strip(), maxsplit=MAX_ALIASES))
    for form in (name, *aliases):
        if len(form) > MAX_NAME:
            raise Problem("cli.long_name", name=form[:MAX_NAME], limit=str(MAX_NAME))
        if not plain_words(form):
            raise Problem("cli.unsayable_name", name=form) if form else Problem("cli.empty_name")
    return Player(name, tuple(aliases))
