"""Writing that survives a power cut."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from gm.problem import Problem


def sync_folder(folder: Path) -> None:
    """Make a new name durable. Windows and some network disks cannot sync a folder, and do without."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    missing = [step for step in (folder, *folder.parents) if not step.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for step in missing:
        sync_folder(step.parent)


def write_atomically(path: Path, data: bytes) -> None:
    """A reader finds the old content or the new, whenever this is interrupted."""
    make_folder(path.parent)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(path.parent)


def write_problem(error: OSError, folder: Path, prefix: str) -> Problem:
    """The line `<prefix>_full` or `<prefix>_unwritable`, whichever names the cause."""
    full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return Problem(f"{prefix}_{'full' if full else 'unwritable'}", folder=str(folder))
