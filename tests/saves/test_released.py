"""What each release left in a home opens whole.

Each folder of `fixtures/homes` was written by that release: a won game, a lost game of two, and a paused one in which
the table had asked for less talk. `history.json` is what its own `gm history --json` printed.
"""

import json
import shutil
from pathlib import Path

import pytest

from gm.paths import data_dir
from gm.settings import Settings, load_settings
from gm.ui.web.pairing import FILE_NAME, load_pairing

HOMES = Path(__file__).parents[1] / "fixtures" / "homes"


@pytest.fixture(params=["24eb66f", "07549d1"])
def home(request):
    return shutil.copytree(HOMES / request.param, data_dir())


def test_the_history_is_what_that_release_printed(home, house):
    assert house.history == json.loads((home / "history.json").read_text("utf-8"))
    assert {"Anna: vittorie 1, partite 1, punti 8", "Anna e Marco: 4 su 15"} <= set(house.records)


def test_the_paused_game_goes_on_with_its_wish(home, house):
    house.runs("riprendiamo", "@wait 9", "Marco e Giulia abbinamento perfetto", flags=["--resume"])
    assert house.summary["scores"] == {"Anna": 4, "Marco": 3, "Giulia": 3}
    assert (house.summary["bene"], house.summary["male"]) == (4, 6)
    assert b"talk_less" in max(home.glob("games/*.jsonl")).read_bytes()
    assert house.history[:2] == json.loads((home / "history.json").read_text("utf-8"))[:2]


def test_a_couples_record_outlives_its_journal(home, house):
    sorted(home.glob("games/*.jsonl"))[1].unlink()
    house.runs()
    assert "Anna e Marco: 4 su 15" in house.records


def test_phones_keep_their_address():
    pairing = load_pairing(HOMES / "07549d1" / FILE_NAME)
    assert (pairing.token, pairing.port) == ("a-token-for-tests-only", 8765)


def test_every_setting_of_both_manuals_loads(home):
    first = {
        "engine": "whisper",
        "threads": 2,
        "microphone": "Jabra",
        "speaker": "JBL",
        "voice": "piper",
        "volume": 0.5,
    }
    first |= {"speed": 1.2, "talk": "less", "cards": "own", "actions": "seated"}
    first |= {"web": True, "web_lan": True, "web_port": 9000}
    rows = [f"{key}: {json.dumps(value)}" for key, value in first.items()]
    (home / "settings.yaml").write_text("\n".join([*rows, "model: mio", "pronounce: {Kevin: Chèvin}"]), "utf-8")
    assert load_settings() == Settings(**first, model=home / "mio", pronounce=(("Kevin", "Chèvin"),))
