import sys
from types import SimpleNamespace

import pytest

from gm.audio.devices import Device, find_device, list_devices
from gm.audio.microphone import Microphone
from gm.problem import Problem

DEVICES = (
    Device(0, "HDA Intel: Analog (hw:0,0)", "microphone", 2, 44100, default=False),
    Device(1, "Jabra 510: USB Audio (hw:2,0)", "microphone", 1, 16000, default=False),
    Device(2, "sysdefault", "microphone", 2, 48000, default=False),
    Device(3, "default", "microphone", 32, 44100, default=True),
    Device(4, "Jabra 510: USB Audio (hw:2,0)", "speaker", 2, 48000, default=False),
)


@pytest.mark.parametrize(
    ("kind", "name", "index"),
    [
        ("microphone", None, 3),
        ("speaker", None, 4),
        ("microphone", "jabra", 1),
        ("speaker", "JABRA", 4),
        ("microphone", "Default", 3),
        ("microphone", "hw:2,0", 1),
        ("microphone", "Jabra 510: USB Audio (hw:1,0)", 1),
    ],
)
def test_devices_are_chosen_by_name(kind, name, index):
    assert find_device(DEVICES, kind, name).index == index


def test_a_microphones_name_does_not_choose_a_speaker():
    with pytest.raises(Problem, match=r"audio\.unknown_speaker"):
        find_device(DEVICES, "speaker", "Intel")


@pytest.mark.parametrize(
    ("manager", "command"), [("apt-get", "sudo apt-get install libportaudio2"), ("dnf", "sudo dnf install portaudio")]
)
def test_without_portaudio_it_names_the_command(tmp_path, monkeypatch, manager, command):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("shutil.which", lambda name: name == manager)
    with pytest.raises(Problem) as raised:
        Microphone(print, print).start()
    assert (raised.value.key, raised.value.details) == ("audio.no_portaudio", {"command": command})


def test_windows_lists_each_device_once_by_its_whole_name(monkeypatch):
    name = "Microfono (Jabra Speak 510 con cavo USB)"
    rows = [(name[:31], 0), ("Linea", 0), (name, 1), ("Linea 2", 1), (name, 2), ("Microfono (Jabra)", 3)]
    rest = {"max_input_channels": 1, "max_output_channels": 0, "default_samplerate": 44100}
    listed = [{"name": name, "hostapi": interface, **rest} for name, interface in rows]
    sound = SimpleNamespace(query_devices=lambda: listed, default=SimpleNamespace(device=(0, -1), hostapi=0))
    monkeypatch.setattr("gm.audio.devices.portaudio", lambda: sound)
    monkeypatch.setattr("sys.platform", "win32")
    assert [(device.index, device.name) for device in list_devices()] == [(0, name), (1, "Linea")]
