"""Where gm keeps its files. Nothing here creates a folder."""

import os
from pathlib import Path

import platformdirs

_APP = "gm"


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(os.path.expanduser(value)).absolute() if value else None  # noqa: PTH111 (Path's raises on ~nobody)


def data_dir() -> Path:
    """Holds `games/` and the house's memory."""
    return _chosen("GM_DATA_DIR") or platformdirs.user_data_path(_APP, appauthor=False)


def games_dir() -> Path:
    """Holds one journal for each evening."""
    return data_dir() / "games"


def config_dir() -> Path:
    """Holds `settings.yaml`, and the user's `phrases/` and `decks/`."""
    return _chosen("GM_DATA_DIR") or platformdirs.user_config_path(_APP, appauthor=False)


def cache_dir() -> Path:
    """Holds what can be fetched or made again. It ignores GM_DATA_DIR, so a new data folder downloads nothing."""
    return _chosen("GM_CACHE_DIR") or platformdirs.user_cache_path(_APP, appauthor=False)
