"""Where the data that ships with the program lies."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent


def _folder(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it at the top."""
    packed = _PACKAGE / f"_{name}"
    return packed if packed.is_dir() else _PACKAGE.parent / name


LANGUAGE = "it"
"""The folder of phrases in use, which is named by its language's ISO 639-1 code."""
PHRASES = _folder("phrases") / LANGUAGE
MODELS = _folder("models")


@cache
def word_list(name: str) -> dict[str, Any]:
    """A TOML file in `phrases/`: facts about the language, which users do not override."""
    return tomllib.loads((PHRASES / f"{name}.toml").read_text(encoding="utf-8"))
