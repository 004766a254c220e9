"""A model hub on loopback that misbehaves on request, and a manifest of tiny models for it."""

import hashlib
import io
import random
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

WEIGHTS = random.Random(0).randbytes(300_000)
WHISPER = {"config.json": b"{}", "model.safetensors": WEIGHTS}
VOSK = {"am/final.mdl": WEIGHTS[:5000], "conf/mfcc.conf": b"--x", "graph/Gr.fst": b"fst"}


def zipped(files, prefix="", method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(prefix + name), data, method)
    return buffer.getvalue()


MODELS = {
    "whisper-base": WHISPER,
    "vosk-it": {"it/vosk.zip": zipped(VOSK, "vosk-model/")},
    "parakeet-v3": {"model.safetensors": WEIGHTS[:200_000]},
    "piper-it": {"it/voice.onnx": WEIGHTS[:100_000]},
}


def manifest():
    text = ""
    for name, files in MODELS.items():
        listed = ", ".join(
            f'{{ path = "{path}", size = {len(data)}, sha256 = "{hashlib.sha256(data).hexdigest()}" }}'
            for path, data in files.items()
        )
        text += f'[{name}]\nengine = "{name.split("-")[0]}"\nrepository = "maker/{name}"\nrevision = "main"\n'
        text += f'licence = "MIT"\nfiles = [{listed}]\n'
    return text


class Hub(ThreadingHTTPServer):
    """`fault` spoils every large file: refuse, login, stall, cut, drop, drop_without_ranges, short, flip, endless,
    or flaky.

    `statuses` are answered first, one for each request, with `retry_after` as their advice.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fault, self.requests = None, []
        self.statuses, self.retry_after, self.starts = [], "7", []
        self.stalling, self.released = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose here."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        _, _, model, _, _, path = self.path.split("/", 5)
        data = MODELS[model][path]
        fault = self.server.fault if len(data) > 100 else None
        self.server.requests.append(path)
        if fault == "refuse":
            self.send_error(403)
            return
        if fault == "login":
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(b"<html>Hotel Belvedere</html>")
            return
        if self.server.statuses and len(data) > 100:
            self.send_response(self.server.statuses.pop(0))
            self.send_header("Retry-After", self.server.retry_after)
            self.end_headers()
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if fault != "drop_without_ranges" else 0
        body = {"short": data[:-1], "flip": data[:-1] + bytes([data[-1] ^ 1])}.get(fault, data)[start:]
        self.server.starts.append(start)
        self.send_response(206 if start else 200)
        if fault != "endless":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        drops = fault in ("drop", "drop_without_ranges") and self.server.requests.count(path) == 1
        if fault == "flaky":
            body = body[:70_000]
        self.wfile.write(body[: max(0, len(data) // 2 - start)] if drops or fault in ("cut", "stall") else body)
        while fault == "endless":
            self.wfile.write(data)
        if fault == "stall":
            self.server.stalling.set()
            self.server.released.wait()

    def log_message(self, *args):
        pass
