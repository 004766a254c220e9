"""Unpacking a zip that may be damaged or hostile."""

import shutil
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from gm.problem import Problem

MAX_FILES = 1_000
MAX_BYTES = 4_000_000_000
# Weights barely compress. Small files may, so the ratio only counts past a few megabytes.
MAX_RATIO = 20
_SLACK = 10_000_000
_MAX_NAME = 200
# Only these two are inflated in bounded steps.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# Two members of one name, or one that is both a file and a folder.
_CLASHES = (FileExistsError, NotADirectoryError, IsADirectoryError)


def unpack(archive: Path, folder: Path) -> None:
    """Write plain files under `folder` and nowhere else, each checked against its CRC."""
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [member for member in opened.infolist() if not member.filename.endswith(("/", "\\"))]
            check_size(archive, [member.file_size for member in members], archive.stat().st_size)
            for member, target in [(member, folder.joinpath(*_steps(member, archive))) for member in members]:
                target.parent.mkdir(parents=True, exist_ok=True)
                with opened.open(member) as source, target.open("xb") as sink:
                    shutil.copyfileobj(source, sink)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, *_CLASHES) as error:
        raise Problem("models.bad_archive", file=str(archive)) from error


def check_size(source: Path, sizes: list[int], packed: int) -> None:
    if len(sizes) > MAX_FILES or sum(sizes) > min(MAX_BYTES, MAX_RATIO * packed + _SLACK):
        raise Problem("models.too_big", file=str(source))


def _steps(member: zipfile.ZipInfo, archive: Path) -> tuple[str, ...]:
    path = PureWindowsPath(member.filename)  # It splits at both kinds of slash, and knows drives.
    if path.anchor or not path.parts or any(":" in step or not step.strip(". ") for step in path.parts):
        raise Problem("models.unsafe_archive", file=str(archive))
    too_long = len(member.filename.encode()) > _MAX_NAME
    if too_long or member.compress_type not in _METHODS or member.header_offset < 0:
        raise zipfile.BadZipFile(member.filename)
    return path.parts
