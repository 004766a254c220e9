"""Watch and hear a short game, from recorded calls through the real recogniser."""

import json
import tempfile
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from gm import bundled
from gm.cli import options
from gm.cli.launch import Launch, launched
from gm.language.phrasebook import Phrasebook
from gm.loop.opening import Opening
from gm.loop.runners import VirtualClock
from gm.problem import Problem
from gm.saves.memory import Memory

if TYPE_CHECKING:
    from gm.audio.samples import Samples
    from gm.audio.speaker import Speaker

CLIPS = bundled.PHRASES / "clips" / "demo"
GAP_SECONDS = 1.5


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(seed=0, deck=[], sleep=False, talk="normal", cards="host", actions="all")
    for add in (options.add_hearing, options.add_voice, options.add_screens):
        add(parser)


def run(args: Namespace, book: Phrasebook) -> int:
    clips = json.loads((CLIPS / "labels.json").read_text("utf-8"))
    args.players = ",".join(clips[0]["table"])
    with tempfile.TemporaryDirectory(prefix="gm-demo-") as folder:
        Memory(taught=True).save(Path(folder))
        with launched(args, book, Opening.GREET, data=Path(folder)) as launch:
            launch.open_web()
            speaker = _speaker(launch)
            watched = bool(speaker or launch.session.screens.viewers)
            blocks = _blocks([CLIPS / clip["file"] for clip in clips], speaker, in_real_time=watched)
            engine = launch.load_recogniser(quiet_room=True)
            VirtualClock(launch.session, launch.inbox).play_audio(engine, blocks, launch.begin)
    return 0


def _speaker(launch: Launch) -> "Speaker | None":
    from gm.loop.speaking import connect_voice

    if launch.settings.voice == "none":
        return None
    try:
        return connect_voice(launch.session, launch.inbox, launch.settings, launch.stack)
    except Problem as problem:
        launch.notice(Problem("cli.silent_demo", reason=launch.session.book.explain(problem)))
        return None


def _blocks(paths: list[Path], speaker: "Speaker | None", *, in_real_time: bool) -> Iterator["Samples"]:
    """Each clip between two silences, played aloud as the recogniser gets it."""
    import numpy as np

    from gm.audio.files import read_clip
    from gm.audio.samples import BLOCK, RATE

    gap = np.zeros(int(GAP_SECONDS * RATE), np.float32)
    for path in paths:
        clip = read_clip(path)
        for audio in (gap, clip, gap):
            if speaker and audio is clip:
                Thread(target=speaker.play, args=(clip, RATE), daemon=True).start()
            for start in range(0, len(audio), BLOCK):
                yield audio[start : start + BLOCK]
                time.sleep(BLOCK / RATE if in_real_time and (audio is clip or not speaker) else 0)
