"""The large model arrives while the table plays: real downloads from a hub on loopback, and a stand-in host."""

import io
import os
from types import SimpleNamespace

import pytest

from gm import notices
from gm.cli.missing_models import ask_about_missing_models
from gm.hearing.engines.registry import ENGINES, SMALL
from gm.loop import changeover
from gm.loop.converting import convert_apart
from gm.loop.inbox import Inbox
from gm.messages.expectation import Phase
from gm.models import library
from gm.problem import Problem
from tests.support.room import wait_until

LARGE = ENGINES["parakeet"]


@pytest.fixture
def evening(hub, book, monkeypatch):
    this = SimpleNamespace(hub=hub, told=[], used=[], timings=[], keeps_up=True)
    this.expectation, this.announcer = SimpleNamespace(phase=Phase.PLAYING), SimpleNamespace(busy=False)

    def timed_engine(kind, threads, book):
        this.timings.append(this.expectation.phase)
        return kind.name if this.keeps_up else None

    def notice(problem, **how):
        this.told.append(book.explain(problem))

    def runs_until(condition):
        wait_until(lambda: inbox.take(0)() or change.step() or condition())

    session = SimpleNamespace(host=this, announcer=this.announcer, book=book, notice=notice)
    inbox = Inbox()
    change = changeover.Changeover(session, inbox, None, this.used.append)
    this.starts, this.runs_until = lambda: change.fetch(LARGE), runs_until
    monkeypatch.setattr(changeover, "timed_engine", timed_engine)
    monkeypatch.setattr(changeover, "convert_apart", lambda kind, published, target: (target / "made").touch())
    return this


@pytest.mark.parametrize("during", [Phase.PLAYING, Phase.PAUSED, Phase.STOPPING, Phase.TIE])
def test_it_changes_over_only_between_games_and_in_silence(evening, during):
    evening.expectation.phase = during
    evening.starts()
    evening.runs_until(lambda: evening.told and library.installed(LARGE.model))
    assert ("1 MB" in evening.told[0], evening.used) == (True, [])
    evening.expectation.phase, evening.announcer.busy = Phase.WON, True
    evening.runs_until(lambda: evening.timings)
    frames = iter(range(10))
    evening.runs_until(lambda: next(frames) == 9)
    assert evening.used == []
    evening.announcer.busy = False
    evening.runs_until(lambda: evening.used)
    assert (evening.used, evening.timings) == (["parakeet"], [Phase.WON])


def test_one_that_seems_slow_is_timed_again_at_the_next_break(evening):
    evening.expectation.phase, evening.keeps_up = Phase.READY, False
    evening.starts()
    evening.runs_until(lambda: evening.timings)
    evening.expectation.phase, frames = Phase.PLAYING, iter(range(20))
    evening.runs_until(lambda: next(frames) == 19)
    evening.expectation.phase, evening.keeps_up = Phase.WON, True
    evening.runs_until(lambda: evening.used)
    assert evening.timings == [Phase.READY, Phase.WON]


@pytest.mark.parametrize(("fault", "cause"), [("refuse", "403"), ("login", "pagina web"), ("flip", "checksum")])
def test_a_failure_is_told_with_its_cause_and_leaves_no_mark(evening, fault, cause):
    evening.hub.fault = fault
    evening.starts()
    evening.runs_until(lambda: len(evening.told) == 2)
    assert [words in evening.told[1] for words in (cause, "prossimo avvio")] == [True, True]
    assert (library.declined(LARGE.model), evening.used) == (False, [])


def test_a_conversion_that_fails_in_the_child_is_named(tmp_path):
    with pytest.raises(Problem, match="broken_model"):
        convert_apart(SMALL, tmp_path, tmp_path)


@pytest.fixture
def old_mark(hub, monkeypatch):
    """Returns what has been told."""
    library.models_dir().mkdir(parents=True)
    (library.models_dir() / ".parakeet-v3.declined").touch()
    told = []
    monkeypatch.setattr(notices, "_listeners", [lambda notice: told.append(notice.key)])
    return told


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "declined"), [("Sì\n", False), ("n\n", True)])
def test_the_mark_of_an_earlier_release_is_asked_about_once(old_mark, book, capsys, monkeypatch, typed, declined):
    keyboard, terminal = (os.fdopen(end, mode, encoding="utf-8") for end, mode in zip(os.openpty(), "wr", strict=True))
    with keyboard, terminal:
        monkeypatch.setattr("sys.stdin", terminal)
        print(typed, typed, file=keyboard, flush=True)
        for _ in range(2):
            ask_about_missing_models(book)
    assert capsys.readouterr().err.count("[s/n]") == 1
    assert (library.declined("parakeet-v3"), old_mark) == (declined, [])


def test_with_nobody_to_ask_the_mark_holds_and_is_told(old_mark, book, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("sì\n"))
    ask_about_missing_models(book)
    assert (library.declined("parakeet-v3"), old_mark) == (True, ["models.undecided"])
