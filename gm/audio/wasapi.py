"""A microphone on Windows without the system's noise suppression, which the default interface, MME, always applies."""

import ctypes
import sys
from dataclasses import replace
from typing import Any

from gm.audio.devices import Device, portaudio

_RAW = 1  # PortAudio's eStreamOptionRaw
_MULTITHREADED = 0  # COM's COINIT_MULTITHREADED


def under_wasapi(device: Device) -> Device | None:
    """The same device. The default one is found by that role, since MME may only call it "Sound Mapper"."""
    sound = portaudio()
    interface = next((api for api in sound.query_hostapis() if api["name"] == "Windows WASAPI"), None)
    if not interface:
        return None
    side = "input" if device.kind == "microphone" else "output"
    listed = {index: sound.query_devices(index) for index in interface["devices"]}
    listed = {index: info for index, info in listed.items() if info[f"max_{side}_channels"]}
    if device.default:
        alike = [index for index in listed if index == interface[f"default_{side}_device"]]
    else:
        alike = [index for index, info in listed.items() if info["name"] == device.name]
    if len(alike) != 1:
        return None
    info = listed[alike[0]]
    channels, rate = info[f"max_{side}_channels"], round(info["default_samplerate"])
    return replace(device, index=alike[0], name=info["name"], channels=channels, rate=rate)


def raw_microphone(device: Device) -> tuple[Device, Any] | None:
    """The microphone under WASAPI, and the `extra_settings` that open it raw. Call it on the thread that opens it."""
    if device.kind != "microphone" or not (found := under_wasapi(device)):
        return None
    if sys.platform == "win32":  # PortAudio prepares COM only on the thread that started it
        ctypes.windll.ole32.CoInitializeEx(None, _MULTITHREADED)
    settings = portaudio().WasapiSettings()
    settings._streaminfo.streamOption = _RAW  # sounddevice has no argument for it
    return found, settings
