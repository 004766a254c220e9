import shutil
import subprocess
import sys

import pytest

from gm.cli.service import unit
from gm.problem import Problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")


def test_it_writes_the_unit_and_keeps_an_edited_one(command, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    path = tmp_path / "systemd" / "user" / "gm.service"
    assert command("service") == command("service")
    assert "enable-linger" in command("service")[1]
    text = path.read_text(encoding="utf-8")
    assert text == command("service", "--print")[1]
    assert f'ExecStart="{sys.executable}" -m gm play --sleep\nRestart=on-failure\n' in text
    assert f'Environment="GM_DATA_DIR={tmp_path / "data"}"' in text
    path.write_text("edited", encoding="utf-8")
    with pytest.raises(Problem, match=r"service\.exists"):
        command("service")
    assert path.read_text(encoding="utf-8") == "edited"
    command("service", "--force")
    assert path.read_text(encoding="utf-8") == text


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
@pytest.mark.parametrize("folder", ["plain", "con spazi 100%h è", 'dell\'orto "x" \\n'])
def test_systemd_reads_back_the_same_paths(tmp_path, folder):
    python = tmp_path / folder / "python"
    python.parent.mkdir()
    python.symlink_to(sys.executable)
    (tmp_path / "gm.service").write_text(unit(str(python), {"GM_DATA_DIR": str(python.parent)}), encoding="utf-8")

    def verify(level):
        environment = {"XDG_RUNTIME_DIR": str(tmp_path), "HOME": str(tmp_path), "SYSTEMD_LOG_LEVEL": level}
        arguments = [shutil.which("systemd-analyze"), "--user", "verify", tmp_path / "gm.service"]
        return subprocess.run(arguments, env=environment, capture_output=True, encoding="utf-8", check=True)

    assert "gm.service" not in verify("info").stderr
    dump = verify("debug").stdout
    assert f"Environment: GM_DATA_DIR={python.parent}\n" in dump
    assert str(python).replace("\\", "\\\\").replace('"', '\\"') in dump


def test_a_dollar_is_not_a_variable():
    assert 'ExecStart=/usr/bin/env "/opt/$${HOME}/python" -m gm' in unit("/opt/${HOME}/python", {})
