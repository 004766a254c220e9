"""Whether the compiled libraries load, and the command that mends one that does not."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator

from gm.doctor.finding import Finding, Severity

# Those with compiled code, which is what breaks. PortAudio and the voice are tried for real elsewhere.
_LIBRARIES = ("numpy", "soundfile", "soxr", "onnx", "onnxruntime", "safetensors", "tokenizers", "vosk")
_IMPORT_SECONDS = 120


def check_libraries() -> Iterator[Finding]:
    if not _import_fault(", ".join(_LIBRARIES)):
        yield Finding(Severity.SOUND, "doctor.libraries_load", {"python": sys.version.split()[0]})
        return
    for name in _LIBRARIES:
        if reason := _import_fault(name):
            details = {"library": name, "reason": reason, "command": mending_command(name, reason)}
            yield Finding(Severity.FAULT, "doctor.library_broken", details)


def _import_fault(names: str) -> str:
    """Tried in a child, because a library built for another processor kills whoever loads it."""
    command = [sys.executable, "-P", "-c", f"import gm, {names}"]
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=_IMPORT_SECONDS)
    except subprocess.TimeoutExpired:
        return "timeout"
    return (done.stderr.strip().rpartition("\n")[2] or f"exit {done.returncode}") if done.returncode else ""


def mending_command(library: str, reason: str) -> str:
    if "libatomic" in reason:  # Vosk's ARM wheels need it, and do not carry it.
        return "sudo dnf install libatomic" if shutil.which("dnf") else "sudo apt-get install libatomic1"
    if shutil.which("uv"):
        return _command("uv", "pip", "install", "--python", sys.executable, "--reinstall-package", library, library)
    return _command(sys.executable, "-m", "pip", "install", "--force-reinstall", library)


def _command(*words: str) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
