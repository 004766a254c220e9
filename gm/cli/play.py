"""Host an evening, by voice or by typing."""

import os
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from gm.cli import options
from gm.cli.launch import Launch, launched, opening_from, wants_board
from gm.cli.missing_models import ask_about_missing_models
from gm.language.phrasebook import Phrasebook
from gm.loop.runners import RealClock, VirtualClock
from gm.loop.script import read_script
from gm.loop.stdin import read_lines
from gm.problem import Problem

if TYPE_CHECKING:
    from gm.hearing.engine import Engine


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
    if args.input is None:
        ask_about_missing_models(book)
    with launched(args, book, opening_from(args)) as launch:
        if args.input in (None, "-"):
            launch.stay_awake()
        if args.input is None:
            _live(launch, args)
        elif args.input == "-":
            _typed(launch, args)
        elif Path(args.input).suffix.lower() == ".txt":
            _script(launch, args)
        else:
            _recording(launch, args)
    return 0


def _open_web(launch: Launch, args: Namespace) -> None:
    """With no desktop, a text browser would take the terminal over."""
    launch.open_web()
    desktop = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if args.open and desktop and launch.web.board:
        import webbrowser

        Thread(target=webbrowser.open, args=(launch.web.board.local_url,), name="browser", daemon=True).start()


def _open_outputs(launch: Launch, args: Namespace) -> None:
    _open_web(launch, args)
    if launch.settings.voice != "none":
        from gm.loop.speaking import connect_voice

        connect_voice(launch.session, launch.inbox, launch.settings, launch.stack)


def _script(launch: Launch, args: Namespace) -> None:
    script = read_script(Path(args.input))
    _open_outputs(launch, args)
    launch.begin()
    VirtualClock(launch.session, launch.inbox).play_script(script)


def _recording(launch: Launch, args: Namespace) -> None:
    from gm.audio.files import read_blocks

    blocks = read_blocks(Path(args.input))
    _open_outputs(launch, args)
    VirtualClock(launch.session, launch.inbox).play_audio(launch.load_recogniser(), blocks, launch.begin)


def _typed(launch: Launch, args: Namespace) -> None:
    _open_outputs(launch, args)
    clock = RealClock(launch.session, launch.inbox)
    _read_keys(launch, args, clock)
    launch.begin()
    clock.run()


def _live(launch: Launch, args: Namespace) -> None:
    from gm.loop.changeover import Changeover
    from gm.loop.listening import LiveHearing
    from gm.loop.preparing import Preparing
    from gm.loop.speaking import connect_voice

    def listen_with(engine: "Engine") -> None:
        hearing.listen(engine, clock.origin)
        launch.ear.engine_hears = engine.can_hear
        session.tell({"type": "listening", "engine": engine.name})

    def on_ready(engine: "Engine") -> None:
        if not launch.begun:
            clock.restart()
        listen_with(engine)
        _read_keys(launch, args, None)  # not sooner, or the terminal's board would tear the download's bar

    def each_frame() -> None:
        hearing.show_level()
        preparing.show()
        changeover.step()

    session, clock = launch.session, RealClock(launch.session, launch.inbox)
    hearing = LiveHearing(session, launch.inbox, launch.settings, launch.stack)
    _open_web(launch, args)
    if launch.settings.voice != "none":
        connect_voice(session, launch.inbox, launch.settings, launch.stack, hearing.echo.played)
    changeover = Changeover(session, launch.inbox, launch.settings.threads, listen_with)
    load = partial(launch.load_recogniser, later=changeover.fetch)
    preparing = Preparing(session, launch.inbox, load, on_ready, shows_failure=args.open)
    preparing.wait(can_tap=launch.web.board is not None)
    if not preparing.ready:
        clock.restart()
    launch.begin()
    if not preparing.ready:
        session.notice(Problem("phones.deaf_for_now"), passing=True)
    clock.run(each_frame)


def _read_keys(launch: Launch, args: Namespace, ends: RealClock | None) -> None:
    """Typing works beside the microphone too, where the end of standard input means nothing."""
    if wants_board(args):
        launch.open_board(always_typing=ends is not None)
    if not (wants_board(args) and sys.stdin and sys.stdin.isatty()):
        via = launch.inbox.via
        read_lines(via(launch.session.typed), via(launch.notice), via(ends.end_input) if ends else lambda: None)
