"""Finds an entry by its place, such as "the one before last"."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def at_place(fitting: Sequence[Item], every: Sequence[Item], place: int) -> Item | None:
    """It is counted among those that fit the rest of the sentence. If they are too few, it is counted among all."""
    for entries in (fitting, every):
        if -len(entries) <= place < len(entries):
            return entries[place] if entries[place] in fitting else None
    return None
