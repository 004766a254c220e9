"""Matches templates against the words of an utterance."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from gm.language import template
from gm.language.anchors import Anchors
from gm.language.template import END, Choice, Run, Slot, Stem
from gm.language.words import plain_words

Captures = tuple[tuple[str, object], ...]
Match = tuple[int, Captures]
"""Where a match ends, and what its slots held."""
SlotFiller = Callable[[str, int], Iterable[Match]]
_DEPTH = 2 * template.MAX_DEPTH + 1  # a template, and a part that is written out in it


def no_slots(name: str, at: int) -> tuple[Match, ...]:
    return ()


class Branch:
    """What may follow the words so far. It is unfolded when a sentence first reaches it."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self._runs = runs
        self._unfolded = False
        self.ends = False
        self.words: dict[str, Branch] = {}
        self.slots: dict[str, Branch] = {}
        self.stems: dict[str, Branch] = {}
        self.beginnings: tuple[str, ...] = ()

    def unfolded(self) -> "Branch":
        if not self._unfolded:
            for step, rests in template.steps(self._runs).items():
                if isinstance(step, Slot):
                    self.slots[step.name] = Branch(rests)
                elif isinstance(step, Stem):
                    self.stems[step.letters] = Branch(rests)
                elif step == END:
                    self.ends = True
                else:
                    self.words[step] = Branch(rests)
            self.beginnings, self._unfolded = tuple(self.stems), True
        return self

    def after(self, word: str) -> list["Branch"]:
        found = [self.words[word]] if word in self.words else []
        if word.startswith(self.beginnings):
            found += [branch for stem, branch in self.stems.items() if word.startswith(stem)]
        return found


class Patterns:
    """A list of templates."""

    def __init__(self, templates: Iterable[str]) -> None:
        self._templates = tuple(templates)

    @cached_property
    def _tree(self) -> Choice:
        return Choice(tuple((template.parse(text, plain_words, _DEPTH),) for text in self._templates))

    @cached_property
    def root(self) -> Branch:
        return Branch([(self._tree,)]).unfolded()

    @cached_property
    def anchors(self) -> Anchors:
        return Anchors(self._tree)

    def matches(
        self, words: Sequence[str], at: int, fill: SlotFiller = no_slots, gaps: Mapping[int, int] | None = None
    ) -> set[Match]:
        """Every way for a template to cover at least one word from `at` on. It may leap each gap, from start to end."""
        found: set[Match] = set()
        todo: list[tuple[Branch, int, Captures]] = [(self.root, at, ())]
        while todo:
            branch, end, captures = todo.pop()
            if branch.unfolded().ends and end > at:
                found.add((end, captures))
            if gaps and end in gaps and end > at:
                todo.append((branch, gaps[end], captures))
            if end < len(words):
                todo += [(after, end + 1, captures) for after in branch.after(words[end])]
                for name, after in branch.slots.items():
                    todo += [(after, reach, captures + held) for reach, held in fill(name, end)]
        return found

    def longest(self, words: Sequence[str], at: int) -> int:
        """Where the longest match ends; `at` if there is none."""
        if at >= len(words) or not self.root.after(words[at]):
            return at
        return max((end for end, _ in self.matches(words, at)), default=at)

    def covers(self, words: Sequence[str]) -> bool:
        return 0 < self.longest(words, 0) == len(words)
