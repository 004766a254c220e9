"""Which microphone is used beside a Bluetooth speaker: on a real PulseAudio, and on other systems' listings."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from gm.audio import bluetooth
from gm.audio.devices import Device
from tests.support.room import virtual_room

BOX = "JBL Flip 5"
ADDRESS = "0A_1B_2C_3D_4E_5F"
WIRED = "alsa_input.pci-0000_00_1f.3.analog-stereo"
RECORD = """
import sys
from gm.audio.bluetooth import microphone_to_use
from gm.audio.microphone import Microphone
name = microphone_to_use(None, None, lambda notice: print(notice.key))
Microphone(lambda *_: None, lambda *_: None, name).start()
print("open")
sys.stdin.read()
"""


def chosen(monkeypatch, system, microphones, speaker, named=None):
    """The first of `microphones` is the system's."""
    devices = [Device(place, name, "microphone", 1, 48000, place == 0) for place, name in enumerate(microphones)]
    monkeypatch.setattr(bluetooth, "list_devices", lambda: (*devices, Device(9, speaker, "speaker", 2, 48000, True)))
    monkeypatch.setattr(bluetooth, "sys", SimpleNamespace(platform=system))
    told = []
    return bluetooth.microphone_to_use(named, None, told.append), [note.key.rpartition("_")[2] for note in told]


@pytest.mark.parametrize(
    ("microphones", "speaker", "named", "result"),
    [
        ([BOX, "Teams Audio", "Microfono MacBook"], BOX, None, ("Microfono MacBook", ["spared"])),
        ([BOX, "Microfono MacBook", "Jabra"], BOX, None, ("Jabra", ["spared"])),
        ([BOX, "Teams Audio"], BOX, None, (None, ["only"])),
        ([BOX, "Microfono MacBook"], BOX, "jbl", ("jbl", [])),
        ([BOX, "Microfono MacBook"], "Altoparlanti MacBook", None, (None, [])),
        (["Jabra", "Microfono MacBook"], "Jabra", None, (None, [])),
    ],
)
def test_on_macos(monkeypatch, microphones, speaker, named, result):
    links = {BOX: "bluetooth", "Teams Audio": "virtual", "Microfono MacBook": "builtin", "Jabra": "usb"}
    items = [{"_name": name, "coreaudio_device_transport": f"coreaudio_device_type_{by}"} for name, by in links.items()]
    monkeypatch.setattr(bluetooth, "_ask", lambda *_: json.dumps({"SPAudioDataType": [{"_items": items}]}))
    assert chosen(monkeypatch, "darwin", microphones, speaker, named) == result


@pytest.mark.parametrize(
    ("default", "speaker", "result"),
    [
        (f"Cuffia ({BOX} Hands-Free AG Audio)", f"Cuffie ({BOX} Stereo)", ("Gruppo microfoni (Realtek)", ["spared"])),
        (f"Headset ({BOX})", f"Headphones ({BOX})", ("Gruppo microfoni (Realtek)", ["spared"])),
        (f"Headset ({BOX})", "Altoparlanti (Realtek)", (None, [])),
        ("Microfono (Jabra 510 USB)", "Altoparlanti (Jabra 510 USB)", (None, [])),
    ],
)
def test_on_windows(monkeypatch, default, speaker, result):
    kernel = [{"name": f"Headset (@System32\\drivers\\bthhfenum.sys,#2;%1 Hands-Free%0\r\n;({BOX}))"}]
    monkeypatch.setattr(bluetooth, "portaudio", lambda: SimpleNamespace(query_devices=lambda: kernel))
    monkeypatch.setattr(bluetooth, "under_wasapi", lambda device: None)
    others = ["Microsoft Sound Mapper - Input", "Missaggio stereo (Realtek)", "Gruppo microfoni (Realtek)"]
    assert chosen(monkeypatch, "win32", [default, *others], speaker) == result


@pytest.mark.slow
@pytest.mark.parametrize(("sink", "spared"), [(f"bluez_sink.{ADDRESS}.a2dp_sink", True), ("alsa_output.pci", False)])
def test_on_linux_the_sound_server_records_from_the_other_one(sink, spared):
    own = f"bluez_source.{ADDRESS}.handsfree_head_unit"
    with virtual_room(alsa="pcm.!default { type pulse }\npcm.pulse { type pulse }") as room:

        def control(*words):
            output = subprocess.run(["pactl", *words], env=room.env, capture_output=True, check=True, text=True).stdout
            return [row.split("\t") for row in output.splitlines()]

        control("load-module", "module-null-sink", f"sink_name={sink}")
        for name in (own, WIRED):
            control("load-module", "module-remap-source", f"source_name={name}", "master=microphone.monitor")
        control("set-default-sink", sink)
        control("set-default-source", own)
        names = {row[0]: row[1] for row in control("list", "short", "sources")}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-u", "-c", RECORD], env=room.env, **pipes) as game:
            told = [game.stdout.readline().strip() for _ in range(1 + spared)]
            recorded = {names[row[1]] for row in control("list", "short", "source-outputs")}
    assert told[:-1] == ["devices.bluetooth_spared"] * spared
    assert recorded - {"microphone.monitor"} == {WIRED if spared else own}
