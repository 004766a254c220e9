"""Recordings, read in the same blocks that the microphone gives."""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from gm.audio.samples import BLOCK, RATE, Converter, Samples, mixed
from gm.problem import Problem

__all__ = ["RATE", "read_blocks", "read_clip"]

# Outside these the header is damaged, and resampling would turn a small file into days of sound.
_RATES = range(4000, 768_001)
_FRAMES_PER_READ = 4096


def read_blocks(path: Path) -> Iterator[Samples]:
    """Blocks of 20 ms at 16 kHz, with a column for each channel. The last is filled up with silence.

    A file that will not open fails here and now.
    """
    blocks = _decode(_open(path), path)
    return (block if len(block) == BLOCK else np.pad(block, ((0, BLOCK - len(block)), (0, 0))) for block in blocks)


def read_clip(path: Path) -> Samples:
    """A whole recording at 16 kHz, as one channel."""
    blocks = list(_decode(_open(path), path))
    return mixed(np.concatenate(blocks)) if blocks else np.zeros(0, np.float32)


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile would seek after each read, which fails in a FLAC that was written with no length."""
        return False


def _open(path: Path) -> soundfile.SoundFile:
    try:
        Path(path).open("rb").close()  # libsndfile would not say which of these it was
    except FileNotFoundError:
        raise Problem("audio.file_missing", path=str(path)) from None
    except (OSError, ValueError):
        raise Problem("audio.file_unreadable", path=str(path)) from None
    try:
        recording = _Stream(os.fsencode(path) if os.name == "posix" else path)  # a name may be in any encoding
    except (soundfile.SoundFileError, TypeError, ValueError):
        raise Problem("audio.file_broken", path=str(path)) from None
    if recording.samplerate not in _RATES:
        recording.close()
        raise Problem("audio.file_broken", path=str(path))
    return recording


def _decode(recording: soundfile.SoundFile, path: Path) -> Iterator[Samples]:
    converter = Converter(recording.samplerate, recording.channels)
    with recording:
        try:
            while len(frames := recording.read(_FRAMES_PER_READ, dtype="float32", always_2d=True)):
                yield from converter.feed(frames)
        except soundfile.SoundFileError:
            raise Problem("audio.file_broken", path=str(path)) from None
    yield from converter.finish()
