"""Write a systemd user unit that starts gm at boot, asleep until it is called."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path

from gm.language.phrasebook import Phrasebook
from gm.problem import Problem

_UNIT = """\
[Unit]
Description=gm, the game master
After=pipewire-pulse.service pulseaudio.service
# A speakerphone may be plugged in hours after boot, so never give up.
StartLimitIntervalSec=0

[Service]
ExecStart={python} -m gm play --sleep
Restart=on-failure
RestartSec=5
TimeoutStopSec=10
# What is said at the table stays out of the system's log. Faults still go there.
StandardOutput=null
StandardError=journal
Environment=PYTHONSAFEPATH=1
{environment}
[Install]
WantedBy=default.target
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--print", action="store_true", help="print the unit instead of writing it")
    parser.add_argument("--force", action="store_true", help="replace a gm.service that differs")


def run(args: Namespace, book: Phrasebook) -> int:
    from gm import disk, paths

    folders = {"GM_DATA_DIR": paths.data_dir(), "GM_CACHE_DIR": paths.cache_dir()}
    text = unit(sys.executable, {name: str(folder) for name, folder in folders.items() if os.environ.get(name)})
    if args.print:
        print(text, end="")
        return 0
    if not sys.platform.startswith("linux"):
        raise Problem("service.not_linux")
    path = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user" / "gm.service"
    try:
        if not args.force and path.exists() and path.read_bytes() != os.fsencode(text):
            raise Problem("service.exists", file=str(path))
        disk.write_atomically(path, os.fsencode(text))
    except OSError as error:
        raise disk.write_problem(error, path.parent, "service.disk") from error
    print(book.text("service.written", file=str(path)))
    print("  systemctl --user daemon-reload\n  systemctl --user enable --now gm.service")
    print(book.text("service.linger"))
    print('  sudo loginctl enable-linger "$USER"')
    print(book.text("service.phones"))
    print("  gm qr")
    print(book.text("service.log"))
    print("  journalctl --user-unit gm.service")
    return 0


def unit(python: str, environment: Mapping[str, str]) -> str:
    # systemd refuses these characters in a program's own path, but takes them in an argument.
    awkward = re.search(r"""["'\\$\x00-\x1f]""", python)
    command = f"/usr/bin/env {_quoted(python.replace('$', '$$'))}" if awkward else _quoted(python)
    lines = (f"Environment={_quoted(f'{name}={value}')}\n" for name, value in environment.items())
    return _UNIT.format(python=command, environment="".join(lines))


def _quoted(word: str) -> str:
    escaped = re.sub(r'["\\\x00-\x1f]', lambda found: f"\\x{ord(found[0]):02x}", word)
    return '"' + escaped.replace("%", "%%") + '"'
