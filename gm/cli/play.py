"""Host an evening, by voice or by typing."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gm.cli import options
from gm.cli.stage import Stage, opening_from, staged, wants_board
from gm.language.phrasebook import Phrasebook
from gm.loop.runners import RealClock, VirtualClock
from gm.loop.script import read_script
from gm.loop.stdin import read_lines


def configure(parser: ArgumentParser) -> None:
    about = "instead of the microphone: a WAV, FLAC or Ogg file, a .txt script, or - to type"
    parser.add_argument("--input", metavar="FILE", help=about)
    parser.add_argument("--sleep", action="store_true", help="smart speaker: wait to be woken, and sleep again after")
    for add in (options.add_game, options.add_hearing, options.add_voice, options.add_screens):
        add(parser)


def run(args: Namespace, book: Phrasebook) -> int:
    with staged(args, book, opening_from(args)) as stage:
        if args.input is None:
            _live(stage, args)
        elif args.input == "-":
            _typed(stage, args)
        elif Path(args.input).suffix.lower() == ".txt":
            _script(stage, Path(args.input))
        else:
            _recording(stage, Path(args.input))
    return 0


def _open_outputs(stage: Stage) -> None:
    stage.open_web()
    if stage.settings.voice != "none":
        from gm.loop.speaking import connect_voice

        connect_voice(stage.session, stage.inbox, stage.settings, stage.stack)


def _script(stage: Stage, path: Path) -> None:
    script = read_script(path)
    _open_outputs(stage)
    stage.begin()
    VirtualClock(stage.session, stage.inbox).play_script(script)


def _recording(stage: Stage, path: Path) -> None:
    from gm.audio.files import read_blocks

    blocks = read_blocks(path)
    _open_outputs(stage)
    VirtualClock(stage.session, stage.inbox).play_audio(stage.load_recogniser(), blocks, stage.begin)


def _typed(stage: Stage, args: Namespace) -> None:
    _open_outputs(stage)
    clock = RealClock(stage.session, stage.inbox)
    _read_keys(stage, args, clock)
    stage.begin()
    clock.run()


def _live(stage: Stage, args: Namespace) -> None:
    from gm.loop.listening import LiveEars
    from gm.loop.speaking import connect_voice

    session = stage.session
    ears = LiveEars(session, stage.inbox, stage.settings, stage.stack)
    stage.open_web()
    if stage.settings.voice != "none":
        connect_voice(session, stage.inbox, stage.settings, stage.stack, ears.echo.played)
    engine = stage.load_recogniser()
    clock = RealClock(session, stage.inbox)
    ears.listen(engine, clock.origin)
    session.tell({"type": "listening", "engine": engine.name})
    _read_keys(stage, args, None)
    stage.begin()
    clock.run(ears.show_level)


def _read_keys(stage: Stage, args: Namespace, ends: RealClock | None) -> None:
    """Typing works beside the microphone too, where the end of standard input means nothing."""
    if wants_board(args):
        stage.open_board(always_typing=ends is not None)
    if not (wants_board(args) and sys.stdin and sys.stdin.isatty()):
        via = stage.inbox.via
        read_lines(via(stage.session.typed), via(stage.notice), via(ends.end_input) if ends else lambda: None)
