"""Check libraries, devices, voice, models, folders and settings, and say how to mend each fault."""

import shlex
import shutil
import subprocess
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from gm.doctor.finding import Finding, Verdict
from gm.language.phrasebook import Phrasebook
from gm.problem import Problem

if TYPE_CHECKING:
    from gm.settings import Settings

# Those with compiled code, which is what breaks. PortAudio and the voice are tried for real below.
_LIBRARIES = ("numpy", "soundfile", "soxr", "onnx", "onnxruntime", "safetensors", "tokenizers", "vosk")
_IMPORT_SECONDS = 120
_LISTEN_SECONDS = 3


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "It uses no network, plays no sound and keeps no recording. It exits 1 if a game cannot run."


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.doctor import checkup

    settings, about_settings = checkup.settings()
    checks: dict[str, Callable[[], Iterator[Finding]]] = {
        "settings": lambda: iter([about_settings, *(Finding.of(Verdict.WARNING, fault) for fault in book.problems)]),
        "libraries": _libraries,
        "microphone": partial(_microphone, settings),
        "speaker": partial(_speaker, settings),
        "voice": partial(_voice, settings, book.text("doctor.sample")),
        "models": partial(_models, settings),
        "folders": checkup.folders,
    }
    verdicts = set()
    for subject, check in checks.items():
        print(book.text(f"doctor.{subject}"), flush=True)
        for finding in _guarded(check):
            verdicts.add(finding.verdict)
            mark = book.text(f"doctor.mark_{finding.verdict}")
            print(f"  {mark:8} {book.text(finding.key, **finding.details)}", flush=True)
    worst = next(verdict for verdict in (Verdict.FAULT, Verdict.WARNING, Verdict.SOUND) if verdict in verdicts)
    print(book.text(f"doctor.overall_{worst}"))
    return int(worst is Verdict.FAULT)


def _guarded(check: Callable[[], Iterator[Finding]]) -> Iterator[Finding]:
    """One broken part must not hide the state of the others."""
    try:
        yield from check()
    except Problem as problem:
        yield Finding.of(Verdict.FAULT, problem)
    except (ImportError, OSError) as error:
        yield Finding(Verdict.FAULT, "doctor.unchecked", {"reason": " ".join(str(error).split())})


def _libraries() -> Iterator[Finding]:
    if not _import_fault(", ".join(_LIBRARIES)):
        yield Finding(Verdict.SOUND, "doctor.libraries_load", {"python": sys.version.split()[0]})
        return
    for name in _LIBRARIES:
        if reason := _import_fault(name):
            details = {"library": name, "reason": reason, "command": _mending(name, reason)}
            yield Finding(Verdict.FAULT, "doctor.library_broken", details)


def _import_fault(names: str) -> str:
    """Tried in a child, because a library built for another processor kills whoever loads it."""
    command = [sys.executable, "-P", "-c", f"import {names}"]
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=_IMPORT_SECONDS)
    except subprocess.TimeoutExpired:
        return "timeout"
    return (done.stderr.strip().rpartition("\n")[2] or f"exit {done.returncode}") if done.returncode else ""


def _mending(library: str, reason: str) -> str:
    if "libatomic" in reason:  # Vosk's ARM wheels need it, and do not carry it.
        return "sudo dnf install libatomic" if shutil.which("dnf") else "sudo apt-get install libatomic1"
    if shutil.which("uv"):
        return _command("uv", "pip", "install", "--python", sys.executable, "--reinstall-package", library, library)
    return _command(sys.executable, "-m", "pip", "install", "--force-reinstall", library)


def _command(*words: str) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _microphone(settings: "Settings") -> Iterator[Finding]:
    from gm.audio.devices import find_device, list_devices
    from gm.audio.microphone import Microphone

    device = find_device(list_devices(), "microphone", settings.microphone)
    delivers, hears = threading.Event(), threading.Event()
    microphone = Microphone(lambda block, _: (hears if block.any() else delivers).set(), _ignore, settings.microphone)
    with closing(microphone):
        microphone.start()
        hears.wait(_LISTEN_SECONDS)
    if hears.is_set():
        yield Finding(Verdict.SOUND, "doctor.microphone_hears", {"name": device.name})
    elif delivers.is_set():  # A speakerphone that gates its noise sounds the same, so this is no certain fault.
        yield Finding(Verdict.WARNING, "audio.microphone_silent")
    else:
        yield Finding(Verdict.FAULT, "audio.microphone_lost")


def _speaker(settings: "Settings") -> Iterator[Finding]:
    if settings.voice == "none":
        yield Finding(Verdict.SOUND, "doctor.not_needed")
        return
    from gm.audio.devices import find_device, list_devices
    from gm.audio.speaker import Speaker

    device = find_device(list_devices(), "speaker", settings.speaker)
    with closing(Speaker(_ignore, settings.speaker)) as speaker:
        speaker.start()
    yield Finding(Verdict.SOUND, "doctor.speaker_opens", {"name": device.name})


def _voice(settings: "Settings", sample: str) -> Iterator[Finding]:
    if settings.voice == "none":
        yield Finding(Verdict.SOUND, "doctor.not_needed")
        return
    from gm.models import library
    from gm.voice.engines import open_engine, piper_installed

    with closing(open_engine("pyttsx3")) as engine:  # Piper falls back on it, so it is always needed.
        engine.render(sample, settings.speed)
        yield Finding(Verdict.SOUND, "doctor.voice_speaks", {"name": engine.voice})
    if settings.voice == "piper" and not piper_installed():
        yield Finding(Verdict.WARNING, "doctor.no_piper", {"command": _mending("piper-tts", "")})
    elif settings.voice != "pyttsx3" and piper_installed():
        if not (folder := library.installed("piper-it")):
            yield Finding(Verdict.WARNING, "doctor.no_piper_voice")
            return
        try:
            with closing(open_engine("piper", next(folder.glob("*.onnx")))) as engine:
                engine.render(sample, settings.speed)
            yield Finding(Verdict.SOUND, "doctor.voice_speaks", {"name": "Piper"})
        except Problem as problem:
            yield Finding.of(Verdict.WARNING, problem)


def _models(settings: "Settings") -> Iterator[Finding]:
    from gm.doctor import checkup

    yield from checkup.speech_models(settings)
    if settings.model:
        from gm.hearing.engines import engine_for, load_engine

        load_engine(engine_for(settings.model) if settings.engine == "auto" else settings.engine, settings.model)
        yield Finding(Verdict.SOUND, "doctor.own_model", {"folder": str(settings.model)})


def _ignore(*status: bool) -> None:
    """The devices' reports of later changes do not matter to a check this short."""
