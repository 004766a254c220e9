"""Sentence templates: `(a | b)` is a choice, `[a]` is optional, `{slot}` is filled by the table's words."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product

MAX_DEPTH = 10
_TOKEN = re.compile(r"\{\w+\}|[()\[\]|{}]|[^\s()\[\]|{}]+")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Slot:
    name: str


@dataclass(frozen=True)
class Choice:
    """Each option is a sequence of nodes. An empty option makes the choice optional."""

    options: tuple[tuple["Node", ...], ...]


Node = str | Slot | Choice


class TemplateError(ValueError):
    """Brackets that do not pair up, or that nest too deep."""


@cache
def parse(template: str, split: Callable[[str], list[str]] = str.split) -> Choice:
    """The template's tree. `split` turns each written word into the words to keep."""
    return _choice(iter(_TOKEN.findall(template)), "", split, 0)


def _choice(tokens: Iterator[str], closer: str, split: Callable[[str], list[str]], depth: int) -> Choice:
    options: list[list[Node]] = [[]]
    while (token := next(tokens, "")) != closer:
        if token in _CLOSERS and depth < MAX_DEPTH:
            options[-1].append(_choice(tokens, _CLOSERS[token], split, depth + 1))
        elif token in ("", "(", "[", ")", "]", "{", "}"):
            raise TemplateError(token or closer)
        elif token == "|":
            options.append([])
        elif token.startswith("{"):
            options[-1].append(Slot(token[1:-1]))
        else:
            options[-1] += split(token)
    return Choice(tuple(map(tuple, options)) + (((),) if closer == "]" else ()))


def expand(node: Node) -> Iterator[tuple[str | Slot, ...]]:
    """Every sentence that the template stands for, with its slots unfilled."""
    if not isinstance(node, Choice):
        yield (node,)
        return
    for option in node.options:
        for parts in product(*map(expand, option)):
            yield tuple(word for part in parts for word in part)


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
