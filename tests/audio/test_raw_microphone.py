"""Windows' interfaces, over a stand-in for PortAudio. `.ci/wine` records through the real one."""

import threading
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from gm.audio import devices, stream, wasapi
from gm.audio.microphone import Microphone

MME, WASAPI = 0, 1


@pytest.mark.parametrize(("fault", "used"), [(None, (WASAPI, 4, 1)), ("refuses", (MME, 2, 0)), ("mute", (MME, 2, 0))])
def test_the_raw_microphone_is_preferred_unless_it_fails(monkeypatch, fault, used):
    rows = [
        {"name": name, "max_input_channels": count, "max_output_channels": 0, "default_samplerate": 48000}
        for name, count in (("Microsoft Sound Mapper - Input", 2), ("Microfono", 4))
    ]
    recorded, done = [], threading.Event()

    def open_stream(device, channels, blocksize, callback, extra_settings, **_):
        def record():
            while not (stopped.wait(0.02) or (device == WASAPI and fault == "mute")):
                recorded.append((device, channels, extra_settings._streaminfo.streamOption if extra_settings else 0))
                callback(np.ones((blocksize, channels), np.float32))

        if device == WASAPI and fault == "refuses":
            raise LookupError
        stopped, stop = threading.Event(), lambda **_: stopped.set()
        return SimpleNamespace(start=threading.Thread(target=record, daemon=True).start, abort=stop, close=stop)

    sound = SimpleNamespace(
        query_devices=lambda index=None: rows[:1] if index is None else rows[index],
        query_hostapis=lambda: [{"name": "Windows WASAPI", "devices": [WASAPI], "default_input_device": WASAPI}],
        default=SimpleNamespace(device=(MME, -1)),
        WasapiSettings=lambda: SimpleNamespace(_streaminfo=SimpleNamespace()),
        InputStream=open_stream,
        PortAudioError=LookupError,
    )
    for module in (devices, stream, wasapi):
        monkeypatch.setattr(module, "portaudio", lambda: sound)
    with closing(Microphone(lambda *_: done.set(), lambda *_: None)) as microphone:
        microphone.start()
        assert done.wait(60)
    assert set(recorded) == {used}
