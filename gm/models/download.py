"""Fetching a model's files from Hugging Face, each checked against the manifest.

`hf_hub_download` is not used, because it deletes a partial file, and the next start would begin again.
"""

import os
from contextlib import closing
from http import HTTPStatus
from pathlib import Path
from time import sleep

import httpx2
from huggingface_hub import constants, get_session, hf_hub_url
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn
from socksio import SOCKSError

from gm import notices
from gm.models.manifest import File, Model, size_text
from gm.problem import Problem

LONGEST_WAIT_SECONDS = 300
_RETRIES = 5  # in a row, with no new byte
_ASKS_TO_WAIT = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def forbidden() -> bool:
    return os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on")


def missing_bytes(model: Model, folder: Path) -> int:
    return sum(max(0, file.size - _size(folder / file.name)) for file in model.files)


def fetch(model: Model, folder: Path, progress: bool) -> None:
    """Completes the model's files in `folder`, under their bare names. A disk's fault stays an OSError."""
    missing = missing_bytes(model, folder)
    if missing and forbidden():
        raise Problem("models.offline", model=model.id)
    if missing and progress:
        key = "models.fetching" if missing == model.size else "models.resuming"
        notices.tell(Problem(key, model=model.id, size=size_text(missing)))
    folder.mkdir(exist_ok=True)
    with closing(_Bar(model, folder, progress)) as bar:
        transfer = _Transfer(model, folder, bar)
        for file in model.files:
            transfer.complete(file)


class _Bar:
    def __init__(self, model: Model, folder: Path, shown: bool) -> None:
        self._model, self._folder = model, folder
        self.shown = shown
        columns = TextColumn(model.id), BarColumn(), DownloadColumn(), TimeRemainingColumn()
        self._bar = Progress(*columns, console=Console(stderr=True), disable=not shown, redirect_stdout=False)
        self._task = self._bar.add_task(model.id, total=model.size)

    def show(self) -> None:
        self._bar.start()  # With the first byte, so that a refusal shows no bar.
        done = self._model.size - missing_bytes(self._model, self._folder)
        self._bar.update(self._task, completed=done)
        notices.progress(notices.Download(self._model.id, done, self._model.size))

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()


class _Transfer:
    def __init__(self, model: Model, folder: Path, bar: _Bar) -> None:
        self._model, self._folder, self._bar = model, folder, bar

    def complete(self, file: File) -> None:
        path = self._folder / file.name
        # What an earlier start left may be damaged, so only a transfer from the first byte proves the server wrong.
        if _size(path) and self._arrives_whole(file, path):
            return
        path.unlink(missing_ok=True)
        if not self._arrives_whole(file, path):
            path.unlink(missing_ok=True)
            raise Problem("models.wrong_checksum", model=self._model.id, file=file.name)

    def _arrives_whole(self, file: File, path: Path) -> bool:
        retries, waits = 1, _RETRIES  # One retry until the first byte, so that a start with no network does not wait.
        furthest = _size(path)
        while _size(path) < file.size:
            try:
                if (seconds := self._request(file, path, may_wait=waits > 0)) is None:
                    break
                waits -= 1
                if self._bar.shown:
                    notices.tell(Problem("models.waiting"))
            except (httpx2.RequestError, SOCKSError) as error:
                if _size(path) > furthest:
                    furthest, retries = _size(path), _RETRIES
                if not retries:
                    raise Problem(self._network_fault(error), model=self._model.id) from error
                retries, seconds = retries - 1, 1
            sleep(seconds)
        return file.matches(path)

    def _request(self, file: File, path: Path, may_wait: bool) -> int | None:
        """Adds the rest of the file to `path`. If the server asks to wait instead, returns for how many seconds."""
        model, endpoint = self._model, os.environ.get("HF_ENDPOINT", "").rstrip("/")
        url = hf_hub_url(model.repository, file.path, revision=model.revision, endpoint=endpoint or None)
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={_size(path)}-"} if _size(path) else {})
        with self._client().stream("GET", url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT) as response:
            if not response.is_success:
                return self._seconds_to_wait(response, may_wait)
            if response.headers.get("Content-Type", "").startswith("text/html"):  # and what has arrived is kept
                raise Problem("models.login_page", model=model.id)
            with path.open("ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as sink:
                for piece in response.iter_bytes():
                    sink.write(piece)
                    sink.flush()
                    if sink.tell() > file.size:  # the wrong file may be endless
                        break
                    self._bar.show()
        return None

    def _client(self) -> httpx2.Client:
        try:
            return get_session()
        except (ValueError, httpx2.InvalidURL) as error:  # a kind of proxy that httpx does not know, such as socks4
            raise Problem("models.proxy", model=self._model.id) from error

    def _seconds_to_wait(self, response: httpx2.Response, may_wait: bool) -> int:
        status, asked = response.status_code, response.headers.get("Retry-After", "")
        seconds = int(asked[:9]) if asked.isdecimal() else 5
        if status in _ASKS_TO_WAIT and may_wait and seconds <= LONGEST_WAIT_SECONDS:
            return seconds
        if status == HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED:
            raise Problem("models.login_page", model=self._model.id)
        busy = status in _ASKS_TO_WAIT or status >= HTTPStatus.INTERNAL_SERVER_ERROR
        raise Problem("models.busy" if busy else "models.refused", model=self._model.id, status=str(status))

    def _network_fault(self, error: Exception) -> str:
        if isinstance(error, httpx2.ProxyError | SOCKSError):
            return "models.proxy"
        if "certificate" in str(error).lower():
            return "models.certificate"
        if missing_bytes(self._model, self._folder) < self._model.size:
            return "models.interrupted"
        return "models.no_network"


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
