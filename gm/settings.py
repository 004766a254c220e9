"""The user's settings: one validated file, which the command line's flags override."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from gm.paths import config_dir
from gm.problem import Problem
from gm.textfile import read_yaml


@dataclass(frozen=True)
class Settings:
    engine: str = "auto"
    """The recogniser. `auto` tries Vosk once, and takes Whisper if it cannot be had or hears badly."""
    model: Path | None = None
    """The folder of the user's own model, in place of a downloaded one."""
    voice: str = "auto"
    """The speech engine. `auto` is Piper if that is installed, else pyttsx3."""
    microphone: str | None = None
    """Part of the input device's name. None is the system's default."""
    speaker: str | None = None
    """Part of the output device's name. None is the system's default."""
    volume: float = 0.8
    speed: float = 1.0
    talk: str = "normal"
    """How much the host says."""
    cards: str = "host"
    """Whether the host reads out actions from its decks, or the table turns its own cards."""
    actions: str = "all"
    """Which actions are dealt: all, those done sitting down, or the quiet ones."""
    threads: int | None = None
    """The recogniser's threads. None suits them to the machine."""
    web: bool = False
    """Whether to serve the scoreboard page."""
    web_lan: bool = False
    """Whether the home network may reach that page, with its token."""
    web_port: int = 8765
    """0 takes any free port."""


CHOICES = {
    "engine": ("auto", "vosk", "whisper"),
    "voice": ("auto", "pyttsx3", "piper", "none"),
    "talk": ("less", "normal", "more"),
    "cards": ("host", "own"),
    "actions": ("all", "seated", "quiet"),
}
RANGES: dict[str, tuple[float, float]] = {
    "volume": (0.1, 1.0),
    "speed": (0.6, 1.6),
    "threads": (1, 64),
    "web_port": (0, 65535),
}
_KEYS = tuple(field.name for field in fields(Settings))
_SWITCHES = ("web", "web_lan")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_UNSET = ("", "~", "null", "none", "default", "auto")
_SHOWN = 40


def settings_file() -> Path:
    return config_dir() / "settings.yaml"


def load_settings() -> Settings:
    """The file's settings, or the defaults if there is none. Raises Problem for an unknown key or a wrong value."""
    path = settings_file()
    written = read_yaml(path) if _exists(path) else None
    if not written:
        return Settings()
    if not isinstance(written, dict):
        raise Problem("settings.not_a_table", file=str(path))
    values: dict[str, Any] = {}
    for written_key, text in written.items():
        key = "_".join(str(written_key).lower().replace("-", " ").split())
        if key not in _KEYS:
            raise Problem("settings.unknown_key", file=str(path), key=_shown(written_key), allowed=", ".join(_KEYS))
        if key in values:
            raise Problem("settings.twice", file=str(path), key=key)
        try:
            values[key] = _parse(key, text, path.parent)
        except (ValueError, KeyError, RuntimeError):
            raise _wrong("settings.file", key, text, file=str(path)) from None
    return replace(Settings(), **values)


def validated(settings: Settings) -> Settings:
    """The same settings, or Problem naming the flag whose value is not allowed."""
    for key in _KEYS:
        if not _allowed(key, getattr(settings, key)):
            raise _wrong("settings.flag", key, getattr(settings, key), flag="--" + key.replace("_", "-"))
    return settings


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # A folder that cannot be entered must not stop the game.
        return False


def _parse(key: str, written: object, folder: Path) -> object:
    if not isinstance(written, str) or "\0" in written:
        raise ValueError(written)
    text = written.strip()
    word = text.lower()
    value: object = text
    if key in CHOICES and word in CHOICES[key]:
        value = word
    elif word in _UNSET and (word != "none" or getattr(Settings, key) is None):
        value = getattr(Settings, key)
    elif key in _SWITCHES:
        value = _TRUTHS[word]
    elif key in RANGES:
        value = type(RANGES[key][0])(text.replace(",", "."))  # Italians write 0,8.
    elif key == "model":
        value = folder / Path(text).expanduser()
    if not _allowed(key, value):
        raise ValueError(written)
    return value


def _allowed(key: str, value: Any) -> bool:
    if key in RANGES and value is not None:
        return bool(RANGES[key][0] <= value <= RANGES[key][1])
    return key not in CHOICES or value in CHOICES[key]


def _wrong(prefix: str, key: str, value: object, **where: str) -> Problem:
    details = {**where, "value": _shown(value)} | ({"key": key} if "file" in where else {})
    if key in RANGES:
        low, high = RANGES[key]
        kind = "whole" if isinstance(low, int) else "number"
        return Problem(f"{prefix}_{kind}", **details, low=f"{low:g}", high=f"{high:g}")
    if key in CHOICES or key in _SWITCHES:
        return Problem(f"{prefix}_choice", **details, allowed=", ".join(CHOICES.get(key, ("true", "false"))))
    return Problem(f"{prefix}_text", **details)


def _shown(value: object) -> str:
    return " ".join(str(value)[:_SHOWN].split())
