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
from gm.hearing.engine import Engine
from gm.hearing.engines.dried import Dried
from gm.hearing.engines.slowed import Slowed
from gm.hearing.readings import SpeechModel
from gm.problem import Problem

CALIBRATIONS = Path(__file__).parent / "calibrations"
MAX_THREADS = 4
"""A short window gains nothing from more."""


@dataclass(frozen=True)
class ModelKind:
    """Models that are prepared and loaded alike. Its name is their `engine` in the manifest."""

    name: str
    holds: Callable[[Path], bool]
    """Whether a folder has such a model, as published or prepared."""
    load: Callable[[Path, int], SpeechModel]
    convert: Callable[[Path, Path], None] | None = None
    """Turns the published files into those that are loaded. A folder with an `encoder.onnx` has been through it."""

    @property
    def prepare(self) -> Callable[[Path, Path], None] | None:
        """`convert`, with its faults as Problems."""
        return self.convert and partial(_converted, self.convert, self.name)


@dataclass(frozen=True)
class Tier:
    name: str
    models: tuple[tuple[str, ModelKind], ...]
    """By their ids in the manifest. The first looks at everything. With a second, what is in doubt goes to the first
    again, slowed, and to the second."""
    megabytes: int
    """The free memory without which `auto` takes the next."""
    slowest_pace: float
    """The largest `pace` of a machine that keeps up with it."""
    measured: bool = False
    """Whether it has been measured in this language. If not, `auto` has it pass the self-test."""

    @property
    def calibrations(self) -> list[Path]:
        """For its first model alone, and with the second."""
        names = [kind.name for _, kind in self.models]
        return [CALIBRATIONS / f"{'+'.join(names[:count])}.toml" for count in range(1, len(names) + 1)]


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

    return Dried(Parakeet(folder, threads))


def _load_whisper(folder: Path, threads: int) -> SpeechModel:
    from gm.hearing.engines.whisper.model import Whisper

    return Dried(Whisper(folder, threads))


def _load_vosk(folder: Path, threads: int) -> SpeechModel:
    from gm.hearing.engines.vosk import Vosk

    return Vosk(folder)


def _convert_parakeet(published: Path, target: Path) -> None:
    from gm.hearing.engines.parakeet.convert import convert

    convert(published, target)


def _convert_whisper(published: Path, target: Path) -> None:
    from gm.hearing.engines.whisper.build import convert

    convert(published, target)


_PARAKEET = ModelKind("parakeet", _is_parakeet, _load_parakeet, _convert_parakeet)
_WHISPER = ModelKind("whisper", _is_whisper, _load_whisper, _convert_whisper)
_VOSK = ModelKind("vosk", _is_vosk, _load_vosk)
KINDS = {kind.name: kind for kind in (_PARAKEET, _WHISPER, _VOSK)}

_TIERS = (
    Tier(
        "parakeet",
        (("parakeet-v3", _PARAKEET), ("whisper-base", _WHISPER)),
        megabytes=1200,
        slowest_pace=0.15,
        measured=True,
    ),
    Tier("whisper", (("whisper-base", _WHISPER),), megabytes=0, slowest_pace=0.4, measured=True),
    Tier("vosk", ((f"vosk-{LANGUAGE}", _VOSK),), megabytes=0, slowest_pace=math.inf),
)
ENGINES = {tier.name: tier for tier in _TIERS}
"""The best first."""
SMALL = ENGINES["whisper"]
"""The measured engine with the smallest download. It plays the demo, and it is what a machine is timed on."""


def default_threads() -> int:
    return min(os.cpu_count() or 1, MAX_THREADS)


def load_engine(tier: Tier, folders: Sequence[Path], threads: int | None = None) -> Engine:
    """With fewer folders than the tier has models, the first ones work alone."""
    kinds = [kind for _, kind in tier.models[: len(folders)]]
    models = [_loaded(kind, folder, threads) for kind, folder in zip(kinds, folders, strict=True)]
    calibrations = [Calibration.load(path) for path in tier.calibrations[: len(models)]]
    if len(models) > 1:
        models.insert(1, Slowed(models[0]))
    return Engine(tier.name, models, calibrations)


def load_folder(folder: Path, wanted: str = "auto", threads: int | None = None) -> Engine:
    """A model of the user's own, which works alone."""
    found = next((name for name, kind in KINDS.items() if kind.holds(folder)), None)
    if found is None:
        raise Problem("hearing.no_model", folder=str(folder))
    if wanted not in ("auto", found):
        raise Problem("hearing.other_engine", folder=str(folder), found=found, wanted=wanted)
    return load_engine(ENGINES[found], [folder], threads)


def _loaded(kind: ModelKind, folder: Path, threads: int | None) -> SpeechModel:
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
    except (ImportError, AttributeError) as fault:  # a library is missing, or of a version with other methods
        raise Problem("hearing.no_library", engine=engine, fault=str(fault)) from fault
    except MemoryError as fault:
        raise Problem("hearing.no_memory", engine=engine) from fault
    except Exception as fault:  # Vosk, safetensors, tokenizers and onnxruntime all raise bare Exceptions
        if isinstance(fault, OSError) and fault.errno == errno.ENOSPC:
            raise
        raise Problem("hearing.broken_model", folder=str(folder)) from fault
