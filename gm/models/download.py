"""Fetching a model's files from Hugging Face, each checked against the manifest.

The hub's `http_get` retries, resumes and waits as the server asks. Its `hf_hub_download` is not used, because that
deletes a partial file, and the next start would begin again.
"""

import io
import logging
import os
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO, cast

import httpx2
from huggingface_hub import constants, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import disable_progress_bars
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from gm import notices
from gm.models.failures import FinalRefusal, PassingFailure
from gm.models.manifest import File, Model
from gm.problem import Problem

LONGEST_WAIT_SECONDS = 300
_PASSING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)

# A broken connection loses the piece under way, and the hub's own pieces of 10 MB may never arrive on a poor line.
constants.DOWNLOAD_CHUNK_SIZE = 1 << 16
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # Its warnings are in English.


def forbidden() -> bool:
    return os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on")


def size_text(size: int) -> str:
    return f"{max(1, round(size / 1e6))} MB"


def missing_bytes(model: Model, folder: Path) -> int:
    return sum(max(0, file.size - _size(folder / file.name)) for file in model.files)


def fetch(model: Model, folder: Path, progress: bool) -> None:
    """Completes the model's files in `folder`, under their bare names. A disk's fault stays an OSError."""
    missing = missing_bytes(model, folder)
    if missing and forbidden():
        raise PassingFailure("models.offline", model=model.id)
    if missing and progress:
        key = "models.fetching" if missing == model.size else "models.resuming"
        notices.tell(Problem(key, model=model.id, size=size_text(missing)))
    folder.mkdir(exist_ok=True)
    transfer = _Transfer(model, folder, progress)
    try:
        for file in model.files:
            transfer.complete(file)
    finally:
        transfer.close()


class _WrongFile(Exception):
    pass


class _Transfer:
    def __init__(self, model: Model, folder: Path, progress: bool) -> None:
        self._model, self._folder = model, folder
        columns = TextColumn(model.id), BarColumn(), DownloadColumn(), TimeRemainingColumn()
        console = Console(stderr=True)
        self._bar = Progress(*columns, console=console, disable=not progress, redirect_stdout=False)
        self._task = self._bar.add_task(model.id, total=model.size)
        get_session().event_hooks["response"].append(self._on_response)

    def complete(self, file: File) -> None:
        path = self._folder / file.name
        # What an earlier start left may be damaged, so only a transfer from the first byte proves the server wrong.
        if _size(path) and self._arrives_whole(file, path):
            return
        path.unlink(missing_ok=True)
        if not self._arrives_whole(file, path):
            raise FinalRefusal("models.wrong_checksum", model=self._model.id, file=file.name)

    def close(self) -> None:
        get_session().event_hooks["response"].remove(self._on_response)
        if self._bar.live.is_started:
            self._bar.stop()

    def show(self) -> None:
        self._bar.start()  # With the first byte, so that a refusal shows no bar.
        self._bar.update(self._task, completed=self._model.size - missing_bytes(self._model, self._folder))

    def _arrives_whole(self, file: File, path: Path) -> bool:
        try:
            if _size(path) < file.size:
                self._get(file, path)
        except _WrongFile:
            return False
        except HfHubHTTPError as error:
            raise self._refusal(error.response.status_code) from error
        except httpx2.RequestError as error:
            raise PassingFailure(self._network_fault(error), model=self._model.id) from error
        return file.matches(path)

    def _get(self, file: File, path: Path) -> None:
        model, endpoint = self._model, os.environ.get("HF_ENDPOINT", "").rstrip("/")
        url = hf_hub_url(model.repository, file.path, revision=model.revision, endpoint=endpoint or None)
        with _Sink(path, file.size, self) as sink, disable_progress_bars():
            # One retry until the first byte, so that a start with no network does not wait. Each byte renews all five.
            headers = {"Accept-Encoding": "identity"}
            try:
                http_get(url, cast(BinaryIO, sink), resume_size=sink.tell(), headers=headers, _nb_retries=1)
            except OSError as error:
                if type(error) is not OSError or error.errno:  # The hub's own check of the length has no number.
                    raise

    def _on_response(self, response: httpx2.Response) -> None:
        if response.status_code not in _PASSING:
            return
        asked = response.headers.get("Retry-After", "")
        if asked.isdecimal() and int(asked) > LONGEST_WAIT_SECONDS:
            raise self._refusal(response.status_code)
        notices.tell(Problem("models.waiting"))

    def _refusal(self, status: int) -> Problem:
        if status in _PASSING or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return PassingFailure("models.busy", model=self._model.id, status=str(status))
        return FinalRefusal("models.refused", model=self._model.id, status=str(status))

    def _network_fault(self, error: httpx2.RequestError) -> str:
        if "certificate" in str(error).lower():
            return "models.certificate"
        if missing_bytes(self._model, self._folder) < self._model.size:
            return "models.interrupted"
        return "models.no_network"


class _Sink(io.BufferedWriter):
    """Appends to a file, up to its known size: the wrong file may be endless."""

    def __init__(self, path: Path, size: int, transfer: _Transfer) -> None:
        super().__init__(io.FileIO(path, "a"))
        self._size, self._transfer = size, transfer

    def write(self, data: bytes) -> int:  # type: ignore[override]
        if self.tell() + len(data) > self._size:
            raise _WrongFile
        written = super().write(data)
        self.flush()
        self._transfer.show()
        return written


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
