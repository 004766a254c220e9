"""`gm`, believing that it is on a home network, while it listens on loopback only."""

from gm.cli import main
from gm.ui.web import address

if __name__ == "__main__":
    address.EVERY_INTERFACE = address.LOOPBACK
    address.lan_addresses = lambda: [address.LOOPBACK]
    raise SystemExit(main())
