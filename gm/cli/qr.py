"""Print the scoreboard's address and QR code for phones, also while gm runs as a service."""

import sys
from argparse import ArgumentParser, Namespace

from gm.language.phrasebook import Phrasebook
from gm.problem import Problem


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--renew", action="store_true", help="make a new address; the old one stops working")


def run(args: Namespace, book: Phrasebook) -> int:
    from gm import paths
    from gm.settings import load_settings
    from gm.ui.web import address
    from gm.ui.web.pairing import FILE_NAME, load_pairing, new_pairing, save_pairing

    settings, path = load_settings(), paths.data_dir() / FILE_NAME
    pairing = load_pairing(path)
    if args.renew or not pairing:
        pairing = new_pairing(pairing.port if pairing else settings.web_port)
        save_pairing(path, pairing)
    if args.renew:
        print(book.text("web.renewed"), file=sys.stderr)
    where = address.BoardAddress(pairing.port or settings.web_port, pairing.token, tuple(address.lan_addresses()))
    if not where.port:
        raise Problem("web.port_unknown")
    if not where.lan:
        raise Problem("web.no_network")
    print(where.qr_text())
    print(where.url)
    if not settings.web_lan:
        print(book.text("web.needs_lan"), file=sys.stderr)
    return 0
