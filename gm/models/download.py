"""Fetching a model's files from Hugging Face, each checked against the manifest.

The hub's own client takes its timeouts from the environment, and a party cannot wait for those.
"""

import os
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO

import requests
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from gm.models.manifest import File, Model
from gm.problem import Problem

CONNECT_SECONDS = 5.0
STALL_SECONDS = 30.0
ATTEMPTS = 5
_CHUNK = 1 << 16


def forbidden() -> bool:
    return os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on")


def fetch(model: Model, folder: Path, progress: bool) -> None:
    """Put the model's files in `folder` under their bare names, or raise Problem. A disk's fault stays an OSError."""
    if forbidden():
        raise Problem("models.offline", model=model.id)
    console = Console(stderr=True)
    columns = TextColumn(model.id), BarColumn(), DownloadColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=console, disable=not progress, redirect_stdout=False, redirect_stderr=False)
    task = bar.add_task(model.id, total=model.size)

    def advance(count: int) -> None:
        bar.start()  # With the first byte, so that a refusal shows no bar.
        bar.advance(task, count)

    try:
        for file in model.files:
            with (folder / file.name).open("wb") as sink:
                _fetch_file(model, file, sink, advance)
            if not file.matches(folder / file.name):
                raise Problem("models.wrong_checksum", model=model.id, file=file.name)
    finally:
        if bar.live.is_started:
            bar.stop()


def _fetch_file(model: Model, file: File, sink: BinaryIO, advance: Callable[[int], None]) -> None:
    """A broken transfer goes on from where it stopped, as long as each attempt brings something."""
    for _ in range(ATTEMPTS):
        before = sink.tell()
        try:
            _transfer(model, file, sink, advance)
            return
        except requests.exceptions.SSLError as error:
            raise Problem("models.certificate", model=model.id) from error
        except requests.RequestException as error:
            if not sink.tell():
                raise Problem("models.no_network", model=model.id) from error
            if sink.tell() <= before:
                break
    raise Problem("models.interrupted", model=model.id)


def _transfer(model: Model, file: File, sink: BinaryIO, advance: Callable[[int], None]) -> None:
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    url = f"{endpoint}/{model.repository}/resolve/{model.revision}/{file.path}"
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={sink.tell()}-"} if sink.tell() else {})
    with requests.get(url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)) as response:
        if not response.ok:
            raise Problem("models.refused", model=model.id, status=str(response.status_code))
        if response.status_code != HTTPStatus.PARTIAL_CONTENT and sink.tell():
            advance(-sink.tell())
            sink.seek(0)
            sink.truncate()
        for chunk in response.iter_content(_CHUNK):
            sink.write(chunk)
            advance(len(chunk))
            if sink.tell() > file.size:
                return  # It is the wrong file, and may be endless.
