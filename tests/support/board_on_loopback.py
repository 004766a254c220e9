"""`gm`, believing that it is on a home network, while it listens on loopback only."""

from gm.cli import main
from gm.ui.web import address
from tests.support.board_server import HOME

if __name__ == "__main__":
    address.lan_addresses = lambda: [HOME]
    raise SystemExit(main())
