"""What phones and TVs must know to reach the board. It is kept in a file, so that it outlives a restart."""

import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

import msgspec

from gm import disk

FILE_NAME = "board.json"


class Pairing(msgspec.Struct, frozen=True):
    token: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{22}\Z")]
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)]
    """Where the board last listened."""


def new_pairing(port: int) -> Pairing:
    return Pairing(secrets.token_urlsafe(16), port)


def load_pairing(path: Path) -> Pairing | None:
    """None for a file that is missing or damaged: a new token only costs a scan."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=Pairing)
    return None


def save_pairing(path: Path, pairing: Pairing) -> None:
    """A temporary file is readable by this user only, and stays so under its new name."""
    try:
        disk.make_folder(path.parent)
        with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
            draft.write(msgspec.json.encode(pairing))
        Path(draft.name).replace(path)
    except OSError as error:
        raise disk.write_problem(error, path.parent, "web.token") from error
