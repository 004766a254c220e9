"""The doctor's checks of what lies on disk: settings, models and folders."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gm import disk, paths
from gm.doctor.finding import Finding, Verdict
from gm.models import library, manifest
from gm.problem import Problem
from gm.saves import journal, saved
from gm.settings import Settings, load_settings, settings_file

_LOW_BYTES = 10_000_000


def settings() -> tuple[Settings, Finding]:
    """Wrong settings give the defaults, so that the other checks can go on."""
    try:
        loaded = load_settings()
    except Problem as problem:
        return Settings(), Finding.of(Verdict.FAULT, problem)
    key = "doctor.defaults" if loaded == Settings() else "doctor.settings_read"
    return loaded, Finding(Verdict.SOUND, key, {"file": str(settings_file())})


def speech_models(chosen: Settings) -> Iterator[Finding]:
    engine = (library.remembered_engine() if chosen.engine == "auto" else chosen.engine) or "auto"
    present = False
    for model in manifest.catalogue().values():
        needed = not chosen.model and model.engine in (("vosk", "whisper") if engine == "auto" else (engine,))
        try:
            if not library.verify(model.id):
                continue
            yield Finding(Verdict.SOUND, "models.sound", {"model": model.id})
        except Problem as problem:
            yield Finding.of(Verdict.FAULT if needed else Verdict.WARNING, problem)
        present |= needed
    if not present and not chosen.model:
        yield _no_model("vosk-it" if engine == "vosk" else "whisper-base")


def _no_model(model_id: str) -> Finding:
    from gm.models import download

    if download.forbidden():
        return Finding(Verdict.FAULT, "models.offline", {"model": model_id})
    if problem := _cannot_write(library.models_dir(), manifest.find(model_id).size, "models.disk"):
        return Finding.of(Verdict.FAULT, problem)
    return Finding(Verdict.WARNING, "doctor.no_model", {"model": model_id})


def folders() -> Iterator[Finding]:
    """None of these stops a game, which plays on unsaved."""
    for folder, name in ((paths.games_dir(), "games"), (paths.cache_dir(), "cache")):
        if problem := _cannot_write(folder, _LOW_BYTES, f"doctor.{name}"):
            yield Finding.of(Verdict.WARNING, problem)
        else:
            yield Finding(Verdict.SOUND, f"doctor.{name}_writable", {"folder": str(folder)})
    if last := journal.latest(paths.games_dir()):
        try:
            if saved.read(last).damaged:
                raise Problem("store.damaged", file=str(last))
        except Problem as problem:
            yield Finding.of(Verdict.WARNING, problem)


def _cannot_write(folder: Path, size: int, prefix: str) -> Problem | None:
    """Tried in the nearest folder that exists, so that a check-up creates nothing."""
    try:
        nearest = next(step for step in (folder, *folder.parents) if step.exists() or step == step.parent)
        with tempfile.TemporaryFile(dir=nearest):
            free = shutil.disk_usage(nearest).free
    except OSError as error:
        return disk.write_problem(error, folder, prefix)
    return Problem(f"{prefix}_full", folder=str(folder)) if free < size else None
