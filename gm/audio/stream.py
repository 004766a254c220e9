"""A PortAudio stream that is kept open: watched, reported when it fails, and reopened when its device returns."""

import atexit
import contextlib
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from gm.audio.devices import (
    Device,
    DeviceKind,
    find_device,
    list_devices,
    list_devices_afresh,
    portaudio,
    restart_portaudio,
)
from gm.audio.samples import BLOCKS_PER_SECOND, MOST_CHANNELS, RATE, Samples
from gm.audio.wasapi import raw_microphone
from gm.problem import Problem

Exchange = Callable[[Samples], None]

_STALL_SECONDS = 1.5
_PRIMING_SECONDS = 0.4  # even a dead speaker asks for a first bufferful
_RETRY_SECONDS = 2.0
_LOOK_SECONDS = 5.0
_WATCH_SECONDS = 0.2
_OPEN_SECONDS = 10.0
_CLOSE_SECONDS = 0.4
# A microphone delivers a third of its buffer at a time, while a speaker delays the sound by all of its own.
_BUFFER_SECONDS = {"microphone": 0.18, "speaker": 0.06}

# PortAudio is one library for both devices, and is not safe to open or close from two threads.
_library = threading.RLock()
_streams: set["KeptStream"] = set()


class KeptStream:
    """`connect(rate, channels)` is called at each opening. It gives the function that gets or fills each 20 ms.

    Any PortAudio call can hang on a dead device, so they are all made on a thread that nobody waits long for, and
    another thread reports.
    """

    def __init__(
        self,
        kind: DeviceKind,
        name: str | None,
        connect: Callable[[int, int], Exchange],
        on_alive: Callable[[bool], None],
    ) -> None:
        self._kind = kind
        self._name = name
        self._connect = connect
        self._on_alive = on_alive
        self._stream: Any = None
        self._opened_at = self._called_at = self._looked_at = 0.0
        self._raw = self._raw_failed = self._delivered = False
        self._seen: tuple[Device, ...] = ()
        self._refusal: Problem | None = None
        self._tried = threading.Event()
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep, name=f"{kind} keeper", daemon=True)

    def start(self) -> None:
        self._keeper.start()
        if not self._tried.wait(_OPEN_SECONDS):
            self.close()
            raise Problem(f"audio.no_{self._kind}")
        if self._refusal:
            raise self._refusal
        self._called_at = time.monotonic()
        threading.Thread(target=self._watch, name=f"{self._kind} watch", daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        if self._keeper.is_alive():
            self._keeper.join(_CLOSE_SECONDS)
        if self._keeper.is_alive() and (library := sys.modules.get("sounddevice")):
            # Its tidying up at exit would hang on the same device.
            atexit.unregister(getattr(library, "_exit_handler", print))

    def _watch(self) -> None:
        alive, misses = True, 0
        while not self._closing.wait(_WATCH_SECONDS):
            # Twice in a row: after the whole machine has paused, this thread may wake before the callback does.
            misses = misses + 1 if time.monotonic() - self._called_at > _STALL_SECONDS else 0
            if alive != (misses < 2):
                alive = not alive
                self._on_alive(alive)

    def _keep(self) -> None:
        try:
            self._open()
        except Problem as refusal:
            self._refusal = refusal
            return
        finally:
            self._tried.set()
        while not self._closing.wait(_WATCH_SECONDS):
            if time.monotonic() - max(self._called_at, self._opened_at) > _RETRY_SECONDS:
                self._recover()
        self._shut()

    def _recover(self) -> None:
        if self._raw and self._stream and not self._delivered:  # a driver may open a raw stream and never fill it
            self._raw_failed = True
        self._shut()
        try:
            self._open()
        except Problem:
            if self._has_come_back():
                self._restart_library()

    def _has_come_back(self) -> bool:
        """True once for each change in the list of devices, so that a device which stays busy disturbs no other."""
        if time.monotonic() - self._looked_at < _LOOK_SECONDS:
            return False
        before, self._seen = self._seen, list_devices_afresh()
        self._looked_at = time.monotonic()
        try:
            find_device(self._seen, self._kind, self._name)
        except Problem:
            return False
        return self._seen != before

    def _restart_library(self) -> None:
        with _library:
            streams = [self, *_streams]
            for stream in streams:
                stream._shut()
            restart_portaudio()
            for stream in streams:
                with contextlib.suppress(Problem):
                    stream._open()

    def _open(self) -> None:
        with _library:
            sound = portaudio()
            self._opened_at = time.monotonic()
            if self._stream or self._closing.is_set():
                return
            try:
                device = find_device(list_devices(), self._kind, self._name)
                raw = None if self._raw_failed else raw_microphone(device)
            except sound.PortAudioError as fault:
                raise Problem("audio.no_sound_system", reason=str(fault)) from None
            ways = [*([raw] if raw else []), (device, None)]
            for way, extra_settings in ways:
                self._raw = extra_settings is not None
                for rate, channels in _formats(way):
                    try:
                        self._open_as(way, rate, channels, extra_settings)
                    except sound.PortAudioError:
                        self._shut()
                    else:
                        return
            raise Problem(f"audio.busy_{self._kind}", name=device.name)

    def _open_as(self, device: Device, rate: int, channels: int, extra_settings: Any) -> None:
        exchange = self._connect(rate, channels)

        def callback(frames: Samples, *_: object) -> None:
            if (now := time.monotonic()) > self._opened_at + _PRIMING_SECONDS:
                self._called_at, self._delivered = now, True
            exchange(frames)

        sound = portaudio()
        self._stream = (sound.InputStream if self._kind == "microphone" else sound.OutputStream)(
            device=device.index,
            samplerate=rate,
            channels=channels,
            blocksize=rate // BLOCKS_PER_SECOND,
            dtype="float32",
            latency=_BUFFER_SECONDS[self._kind],
            callback=callback,
            extra_settings=extra_settings,
        )
        self._opened_at = time.monotonic()
        self._stream.start()
        _streams.add(self)

    def _shut(self) -> None:
        with _library:
            _streams.discard(self)
            stream, self._stream = self._stream, None
            if stream:
                stream.abort(ignore_errors=True)  # stop() would wait for a stalled device for ever
                stream.close(ignore_errors=True)


def _formats(device: Device) -> list[tuple[int, int]]:
    """Most hardware runs at 48 kHz, and our resampler is better than the one that a driver would put in between."""
    rates = [rate for rate in dict.fromkeys((48000, device.rate, 44100, RATE)) if rate % BLOCKS_PER_SECOND == 0]
    return [(rate, channels) for channels in _channel_counts(device) for rate in rates]


def _channel_counts(device: Device) -> list[int]:
    """A microphone gets as many channels as it will give, a speaker as few. Some take only all of theirs."""
    most = min(device.channels, MOST_CHANNELS)
    wanted = range(most, 0, -1) if device.kind == "microphone" else (1, min(2, most))
    return list(dict.fromkeys((*wanted, device.channels)))
