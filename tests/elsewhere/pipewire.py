"""Run by `.ci/pipewire`: gm hears a call and answers aloud, with PipeWire as its only sound system."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soundfile

from gm import bundled
from gm.audio.files import RATE, read_clip
from tests.support.program import running_gm
from tests.support.room import wait_until

SINK = """{{ factory = adapter args = {{
    factory.name = support.null-audio-sink node.name = {} media.class = Audio/Sink audio.position = [ MONO ] }} }}"""
LEAVE_THE_MACHINE_ALONE = """
alsa_monitor.enable = function() end
v4l2_monitor.enable = function() end
libcamera_monitor.enable = function() end
default_access.properties["enable-flatpak-portal"] = false
"""
ALSA = """
pcm_type.pipewire {{ lib "{}" }}
pcm.!default {{ type pipewire capture_node "microphone" playback_node "speaker" }}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def private_environment(work):
    sinks = " ".join(map(SINK.format, ("microphone", "speaker")))
    write(work / "pipewire/pipewire.conf.d/room.conf", f"context.objects = [ {sinks} ]")
    write(work / "wireplumber/main.lua.d/89-room.lua", LEAVE_THE_MACHINE_ALONE)
    write(work / "wireplumber/bluetooth.lua.d/90-enable-all.lua", "")
    write(work / "alsa.conf", ALSA.format(next(work.rglob("libasound_module_pcm_pipewire.so"))))
    own = dict.fromkeys(("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"), str(work))
    buses = dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), "disabled:")
    return {**os.environ, **own, **buses, "ALSA_CONFIG_PATH": str(work / "alsa.conf")}


def main(work):
    environment = private_environment(work)
    call = np.pad(read_clip(bundled.PHRASES / "clips/demo/001.ogg"), RATE // 2)
    soundfile.write(work / "call.wav", call, RATE)
    with ExitStack() as stack:

        def start(*command):
            process = stack.enter_context(subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL))
            stack.callback(process.terminate)
            return process

        start("pipewire")
        wait_until((work / "pipewire-0").exists)
        start("wireplumber")
        wait_until(lambda: "speaker:monitor" in subprocess.check_output(["pw-link", "-o"], env=environment, text=True))
        recorder = start("pw-record", "-P", "stream.capture.sink=true", "--target", "speaker", work / "said.wav")
        flags = ("--players", "Anna,Marco,Giulia", "--start", "--voice", "pyttsx3", "--engine", "whisper")
        with running_gm(work / "data", "play", *flags, env=environment) as game:
            game.awaits("start", seconds=600)
            start("pw-play", "--target", "microphone", work / "call.wav").wait()
            assert game.awaits("match")["outcome"] == "perfect"
            game.awaits_words("Marco")
            recorder.send_signal(signal.SIGINT)
            recorder.wait()
            assert game.ends(signal.SIGINT) == 0
    assert game.events[-1]["scores"] == {"Anna": 2, "Marco": 2, "Giulia": 0}
    assert np.abs(read_clip(work / "said.wav")).max() > 0.1
    print("A call is heard and answered through PipeWire")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
