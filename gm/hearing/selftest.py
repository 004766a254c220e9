"""An engine that nobody has measured must get a few bundled calls right, and leave a few other remarks alone."""

import json
from typing import Any

import numpy as np
import soundfile

from gm.bundled import PHRASES
from gm.hearing.audio_format import RATE
from gm.hearing.engine import Engine
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Call, Intent
from gm.messages.risk import is_harmless
from gm.rules.events import Player

FOLDER = PHRASES / "clips" / "selftest"
MISSES = 1
"""How many calls may go unheard or be asked about. Nothing may be invented."""


def passes(engine: Engine, book: Phrasebook) -> bool:
    misses = 0
    for row in json.loads((FOLDER / "labels.json").read_text("utf-8")):
        heard = [_summary(intent) for intent in _hear(row, Listener(engine, book)) if _acts(intent)]
        wanted = [(set(row["players"]), row["outcome"])] if "players" in row else []
        if heard and heard != wanted:
            return False
        misses += heard != wanted
    return misses <= MISSES


def _hear(row: dict[str, Any], listener: Listener) -> list[Intent]:
    listener.expect(Expectation(Phase.PLAYING, tuple(map(Player, row["table"]))))
    audio = np.pad(soundfile.read(FOLDER / row["file"], dtype="float32")[0], RATE)
    return [intent for heard in listener.feed(audio) + listener.flush() for intent in heard.intents]


def _acts(intent: Intent) -> bool:
    if isinstance(intent, Call):
        return len(intent.players) == 2 and intent.rival is None
    return not is_harmless(intent)


def _summary(intent: Intent) -> object:
    return (set(intent.players), intent.outcome) if isinstance(intent, Call) else intent
