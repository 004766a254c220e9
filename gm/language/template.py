"""Sentence templates: `(a | b)` is a choice, `[a]` is optional, `{slot}` is filled in, and `stem*` takes any ending."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

MAX_DEPTH = 10
_TOKEN = re.compile(r"\{\w+\}|[()\[\]|{}]|[^\s()\[\]|{}]+")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Slot:
    name: str


@dataclass(frozen=True)
class Stem:
    """Any word that begins with these letters."""

    letters: str


@dataclass(frozen=True, eq=False)
class Choice:
    """An empty option makes the choice optional. It is compared by identity: hashing its options would be slow."""

    options: tuple["Run", ...]


Node = str | Slot | Stem | Choice
Run = tuple[Node, ...]
"""Nodes in a row: an option, or what is left of a template."""
END = ""


class TemplateError(ValueError):
    """Brackets that do not pair up, or that nest too deep."""


@cache
def parse(template: str, split: Callable[[str], list[str]] = str.split, depth: int = MAX_DEPTH) -> Choice:
    """The template's tree. `split` turns each written word into the words to keep, and brackets may nest to `depth`."""
    return _choice(iter(_TOKEN.findall(template)), "", split, depth)


def _choice(tokens: Iterator[str], closer: str, split: Callable[[str], list[str]], depth: int) -> Choice:
    options: list[list[Node]] = [[]]
    while (token := next(tokens, "")) != closer:
        if token in _CLOSERS and depth > 0:
            options[-1].append(_choice(tokens, _CLOSERS[token], split, depth - 1))
        elif token in ("", "(", "[", ")", "]", "{", "}"):
            raise TemplateError(token or closer)
        elif token == "|":
            options.append([])
        elif token.startswith("{"):
            options[-1].append(Slot(token[1:-1]))
        elif token.endswith("*") and token[:-1].isalpha():
            options[-1] += map(Stem, split(token[:-1]))
        else:
            options[-1] += split(token)
    if closer == "]":
        options.append([])
    return Choice(tuple(map(tuple, options)))


def steps(runs: Iterable[Run]) -> dict[str | Slot | Stem, set[Run]]:
    """Whatever these runs can begin with, and what is left of them after it. END, if one of them can be empty."""
    found: dict[str | Slot | Stem, set[Run]] = {}
    todo = list(runs)
    opened: set[Run] = set()
    while todo:
        run = todo.pop()
        first = run[0] if run else END
        if not isinstance(first, Choice):
            found.setdefault(first, set()).add(run[1:])
        elif run not in opened:
            opened.add(run)
            todo += [option + run[1:] for option in first.options]
    return found


def slots(node: Node) -> set[str]:
    if isinstance(node, Choice):
        return {name for option in node.options for part in option for name in slots(part)}
    return {node.name} if isinstance(node, Slot) else set()


def core_wordings(entry: Mapping[str, list[str]]) -> list[str]:
    """A command's `listen` sentences, or else the shortest sentences that its needed parts make."""
    if "listen" in entry:
        return entry["listen"]
    if "and" in entry:
        return [f"({first}) ({second})" for first in entry["say"] for second in entry["and"]]
    return entry["say"]
