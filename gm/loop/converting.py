"""Converts a downloaded model in a child process of low priority, so that a game goes on hearing meanwhile.

Arguments: the engine, the folder of the published files, and the folder to write.
"""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import psutil

from gm.hearing.engines.registry import ENGINES, EngineKind
from gm.pipes import take_stdin
from gm.problem import Problem

_NO_MEMORY = errno.ENOMEM
_DISK_FULL = errno.ENOSPC


def convert_apart(kind: EngineKind, published: Path, target: Path) -> None:
    """As `kind.prepare`. The child ends when this process does."""
    command = [sys.executable, "-P", "-m", __name__, kind.name, str(published), str(target)]
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, stdin=pipe, stdout=nowhere, stderr=nowhere, start_new_session=True) as child:
        code = child.wait()
    if code == _DISK_FULL:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if code == _NO_MEMORY or code < 0:  # the system kills the largest process when it has run out
        raise Problem("hearing.no_memory", engine=kind.name)
    if code:
        raise Problem("hearing.broken_model", folder=str(published))


def _end_with_parent(descriptor: int) -> None:
    os.read(descriptor, 1)
    os._exit(1)


def _convert(engine: str, published: str, target: str) -> int:
    threading.Thread(target=_end_with_parent, args=(take_stdin(),), daemon=True).start()
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    convert = ENGINES[engine].convert
    assert convert
    try:
        convert(Path(published), Path(target))
    except MemoryError:
        return _NO_MEMORY
    except OSError as error:
        return _DISK_FULL if error.errno == errno.ENOSPC else 1
    return 0


if __name__ == "__main__":
    sys.exit(_convert(*sys.argv[1:]))
