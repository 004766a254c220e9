"""Loads an engine from its model's folder."""

import os
import tempfile
import weakref
from collections.abc import Callable
from pathlib import Path

from gm.hearing.engine import Engine
from gm.problem import Problem

MAX_THREADS = 4
"""A short window gains nothing from more."""
_TELLTALES = {"vosk": ("am/final.mdl", "final.mdl"), "whisper": ("encoder.onnx", "model.safetensors")}


def engine_for(folder: Path) -> str:
    """Which engine the model in this folder is for."""
    for name, files in _TELLTALES.items():
        if any((folder / file).is_file() for file in files):
            return name
    raise Problem("hearing.no_model", folder=str(folder))


def default_threads() -> int:
    return min(os.cpu_count() or 1, MAX_THREADS)


def load_engine(name: str, folder: Path, threads: int | None = None) -> Engine:
    if (found := engine_for(folder)) != name:
        raise Problem("hearing.other_engine", folder=str(folder), found=found, wanted=name)
    try:
        if name == "whisper":
            return _whisper(folder, threads or default_threads())
        from gm.hearing.vosk import Vosk

        return Vosk(folder)
    except Problem:
        raise
    except (ImportError, AttributeError) as fault:  # a library is missing, or of a version with other methods
        raise Problem("hearing.no_library", engine=name, fault=str(fault)) from fault
    except Exception as fault:  # Vosk, tokenizers and onnxruntime all raise bare Exceptions
        raise Problem("hearing.broken_model", folder=str(folder)) from fault


def reinforce(engine: Engine, larger_model: Callable[[], Path]) -> bool:
    """Gives Whisper a larger model to consult when in doubt, if this machine is quick enough. Says whether it did.

    `larger_model` is called only then, so it may download. If it raises, the engine goes on as it was.
    """
    if engine.name != "whisper":
        return False
    from gm.hearing.whisper.engine import Whisper

    if not isinstance(engine, Whisper) or not engine.has_time_to_spare():
        return False
    folder = larger_model()
    try:
        engine.consult(folder)
    except Exception as fault:  # as in load_engine
        raise Problem("hearing.broken_model", folder=str(folder)) from fault
    return True


def prepare_whisper(source: Path, target: Path) -> None:
    """Turns Hugging Face's files into the int8 ones that are run."""
    from safetensors import SafetensorError

    from gm.hearing.whisper.convert import convert

    try:
        convert(source, target)
    except (SafetensorError, FileNotFoundError, KeyError, TypeError, ValueError) as fault:
        raise Problem("hearing.broken_model", folder=str(source)) from fault


def _whisper(folder: Path, threads: int) -> Engine:
    from gm.hearing.whisper.engine import Whisper
    from gm.hearing.whisper.network import ENCODER

    if (folder / ENCODER).is_file():
        return Whisper(folder, threads)
    # The user's folder is left as it is. The engine keeps the converted copy alive, since it goes on reading it.
    scratch = tempfile.TemporaryDirectory(prefix="gm-whisper-", ignore_cleanup_errors=True)
    prepare_whisper(folder, Path(scratch.name))
    engine = Whisper(Path(scratch.name), threads)
    weakref.finalize(engine, scratch.cleanup)
    return engine
