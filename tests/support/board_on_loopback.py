"""`gm`, believing that a loopback address is on a home network. It may be given a manifest of tiny models."""

import os
from pathlib import Path

from gm import bundled
from gm.cli import main
from gm.ui.web import address
from tests.support.board_server import HOME

if __name__ == "__main__":
    address.lan_addresses = lambda: [HOME]
    bundled.MODELS = Path(os.environ.get("TEST_MANIFEST_FOLDER", bundled.MODELS))
    raise SystemExit(main())
