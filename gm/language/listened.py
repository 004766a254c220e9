"""Which sentence templates are listened for in a situation."""

from collections.abc import Iterator, Mapping
from typing import Any

from gm.language.phrasebook import Phrasebook
from gm.language.template import core_wordings
from gm.messages.expectation import Expectation, Phase

PhraseEntry = Mapping[str, Any]


def templates(book: Phrasebook, expectation: Expectation) -> dict[str, list[str]]:
    """The templates by the entry that they come from, such as `commands.pause` or `decoys.undo`."""
    listen = book.table("listen")
    found = {}
    for section in ("sentences", "decoys"):
        for key, entry in _applying(listen[section], expectation):
            found[f"{section}.{key}"] = entry.get("listen", [])
    for file in ("commands", "questions"):
        for key, entry in _applying(book.table(file), expectation):
            found[f"{file}.{key}"] = [_addressed(template, listen["address"]) for template in core_wordings(entry)]
    return found


def hints(book: Phrasebook, expectation: Expectation) -> list[str]:
    """The weightiest comes last, where a recogniser's prompt counts most."""
    entries = _applying(book.table("listen")["sentences"], expectation)
    return [entry["hint"] for _, entry in entries if "hint" in entry][::-1]


def _addressed(template: str, address: str) -> str:
    if template.startswith(address):
        return template
    return f"[{address}] ({template})"


def _applying(table: Mapping[str, Any], expectation: Expectation) -> Iterator[tuple[str, PhraseEntry]]:
    for key, written in table.items():
        entry = written if isinstance(written, Mapping) else {"say": written}
        if _applies(entry, expectation):
            yield key, entry


def _applies(entry: PhraseEntry, expectation: Expectation) -> bool:
    if entry.get("table") == ("party" if expectation.duo else "duo"):
        return False
    if "phases" not in entry and "answer" not in entry:
        return expectation.phase is not Phase.ASLEEP
    return expectation.phase in entry.get("phases", ()) or entry.get("answer", "") == expectation.answer
