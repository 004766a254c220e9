"""Matches templates against the words of an utterance."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from gm.language import template
from gm.language.template import Choice, Node, Slot
from gm.language.words import plain_words

Captures = tuple[tuple[str, object], ...]
Match = tuple[int, Captures]
"""Where a match ends, and what its slots held."""
SlotFiller = Callable[[str, int], Iterable[Match]]
_ANY = ""


def no_slots(name: str, at: int) -> tuple[Match, ...]:
    return ()


class Patterns:
    """A list of templates, indexed by the words that they can begin with."""

    def __init__(self, templates: Iterable[str]) -> None:
        self._by_first: defaultdict[str, list[Choice]] = defaultdict(list)
        for text in templates:
            tree = template.parse(text, plain_words)
            for first in _firsts(tree)[0]:
                self._by_first[first].append(tree)

    def matches(self, words: Sequence[str], at: int, fill: SlotFiller = no_slots) -> set[Match]:
        """Every way for a template to cover at least one word from `at` on."""
        if at >= len(words):
            return set()
        trees = (*self._by_first.get(words[at], ()), *self._by_first.get(_ANY, ()))
        return {match for tree in trees for match in _walk(tree, words, (at, ()), fill) if match[0] > at}

    def longest(self, words: Sequence[str], at: int) -> int:
        """Where the longest match ends; `at` if there is none."""
        return max((end for end, _ in self.matches(words, at)), default=at)


def _firsts(node: Node) -> tuple[set[str], bool]:
    """The words that a node can begin with, and whether it can be empty."""
    if not isinstance(node, Choice):
        return {_ANY if isinstance(node, Slot) else node}, False
    firsts: set[str] = set()
    optional = False
    for option in node.options:
        for part in option:
            words, skippable = _firsts(part)
            firsts |= words
            if not skippable:
                break
        else:
            optional = True
    return firsts, optional


def _walk(node: Node, words: Sequence[str], state: Match, fill: SlotFiller) -> Iterator[Match]:
    at, captures = state
    if isinstance(node, str):
        if at < len(words) and words[at] == node:
            yield at + 1, captures
    elif isinstance(node, Slot):
        yield from ((end, captures + held) for end, held in fill(node.name, at))
    else:
        for option in node.options:
            states = {state}
            for part in option:
                if not (states := {after for before in states for after in _walk(part, words, before, fill)}):
                    break
            yield from states
