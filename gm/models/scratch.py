"""The folder in which a model is put together before it is renamed into place."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from gm import disk


@contextmanager
def scratch_folder(parent: Path, name: str) -> Iterator[Path]:
    """It starts empty, and one program holds it at a time. A fault of the disk inside becomes a Problem."""
    work = parent / f".{name}.work"
    try:
        disk.make_folder(parent)
        with FileLock(parent / f".{name}.lock"):
            shutil.rmtree(work, ignore_errors=True)  # What a killed program left.
            try:
                work.mkdir()
                yield work
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise disk.write_problem(error, parent, "models.disk") from error
