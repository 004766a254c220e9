"""A quick test that rules out most templates for a sentence, by the words and slots that they cannot do without."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from gm.language.template import Choice, Node, Run, Slot, Stem

AnchorKeys = set[str]
"""Words, and stems with their star."""
_Entry = TypeVar("_Entry")


class Anchors:
    def __init__(self, tree: Choice) -> None:
        self._options: list[tuple[list[AnchorKeys], list[str]]] = []
        """For each way to match: sets of which it has one key each, and the slots that it fills."""
        for run in _alternatives(tree):
            needed = [keys for keys in map(_needed, run) if keys is not None]
            self._options.append((needed, [node.name for node in run if isinstance(node, Slot)]))
        self.rarest = _needed(tree)
        """Every match has one of these. None if a match may be all slots."""

    def allow(self, keys: AnchorKeys, can_fill: Callable[[str], bool]) -> bool:
        if self.rarest is not None and keys.isdisjoint(self.rarest):
            return False
        for needed, slots in self._options:
            if not any(map(keys.isdisjoint, needed)) and all(map(can_fill, slots)):
                return True
        return False


class Index(Generic[_Entry]):
    """Entries by the keys of which a sentence must have one to fit them."""

    def __init__(self, entries: Iterable[tuple[_Entry, AnchorKeys | None]]) -> None:
        self._entries: list[_Entry] = []
        self._by_key: defaultdict[str, set[int]] = defaultdict(set)
        self._always: set[int] = set()
        for number, (entry, keys) in enumerate(entries):
            self._entries.append(entry)
            for numbers in [self._always] if keys is None else [self._by_key[key] for key in keys]:
                numbers.add(number)

    def that_may_fit(self, keys: AnchorKeys) -> list[_Entry]:
        """In the order in which they were given."""
        numbers = self._always.union(*(self._by_key[key] for key in keys if key in self._by_key))
        return [self._entries[number] for number in sorted(numbers)]


def keys_of(words: Sequence[str]) -> AnchorKeys:
    return set().union(*map(_keys, words))


@lru_cache(4096)
def _keys(word: str) -> tuple[str, ...]:
    return (word, *(word[:end] + "*" for end in range(1, len(word) + 1)))


def _alternatives(choice: Choice) -> Iterator[Run]:
    for option in choice.options:
        if len(option) == 1 and isinstance(option[0], Choice):
            yield from _alternatives(option[0])
        else:
            yield option


def _needed(node: Node) -> AnchorKeys | None:
    if isinstance(node, Slot):
        return None
    if isinstance(node, Stem):
        return {node.letters + "*"}
    if isinstance(node, str):
        return {node}
    needed: AnchorKeys = set()
    for option in node.options:
        offered = [keys for keys in map(_needed, option) if keys is not None]
        if not offered:
            return None
        needed |= max(offered, key=lambda keys: min(map(len, keys), default=0))  # long words are rare words
    return needed
