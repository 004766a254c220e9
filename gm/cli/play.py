"""Host an evening, by voice or by typing."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from threading import Thread

from gm.cli import options
from gm.cli.launch import Launch, launched, opening_from, wants_board
from gm.language.phrasebook import Phrasebook
from gm.loop.runners import RealClock, VirtualClock
from gm.loop.script import read_script
from gm.loop.stdin import read_lines
from gm.ui.report import Report


def configure(parser: ArgumentParser) -> None:
    about = "instead of the microphone: a WAV, FLAC or Ogg file, a .txt script, or - to type"
    parser.add_argument("--input", metavar="FILE", help=about)
    parser.add_argument("--sleep", action="store_true", help="smart speaker: wait to be woken, and sleep again after")
    parser.add_argument("--open", action="store_true", help="serve the scoreboard, and open it in the browser")
    for add in (options.add_game, options.add_hearing, options.add_voice, options.add_screens):
        add(parser)


def run(args: Namespace, book: Phrasebook) -> int:
    if args.open and args.web is None:
        args.web = True
    with launched(args, book, opening_from(args)) as launch:
        if args.open:
            launch.session.screens.readers.append(_open_in_browser)
        if args.input is None:
            _live(launch, args)
        elif args.input == "-":
            _typed(launch, args)
        elif Path(args.input).suffix.lower() == ".txt":
            _script(launch, Path(args.input))
        else:
            _recording(launch, Path(args.input))
    return 0


def _open_in_browser(report: Report) -> None:
    """With no desktop, a text browser would take the terminal over."""
    desktop = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if report["type"] == "web" and desktop:
        import webbrowser

        Thread(target=webbrowser.open, args=(report["url"],), name="browser", daemon=True).start()


def _open_outputs(launch: Launch) -> None:
    launch.open_web()
    if launch.settings.voice != "none":
        from gm.loop.speaking import connect_voice

        connect_voice(launch.session, launch.inbox, launch.settings, launch.stack)


def _script(launch: Launch, path: Path) -> None:
    script = read_script(path)
    _open_outputs(launch)
    launch.begin()
    VirtualClock(launch.session, launch.inbox).play_script(script)


def _recording(launch: Launch, path: Path) -> None:
    from gm.audio.files import read_blocks

    blocks = read_blocks(path)
    _open_outputs(launch)
    VirtualClock(launch.session, launch.inbox).play_audio(launch.load_recogniser(), blocks, launch.begin)


def _typed(launch: Launch, args: Namespace) -> None:
    _open_outputs(launch)
    clock = RealClock(launch.session, launch.inbox)
    _read_keys(launch, args, clock)
    launch.begin()
    clock.run()


def _live(launch: Launch, args: Namespace) -> None:
    from gm.loop.listening import LiveHearing
    from gm.loop.speaking import connect_voice

    session = launch.session
    hearing = LiveHearing(session, launch.inbox, launch.settings, launch.stack)
    launch.open_web()
    if launch.settings.voice != "none":
        connect_voice(session, launch.inbox, launch.settings, launch.stack, hearing.echo.played)
    engine = launch.load_recogniser()
    clock = RealClock(session, launch.inbox)
    hearing.listen(engine, clock.origin)
    session.tell({"type": "listening", "engine": engine.name})
    _read_keys(launch, args, None)
    launch.begin()
    clock.run(hearing.show_level)


def _read_keys(launch: Launch, args: Namespace, ends: RealClock | None) -> None:
    """Typing works beside the microphone too, where the end of standard input means nothing."""
    if wants_board(args):
        launch.open_board(always_typing=ends is not None)
    if not (wants_board(args) and sys.stdin and sys.stdin.isatty()):
        via = launch.inbox.via
        read_lines(via(launch.session.typed), via(launch.notice), via(ends.end_input) if ends else lambda: None)
