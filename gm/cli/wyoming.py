"""Offer the game to Home Assistant, as a Wyoming conversation agent."""

from argparse import ArgumentParser, Namespace

from gm.cli import options
from gm.cli.launch import launched, opening_from
from gm.language.phrasebook import Phrasebook
from gm.loop.runners import RealClock


def configure(parser: ArgumentParser) -> None:
    about = "the address to listen on; the protocol has no authentication (default: %(default)s)"
    parser.add_argument("--host", default="127.0.0.1", help=about)
    parser.add_argument("--port", type=int, default=10600, help="0 takes any free one (default: %(default)s)")
    parser.set_defaults(sleep=True)
    options.add_game(parser)
    options.add_screens(parser)


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.loop.wyoming_service import WyomingService

    with launched(args, book, opening_from(args), turn_based=True) as launch:
        uri = WyomingService(launch.session, launch.inbox).start(args.host, args.port)
        launch.open_web()
        launch.session.tell({"type": "wyoming", "uri": uri})
        launch.begin()
        RealClock(launch.session, launch.inbox).run()
    return 0
