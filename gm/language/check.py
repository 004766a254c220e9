"""Finds the faults in phrase files that do not stop them from loading."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gm.language.overrides import scalars
from gm.language.phrasebook import Phrasebook
from gm.language.short_forms import bare
from gm.language.understanding import Understanding
from gm.language.wording import PLACEHOLDER, text_of
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Colour, Command, Names, OwnCard, PileCount, Points, Query, Remark, Verdict
from gm.messages.line import Line, line
from gm.problem import Problem
from gm.rules.events import COLOURS, Player
from gm.textfile import Scalar, read_yaml

SPOKEN = (
    "answers", "arrivals", "attention", "audio", "duo", "family", "finale", "help", "host", "mending", "piles", "play",
    "points", "refusals", "remarks", "renaming", "rules", "seating", "start", "teach", "unsure",
    "extras", "clock", "series", "head_start", "surprises", "twists", "theme", "own_actions", "roar", "memories",
    "phones",
)  # fmt: skip
"""The line files that are said aloud."""
_NEVER_ALONE = re.compile(r"(part|worth|entry)_")
"""The keys of lines that are only said inside others."""
_SAY_WHO_GOT_WHAT = re.compile(r"(perfect|near|none|double)(_again|_corrected)?$|won_|winner$")
"""The keys of the built-in confirmations. Heard back, each repeats what has just been entered, and counts once."""
_BOOLEANS = ("yes", "no", "on", "off", "true", "false", "null")
_IDLE_ALONE = (Names, Colour, OwnCard, Query, Remark, PileCount, Points)
"""Bare names and colours only answer a question. One card needs the other, and piles and points need a yes."""
_QUOTED = re.compile("«[^«»]*»")
_SENTENCES = re.compile(r"(?<=[.!?])\s+")


def check(book: Phrasebook) -> list[Problem]:
    """Every fault in the user's files. The built-in ones are read too, unless those only change lines."""
    only_lines = (book.sources or book.problems) and all(name.startswith("lines/") for name in book.sources)
    problems = [*book.problems, *book.outdated]
    listener = _Listener(book)
    for name in book.names():
        files = {} if only_lines else {book.folder / f"{name}.yaml": read_yaml(book.folder / f"{name}.yaml")}
        if name in book.sources:
            files[book.sources[name]] = _own_texts(book.changes[name], read_yaml(book.folder / f"{name}.yaml"))
        for path, table in files.items():
            problems += _bare_words(path, table)
            if name.removeprefix("lines/") in SPOKEN:
                problems += listener.commands_in(path, table)
    return problems


def missing_keys(book: Phrasebook) -> list[Problem]:
    """The built-in keys that the user's files leave out, which matters when those are meant to be whole."""
    return [
        Problem("phrases.missing_key", file=str(path), line=str(key.line), key=key)
        for name, path in book.sources.items()
        for own in [{bare(written) for written in read_yaml(path) or ()}]
        for key in read_yaml(book.folder / f"{name}.yaml")
        if key not in own
    ]


def _own_texts(changes: Any, built_in: Any) -> dict[str, list[Scalar]]:
    """By key, the texts that the user wrote. A list that they changed has built-in ones too."""
    known = {(text, text.quoted) for text in scalars(built_in)}
    return {
        key: [text for text in scalars(value) if (text, text.quoted) not in known]
        for key, value in (changes or {}).items()
    }


def _bare_words(path: Path, table: Any) -> Iterator[Problem]:
    for word in scalars(table):
        if word.lower() in _BOOLEANS and not word.quoted:
            yield Problem("phrases.bare_word", file=str(path), line=str(word.line), word=word)


class _Listener:
    """Hears each line as if a player had said it."""

    def __init__(self, book: Phrasebook) -> None:
        self._book, self._understanding = book, Understanding(book)
        players = tuple(Player(str(name)) for name in book.table("names")["nicknames"][:3])
        self._names = tuple(player.name for player in players)
        self._situations = [Expectation(Phase.PLAYING, players), Expectation(Phase.PLAYING, players[:2])]
        self._others = [Expectation(Phase.TIE, players), Expectation(Phase.ASLEEP)]

    def commands_in(self, path: Path, table: Any) -> Iterator[Problem]:
        exempt = [_NEVER_ALONE, *([_SAY_WHO_GOT_WHAT] if path.is_relative_to(self._book.folder) else [])]
        said = [value for key, value in (table or {}).items() if not any(keys.match(bare(key)) for keys in exempt)]
        for variant in scalars(said):
            if sentence := next(filter(self._is_command, self._sentences(variant)), None):
                yield Problem("phrases.sounds_like_command", file=str(path), line=str(variant.line), sentence=sentence)

    def _sentences(self, variant: Scalar) -> list[str]:
        details = {found[1]: self._sample(found[1]) for found in PLACEHOLDER.finditer(variant)}
        text = text_of(self._book.fill(variant, Line("", details)))
        return [sentence for sentence in (text, *_SENTENCES.split(text)) if not _QUOTED.search(sentence)]

    def _sample(self, placeholder: str) -> object:
        samples = {
            "names": self._names[:2],
            "name": self._names[0],
            "other": self._names[1],
            "colour": line(f"colour.{COLOURS[0]}"),
        }
        numbers = ("points", "lid", "left", "level", "bene", "male", "wins", "record", "rounds", "tries", "streak")
        return samples.get(placeholder, 2 if placeholder in numbers else "xyz")

    def _is_command(self, sentence: str) -> bool:
        text = sentence.replace("?", "")  # a recogniser may drop it
        heard = [intent for situation in self._situations for intent in self._understanding.read(text, situation)]
        if any(not isinstance(intent, _IDLE_ALONE) for intent in heard):
            return True
        heard = [intent for situation in self._others for intent in self._understanding.read(text, situation)]
        return any(isinstance(intent, Verdict) or intent in (Command.WAKE, Command.SHARE) for intent in heard)
