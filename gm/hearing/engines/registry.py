"""Every engine, with its model, its preparation and loading, and its calibration."""

import errno
import json
import math
import os
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from gm.bundled import LANGUAGE
from gm.hearing.calibration import Calibration
from gm.hearing.engine import Engine
from gm.hearing.readings import SpeechModel
from gm.problem import Problem

CALIBRATIONS = Path(__file__).parent / "calibrations"
MAX_THREADS = 4
"""A short window gains nothing from more."""


@dataclass(frozen=True)
class EngineKind:
    name: str
    """Also its models' `engine` in the manifest."""
    model: str
    """The id of the one that it uses."""
    holds: Callable[[Path], bool]
    """Whether a folder has such a model, as published or prepared."""
    load: Callable[[Path, int], SpeechModel]
    convert: Callable[[Path, Path], None] | None = None
    """Turns the published files into those that are loaded. A folder with an `encoder.onnx` has been through it."""
    megabytes: int = 0
    """The free memory without which `auto` takes the next."""
    slowest_pace: float = math.inf
    """The largest `pace` at which it keeps up with a party."""
    measured: bool = False
    """Whether it has been measured in this language. If not, `auto` has it pass the self-test."""

    @property
    def prepare(self) -> Callable[[Path, Path], None] | None:
        """`convert`, with its faults as Problems."""
        return self.convert and partial(_converted, self.convert, self.name)

    @property
    def calibration(self) -> Path:
        return CALIBRATIONS / f"{self.name}.toml"


def _model_type(folder: Path) -> str:
    """Both ONNX kinds keep Hugging Face's configuration."""
    try:
        return str(json.loads((folder / "config.json").read_text("utf-8"))["model_type"])
    except (OSError, ValueError, KeyError, TypeError):
        return ""


def _is_parakeet(folder: Path) -> bool:
    return _model_type(folder) == "parakeet_tdt"


def _is_whisper(folder: Path) -> bool:
    has_weights = (folder / "encoder.onnx").is_file() or (folder / "model.safetensors").is_file()
    return has_weights and _model_type(folder) in ("whisper", "")


def _is_vosk(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


def _load_parakeet(folder: Path, threads: int) -> SpeechModel:
    from gm.hearing.engines.parakeet.decoding import Parakeet
    from gm.hearing.engines.parakeet.tuning import TUNING

    return Parakeet(folder, threads, TUNING)


def _load_untuned_parakeet(folder: Path, threads: int) -> SpeechModel:
    from gm.hearing.engines.parakeet.decoding import Parakeet

    return Parakeet(folder, threads, None)


def _load_whisper(folder: Path, threads: int) -> SpeechModel:
    from gm.hearing.engines.whisper.model import Whisper

    return Whisper(folder, threads)


def _load_vosk(folder: Path, threads: int) -> SpeechModel:
    from gm.hearing.engines.vosk import Vosk

    return Vosk(folder)


def _convert_parakeet(published: Path, target: Path) -> None:
    from gm.hearing.engines.parakeet.convert import convert

    convert(published, target)


def _convert_whisper(published: Path, target: Path) -> None:
    from gm.hearing.engines.whisper.build import convert

    convert(published, target)


_PARAKEET = EngineKind(
    "parakeet", "parakeet-v3", _is_parakeet, _load_parakeet, _convert_parakeet, 1000, slowest_pace=0.8, measured=True
)
UNTUNED = replace(_PARAKEET, load=_load_untuned_parakeet)
"""For a Parakeet of the user's own, whose weights the tuning does not fit."""
SMALL = EngineKind(
    "whisper", "whisper-base", _is_whisper, _load_whisper, _convert_whisper, slowest_pace=2.0, measured=True
)
"""The measured engine with the smallest download. It plays the demo."""
ENGINES = {kind.name: kind for kind in (_PARAKEET, SMALL, EngineKind("vosk", f"vosk-{LANGUAGE}", _is_vosk, _load_vosk))}
"""The best first."""


def default_threads() -> int:
    """One core is left for the sound, the voice and the board."""
    return min(max((os.cpu_count() or 1) - 1, 1), MAX_THREADS)


def load_engine(kind: EngineKind, folder: Path, threads: int | None = None) -> Engine:
    return Engine(kind.name, _loaded(kind, folder, threads), Calibration.load(kind.calibration))


def load_folder(
    folder: Path, wanted: str = "auto", threads: int | None = None, notice: Callable[[Problem], None] = lambda _: None
) -> Engine:
    """A model of the user's own. `notice` is told if the tuning does not fit it, and it then runs without."""
    found = next((kind for kind in ENGINES.values() if kind.holds(folder)), None)
    if found is None:
        raise Problem("hearing.no_model", folder=str(folder))
    if wanted not in ("auto", found.name):
        raise Problem("hearing.other_engine", folder=str(folder), found=found.name, wanted=wanted)
    try:
        return load_engine(found, folder, threads)
    except Problem as problem:
        if problem.key != "hearing.other_tuning":
            raise
        notice(problem)
    return load_engine(UNTUNED, folder, threads)


def _loaded(kind: EngineKind, folder: Path, threads: int | None) -> SpeechModel:
    with _blaming(folder, kind.name):
        if kind.convert is None or (folder / "encoder.onnx").is_file():
            return kind.load(folder, threads or default_threads())
        # The user's folder is left as it is. The model keeps the converted copy alive, since it goes on reading it.
        scratch = tempfile.TemporaryDirectory(prefix=f"gm-{kind.name}-", ignore_cleanup_errors=True)
        kind.convert(folder, Path(scratch.name))
        model = kind.load(Path(scratch.name), threads or default_threads())
        weakref.finalize(model, scratch.cleanup)
        return model


def _converted(convert: Callable[[Path, Path], None], kind: str, published: Path, target: Path) -> None:
    with _blaming(published, kind):
        convert(published, target)


@contextmanager
def _blaming(folder: Path, engine: str) -> Iterator[None]:
    try:
        yield
    except Problem:
        raise
    except (ImportError, AttributeError) as fault:  # a library is missing, or of a version with other methods
        raise Problem("hearing.no_library", engine=engine, fault=str(fault)) from fault
    except MemoryError as fault:
        raise Problem("hearing.no_memory", engine=engine) from fault
    except Exception as fault:  # Vosk, safetensors, tokenizers and onnxruntime all raise bare Exceptions
        if isinstance(fault, OSError) and fault.errno == errno.ENOSPC:
            raise
        raise Problem("hearing.broken_model", folder=str(folder)) from fault
