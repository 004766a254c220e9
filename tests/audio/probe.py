"""A program that uses the devices, for tests to start inside a virtual room. PortAudio finds the room only at import.

It takes its settings as JSON in its argument and commands as JSON lines, and reports in JSON lines. What the
microphone gives is appended to heard.f32, and to cleaned.f32 without the echo.
"""

import json
import sys
import threading
import time
from pathlib import Path

import numpy as np

from gm.audio.devices import portaudio
from gm.audio.echoes import EchoCancellers
from gm.audio.microphone import Microphone
from gm.audio.speaker import Speaker
from gm.problem import Problem


def report(*event):
    sys.stdout.write(json.dumps(event) + "\n")
    sys.stdout.flush()


def accept_only(rate, channels):
    """The sound server converts any format, so the refusals of a USB device are put in front of it."""
    sound = portaudio()

    def strict(real):
        def opened(**options):
            if (options["samplerate"], options["channels"]) != (rate, channels):
                raise sound.PortAudioError("Invalid sample rate")
            return real(**options)

        return opened

    sound.InputStream, sound.OutputStream = strict(sound.InputStream), strict(sound.OutputStream)


def play(speaker, path):
    began = time.monotonic()
    report("played", speaker.play(np.load(path), 16000), time.monotonic() - began)


def main(folder, only=None, name=None):
    if only:
        accept_only(*only)
    echo = EchoCancellers()
    heard, cleaned = (Path(folder, f"{track}.f32").open("wb", buffering=0) for track in ("heard", "cleaned"))  # noqa: SIM115

    def on_block(block, at):
        cleaned.write(echo.clean(block, at)[:, 0].tobytes())
        heard.write(block[:, 0].tobytes())

    microphone = Microphone(on_block, lambda *status: report("microphone", *status), name)
    speaker = Speaker(lambda alive: report("speaker", alive), on_played=echo.played)
    try:
        microphone.start()
        speaker.start()
        report("started")
        for command, *arguments in map(json.loads, sys.stdin):
            if command == "play":
                threading.Thread(target=play, args=(speaker, *arguments)).start()
            else:
                speaker.stop()
    except Problem as problem:
        report("problem", problem.key)
    finally:
        microphone.close()
        speaker.close()


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
