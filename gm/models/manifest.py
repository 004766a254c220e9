"""The models that gm knows, as listed in `models/manifest.toml`."""

import hashlib
import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gm import bundled
from gm.problem import Problem


@dataclass(frozen=True)
class File:
    path: str
    size: int
    sha256: str

    @classmethod
    def of(cls, folder: Path, path: str) -> "File":
        with (folder / path).open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
            return cls(path, file.tell(), digest)

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    def sized_like(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size

    def matches(self, path: Path) -> bool:
        return self.sized_like(path) and File.of(path.parent, path.name).sha256 == self.sha256


@dataclass(frozen=True)
class Model:
    id: str
    engine: str
    repository: str
    revision: str
    licence: str
    files: tuple[File, ...]
    recipe: int = 1
    """Goes up when the preparation changes, so that copies made the old way are made again."""
    prepared_size: int | None = None
    """The bytes that preparing it writes. If not given, as many as the download."""

    @property
    def size(self) -> int:
        """The bytes to download."""
        return sum(file.size for file in self.files)


def size_text(size: int) -> str:
    return f"{max(1, round(size / 1e6))} MB"


def catalogue() -> dict[str, Model]:
    listed = tomllib.loads((bundled.MODELS / "manifest.toml").read_text(encoding="utf-8"))
    return {
        name: Model(name, **{**table, "files": tuple(File(**file) for file in table["files"])})
        for name, table in listed.items()
    }


def find(model_id: str) -> Model:
    models = catalogue()
    if model_id not in models:
        raise Problem("models.unknown", model=model_id, known=", ".join(models))
    return models[model_id]
