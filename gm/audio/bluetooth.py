"""Spares a Bluetooth speaker its own microphone: while that is open, the speaker has a telephone's quality."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from gm.audio.devices import Device, find_device, list_devices, portaudio
from gm.audio.wasapi import under_wasapi
from gm.problem import Problem

_ASK_SECONDS = 5
_BLUETOOTH_ADDRESS = re.compile(r"bluez_\w+\.((?:[0-9A-F]{2}[_:]){5}[0-9A-F]{2})")
_HANDS_FREE = re.compile(r"bthhfenum.*;\((.+)\)\)\s*$", re.DOTALL)  # the driver, and then the product
_PULSE = "pulse"  # ALSA's device for the sound server, which records from $PULSE_SOURCE


@dataclass(frozen=True)
class _Clash:
    """The system's microphone is the one in the speaker."""

    other: str | None
    """A real microphone to use instead, by its name in `list_devices`."""
    source: str = ""
    """On Linux, the sound server's name for it."""


def microphone_to_use(microphone: str | None, speaker: str | None, tell: Callable[[Problem], None]) -> str | None:
    """`microphone` if the user named one. Otherwise None for the system's, or another that is better."""
    clash = None
    with suppress(Problem, OSError, ValueError, LookupError, subprocess.SubprocessError):
        if microphone is None:
            devices = list_devices()
            look = {"darwin": _on_macos, "win32": _on_windows}.get(sys.platform, _on_linux)
            clash = look(find_device(devices, "microphone", None), find_device(devices, "speaker", speaker), devices)
    if not clash:
        return microphone
    if not clash.other:
        tell(Problem("devices.bluetooth_only"))
        return None
    if clash.source:
        os.environ["PULSE_SOURCE"] = clash.source
    tell(Problem("devices.bluetooth_spared", name=clash.source or clash.other))
    return clash.other


def _on_linux(microphone: Device, speaker: Device, devices: tuple[Device, ...]) -> _Clash | None:
    if "(hw:" in speaker.name or "PULSE_SOURCE" in os.environ:
        return None
    source, sink = (_BLUETOOTH_ADDRESS.match(_ask("pactl", f"get-default-{side}")) for side in ("source", "sink"))
    if not (source and sink and source[1].replace(":", "_") == sink[1].replace(":", "_")):
        return None
    sources = [row.split("\t")[1] for row in _ask("pactl", "list", "short", "sources").splitlines()]
    wired = [name for name in sources if name.startswith("alsa_input.")]
    if not wired or not any(device.name == _PULSE for device in devices):
        return _Clash(None)
    return _Clash(_PULSE, min(wired, key=lambda name: ".usb" not in name))


def _on_macos(microphone: Device, speaker: Device, devices: tuple[Device, ...]) -> _Clash | None:
    if microphone.name != speaker.name:
        return None
    listed = json.loads(_ask("system_profiler", "-json", "SPAudioDataType"))["SPAudioDataType"][0]["_items"]
    link = {item["_name"]: item.get("coreaudio_device_transport", "").rpartition("_")[2] for item in listed}
    if link.get(microphone.name) != "bluetooth":
        return None
    names = [device.name for device in devices if device.kind == "microphone"]
    return _Clash(next((name for kind in ("usb", "builtin") for name in names if link.get(name) == kind), None))


def _on_windows(microphone: Device, speaker: Device, devices: tuple[Device, ...]) -> _Clash | None:
    """Only the kernel's own interface, WDM-KS, tells which devices are hands-free ones."""
    products = [found[1] for info in portaudio().query_devices() if (found := _HANDS_FREE.search(info["name"]))]
    microphone, speaker = (under_wasapi(device) or device for device in (microphone, speaker))
    if not any(product in microphone.name and product in speaker.name for product in products):
        return None
    names = [device.name for device in devices if device.kind == "microphone"]
    wired = [name for name in names if not any(product in name for product in products)]
    # Line inputs and "Stereo Mix" record too. A microphone is called so in Italian and in English.
    return _Clash(next((name for name in wired if re.search("micro(f|ph)on", name, re.IGNORECASE)), None))


def _ask(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_ASK_SECONDS, check=True)
    return done.stdout.decode(errors="replace")
