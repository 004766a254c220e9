"""Our end of a speech engine's child process: starting it, asking it with a time limit, and starting it again."""

import contextlib
import json
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from gm.problem import Problem
from gm.voice.waveform import Waveform

START_SECONDS = 30.0
RENDER_SECONDS = 4.0


class _Child:
    def __init__(self, engine: str, arguments: tuple[str, ...]) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="gm-voice-"))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "gm.voice.child", engine, str(self.folder), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # or a Ctrl-C could reach it before it has begun to ignore them
        )
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._read, name="speech engine", daemon=True).start()

    def ask(self, **request: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(json.dumps(request).encode("ascii") + b"\n")
        self._process.stdin.flush()

    def answer(self, seconds: float) -> Any:
        return json.loads(self._answers.get(timeout=seconds))

    def kill(self) -> None:
        self._process.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _read(self) -> None:
        with contextlib.suppress(OSError), self._process:
            for line in self._process.stdout or ():
                self._answers.put(line)
        self._answers.put(b"")  # no JSON, so whoever waits learns at once that it died


class EngineProcess:
    """Any fault kills the child and raises Problem. The next request starts a new one."""

    def __init__(self, engine: str, *arguments: str, seconds_per_character: float) -> None:
        self._engine = engine
        self._arguments = arguments
        self._seconds_per_character = seconds_per_character
        self._child: _Child | None = None
        self._busy = threading.Lock()
        self._closed = False

    def start(self) -> str:
        """Returns the name of the voice."""
        try:
            child = self._child = _Child(self._engine, self._arguments)
            if self._closed:
                self.release()
            greeting = child.answer(START_SECONDS)
        except (OSError, ValueError, queue.Empty) as fault:
            greeting = {"problem": "voice.no_engine", "details": {"reason": type(fault).__name__}}
        if "problem" in greeting:
            self.release()
            raise Problem(greeting["problem"], **greeting["details"])
        return str(greeting["voice"])

    def start_in_background(self) -> None:
        """If it fails, the first request tries again and raises the Problem."""

        def start() -> None:
            with self._busy, contextlib.suppress(Problem):
                if not self._child:
                    self.start()

        threading.Thread(target=start, name="speech engine start", daemon=True).start()

    def render(self, text: str, speed: float) -> Waveform:
        with self._busy:
            if not self._child and not self._closed:
                self.start()
            try:
                return self._render(text, speed)
            except (OSError, ValueError, queue.Empty, soundfile.SoundFileError):
                self.release()
                raise Problem("voice.engine_failed") from None

    def release(self) -> None:
        """Ends the child, and with it any request under way."""
        child, self._child = self._child, None
        if child:
            child.kill()

    def close(self) -> None:
        self._closed = True
        self.release()

    def _render(self, text: str, speed: float) -> Waveform:
        if not (child := self._child):
            raise ChildProcessError
        path = child.folder / "speech.wav"
        path.unlink(missing_ok=True)
        child.ask(text=text, speed=speed, path=str(path))
        child.answer(RENDER_SECONDS + self._seconds_per_character * len(text))
        # libsndfile goes by the content, so the AIFF that macOS writes under any name is read too.
        frames, rate = soundfile.read(path, dtype="float32", always_2d=True)
        samples = np.nan_to_num(frames, posinf=0, neginf=0).mean(axis=1)
        if not samples.any():
            raise ValueError("the engine wrote silence")
        return Waveform(samples, rate)
