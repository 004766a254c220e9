"""Staying awake, against a private D-Bus with a stand-in for the desktop's screen saver."""

import os
import shutil
import signal
import subprocess
import threading
from contextlib import closing, suppress

import pytest

from gm.loop import awake
from tests.support.program import SILENT_GAME, gm, running_gm
from tests.support.room import wait_until

jeepney = pytest.importorskip("jeepney")
BUS = """<busconfig><type>session</type><listen>unix:path={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


@pytest.fixture
def asked(tmp_path_factory, monkeypatch):
    """What the screen saver has been asked so far."""
    from jeepney.bus_messages import message_bus
    from jeepney.io.blocking import open_dbus_connection

    if not shutil.which("dbus-daemon"):
        pytest.skip("needs dbus-daemon")
    folder, calls = tmp_path_factory.mktemp("bus"), []
    (folder / "bus.conf").write_text(BUS.format(folder / "socket"), "utf-8")

    def serve(connection):
        with suppress(OSError):
            while message := connection.receive():
                if message.header.message_type is jeepney.MessageType.method_call:
                    calls.append(message.header.fields[jeepney.HeaderFields.member])
                    cookie = ("u", (7,)) if calls[-1] == "Inhibit" else ()
                    connection.send(jeepney.new_method_return(message, *cookie))

    command = ["dbus-daemon", f"--config-file={folder / 'bus.conf'}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            connection = open_dbus_connection()
            connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            threading.Thread(target=serve, args=(connection,), daemon=True).start()
            yield calls
        finally:
            bus.kill()


def test_it_is_awake_only_while_a_table_is_there(asked, monkeypatch):
    with closing(awake.StayAwake()) as stay:
        for count, phase in enumerate(("seating", "asleep", "playing"), 1):
            stay.read({"type": "phase", "phase": phase})
            wait_until(lambda: len(asked) == count)  # noqa: B023
        monkeypatch.setattr(awake, "IDLE_SECONDS", 0.2)
        stay.read({"type": "said"})
        wait_until(lambda: stay.read({"type": "heard"}) or len(asked) == 4)  # talk in the room is no table
        monkeypatch.setattr(awake, "IDLE_SECONDS", 600)
        stay.read({"type": "match"})
        wait_until(lambda: len(asked) == 5)
    wait_until(lambda: len(asked) == 6)
    assert asked == ["Inhibit", "UnInhibit"] * 3


@pytest.mark.slow
def test_a_game_on_the_real_clock_keeps_it_awake_and_a_script_does_not(asked, tmp_path):
    (tmp_path / "script.txt").write_text("Anna e Marco perfetto", "utf-8")
    gm(tmp_path, *SILENT_GAME, "--input", tmp_path / "script.txt")
    assert asked == []
    with running_gm(tmp_path, *SILENT_GAME, "--input", "-", env=os.environ) as game:
        wait_until(lambda: asked == ["Inhibit"])
        assert game.ends(signal.SIGINT) == 0
    wait_until(lambda: asked == ["Inhibit", "UnInhibit"])
