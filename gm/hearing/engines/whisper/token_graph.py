"""Sentences in Whisper's tokens, with every way in which Whisper may write their words."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache

from tokenizers import Tokenizer

from gm.hearing.readings import WordGraph, letters

MARKS = (",", ".", "!", "?", ":", " -")


@dataclass(eq=False, slots=True)
class Place:
    """A point inside a word, or between two."""

    deeper: dict[int, "Place"] = field(default_factory=dict)
    words: list[tuple[str, Hashable]] = field(default_factory=list)
    """The words that are whole here, each with what may follow it."""


@dataclass(frozen=True, slots=True)
class Move:
    token: int
    place: Place | None
    """None once the sentence has ended."""
    written: str = ""
    """The word and the mark that this token closes."""
    letters: int = 0


class TokenGraph:
    """One for seating grows to 15 MB. Its caches hold no bound method, so it is freed as soon as it is dropped."""

    def __init__(self, grammar: WordGraph, tokenizer: Tokenizer, end: int) -> None:
        self._grammar, self.end = grammar, end
        self._tokens = cache(lambda text: tokenizer.encode(text, add_special_tokens=False).ids)
        self._letters = cache(lambda token: letters(tokenizer.decode([token])))
        self._roots: dict[Hashable, Place] = {}
        self._known_moves: dict[Place, list[Move]] = {}
        self.start = self._root(grammar.start)

    def moves(self, place: Place) -> list[Move]:
        if place not in self._known_moves:
            self._known_moves[place] = self._moves(place)
        return self._known_moves[place]

    def _root(self, state: Hashable) -> Place:
        if state not in self._roots:
            self._roots[state] = self._spell_out(state)
        return self._roots[state]

    def _spell_out(self, state: Hashable) -> Place:
        root = Place()
        for word, after in self._grammar.following(state).items():
            if not word:
                root.deeper[self.end] = Place()
                continue
            spellings = [word, *self._grammar.spellings.get(word, ())]
            for written in dict.fromkeys(case for s in spellings for case in (s, s[0].upper() + s[1:], s.lower())):
                place = root
                for token in self._tokens(f" {written}"):
                    place = place.deeper.setdefault(token, Place())
                place.words.append((word, after))
        return root

    def _moves(self, place: Place) -> list[Move]:
        moves = self._onward(place, "")
        for word, after in place.words:
            root = self._root(after)
            moves += self._onward(root, f" {word}")
            moves += [Move(self._tokens(mark)[0], root, f" {word}{mark}") for mark in MARKS]
        return moves

    def _onward(self, place: Place, written: str) -> list[Move]:
        return [
            Move(token, None if token == self.end else deeper, written, self._letters(token))
            for token, deeper in place.deeper.items()
        ]
