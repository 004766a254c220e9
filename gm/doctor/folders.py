"""Whether games and models can be stored, and the last evening read."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gm import disk, paths
from gm.doctor.finding import Finding, Severity
from gm.problem import Problem
from gm.saves import saved
from gm.saves.folder import latest

_LOW_BYTES = 10_000_000


def check_folders() -> Iterator[Finding]:
    """None of these stops a game, which plays on unsaved."""
    for folder, name in ((paths.games_dir(), "games"), (paths.cache_dir(), "cache")):
        if problem := cannot_write(folder, _LOW_BYTES, f"doctor.{name}"):
            yield Finding.of(Severity.WARNING, problem)
        else:
            yield Finding(Severity.SOUND, f"doctor.{name}_writable", {"folder": str(folder)})
    if last := latest(paths.games_dir()):
        try:
            if saved.read(last).damaged:
                raise Problem("store.damaged", file=str(last))
        except Problem as problem:
            yield Finding.of(Severity.WARNING, problem)


def cannot_write(folder: Path, size: int, prefix: str) -> Problem | None:
    """Tried in the nearest folder that exists, so that a check-up creates nothing."""
    try:
        nearest = next(step for step in (folder, *folder.parents) if step.exists() or step == step.parent)
        with tempfile.TemporaryFile(dir=nearest):
            free = shutil.disk_usage(nearest).free
    except OSError as error:
        return disk.write_problem(error, folder, prefix)
    return Problem(f"{prefix}_full", folder=str(folder)) if free < size else None
