"""Every engine, with its models, their preparation and loading, and its calibration."""

import errno
import json
import math
import os
import tempfile
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gm.bundled import LANGUAGE
from gm.hearing.calibration import Calibration
from gm.hearing.look import Engine
from gm.hearing.readings import SpeechModel
from gm.problem import Problem

CALIBRATIONS = Path(__file__).parent / "calibrations"
MAX_THREADS = 4
"""A short window gains nothing from more."""


@dataclass(frozen=True)
class Family:
    """Models that are prepared and loaded alike. Its name is their `engine` in the manifest."""

    name: str
    holds: Callable[[Path], bool]
    """Whether a folder has such a model, as published or prepared."""
    load: Callable[[Path, int], SpeechModel]
    convert: Callable[[Path, Path], None] | None = None
    """Turns the published files into those that are loaded."""

    @property
    def prepare(self) -> Callable[[Path, Path], None] | None:
        """`convert`, with its faults as Problems."""
        return self.convert and partial(_converted, self.convert, self.name)


@dataclass(frozen=True)
class Entry:
    name: str
    models: tuple[tuple[str, Family], ...]
    """By their ids in the manifest. The first looks at everything, and a second at what is in doubt."""
    megabytes: int
    """The free memory without which `auto` takes the next."""
    slowest_pace: float
    """The largest `pace` of a machine that keeps up with it."""
    measured: bool = True
    """Whether it has been measured in this language. If not, `auto` has it pass the self-test."""

    @property
    def calibrations(self) -> list[Path]:
        """For its first model alone, and with the second."""
        names = [family.name for _, family in self.models]
        return [CALIBRATIONS / f"{'+'.join(names[:count])}.toml" for count in range(1, len(names) + 1)]


def _model_type(folder: Path) -> str:
    """Both ONNX families keep Hugging Face's configuration."""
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
    from gm.hearing.engines.parakeet.engine import Parakeet

    return Parakeet(folder, threads)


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
    from gm.hearing.engines.whisper.export import convert

    convert(published, target)


_PARAKEET = Family("parakeet", _is_parakeet, _load_parakeet, _convert_parakeet)
_WHISPER = Family("whisper", _is_whisper, _load_whisper, _convert_whisper)
_VOSK = Family("vosk", _is_vosk, _load_vosk)
FAMILIES = {family.name: family for family in (_PARAKEET, _WHISPER, _VOSK)}

_ENTRIES = (
    Entry("parakeet", (("parakeet-v3", _PARAKEET), ("whisper-base", _WHISPER)), megabytes=1200, slowest_pace=0.15),
    Entry("whisper", (("whisper-base", _WHISPER),), megabytes=0, slowest_pace=0.4),
    Entry("vosk", ((f"vosk-{LANGUAGE}", _VOSK),), megabytes=0, slowest_pace=math.inf, measured=False),
)
ENGINES = {entry.name: entry for entry in _ENTRIES}
"""The best first."""
SMALL = ENGINES["whisper"]
"""The measured engine with the smallest download. It plays the demo, and it is what a machine is timed on."""


def default_threads() -> int:
    return min(os.cpu_count() or 1, MAX_THREADS)


def load_engine(entry: Entry, folders: Sequence[Path], threads: int | None = None) -> Engine:
    """With fewer folders than the entry has models, the first ones work alone."""
    families = [family for _, family in entry.models[: len(folders)]]
    models = [_loaded(family, folder, threads) for family, folder in zip(families, folders, strict=True)]
    return Engine(entry.name, models, [Calibration.load(path) for path in entry.calibrations[: len(models)]])


def load_folder(folder: Path, wanted: str = "auto", threads: int | None = None) -> Engine:
    """A model of the user's own, which works alone."""
    found = next((name for name, family in FAMILIES.items() if family.holds(folder)), None)
    if found is None:
        raise Problem("hearing.no_model", folder=str(folder))
    if wanted not in ("auto", found):
        raise Problem("hearing.other_engine", folder=str(folder), found=found, wanted=wanted)
    return load_engine(ENGINES[found], [folder], threads)


def _loaded(family: Family, folder: Path, threads: int | None) -> SpeechModel:
    with _blaming(folder, family.name):
        if family.convert is None or (folder / "encoder.onnx").is_file():
            return family.load(folder, threads or default_threads())
        # The user's folder is left as it is. The model keeps the converted copy alive, since it goes on reading it.
        scratch = tempfile.TemporaryDirectory(prefix=f"gm-{family.name}-", ignore_cleanup_errors=True)
        family.convert(folder, Path(scratch.name))
        model = family.load(Path(scratch.name), threads or default_threads())
        weakref.finalize(model, scratch.cleanup)
        return model


def _converted(convert: Callable[[Path, Path], None], family: str, published: Path, target: Path) -> None:
    with _blaming(published, family):
        convert(published, target)


@contextmanager
def _blaming(folder: Path, engine: str) -> Iterator[None]:
    try:
        yield
    except (ImportError, AttributeError) as fault:  # a library is missing, or of a version with other methods
        raise Problem("hearing.no_library", engine=engine, fault=str(fault)) from fault
    except MemoryError as fault:
        raise Problem("hearing.no_memory", engine=engine) from fault
    except Exception as fault:  # Vosk, safetensors, tokenizers and onnxruntime all raise bare Exceptions
        if isinstance(fault, OSError) and fault.errno == errno.ENOSPC:
            raise
        raise Problem("hearing.broken_model", folder=str(folder)) from fault
