"""What can be said now, as a graph of words built from `listen.yaml`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from gm.language.phrasebook import Phrasebook
from gm.language.template import Choice, Slot, parse
from gm.messages.expectation import Expectation, Phase
from gm.rules.events import Player

MAX_PAIRS = 4000
KEPT = 2
"""How many unfolded grammars are worth their memory: a phase's own, and the one with its open question."""


@dataclass(frozen=True, eq=False)
class _Fork:
    """A choice that is compared by identity: hashing a list of names at every step would be slow."""

    options: tuple["Rest", ...]


Rest = tuple[str | Slot | _Fork, ...]
"""What is left of one template."""
State = frozenset[Rest]
"""Everything that may follow the words so far."""


class Grammar:
    """The graph is unfolded only as far as a search walks it: a table of eight has millions of sentences."""

    def __init__(self, book: Phrasebook, expectation: Expectation) -> None:
        table = book.table("listen")
        groups = [group for group in table["groups"] if _applies(group, expectation)]
        self._book = book
        self._parts = {name: _fork(parse(template)) for name, template in table["parts"].items()}
        self._parts["name"] = _one_of([form for player in expectation.players for form in _forms(player)])
        self._parts["colour"] = _one_of(
            [word for colour in book.table("colours").values() for word in (colour["name"], *colour["also"][:2])]
        )
        self._following: dict[State, dict[str, State]] = {}
        self.start: State = frozenset((_fork(parse(template)),) for group in groups for template in group["say"])
        self.spellings: Mapping[str, list[str]] = table["spellings"]
        self.names = tuple(player.name for player in expectation.players)
        self.hint = " ".join(group["hint"] for group in reversed(groups) if "hint" in group)

    def following(self, state: State) -> dict[str, State]:
        """Each word that may come next, with the state after it. The empty word means that the sentence may end."""
        if state not in self._following:
            rests: dict[str, set[Rest]] = {}
            for word, rest in (step for template in state for step in self._steps(template)):
                rests.setdefault(word, set()).add(rest)
            self._following[state] = {word: frozenset(rests[word]) for word in sorted(rests)}
        return self._following[state]

    def allows(self, words: list[str]) -> bool:
        """Whether these words, in any case, are a whole sentence."""
        state = self.start
        for said in words:
            steps = self.following(state).items()
            state = frozenset(rest for word, after in steps if word.lower() == said.lower() for rest in after)
        return bool(words) and "" in self.following(state)

    def word_pairs(self) -> set[tuple[str, ...]]:
        """Every word, and every two that may follow each other. Long lists of names are left unpaired."""
        pairs: set[tuple[str, ...]] = set()
        seen, todo = {self.start}, [self.start]
        while todo:
            steps = {word: after for word, after in self.following(todo.pop()).items() if word}
            for word, after in steps.items():
                nexts = [other for other in self.following(after) if other]
                pairs.add((word,))
                if len(steps) * len(nexts) <= MAX_PAIRS:
                    pairs.update((word, other) for other in nexts)
                if after not in seen:
                    seen.add(after)
                    todo.append(after)
        return pairs

    def _steps(self, template: Rest) -> Iterator[tuple[str, Rest]]:
        first, rest = (template[0], template[1:]) if template else ("", ())
        if isinstance(first, str):
            yield first, rest
        else:
            for option in (self._part(first) if isinstance(first, Slot) else first).options:
                yield from self._steps(option + rest)

    def _part(self, slot: Slot) -> _Fork:
        if slot.name == "newcomer" and slot.name not in self._parts:
            names = self._book.table("names")
            first, family, titles = (_one_of(names[key]) for key in ("first", "family", "titles"))
            self._parts[slot.name] = _Fork(((first,), (family,), (titles, first)))
        return self._parts[slot.name]


def _applies(group: Mapping[str, Any], expectation: Expectation) -> bool:
    in_phase = expectation.phase in group["phases"] if "phases" in group else expectation.phase is not Phase.ASLEEP
    size = "duo" if expectation.duo else "party"
    return in_phase and group.get("answer") in (None, expectation.answer) and group.get("table", size) == size


def _forms(player: Player) -> list[str]:
    """Each word of a long name is offered too; whether it is enough to tell who is meant is for `Understanding`."""
    return list(dict.fromkeys([player.name, *player.aliases, *player.name.split()]))


def _one_of(phrases: list[str]) -> _Fork:
    return _Fork(tuple(tuple(phrase.split()) for phrase in phrases))


def _fork(choice: Choice) -> _Fork:
    return _Fork(tuple(tuple(_fork(n) if isinstance(n, Choice) else n for n in option) for option in choice.options))
