"""Finds what the owner changed in a copy of a phrase file, so that all the rest follows the built-in file.

A copy is compared with its original. `gm phrases copy` keeps that beside it. The first two releases did not, so their
files are in `phrases/it/released/`.
"""

from pathlib import Path
from typing import Any
from zipfile import ZipFile

from gm.language.short_forms import ADD, bare
from gm.language.words import plain_words
from gm.textfile import parse_yaml, read_yaml

_SAME_VALUES = 2  # with fewer, a file is no copy, and is taken at its word


def original_path(copy: Path) -> Path:
    """Hidden, so that it is not read as a file of phrases."""
    return copy.with_name(f".{copy.name}.original")


def released(folder: Path, name: str) -> list[Any]:
    """This table in each earlier release that had it, the newest first."""
    tables = []
    for path in sorted(folder.glob("released/*.zip"), reverse=True):
        with ZipFile(path) as archive:
            if f"{name}.yaml" in archive.namelist():
                tables.append(parse_yaml(archive.read(f"{name}.yaml").decode("utf-8"), path))
    return tables


def kept_original(copy: Path) -> list[Any]:
    path = original_path(copy)
    return [read_yaml(path)] if path.is_file() else []


def changes(own: Any, built_in: Any, originals: list[Any], *, templates: bool) -> Any:
    """`own` without what it shares with the likeliest of `originals`. Of two that are as likely, the first counts."""
    original = max(originals, key=lambda table: _shared(own, table))
    if _shared(own, original) < min(_SAME_VALUES, _shared(original, original)):
        return own
    return _changed(own, original, built_in, templates) or {}


def as_released(own: Any, original: Any) -> Any:
    """The values of `original` under the keys that `own` has. None if it lacks one of them."""
    if not (isinstance(own, dict) and isinstance(original, dict)):
        return original
    found = {key: as_released(value, _under(original, key)) for key, value in own.items()}
    return None if None in found.values() else found


def _shared(own: Any, original: Any) -> int:
    if isinstance(own, dict):
        return sum(_shared(value, _under(original, key)) for key, value in own.items())
    return int(own == original)


def _under(table: Any, key: str) -> Any:
    return table.get(key, table.get(bare(key))) if isinstance(table, dict) else None


def _changed(own: Any, original: Any, built_in: Any, templates: bool) -> Any:
    """None if nothing was changed."""
    if own == original:
        return None
    if isinstance(own, dict) and isinstance(original, dict):
        return _changed_keys(own, original, built_in, templates)
    if isinstance(own, list) and isinstance(original, list) and any(isinstance(item, dict) for item in original):
        return [item for item in own if item not in original] or None
    if isinstance(built_in, dict):
        built_in = built_in.get("say")  # a plain list under a command
    written, before, now = map(_texts, (own, original, built_in))
    if written and before and now and isinstance(built_in, list):
        return _carried_over(written, before, now, templates)
    return own


def _changed_keys(own: dict[str, Any], original: Any, built_in: Any, templates: bool) -> dict[str, Any] | None:
    changed = {}
    for key, value in own.items():
        if not key.endswith(ADD):
            value = _changed(value, _under(original, key), _under(built_in, key), templates)
        if value is not None:
            changed[key] = value
    return changed or None


def _texts(node: Any) -> list[str]:
    items = node if isinstance(node, list) else [node]
    return items if all(isinstance(item, str) for item in items) else []


def _carried_over(written: list[str], before: list[str], now: list[str], templates: bool) -> list[str]:
    """The list as it is `now`, with the additions and removals that turned `before` into `written`.

    The owner's list stands whole if it replaces all, or removes something that has been reworded since.
    """
    added = [item for item in written if item not in before]
    removed = [item for item in before if item not in written]
    if templates:
        removed = [item for item in removed if not any(_has_every_word(longer, item) for longer in added)]
    if removed == before or any(item not in now for item in removed):
        return written
    merged = [item for item in written if item in added or item in now]
    for place, item in enumerate(now):
        if item not in before and item not in merged:
            merged.insert(place, item)
    return merged


def _has_every_word(template: str, other: str) -> bool:
    """Then it only adds wordings to the other."""
    return set(plain_words(other)) <= set(plain_words(template))
