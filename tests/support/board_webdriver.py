"""Firefox and WebKit, as Debian ships them. Playwright drives only its own builds, so these speak WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.support.room import wait_until

PATIENCE = 120
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}
_FIND_BUTTON = """
const ready = [...document.querySelectorAll("button")].filter((one) => one.getAttribute("aria-disabled") !== "true");
const found = ready.find((one) => (one.getAttribute("aria-label") || one.textContent).startsWith(arguments[0]));
if (found) found.scrollIntoView({ block: "center" });
return found || null;
"""


class Window:
    """`command` takes Marionette's name of a command, WebDriver's path of it, and its parameters."""

    def __init__(self, command):
        self._command = command

    def open(self, url):
        self._command("Navigate", "url", url=url)

    def run(self, script, *arguments):
        return self._command("ExecuteScript", "execute/sync", script=script, args=arguments)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)", selector)

    def shows(self, selector, *texts):
        wait_until(lambda: self.texts(selector) == list(texts), PATIENCE)

    def tap(self, *labels):
        for label in labels:
            button = wait_until(lambda label=label: self.run(_FIND_BUTTON, label), PATIENCE)[ELEMENT]
            self._command("ElementClick", f"element/{button}/click", id=button)

    def write(self, text):
        field = wait_until(lambda: self.run("return document.querySelector('input')"), PATIENCE)[ELEMENT]
        self._command("ElementSendKeys", f"element/{field}/value", id=field, text=text)


@contextmanager
def _running(command, home):
    missing = [
        name for name in command if name in ("firefox-esr", "xvfb-run", "WebKitWebDriver") and not shutil.which(name)
    ]
    if missing:
        pytest.skip(f"needs {missing[0]}")
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    env |= {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _FIREFOX_PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    port_file = home / "MarionetteActivePort"
    with _running(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(home)], home):
        port = int(wait_until(lambda: port_file.exists() and port_file.read_text(), PATIENCE))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as link, link.makefile("rb") as replies:

            def read():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def command(name, path, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters])
                link.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = read()
                assert not error, error
                return result.get("value")

            read()
            command("NewSession", None)
            yield Window(command)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def request(method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def is_up():
        with suppress(ConnectionError):
            return request("GET", "/status")

    def command(name, path, **parameters):
        return request("POST", f"/session/{session}/{path}", parameters)

    with _running(["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], home):
        wait_until(is_up, PATIENCE)
        session = request("POST", "/session", {"capabilities": {}})["sessionId"]
        yield Window(command)
