"""The real engines, loaded once for a whole run of tests."""

from functools import cache

import pytest

from gm.hearing.engines import load_engine, prepare_whisper
from gm.store import models


@cache
def whisper(second_opinion=False):
    engine = load_engine("whisper", models.ensure("whisper-base", prepare_whisper, progress=False))
    if second_opinion:
        engine.consult(models.installed("whisper-small") or pytest.skip("needs `gm models fetch whisper-small`"))
    return engine
