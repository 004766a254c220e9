"""The user's settings: one validated file, which the command line's flags override."""

import json
import re
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from gm import bundled, disk, notices
from gm.paths import config_dir
from gm.problem import Problem
from gm.textfile import YAML_SUFFIXES, intended, parse_yaml, read_text


@dataclass(frozen=True)
class Settings:
    engine: str = "auto"
    """The recogniser. `auto` takes the best that this machine keeps up with."""
    model: Path | None = None
    """The folder of the user's own model, in place of a downloaded one."""
    voice: str = "auto"
    """The speech engine. `auto` is the system's own voice where that is good, and else Piper."""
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
    """Which actions are dealt: all, those done sitting down, the quiet ones, or those that are both."""
    threads: int | None = None
    """The recogniser's threads. None suits them to the machine."""
    web: bool = False
    """Whether to serve the scoreboard page."""
    web_lan: bool = False
    """Whether the home network may reach that page, with its token."""
    web_port: int = 8765
    """0 takes any free port."""
    pronounce: tuple[tuple[str, str], ...] = ()
    """Words and names, each with the spelling that makes the voice say it right."""


CHOICES = {
    "engine": ("auto", "parakeet", "whisper", "vosk"),
    "voice": ("auto", "pyttsx3", "piper", "none"),
    "talk": ("less", "normal", "more"),
    "cards": ("host", "own"),
    "actions": ("all", "seated", "quiet", "seated-quiet"),
}
RANGES: dict[str, tuple[float, float]] = {
    "volume": (0.1, 1.0),
    "speed": (0.6, 1.6),
    "threads": (1, 64),
    "web_port": (0, 65535),
}
_KEYS = tuple(field.name for field in fields(Settings))
_SWITCHES = ("web", "web_lan")
_UNSET = ("", "~", "null", "default", "auto")
_SHOWN = 40
_NO_SPACE = re.compile(r"^([\w-]+):(?=\S)", re.MULTILINE)
# Device names are full of colons, which YAML takes for keys.
_NAME_WITH_COLON = re.compile(r"""^( *(?:microphone|speaker) *: +)([^"'#\s].*?)( +#.*)?$""", re.I | re.MULTILINE)


def settings_file() -> Path:
    """`settings.yaml`, or the same under the name that an editor gave it."""
    return next(iter(_settings_files()), config_dir() / "settings.yaml")


def load_settings() -> Settings:
    """The file's settings, or the defaults if there is none. Raises Problem for an unknown key or a wrong value."""
    if not (files := _settings_files()):
        return Settings()
    path = files[0]
    for other in files[1:]:
        notices.tell(Problem("settings.ignored", file=str(other), used=path.name))
    text = _NAME_WITH_COLON.sub(_quoted, _NO_SPACE.sub(r"\1: ", read_text(path)))
    written = parse_yaml(text, path) or {}
    if not isinstance(written, dict):
        raise Problem("settings.not_a_table", file=str(path))
    values: dict[str, Any] = {}
    for written_key, value in written.items():
        key = "_".join(str(written_key).lower().replace("-", " ").split())
        if key not in _KEYS:
            raise Problem("settings.unknown_key", file=str(path), key=_shown(written_key), allowed=", ".join(_KEYS))
        if key in values:
            raise Problem("settings.twice", file=str(path), key=key)
        try:
            values[key] = _parse(key, value, path.parent)
        except (ValueError, RuntimeError, msgspec.ValidationError):
            raise _wrong("settings.file", key, value, file=str(path), key=key) from None
    return replace(Settings(), **values)


def save_microphone(name: str) -> None:
    """Sets that one key, and keeps the rest of the file. A disk's fault stays an OSError."""
    path = settings_file()
    rows = read_text(path).splitlines() if path.exists() else []
    kept = [row for row in rows if not re.match(r" *(microphone *:|\.\.\.$)", row, re.I)]
    indent = next((row[: -len(row.lstrip())] for row in kept if re.match(r" *\w", row)), "")
    text = "\n".join([*kept, f"{indent}microphone: {json.dumps(name, ensure_ascii=False)}\n"])
    parse_yaml(text, path)  # a file in another style is refused rather than spoilt
    disk.write_atomically(path, text.encode())


def validated(settings: Settings) -> Settings:
    """The same settings, or Problem naming the flag whose value is not allowed."""
    for key in (*CHOICES, *RANGES):
        value = getattr(settings, key)
        try:
            msgspec.convert(value, _kind(key) | None)
        except msgspec.ValidationError:
            raise _wrong("settings.flag", key, value, flag="--" + key.replace("_", "-")) from None
    return settings


def _settings_files() -> list[Path]:
    try:
        named = [path for path in config_dir().iterdir() if intended(path).stem.lower() == "settings"]
    except OSError:  # A folder that cannot be entered must not stop the game.
        return []
    files = [path for path in named if path.suffix.lower() in (*YAML_SUFFIXES, ".txt", ".rtf")]
    return sorted(files, key=lambda path: (path.name != "settings.yaml", path.name))


def _quoted(row: re.Match[str]) -> str:
    if ":" not in row[2]:
        return row[0]
    return row[1] + "'" + row[2].replace("'", "''") + "'"


def _kind(key: str) -> Any:
    if key in CHOICES:
        return Literal[CHOICES[key]]
    if key in RANGES:
        low, high = RANGES[key]
        return Annotated[type(low), msgspec.Meta(ge=low, le=high)]
    if key in _SWITCHES:
        return bool
    return str


def _parse(key: str, written: object, folder: Path) -> object:
    if key == "pronounce" and written != "":
        return tuple(msgspec.convert(msgspec.to_builtins(written, enc_hook=str), dict[str, str]).items())
    if not isinstance(written, str) or "\0" in written:
        raise ValueError(written)
    text = written.strip().strip("“”«»")
    word, default = text.lower(), getattr(Settings, key)
    if word in _UNSET or (word == "none" and default is None):
        return default
    if key == "model":
        return folder / Path(text).expanduser()
    return msgspec.convert(_meant(key, text), _kind(key), strict=False)


def _meant(key: str, text: str) -> object:
    """The value as msgspec would have it written: people write 0,8 and 80% and say yes in Italian."""
    if key in RANGES and text.endswith("%") and isinstance(RANGES[key][0], float):
        return float(text[:-1].replace(",", ".")) / 100
    if key in RANGES:
        return float(text.replace(",", "."))
    if key in _SWITCHES:
        return bundled.word_list("settings")["switches"].get(text.lower(), text)
    if key in CHOICES:
        return text.lower()
    return text


def _wrong(prefix: str, setting: str, value: object, **where: str) -> Problem:
    details = {**where, "value": _shown(value)}
    if setting in RANGES:
        low, high = RANGES[setting]
        kind = "whole" if isinstance(low, int) else "number"
        return Problem(f"{prefix}_{kind}", **details, low=f"{low:g}", high=f"{high:g}")
    if setting in CHOICES or setting in _SWITCHES:
        return Problem(f"{prefix}_choice", **details, allowed=", ".join(CHOICES.get(setting, ("true", "false"))))
    if setting == "pronounce":
        return Problem(f"{prefix}_pairs", **details)
    return Problem(f"{prefix}_text", **details)


def _shown(value: object) -> str:
    return " ".join(str(value)[:_SHOWN].split())
