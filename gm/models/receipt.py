"""The list of an installed model's files and their checksums, kept in its folder."""

import os
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import msgspec

from gm import disk
from gm.models.manifest import File

NAME = "gm-model.json"


@dataclass(frozen=True)
class ModelReceipt:
    model: str
    files: tuple[File, ...]
    recipe: int = 1


def write(folder: Path, model_id: str, recipe: int) -> None:
    """Also syncs the files, or a power cut could leave the receipt without them."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    for path in paths:
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    files = tuple(File.of(folder, path.relative_to(folder).as_posix()) for path in paths)
    encoded = msgspec.json.encode(ModelReceipt(model_id, files, recipe))
    disk.write_atomically(folder / NAME, msgspec.json.format(encoded))


def read(folder: Path) -> ModelReceipt | None:
    """None if it is missing or damaged, or names a file outside its folder."""
    try:
        receipt = msgspec.json.decode((folder / NAME).read_bytes(), type=ModelReceipt)
    except (OSError, ValueError, RecursionError):
        return None
    paths = [PureWindowsPath(file.path) for file in receipt.files]
    return receipt if paths and not any(path.anchor or ".." in path.parts for path in paths) else None


def faults(folder: Path, receipt: ModelReceipt) -> tuple[str, ...]:
    """The files that are missing or have changed."""
    return tuple(file.path for file in receipt.files if not file.matches(folder / file.path))
