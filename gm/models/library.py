"""The user's speech models. One is either wholly in its folder or not there at all."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from gm import disk
from gm.models import archive, manifest, receipt, sideload
from gm.models.manifest import Model
from gm.paths import cache_dir
from gm.problem import Problem

Prepare = Callable[[Path, Path], None]
"""Reads the published files in the first folder, and writes what the engine loads into the second, which exists."""

_ENGINES = ("vosk", "whisper")


def models_dir() -> Path:
    return cache_dir() / "models"


def installed(model_id: str) -> Path | None:
    """The model's folder, if every file is there at its full size. `verify` reads them too."""
    folder = _folder(model_id)
    listed = receipt.read(folder)
    with suppress(OSError):
        if listed and all(file.sized_like(folder / file.path) for file in listed.files):
            return folder
    return None


def ensure(model_id: str, prepare: Prepare | None = None, progress: bool = True, *, repair: bool = False) -> Path:
    """The model's folder, after downloading it if need be. `repair` also replaces one that fails `verify`."""
    usable = _intact if repair else installed
    if usable(model_id):
        return _folder(model_id)
    from gm.models import download

    model = manifest.find(model_id)
    with _workshop(model_id) as work:
        if not usable(model_id):  # Another program may have fetched it while this one waited.
            _check_room(model, work)
            download.fetch(model, _made(work / "published"), progress)
            _install(model, _prepared(work, prepare), work)
    return _folder(model_id)


def import_from(source: Path, prepares: Mapping[str, Prepare] | None = None) -> str:
    """Install the model in a zip or folder, and return its id. `prepares` is by engine."""
    if not os.access(source, os.R_OK) or not (source.is_file() or source.is_dir()):
        raise Problem("models.no_source", file=str(source))
    with _workshop("import") as unpacked:
        if source.is_file():
            archive.unpack(source, unpacked)
        try:
            found = sideload.recognise(unpacked if source.is_file() else source, source)
        except OSError as error:
            raise Problem("models.no_source", file=str(error.filename or source)) from error
        with _workshop(found.model.id) as work:
            copy = _made(work / "published")
            found.copy_to(copy)
            ready = copy if found.prepared else _prepared(work, (prepares or {}).get(found.model.engine))
            _install(found.model, ready, work)
    return found.model.id


def verify(model_id: str) -> bool:
    """Whether the model is installed. Raises Problem if any of its files has changed since."""
    folder = _folder(model_id)
    if not os.path.lexists(folder):
        return False
    listed = receipt.read(folder)
    try:
        faults = receipt.faults(folder, listed) if listed else (receipt.NAME,)
    except OSError as error:
        faults = (str(error.filename),)
    if faults:
        raise Problem("models.damaged", model=model_id, file=faults[0])
    return True


def remove(model_id: str) -> bool:
    """Whether there was anything to remove."""
    if not os.path.lexists(_folder(model_id)):
        return False
    with _workshop(model_id) as work:
        _retire(manifest.find(model_id), work)
    return True


def remembered_engine() -> str | None:
    """The engine that `--engine auto` settled on."""
    with suppress(OSError, ValueError):
        name = (models_dir() / "engine.txt").read_text(encoding="utf-8-sig").strip().lower()
        return name if name in _ENGINES else None
    return None


def remember_engine(name: str | None) -> None:
    """Silent on a bad disk: the choice is then made again at the next start."""
    path = models_dir() / "engine.txt"
    with suppress(OSError):
        if name is None:
            path.unlink()
        else:
            disk.write_atomically(path, f"{name}\n".encode())


def _intact(model_id: str) -> bool:
    try:
        return verify(model_id)
    except Problem:
        return False


def _folder(model_id: str) -> Path:
    return models_dir() / manifest.find(model_id).id


def _made(folder: Path) -> Path:
    folder.mkdir()
    return folder


@contextmanager
def _workshop(name: str) -> Iterator[Path]:
    """An empty scratch folder that one program holds at a time, on the same disk as the models."""
    work = models_dir() / f".{name}.work"
    try:
        disk.make_folder(models_dir())
        with FileLock(models_dir() / f".{name}.lock"):
            shutil.rmtree(work, ignore_errors=True)  # What a killed program left.
            try:
                yield _made(work)
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise disk.write_problem(error, models_dir(), "models.disk") from error


def _check_room(model: Model, work: Path) -> None:
    if shutil.disk_usage(work).free < model.size:
        raise Problem("models.disk_full", folder=str(models_dir()))


def _prepared(work: Path, prepare: Prepare | None) -> Path:
    """The folder of files to keep, made from the published ones."""
    published = work / "published"
    if zipped := next(published.glob("*.zip"), None):
        archive.unpack(zipped, _made(work / "unpacked"))
        published = sideload.recognise(work / "unpacked", zipped).folder
    if prepare is None:
        return published
    prepare(published, _made(work / "prepared"))
    return work / "prepared"


def _install(model: Model, ready: Path, work: Path) -> None:
    receipt.write(ready, model.id)
    _retire(model, work)
    ready.rename(_folder(model.id))
    disk.sync_folder(models_dir())


def _retire(model: Model, work: Path) -> None:
    """Take the model out in one step. A change to Vosk's gives that engine another hearing."""
    with suppress(FileNotFoundError):
        _folder(model.id).rename(work / "retired")
    if model.engine == "vosk":
        remember_engine(None)
