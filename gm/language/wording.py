"""Fills a line's placeholders in correct Italian, by the tables of `grammar.yaml`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from gm.language.words import plain
from gm.messages.line import Line

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
MARKUP = re.compile(r"<([\w.]*)>")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s+)$")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Piece:
    """A stretch of speech or a sound, lasting at least `hold` seconds."""

    text: str = ""
    sound: str = ""
    hold: float = 0.0


def text_of(pieces: list[Piece]) -> str:
    return " ".join(piece.text for piece in pieces if piece.text)


def printable(text: str) -> str:
    """Without the control characters that could steer a terminal."""
    return _CONTROL.sub("\ufffd", text.encode("utf-8", "replace").decode("utf-8"))


class Wording:
    def __init__(self, grammar: Mapping[str, Any], render: Callable[[Line], str]) -> None:
        self._grammar, self._render = grammar, render

    def pieces(self, sentence: str, details: Mapping[str, object], *, opens: bool = True) -> Iterator[Piece]:
        """Markup is cut out before placeholders are filled, so users' text is never taken for it."""
        parts = MARKUP.split(sentence)
        for text, mark in zip(parts[::2], [*parts[1::2], ""], strict=True):
            said = self._fill(text.strip(), details, opens)
            opens = said.endswith((".", "!", "?")) if said else opens
            hold = float(mark) if re.fullmatch(r"\d(\.\d+)?", mark) else 0.0
            if said or hold:
                yield Piece(said, hold=hold)
            if mark and not hold:
                yield Piece(sound=mark)

    def _fill(self, text: str, details: Mapping[str, object], opens: bool) -> str:
        def filled(found: re.Match[str]) -> str:
            value = self._inflected(details[found[1]], found[2])
            # Only words of ours are capitalised: a name, a path or a command stays as it was given.
            ours = found[2] or not isinstance(details[found[1]], str | tuple)
            first = _SENTENCE_START.search(text, 0, found.start()) and (opens or found.start())
            return value[:1].upper() + value[1:] if ours and first else value

        return PLACEHOLDER.sub(filled, text)

    def _inflected(self, value: object, form: str | None) -> str:
        if form in self._grammar["counts"]:
            return self._counted(value, self._grammar["counts"][form])
        if form in self._grammar["joins"]:
            return self._plain(value, form)
        return self.after(form, self._plain(value)) if form else self._plain(value)

    def _counted(self, value: object, forms: Mapping[str, str]) -> str:
        if isinstance(value, int) and value < 0:
            return self._plain(value)  # below zero, people leave the unit out
        count = len(value) if isinstance(value, tuple) else value
        return forms["one" if count == 1 else "other"].replace("{}", self._plain(value))

    def _plain(self, value: object, join: str | None = None) -> str:
        if isinstance(value, Line):
            return self._render(value)
        if isinstance(value, int):
            numbers = self._grammar["numbers"]
            size = numbers[abs(value)] if abs(value) < len(numbers) else str(abs(value))
            return f"{self._grammar['minus']} {size}" if value < 0 else str(size)
        if isinstance(value, tuple) and len(value) > 1:
            *first, last = map(self._plain, value)
            return f"{', '.join(first)} {self.after(join or self._grammar['joins'][0], last)}"
        return "".join(map(self._plain, value)) if isinstance(value, tuple) else printable(str(value))

    def after(self, word: str, text: str) -> str:
        forms = self._grammar["before"][word]
        return f"{forms.get(plain(text[:1]), forms['other'])}{text}"


def with_article(grammar: Mapping[str, Any], noun: str) -> str:
    return Wording(grammar, str).after(grammar["article"], noun)
