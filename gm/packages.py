"""The command that installs a missing system library on this machine."""

import shutil
import sys
from typing import Literal

Library = Literal["portaudio", "espeak"]

# Each package manager's command, then its names for PortAudio and for eSpeak NG.
_MANAGERS = {
    "apt-get": ("sudo apt-get install", "libportaudio2", "espeak-ng"),
    "dnf": ("sudo dnf install", "portaudio", "espeak-ng"),
    "pacman": ("sudo pacman -S", "portaudio", "espeak-ng"),
    "zypper": ("sudo zypper install", "libportaudio2", "espeak-ng"),
    "apk": ("sudo apk add", "portaudio", "espeak-ng"),
    "brew": ("brew install", "portaudio", "espeak-ng"),
}


def install_command(library: Library) -> str:
    if library == "portaudio" and sys.platform in ("win32", "darwin"):
        return "pip install --force-reinstall sounddevice"  # there, its wheel carries PortAudio
    manager = next((name for name in _MANAGERS if shutil.which(name)), "apt-get")
    command, portaudio, espeak = _MANAGERS[manager]
    return f"{command} {portaudio if library == 'portaudio' else espeak}"
