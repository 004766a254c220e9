"""Lays a user's phrase file over the built-in one, and finds what would break the game."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from gm.language import copies, template
from gm.language.short_forms import ADD, bare, listen_for_own_phrases, spelled_out
from gm.language.wording import MARKUP, PLACEHOLDER
from gm.language.words import plain_words
from gm.messages.expectation import Answer, Phase
from gm.problem import Problem
from gm.textfile import Scalar, read_yaml

TEMPLATE_TABLES = ("parts", "words", "commands", "questions", "topics", "stories", "listen", "colours")
MAX_SENTENCE, MAX_ACTION, MAX_TEMPLATE = 600, 120, 2000  # characters

_WHEN: dict[str, Any] = {"listen": [], "phases": [], "answer": "", "table": ""}
_COMMAND = {"say": [], "and": [], "with": [], "then": [], "alone": [], "everyday": [], "strays": "", **_WHEN}
_TOPIC: dict[str, Any] = {"said": [], "asked": [], "told": [], "phases": []}
_SENTENCES = {"hint": "", **_WHEN}
_CHOICES = {
    "phases": tuple(Phase),
    "answer": tuple(Answer),
    "table": ("duo", "party"),
    "strays": tuple("0123456789"),
    "means": (),
}
_LISTENED_SLOTS = {"player", "name", "colour", "the_colour", "value", "newcomer", "newcomers", "names"}
_SHARING_SLOTS = ("parts", "commands", "questions", "topics", "stories")

Tables = Callable[[str], Any]


def scalars(node: Any) -> Iterator[Scalar]:
    """Every value in a YAML tree."""
    if isinstance(node, str):
        yield node if isinstance(node, Scalar) else Scalar(node)
    elif node:
        for inner in node.values() if isinstance(node, dict) else node:
            yield from scalars(inner)


@dataclass
class Overlay:
    table: Any
    changes: Any = None
    """The part of the user's file that counts."""
    faults: list[Problem] = field(default_factory=list)
    outdated: list[Problem] = field(default_factory=list)
    """The changes that are left out because gm has changed since: they are no fault of the file."""


def lay_over(name: str, built_in: Any, released: list[Any], path: Path, tables: Tables) -> Overlay:
    """`released` is the table as earlier releases had it."""

    def merged(own: Any) -> Overlay:
        merger = _Merger(name, path, built_in, tables)
        table = merger.merge(built_in, spelled_out(name, own, built_in), (Scalar(path.stem),))
        return Overlay(table, own, merger.faults)

    def is_outdated(entry: dict[Scalar, Any]) -> bool:
        as_it_was = filter(None, (copies.as_released(entry, table) for table in (*kept, *released)))
        return bool(merged(entry).faults) and any(merged(old).faults for old in as_it_was)

    if (own := read_yaml(path)) is None:
        return Overlay(built_in)
    kept = copies.kept_original(path)
    own = copies.changes(own, built_in, [*kept, built_in, *released], templates=name in TEMPLATE_TABLES)
    overlay = merged(own)
    if overlay.faults and isinstance(own, dict):
        outdated = [key for key, value in own.items() if is_outdated({key: value})]
        overlay = merged({key: value for key, value in own.items() if key not in outdated})
        overlay.outdated = [
            Problem("phrases.outdated", file=str(path), line=str(key.line), key=key) for key in outdated
        ]
    return overlay


def _is_pattern(text: str) -> bool:
    try:
        return re.compile(text).groups == 0
    except re.error:
        return False


class _Merger:
    def __init__(self, name: str, path: Path, built_in: Any, tables: Tables) -> None:
        self.faults: list[Problem] = []
        self._name, self._path, self._built_in, self._tables = name, path, built_in, tables

    def merge(self, base: Any, own: Any, keys: tuple[Scalar, ...]) -> Any:
        """`keys` lead from the file's name down to this value."""
        key = keys[-1]
        if own == base and not key.endswith(ADD):
            return base
        if isinstance(base, dict) != isinstance(own, dict):
            return self._fault("needs_keys" if isinstance(base, dict) else "needs_text", key, key=key)
        if isinstance(own, dict):
            return self._mapping(base, own, keys)
        items = own if isinstance(own, list) else [own]
        if not items or any(isinstance(item, str) and not item.strip() for item in items):
            return self._fault("empty", key, key=key)
        many = isinstance(base, list) or self._name.startswith("lines/")
        if not all(isinstance(item, str) for item in items) or (len(items) > 1 and not many):
            return self._fault("needs_text", key, key=key)
        built_in = set(scalars(base))
        for item in items:
            if item not in built_in:
                self._check(item, base, bare(key))
        if key.endswith(ADD) and many:
            return [*scalars(base), *items]
        return items if many else items[0]

    def _mapping(self, base: dict[str, Any], own: dict[Scalar, Any], keys: tuple[Scalar, ...]) -> dict[str, Any]:
        merged = dict(base)
        for key, value in own.items():
            known = key if key in base else bare(key)
            under = merged[known] if known in merged else self._empty_value((*map(bare, keys[1:]), known))
            if keys[-1] == "said_alike" and not _is_pattern(known):
                self._fault("brackets", key)
            elif under is None:
                self._fault("unknown_key", key, key=key)
            else:
                merged[known] = self.merge(under, value, (*keys, key))
        if self._name in ("commands", "questions") and len(keys) == 2 and not self.faults:
            listen_for_own_phrases(merged, own)
        return merged

    def _empty_value(self, path: tuple[str, ...]) -> Any:
        """What a key that the built-in file lacks starts from. None if the user may not add it."""
        match (self._name, *path):
            case ("commands" | "questions", _, part):
                return _COMMAND.get(part)
            case ("topics", _, part):
                return _TOPIC.get(part)
            case ("listen", "sentences" | "decoys", _):
                return {}
            case ("listen", "sentences" | "decoys", _, part):
                return _SENTENCES.get(part)
            case ("listen", "spellings", _) | ("names", "pairs" | "short_forms", _):
                return []
            case ("listen", "parts", _) | ("grammar", "said_alike", _) | ("words", "regional", _):
                return ""
        return None

    def _check(self, item: Scalar, base: Any, key: str) -> None:
        limit = MAX_TEMPLATE if self._name in TEMPLATE_TABLES else MAX_SENTENCE
        if self._name == "actions":
            limit = MAX_ACTION
        if len(item) > limit:
            self._fault("too_long", item, limit=str(limit))
        elif self._name in ("actions", "names", "colours") and not plain_words(item):
            self._fault("no_words", item)
        elif self._name.startswith("lines/"):
            self._check_line(item, base)
        elif self._name in TEMPLATE_TABLES and key in _CHOICES:
            if item not in _CHOICES[key]:
                self._fault("unknown_key", item, key=item)
        elif self._name in TEMPLATE_TABLES:
            self._check_template(item)
        elif self._name == "grammar" and base is self._built_in["joins"] and item not in self._built_in["before"]:
            self._fault("unknown_key", item, key=item)

    def _check_line(self, sentence: Scalar, base: Any) -> None:
        known = {found[1] for variant in scalars(base) for found in PLACEHOLDER.finditer(variant)}
        grammar = self._tables("grammar")
        for found in PLACEHOLDER.finditer(sentence):
            if found[1] not in known or found[2] not in (None, *grammar["counts"], *grammar["before"]):
                self._fault("unknown_placeholder", sentence, name=found[0])
        if set("{}") & set(PLACEHOLDER.sub("", sentence)):
            self._fault("brackets", sentence)
        for mark in MARKUP.findall(sentence):
            if mark[:1].isalpha() and mark not in self._sounds():
                self._fault("unknown_sound", sentence, name=mark)

    def _sounds(self) -> set[str]:
        return set(self._tables("grammar")["sounds"])

    def _check_template(self, text: Scalar) -> None:
        try:
            used = template.slots(template.parse(text))
        except template.TemplateError:
            self._fault("brackets", text)
            return
        for slot in sorted(used and used - self._known_slots):
            self._fault("unknown_placeholder", text, name=f"{{{slot}}}")

    @cached_property
    def _known_slots(self) -> set[str]:
        names = _SHARING_SLOTS if self._name in _SHARING_SLOTS else (self._name,)
        tables = [self._built_in, *map(self._tables, names)]
        used = {slot for item in scalars(tables) for slot in template.slots(template.parse(item))}
        if self._name == "parts":
            return used - set(self._built_in)
        return used | _LISTENED_SLOTS if self._name == "listen" else used

    def _fault(self, kind: str, where: Scalar, /, **details: object) -> None:
        self.faults.append(Problem(f"phrases.{kind}", file=str(self._path), line=str(where.line or 1), **details))
