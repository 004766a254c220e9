"""Reads the names that are given on the command line."""

import re
from itertools import combinations

from gm.language.phonetics import Phonetics
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain_words
from gm.messages.limits import MAX_NAME
from gm.problem import Problem
from gm.rules.events import Player
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS
from gm.textfile import tidy

MAX_ALIASES = 5


def parse_players(text: str, book: Phrasebook) -> tuple[Player, ...]:
    """Names between commas, each with any aliases after equals signs. The last may follow an "and", as in prose."""
    *entries, last = _decoded(text).split(",")
    joins = "|".join(map(re.escape, book.table("words")["conjunction"]))
    closing = re.split(rf"\s(?:{joins})\s", last)
    entries += [entry for entry in closing if entry.strip()] or [last]
    if len(entries) > MAX_PLAYERS:
        raise Problem("cli.too_many_players", count=str(len(entries)))
    players = tuple(map(_player, entries))
    if len(players) < MIN_PLAYERS:
        raise Problem("cli.too_few_players")
    sound = Phonetics(book).of_text
    for one, other in combinations(players, 2):
        taken = {sound(form) for form in (one.name, *one.aliases)}
        for form in (other.name, *other.aliases):
            if sound(form) in taken:
                raise Problem("cli.same_name", name=form)
    return players


def _decoded(argument: str) -> str:
    """Under LANG=C, accents arrive as raw bytes."""
    return tidy(argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))


def _player(entry: str) -> Player:
    name, *aliases = (" ".join(form.split()) for form in re.split(r"(?<=.)=", entry.strip(), maxsplit=MAX_ALIASES))
    for form in (name, *aliases):
        if not form:
            raise Problem("cli.empty_name")
        if len(form) > MAX_NAME:
            raise Problem("cli.long_name", name=form[:MAX_NAME], limit=str(MAX_NAME))
        if not plain_words(form):
            raise Problem("cli.unsayable_name", name=form)
    return Player(name, tuple(aliases))
