"""The user's speech models. One is either wholly in its folder or not there at all."""

import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from gm import disk, notices
from gm.models import archive, manifest, receipt, sideload
from gm.models.manifest import Model
from gm.models.scratch import scratch_folder
from gm.paths import cache_dir
from gm.problem import Problem

Prepare = Callable[[Path, Path], None]
"""Reads the published files in the first folder, and writes what the engine loads into the second, which exists."""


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


def outdated(model_id: str) -> bool:
    """Whether the installed copy was prepared by an older recipe than the manifest's."""
    listed = receipt.read(_folder(model_id))
    return listed is not None and listed.recipe < manifest.find(model_id).recipe


def ensure(model_id: str, prepare: Prepare | None = None, progress: bool = True, *, repair: bool = False) -> Path:
    """The model's folder, after downloading it if need be. `repair` also replaces one that fails `verify`.

    An outdated copy is made anew, or stays in use if that fails.
    """
    if repair:  # The user has asked for it, so games try again if this fails.
        decide(model_id, wanted=True)
    usable = _intact if repair else installed
    if usable(model_id) and not outdated(model_id):
        return _folder(model_id)
    try:
        with scratch_folder(models_dir(), model_id) as work:
            if not usable(model_id) or outdated(model_id):  # Another program may have done it while this one waited.
                _fetch(manifest.find(model_id), prepare, progress, work)
    except Problem:
        if repair or not usable(model_id):
            raise
        notices.tell(Problem("models.kept_old", model=model_id))
    return _folder(model_id)


def bytes_to_fetch(model_id: str) -> int:
    from gm.models import download

    return download.missing_bytes(manifest.find(model_id), _downloads(model_id))


def declined(model_id: str) -> bool:
    """Whether a game does without it: the user removed it, or may have. No failure of a download is remembered."""
    return undecided(model_id) or (not installed(model_id) and os.path.lexists(_removed_mark(model_id)))


def undecided(model_id: str) -> bool:
    """Whether it has the mark that release 07549d1 left both after a removal and after a refused download."""
    return not installed(model_id) and os.path.lexists(_unclear_mark(model_id))


def decide(model_id: str, *, wanted: bool) -> None:
    """Whether games may fetch it."""
    with suppress(OSError):
        if wanted:
            _removed_mark(model_id).unlink(missing_ok=True)
        else:
            disk.make_folder(models_dir())
            _removed_mark(model_id).touch()
        _unclear_mark(model_id).unlink(missing_ok=True)


def import_from(source: Path, prepares: Mapping[str, Prepare] | None = None) -> str:
    """Install the model in a zip or folder, and return its id. `prepares` is by engine."""
    if not os.access(source, os.R_OK) or not (source.is_file() or source.is_dir()):
        raise Problem("models.no_source", file=str(source))
    with scratch_folder(models_dir(), "import") as unpacked:
        if source.is_file():
            archive.unpack(source, unpacked)
        try:
            found = sideload.recognise(unpacked if source.is_file() else source, source)
        except OSError as error:
            raise Problem("models.no_source", file=str(error.filename or source)) from error
        with scratch_folder(models_dir(), found.model.id) as work:
            copy = _made(work / "published")
            found.copy_to(copy)
            ready = copy if found.prepared else _prepared(copy, (prepares or {}).get(found.model.engine), work)
            _install(found.model, ready, found.recipe, work)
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
    """Whether there was anything to remove. Either way, no game fetches it again if it can do without."""
    found = os.path.lexists(_folder(model_id)) or os.path.lexists(_downloads(model_id))
    if found:
        with scratch_folder(models_dir(), model_id) as work:
            _retire(manifest.find(model_id), work)
            shutil.rmtree(_downloads(model_id), ignore_errors=True)
    decide(model_id, wanted=False)
    return found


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


def _downloads(model_id: str) -> Path:
    """Outlives a failed attempt, so that the next goes on from there."""
    return models_dir() / f".{model_id}.partial"


def _removed_mark(model_id: str) -> Path:
    return models_dir() / f".{model_id}.removed"


def _unclear_mark(model_id: str) -> Path:
    return models_dir() / f".{model_id}.declined"


def _fetch(model: Model, prepare: Prepare | None, progress: bool, work: Path) -> None:
    from gm.models import download

    published = _downloads(model.id)
    needed = download.missing_bytes(model, published) + (model.prepared_size or model.size)
    if shutil.disk_usage(work).free < needed:
        raise Problem("models.no_room", model=model.id, size=manifest.size_text(needed), folder=str(models_dir()))
    try:
        download.fetch(model, published, progress)
        notices.progress(notices.Download(model.id, model.size, model.size, preparing=True))
        if prepare and progress:
            notices.tell(Problem("models.preparing", model=model.id))
        _install(model, _prepared(published, prepare, work), model.recipe, work)
    except OSError:  # A full disk needs the room back.
        shutil.rmtree(published, ignore_errors=True)
        raise
    finally:
        notices.progress(None)


def _prepared(published: Path, prepare: Prepare | None, work: Path) -> Path:
    """The folder of files to keep, made from the published ones."""
    if zipped := next(published.glob("*.zip"), None):
        archive.unpack(zipped, _made(work / "unpacked"))
        published = sideload.recognise(work / "unpacked", zipped).folder
    if prepare is None:
        return published
    prepare(published, _made(work / "prepared"))
    return work / "prepared"


def _install(model: Model, ready: Path, recipe: int, work: Path) -> None:
    receipt.write(ready, model.id, recipe)
    _retire(model, work)
    ready.rename(_folder(model.id))
    disk.sync_folder(models_dir())
    shutil.rmtree(_downloads(model.id), ignore_errors=True)
    decide(model.id, wanted=True)


def _retire(model: Model, work: Path) -> None:
    """Take the model out in one step."""
    with suppress(FileNotFoundError):
        _folder(model.id).rename(work / "retired")
