"""The real engines, loaded once for a whole run of tests."""

from functools import cache

import pytest

from gm.hearing.engines import load_engine, prepare_whisper
from gm.models import library


@cache
def whisper(second_opinion=False):
    engine = load_engine("whisper", library.ensure("whisper-base", prepare_whisper, progress=False))
    if second_opinion:
        engine.consult(library.installed("whisper-small") or pytest.skip("needs `gm models fetch whisper-small`"))
    return engine
