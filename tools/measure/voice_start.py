"""Measures the time from `Voice.say` to the first sound at a virtual speaker.

python -m tools.measure.voice_start [PIPER_MODEL]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from gm.audio.speaker import Speaker
from gm.voice.cue import Cue, Part
from gm.voice.cue_player import Voice
from gm.voice.speech_engines import open_engine
from tests.support.room import virtual_room

KINDS: dict[str, Callable[[int], tuple[Part, ...]]] = {
    "prepared": lambda _: (Part("Anna"),),
    "a sound, then new speech": lambda turn: (Part(sound="tick"), Part(f"Ugo {turn}")),
    "new speech": lambda turn: (Part(f"Eva {turn}"),),
}


def note_sounds(recorder: subprocess.Popen[bytes], times: list[float]) -> None:
    assert recorder.stdout
    while sound := recorder.stdout.read(4096):
        if any(sound):
            times.append(time.monotonic())


def main(model: str | None = None) -> None:
    sounded, done = list[float](), threading.Semaphore(0)
    with virtual_room() as room, tempfile.TemporaryDirectory() as cache, closing(Speaker(print)) as speaker:
        os.environ.update(room.env)
        command = ["parec", "--device=speaker.monitor", "--latency-msec=5"]
        recorder = subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0)
        threading.Thread(target=note_sounds, args=(recorder, sounded), daemon=True).start()
        speaker.start()
        engine = open_engine("piper", Path(model)) if model else open_engine("pyttsx3")
        with closing(Voice(engine, speaker, Path(cache), lambda *_: None, lambda _: done.release(), print)) as voice:
            for kind, parts in KINDS.items():
                delays = []
                for turn in range(11):
                    time.sleep(0.3 + turn / 500)  # at every phase of the device's 20 ms
                    asked = time.monotonic()
                    voice.say(Cue(turn, parts(turn), 1))
                    done.acquire()
                    delays.append(1000 * (next(at for at in sounded if at > asked) - asked))
                print(f"{kind}: median {statistics.median(delays[1:]):.0f} ms, worst {max(delays[1:]):.0f} ms")
        recorder.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
