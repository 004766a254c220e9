"""A microphone on Windows without the system's noise suppression, which the default interface, MME, always applies."""

import ctypes
import sys
from dataclasses import replace
from typing import Any

from gm.audio.devices import Device, portaudio

_RAW = 1  # PortAudio's eStreamOptionRaw
_MULTITHREADED = 0  # COM's COINIT_MULTITHREADED


def raw_microphone(device: Device) -> tuple[Device, Any] | None:
    """The same microphone under WASAPI, and the `extra_settings` that open it raw. Call it on the opening thread."""
    sound = portaudio()
    interface = next((api for api in sound.query_hostapis() if api["name"] == "Windows WASAPI"), None)
    if device.kind != "microphone" or not interface:
        return None
    listed = {index: sound.query_devices(index) for index in interface["devices"]}
    alike = [index for index, info in listed.items() if info["name"] == device.name and info["max_input_channels"]]
    if len(alike) != 1:
        return None
    if sys.platform == "win32":  # PortAudio prepares COM only on the thread that started it
        ctypes.windll.ole32.CoInitializeEx(None, _MULTITHREADED)
    settings, info = sound.WasapiSettings(), listed[alike[0]]
    settings._streaminfo.streamOption = _RAW  # sounddevice has no argument for it
    rate = round(info["default_samplerate"])
    return replace(device, index=alike[0], channels=info["max_input_channels"], rate=rate), settings
