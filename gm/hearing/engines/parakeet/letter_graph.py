"""Sentences as a graph of letters, so that any case, spacing, doubling and split into tokens fits them."""

import unicodedata
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from gm.hearing.readings import WordGraph

SPACE = "▁"
MARKS = frozenset([SPACE, *",.!?:-'"])

Position = frozenset[tuple[str, Hashable]]
"""Everything that may follow the letters so far: the rest of a word, and the graph's state after it."""


@lru_cache(maxsize=4096)
def spelt(text: str) -> str:
    """Lower case, no accents, and each doubled letter once."""
    kept = (character for character in unicodedata.normalize("NFKD", text.lower()) if character.isalnum())
    return "".join(letter for letter, _ in groupby(kept))


@dataclass(slots=True)
class TokenTree:
    """The vocabulary by its letters. Those at the root are punctuation."""

    tokens: list[int] = field(default_factory=list)
    deeper: dict[str, "TokenTree"] = field(default_factory=dict)

    @classmethod
    def of(cls, pieces: Mapping[int, str]) -> "TokenTree":
        root = cls()
        for token, piece in pieces.items():
            if piece in MARKS or (spelt(piece) and not piece.startswith("<")):
                node = root
                for letter in spelt(piece):
                    node = node.deeper.setdefault(letter, cls())
                node.tokens.append(token)
        return root


@dataclass(frozen=True, slots=True)
class LetterSteps:
    """The tokens that may come next, grouped by the letters that they add. The first group adds none."""

    tokens: list[int]
    firsts: list[int]
    """Where in `tokens` each group begins."""
    letters: list[str]
    positions: list[Position]
    ends: bool
    """Whether the sentence may end here."""
    between_words: bool


class LetterGraph:
    def __init__(self, words: WordGraph, tree: TokenTree) -> None:
        self._words, self._tree = words, tree
        self.start: Position = frozenset({("", words.start)})
        self._next_letters: dict[Position, dict[str, Position]] = {}
        self._steps: dict[tuple[Position, str], LetterSteps] = {}

    def steps(self, position: Position, last: str) -> LetterSteps:
        """A token may open by doubling the `last` letter."""
        if (position, last) not in self._steps:
            self._steps[position, last] = self._unfolded(position, last)
        return self._steps[position, last]

    def sentence(self, letters: str) -> str:
        return " ".join(next(self._parses(letters, self._words.start)))

    def _unfolded(self, position: Position, last: str) -> LetterSteps:
        groups: dict[str, tuple[Position, dict[int, None]]] = {}
        todo = [(self._tree, position, "")]
        if last in self._tree.deeper:
            todo.insert(0, (self._tree.deeper[last], position, ""))
        while todo:
            node, here, added = todo.pop()
            if node.tokens:
                groups.setdefault(added, (here, {}))[1].update(dict.fromkeys(node.tokens))
            for letter, there in self._after(here).items():
                if letter in node.deeper:
                    todo.append((node.deeper[letter], there, added + letter))
        tokens: list[int] = []
        firsts = []
        for _, group in groups.values():
            firsts.append(len(tokens))
            tokens += group
        states = [state for rest, state in position if not rest]
        ends = any("" in self._words.following(state) for state in states)
        return LetterSteps(tokens, firsts, list(groups), [there for there, _ in groups.values()], ends, bool(states))

    def _after(self, position: Position) -> dict[str, Position]:
        if position not in self._next_letters:
            rests: dict[str, set[tuple[str, Hashable]]] = {}
            for rest, state in position:
                for letters, _, after in [(rest, "", state)] if rest else self._forms(state):
                    rests.setdefault(letters[0], set()).add((letters[1:], after))
            self._next_letters[position] = {letter: frozenset(rests[letter]) for letter in sorted(rests)}
        return self._next_letters[position]

    def _forms(self, state: Hashable) -> Iterator[tuple[str, str, Hashable]]:
        for word, after in self._words.following(state).items():
            for form in (word, *self._words.spellings.get(word, ())):
                if spelt(form):
                    yield spelt(form), word, after

    def _parses(self, letters: str, state: Hashable) -> Iterator[list[str]]:
        if not letters and "" in self._words.following(state):
            yield []
        fitting = [form for form in self._forms(state) if letters.startswith(form[0])]
        for form, word, after in sorted(fitting, key=lambda form: -len(form[0])):
            for rest in self._parses(letters[len(form) :], after):
                yield [word, *rest]
