"""Rendered speech, kept in memory and on disk. Both are bounded, and the least recently used goes first."""

import contextlib
import hashlib
import os
import threading
import zlib
from collections import OrderedDict
from pathlib import Path

import numpy as np

from gm.voice.waveform import Waveform

MEMORY_BYTES = 24_000_000
DISK_BYTES = 100_000_000
_WRITES_BETWEEN_SWEEPS = 50
_FULL_SCALE = 32767


class ClipCache:
    """A disk that is full, read-only or damaged only costs the time to render again."""

    def __init__(self, folder: Path, memory_bytes: int = MEMORY_BYTES, disk_bytes: int = DISK_BYTES) -> None:
        self._folder = folder
        self._memory_bytes = memory_bytes
        self._disk_bytes = disk_bytes
        self._clips: OrderedDict[str, Waveform] = OrderedDict()
        self._lock = threading.Lock()
        self._writes = 0

    def get(self, key: str) -> Waveform | None:
        clip = self._clips.get(key) or self._read(self._path(key))
        if clip:
            self._remember(key, clip)
        return clip

    def put(self, key: str, clip: Waveform) -> None:
        self._remember(key, clip)
        path = self._path(key)
        draft = path.with_name(f"{path.stem}.{os.getpid()}-{threading.get_ident()}.speech")
        with contextlib.suppress(OSError):
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(_packed(clip))
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
            if self._writes % _WRITES_BETWEEN_SWEEPS == 0:
                self._sweep()
            self._writes += 1

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode('utf-8')).hexdigest()[:32]}.speech"

    def _read(self, path: Path) -> Waveform | None:
        try:
            data = path.read_bytes()
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return _unpacked(data)

    def _remember(self, key: str, clip: Waveform) -> None:
        with self._lock:
            self._clips[key] = clip
            self._clips.move_to_end(key)
            held = sum(kept.samples.nbytes for kept in self._clips.values())
            while held > self._memory_bytes:
                held -= self._clips.popitem(last=False)[1].samples.nbytes

    def _sweep(self) -> None:
        files = [(path.stat(), path) for path in self._folder.glob("*.speech")]
        held = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            held += status.st_size
            if held > self._disk_bytes:
                path.unlink(missing_ok=True)


def _packed(clip: Waveform) -> bytes:
    """A checksum of all that follows, the rate, and 16-bit samples. FLAC's own checksums leave out its header."""
    body: bytes = clip.rate.to_bytes(4) + np.round(clip.samples.clip(-1, 1) * _FULL_SCALE).astype("<i2").tobytes()
    return zlib.crc32(body).to_bytes(4) + body


def _unpacked(data: bytes) -> Waveform | None:
    checksum, body = data[:4], data[4:]
    if len(body) <= 4 or zlib.crc32(body).to_bytes(4) != checksum:
        return None
    samples = np.frombuffer(body[4:], "<i2").astype(np.float32) / np.float32(_FULL_SCALE)
    return Waveform(samples, int.from_bytes(body[:4]))
