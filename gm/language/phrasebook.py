"""Everything in `phrases/`, with the user's own files laid over it."""

import random
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gm import bundled
from gm.language import copies
from gm.language.overrides import lay_over
from gm.language.wording import Piece, Wording, text_of
from gm.messages.line import Line
from gm.problem import Problem
from gm.textfile import YAML_SUFFIXES, intended, read_yaml

COLOUR = "colour."  # the line `colour.blu` is that colour's name


class Phrasebook:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.language = folder.name
        """The code of the language that it is written in, such as `it`."""
        self.problems: list[Problem] = []
        """What was wrong in the user's files. Each such file is left out whole."""
        self.sources: dict[str, Path] = {}
        """The user's file behind each table that one changed."""
        self.changes: dict[str, Any] = {}
        """What counts of each of those files."""
        self.outdated: list[Problem] = []
        """The user's changes to what gm no longer has. The rest of their file counts."""
        self._tables: dict[str, Any] = {}

    @classmethod
    def load(cls, overrides: Path | None = None) -> "Phrasebook":
        book = cls(bundled.PHRASES)
        for name, path in user_files(overrides) if overrides else ():
            try:
                book._override(name, path)
            except Problem as problem:
                book.problems.append(problem)
        return book

    def find(self, name: str) -> str | None:
        """The table of this name. A file of lines may go without its folder."""
        return next((known for known in (name, f"lines/{name}") if known in self.names()), None)

    def _override(self, written: str, path: Path) -> None:
        name = self.find(written)
        tried = [name] if name else [written, f"lines/{written}"]  # a file that only earlier releases had
        released = [table for each in tried for table in copies.released(self.folder, each)]
        if not (name or released):
            raise Problem("phrases.unknown_file", file=str(path))
        overlay = lay_over(name or written, self.table(name) if name else {}, released, path, self.table)
        self.problems += overlay.faults
        self.outdated += overlay.outdated
        if name and not overlay.faults:
            self._tables[name], self.sources[name], self.changes[name] = overlay.table, path, overlay.changes

    def names(self) -> list[str]:
        paths = [*self.folder.glob("*.yaml"), *self.folder.glob("lines/*.yaml")]
        return sorted(path.relative_to(self.folder).with_suffix("").as_posix() for path in paths)

    def table(self, name: str) -> Any:
        if name not in self._tables:
            self._tables[name] = read_yaml(self.folder / f"{name}.yaml")
        return self._tables[name]

    def colour_name(self, colour: str) -> str:
        return str(self.table("colours")[colour]["name"])

    def variants(self, key: str) -> list[str]:
        if key.startswith(COLOUR):
            return [self.colour_name(key.removeprefix(COLOUR))]
        file, _, name = key.partition(".")
        found = self.table(f"lines/{file}")[name]
        return found if isinstance(found, list) else [found]

    def fill(self, sentence: str, line: Line, *, opens: bool = True) -> list[Piece]:
        return list(Wording(self.table("grammar"), self._within).pieces(sentence, line.details, opens=opens))

    def _within(self, line: Line) -> str:
        """A line inside another, where it opens no sentence."""
        return text_of(self.fill(self.variants(line.key)[0], line, opens=False))

    def render(self, line: Line) -> str:
        """The line's first variant, as text."""
        return text_of(self.fill(self.variants(line.key)[0], line))

    def text(self, key: str, /, **details: object) -> str:
        return self.render(Line(key, details))

    def explain(self, problem: Problem) -> str:
        return self.render(Line(problem.key, problem.details))


class Narrator:
    """Picks among a line's variants: the plainest first, then any but the last one used."""

    def __init__(self, book: Phrasebook, seed: int | None = None) -> None:
        self._book, self._random = book, random.Random(seed)
        self._last: dict[str, int] = {}

    def pieces(self, lines: Iterable[Line]) -> list[Piece]:
        return [piece for line in lines for piece in self._book.fill(self._pick(line.key), line)]

    def _pick(self, key: str) -> str:
        variants = self._book.variants(key)
        others = [index for index in range(len(variants)) if index != self._last.get(key)]
        self._last[key] = self._random.choice(others) if key in self._last and others else 0
        return variants[self._last[key]]


def user_files(folder: Path) -> list[tuple[str, Path]]:
    """Each YAML file with the table that it is named after. A copy of the whole `it` folder works too."""
    found = []
    for path in sorted(folder.rglob("*")):
        meant = intended(path)
        name = meant.relative_to(folder).with_suffix("").as_posix().lower().removeprefix(f"{bundled.LANGUAGE}/")
        if meant.suffix.lower() in YAML_SUFFIXES and not path.name.startswith(".") and not name.startswith("clips/"):
            found.append((name, path))
    return found
