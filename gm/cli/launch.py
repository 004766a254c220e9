"""Launches a session and closes it: the plan, the screens, the signals and the closing summary."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gm import notices, paths
from gm.cli.options import flags_from, settings_from
from gm.cli.signals import supervised
from gm.dialogue.core.setup import Setup
from gm.language.decks import deck_files, load_decks
from gm.language.decks.family import FamilyDeckFile
from gm.language.name_check import NameCheck
from gm.language.phrasebook import Phrasebook
from gm.language.player_list import parse_players
from gm.language.themes import Themes
from gm.language.twists import load_twists
from gm.loop.awake import StayAwake
from gm.loop.choices import Sources
from gm.loop.inbox import Inbox
from gm.loop.opening import EveningPlan, Opening
from gm.loop.screens import Screens
from gm.loop.session import Session
from gm.loop.storage import Storage
from gm.loop.web import Web
from gm.messages.actions import Decks
from gm.problem import Problem
from gm.settings import Settings, load_settings
from gm.ui.report import summary

if TYPE_CHECKING:
    from gm.hearing.engine import Engine
    from gm.loop.choice import FetchLater


@dataclass
class Launch:
    session: Session
    inbox: Inbox
    settings: Settings
    ear: NameCheck
    stack: ExitStack
    web: Web
    begun: bool = False

    def notice(self, problem: Problem) -> None:
        self.session.notice(problem, aloud=False, passing=True)

    def open_web(self) -> None:
        if self.settings.web or self.settings.web_lan:
            self.web.serve(lan=self.settings.web_lan)

    def open_board(self, *, always_typing: bool) -> None:
        from gm.ui.terminal import TerminalBoard

        session, via = self.session, self.inbox.via
        board = TerminalBoard(session.book, via(session.submit), via(session.typed), self.inbox.stop, always_typing)
        board.start()
        self.stack.callback(board.close)
        self.stack.callback(setattr, session.screens, "board", None)
        session.screens.board = board
        session.screens.add_viewer(board.show)

    def stay_awake(self) -> None:
        awake = StayAwake()
        self.stack.callback(awake.close)
        self.session.screens.readers.append(awake.read)

    def load_recogniser(self, *, quiet_room: bool = False, later: "FetchLater | None" = None) -> "Engine":
        """Any thread may call it."""
        from gm.loop.choice import choose_engine

        notice = self.inbox.via(self.notice)
        engine = choose_engine(self.settings, self.session.book, notice, quiet_room=quiet_room, later=later)
        self.ear.engine_hears = engine.can_hear
        return engine

    def begin(self) -> None:
        self.begun = True
        self.session.begin()


def opening_from(args: Namespace) -> Opening:
    if args.start and args.players is None:
        raise Problem("cli.start_needs_players")
    return Opening.START if args.start else Opening.RESUME if args.resume else Opening.GREET


def wants_board(args: Namespace) -> bool:
    return sys.stdout.isatty() and not (args.json or args.plain) and os.environ.get("TERM") != "dumb"


@contextmanager
def launched(
    args: Namespace, book: Phrasebook, opening: Opening, *, data: Path | None = None, turn_based: bool = False
) -> Iterator[Launch]:
    """`data` keeps the game out of the user's own history."""
    sources = Sources(load_settings(), frozenset(flags_from(args)))
    settings, ear = settings_from(args, sources.written), NameCheck(book)
    players = () if args.players is None else parse_players(args.players, book)
    ear.refuse_game_words(players)
    folder = paths.config_dir() / "decks"

    def read_decks() -> tuple[Decks, list[Problem]]:
        return load_decks(book, [*deck_files(folder), *args.deck])

    decks, broken = read_decks()
    setup = Setup(decks, ear, args.seed, sleeps=args.sleep, turn_based=turn_based)
    setup = replace(setup, twists=load_twists(book), themes=Themes(book), family_deck=FamilyDeckFile(book, folder))
    storage = partial(Storage, data or paths.data_dir(), data or paths.games_dir())
    screens = Screens(book, as_json=args.json, verbose=args.verbose)
    for problem in (*book.problems, *broken):
        print(book.explain(problem), book.text("phrases.left_out"), file=sys.stderr)
    for note in book.outdated:
        notices.tell(note)
    with ExitStack() as stack:
        plan = EveningPlan(setup, settings, sources, storage, players, opening, lambda: read_decks()[0])
        session = Session(book, plan, screens)
        stack.callback(session.close)
        inbox = Inbox()
        web = Web(session, inbox, settings.web_port)
        stack.callback(web.close)
        session.on_phones = web.set_phones
        launch = Launch(session, inbox, settings, ear, stack, web)
        stack.enter_context(supervised(launch.inbox, lambda: launch.begun, session.notice))
        try:
            yield launch
        except KeyboardInterrupt:
            launch.inbox.stop()
        session.tell(summary(session.host.brief_snapshot))
