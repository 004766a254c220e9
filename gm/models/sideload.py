"""Recognising a model in a folder that the user brought, and copying out just its files."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from gm.bundled import LANGUAGE
from gm.models import archive, manifest, receipt
from gm.models.manifest import Model
from gm.problem import Problem

_VOSK_MARKS = ("am/final.mdl", "conf/mfcc.conf")


@dataclass(frozen=True)
class Found:
    model: Model
    folder: Path
    paths: tuple[str, ...]
    prepared: bool
    """Whether the files are ready to use, rather than as their makers publish them."""
    recipe: int

    def copy_to(self, target: Path) -> None:
        for path in self.paths:
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.folder / path, target / path)


def recognise(folder: Path, source: Path) -> Found:
    """The model in `folder` or just below it. `source` is what the user named, for the messages."""
    for place in _places(folder):
        if found := _from_another_gm(place, source) or _as_published(place, source) or _unpacked_vosk(place, source):
            return found
    raise Problem("models.not_a_model", file=str(source))


def _places(folder: Path) -> Iterator[Path]:
    """Zips often wrap their content in a folder, and unpacking one by hand adds another."""
    yield folder
    for pattern in ("*/", "*/*/"):
        yield from sorted(path for path in islice(folder.glob(pattern), archive.MAX_FILES) if path.is_dir())


def _from_another_gm(folder: Path, source: Path) -> Found | None:
    listed = receipt.read(folder)
    if listed is None:
        return None
    model = manifest.find(listed.model)
    if faults := receipt.faults(folder, listed):
        raise Problem("models.wrong_import", model=model.id, file=faults[0], source=str(source))
    return Found(model, folder, tuple(file.path for file in listed.files), prepared=True, recipe=listed.recipe)


def _as_published(folder: Path, source: Path) -> Found | None:
    for model in manifest.catalogue().values():
        weights = max(model.files, key=lambda file: file.size)
        if weights.sized_like(folder / weights.name):
            if fault := next((file for file in model.files if not file.matches(folder / file.name)), None):
                raise Problem("models.wrong_import", model=model.id, file=fault.name, source=str(source))
            return Found(model, folder, tuple(file.name for file in model.files), prepared=False, recipe=model.recipe)
    return None


def _unpacked_vosk(folder: Path, source: Path) -> Found | None:
    """Only the zip has a known checksum, so its content is recognised by its layout."""
    if not all((folder / mark).is_file() for mark in _VOSK_MARKS) or not any(folder.glob("graph/*.fst")):
        return None
    files = list(islice((path for path in folder.rglob("*") if path.is_file()), archive.MAX_FILES + 1))
    sizes = [path.stat().st_size for path in files]
    archive.check_size(source, sizes, sum(sizes))
    paths = tuple(path.relative_to(folder).as_posix() for path in files if path.name != receipt.NAME)
    model = manifest.find(f"vosk-{LANGUAGE}")
    return Found(model, folder, paths, prepared=True, recipe=model.recipe)
