"""The real engines, loaded once for a whole run of tests."""

from functools import cache

from gm.hearing.engines.registry import ENGINES
from gm.loop.choice import fetched_engine
from gm.models import library, manifest


def folder_of(model):
    return library.ensure(model, ENGINES[manifest.find(model).engine].prepare, progress=False)


@cache
def real_engine(name):
    return fetched_engine(ENGINES[name], None)
