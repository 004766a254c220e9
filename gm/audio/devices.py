"""The sound devices that PortAudio knows, and finding one by name."""

import ctypes
import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, Literal

from gm.packages import install_command
from gm.problem import Problem

DeviceKind = Literal["microphone", "speaker"]

_LOOK_SECONDS = 10
_CUT_NAME = 30  # MME keeps 31 characters, and a last space may be trimmed


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    kind: DeviceKind
    channels: int
    rate: int
    default: bool


def portaudio() -> Any:
    """The `sounddevice` module. Importing it starts PortAudio, which may not be installed."""
    _silence_c_libraries()
    try:
        import sounddevice
    except OSError:
        raise Problem("audio.no_portaudio", command=install_command("portaudio")) from None
    except Exception as fault:  # its own PortAudioError, which cannot be named while the import fails
        raise Problem("audio.no_sound_system", reason=str(fault)) from None
    return sounddevice


@cache
def _silence_c_libraries() -> None:
    """ALSA and PortAudio print a screenful for each try at a dead device. Python does not write through C's stderr."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "gnu_get_libc_version"):  # musl's is constant
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(os.fsencode(os.devnull), b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


def list_devices() -> tuple[Device, ...]:
    """As they were when PortAudio started. A device that both records and plays is listed once as each."""
    sound = portaudio()
    sides: tuple[tuple[DeviceKind, str, int], ...] = (
        ("microphone", "max_input_channels", sound.default.device[0]),
        ("speaker", "max_output_channels", sound.default.device[1]),
    )
    listed = dict(enumerate(sound.query_devices()))
    if sys.platform == "win32":
        listed = _once_each(listed, sound.default.hostapi)
    return tuple(
        Device(index, info["name"], kind, info[channels], round(info["default_samplerate"]), index == default)
        for kind, channels, default in sides
        for index, info in listed.items()
        if info[channels] > 0
    )


def _once_each(listed: dict[int, Any], interface: int) -> dict[int, Any]:
    """Windows lists a device under each of its four sound interfaces. The default one works best, but cuts names."""
    names = [info["name"] for info in listed.values() if info["hostapi"] != interface]
    chosen = {index: dict(info) for index, info in listed.items() if info["hostapi"] == interface}
    for info in chosen.values():
        whole = next((name for name in names if name.startswith(info["name"])), None)
        if whole and len(info["name"]) >= _CUT_NAME:
            info["name"] = whole
            names.remove(whole)  # the next device with the same beginning is another
    return chosen


def list_devices_afresh() -> tuple[Device, ...]:
    """As they are now. Another process looks, since restarting PortAudio here would cut every open stream."""
    command = [sys.executable, "-P", "-m", "gm.audio.devices"]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_LOOK_SECONDS, check=True)
        return tuple(Device(**fields) for fields in json.loads(done.stdout))
    except (OSError, ValueError, subprocess.SubprocessError):
        return ()


def restart_portaudio() -> None:
    """The only way to renew its list of devices. It takes every stream with it."""
    with suppress(Problem):
        sound = portaudio()
        with suppress(sound.PortAudioError):
            sound._terminate()
        with suppress(sound.PortAudioError):
            sound._initialize()


def find_device(devices: tuple[Device, ...], kind: DeviceKind, name: str | None) -> Device:
    """The device with that name, or else with a name that contains it; with no name, the system's choice."""
    candidates = sorted((device for device in devices if device.kind == kind), key=lambda device: not device.default)
    if not name:
        if not candidates:
            raise Problem(f"audio.no_{kind}")
        return candidates[0]
    wanted = _lasting_part(name)
    exact = [device for device in candidates if device.name == name]
    alike = [device for device in candidates if _lasting_part(device.name) == wanted]
    partial = [device for device in candidates if wanted in device.name.casefold()]
    if not (found := exact or alike or partial):
        raise Problem(f"audio.unknown_{kind}", name=name)
    return found[0]


def _lasting_part(name: str) -> str:
    """ALSA ends a name with the card's number, which changes when the cable goes back in."""
    return name.partition(" (hw:")[0].strip().casefold()


if __name__ == "__main__":
    print(json.dumps([asdict(device) for device in list_devices()]))
