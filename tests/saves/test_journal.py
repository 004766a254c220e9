import errno
import json
import os
import typing
from pathlib import Path

import pytest

from gm import disk
from gm.problem import Problem
from gm.rules.events import Event, Paused, Resumed, Started
from gm.rules.ledger import replay
from gm.saves import entries
from gm.saves.folder import latest
from gm.saves.journal import Journal
from tests.support.evenings import EVENING, OPENING, SEQUEL, THIRD, reopen, save, unexpected

FIXTURE = Path(__file__).parents[1] / "fixtures" / "evening-v1.jsonl"
WHOLE = [*EVENING, *SEQUEL, *THIRD]


def test_every_event_type_has_a_name_and_comes_back_equal(tmp_path):
    assert set(typing.get_args(Event)) == set(entries.TYPES.values()) == {type(event) for event in WHOLE}
    path = save(tmp_path, WHOLE)
    assert reopen(path) == (WHOLE, [])
    header, *lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    assert header == {"format": "gm-journal", "version": 3}
    assert [line["n"] for line in lines] == list(range(1, len(WHOLE) + 1))


def test_an_evening_saved_by_the_first_release_still_opens(tmp_path):
    copy = tmp_path / FIXTURE.name
    copy.write_bytes(FIXTURE.read_bytes())
    events, problems = reopen(copy)
    party, duo, abandoned, last = replay(events).games
    assert (events, problems) == (EVENING, [])
    assert (party.scores, party.winners) == ({"Anna": 8, "Niccolò": 8, "nonna Pina": 0}, ("Niccolò",))
    assert (duo.lid, duo.lost, abandoned.abandoned) == (2, True, True)
    assert (last.scores, last.actions["giallo"]) == ({"Anna": 2, "Niccolò": -1, "nonna Pina": 1}, "Sbadiglia")


@pytest.mark.parametrize(("version", "rest"), [(1, [*SEQUEL, *THIRD]), (2, THIRD)])
def test_an_older_evening_is_played_on_and_then_says_that_it_is_newer(tmp_path, version, rest):
    copy, old = tmp_path / FIXTURE.name, FIXTURE.with_name(f"evening-v{version}.jsonl").read_bytes()
    copy.write_bytes(old)
    reopen(copy)
    assert copy.read_bytes() == old
    journal, _ = Journal.reopen(copy, unexpected)
    for event in rest:
        journal.append(event)
    journal.close()
    assert reopen(copy) == (WHOLE, [])
    assert copy.read_bytes().startswith(old.replace(b'"version":%d' % version, b'"version":3'))


def test_an_evening_of_version_three_still_opens(tmp_path):
    copy = tmp_path / "evening.jsonl"
    copy.write_bytes(FIXTURE.with_name("evening-v3.jsonl").read_bytes())
    events, problems = reopen(copy)
    *_, duo, game, timed = replay(events).games
    assert (events, problems, duo.guess) == (WHOLE, [], None)
    assert (game.scores, game.winners) == ({"Anna": 3, "Niccolò": 0, "nonna Pina": 3}, ("nonna Pina",))
    assert (game.bene, game.male) == (9, 7)
    assert (timed.scores, timed.noted("clock")) == ({"Anna": 2, "Niccolò": 4, "nonna Pina": 4}, [10])


def test_an_evening_of_version_two_still_opens(tmp_path):
    copy = tmp_path / "evening.jsonl"
    copy.write_bytes(FIXTURE.with_name("evening-v2.jsonl").read_bytes())
    events, problems = reopen(copy)
    evening = replay(events)
    assert (events, problems) == ([*EVENING, *SEQUEL], [])
    assert (evening.game.scores, evening.game.winners) == ({"Anna": 2, "Nico": -2, "Eva": 1, "Ugo": 2}, ("Ugo",))
    assert (evening.games[0].winners, evening.game.bene, evening.table[-1].said) == (("Nico",), 6, "Gèison")


def test_half_an_emoji_in_a_name_is_saved(tmp_path):
    events, problems = reopen(save(tmp_path, [Started(("Anna\ud83d", "Ugo"), ("a", "b", "c"))]))
    assert (events[0].players, problems) == (("Anna?", "Ugo"), [])


def test_nothing_is_written_before_the_first_event(tmp_path):
    Journal.create(tmp_path / "games", unexpected).close()
    assert not list(tmp_path.iterdir())


def test_file_and_folder_are_synced_before_append_returns(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor)))
    journal = Journal.create(tmp_path, unexpected)
    for event in EVENING[:4]:
        journal.append(event)
        now = journal.path.stat()
        assert (now.st_ino, now.st_size) in [(stat.st_ino, stat.st_size) for stat in synced]
        assert os.name == "nt" or tmp_path.stat().st_ino in [stat.st_ino for stat in synced]
    journal.close()


def test_a_cut_at_any_byte_keeps_the_whole_lines_and_can_be_written_on(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    path = save(tmp_path, EVENING[:4])
    data = path.read_bytes()
    for length in range(len(data) + 1):
        path.write_bytes(data[:length])
        whole = EVENING[: max(0, data[: length + 1].count(b"\n") - 1)]
        journal, events = Journal.reopen(path, unexpected)
        journal.append(Paused())
        journal.close()
        assert events == whole
        assert reopen(path) == ([*whole, Paused()], [])


def test_a_journal_saved_by_a_windows_editor_is_sound(tmp_path):
    path = save(tmp_path, EVENING)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert reopen(path) == (EVENING, [])


def test_a_newer_format_is_refused_untouched(tmp_path):
    path = save(tmp_path, EVENING)
    data = path.read_bytes().replace(b'"version":3', b'"version":4') + b'{"torn'
    path.write_bytes(data)
    with pytest.raises(Problem, match=r"store\.newer"):
        Journal.reopen(path, unexpected)
    assert (path.read_bytes(), latest(tmp_path)) == (data, path)


def test_one_writer_at_a_time(tmp_path):
    first = Journal.create(tmp_path, unexpected)
    first.append(OPENING[0])
    for _ in range(2):  # A refused writer must not take the lock away with it.
        with pytest.raises(Problem, match=r"store\.in_use"):
            Journal.reopen(first.path, unexpected)
    first.close()
    assert reopen(first.path) == (OPENING[:1], [])
    assert list(tmp_path.iterdir()) == [first.path]


def failing(code):
    def fail(*args):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(("code", "key"), [(errno.ENOSPC, "store.disk_full"), (errno.EROFS, "store.disk_unwritable")])
@pytest.mark.parametrize("before", [0, 5])
def test_a_bad_disk_is_reported_once_and_nothing_is_lost_when_it_returns(tmp_path, monkeypatch, code, key, before):
    problems = []
    journal = Journal.create(tmp_path, problems.append)
    for event in EVENING[:before]:
        journal.append(event)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(code))
        for event in EVENING[before:]:
            journal.append(event)
    journal.close()
    assert [problem.key for problem in problems] == [key]
    assert (reopen(journal.path), latest(tmp_path)) == ((EVENING, []), journal.path)


def test_a_journal_deleted_during_the_game_is_written_again(tmp_path):
    journal = Journal.create(tmp_path, unexpected)
    for event in EVENING:
        journal.append(event)
        if event == Paused():
            journal.path.unlink()
    journal.close()
    assert reopen(journal.path) == (EVENING, [])


def test_a_writer_that_could_not_lock_does_not_overwrite_one_that_could(tmp_path, monkeypatch):
    path, problems = save(tmp_path, OPENING), []
    with monkeypatch.context() as patch:
        patch.setattr("filelock.FileLock.acquire", failing(errno.EROFS))
        late, _ = Journal.reopen(path, problems.append)
    other, _ = Journal.reopen(path, unexpected)
    other.append(Paused())
    other.close()
    late.append(Resumed())
    late.close()
    assert (reopen(path), len(problems)) == (([*OPENING, Paused()], []), 1)


def test_latest_is_the_last_evening_with_a_game_and_lists_nothing(tmp_path, monkeypatch):
    assert latest(tmp_path / "none") is None
    paths = [save(tmp_path, OPENING) for _ in range(5)]
    save(tmp_path, OPENING[:1])
    monkeypatch.setattr(Path, "iterdir", lambda self: pytest.fail("listed the history"))
    assert latest(tmp_path) == paths[-1]


def test_latest_after_a_kill_between_the_pointer_and_the_game(tmp_path, monkeypatch):
    older = save(tmp_path, OPENING)
    journal = Journal.create(tmp_path, unexpected)
    journal.append(OPENING[0])
    write = disk.write_atomically

    def write_and_die(path, data):
        write(path, data)
        raise SystemExit

    monkeypatch.setattr(disk, "write_atomically", write_and_die)
    monkeypatch.setattr(Path, "iterdir", lambda self: pytest.fail("listed the history"))
    with pytest.raises(SystemExit):
        journal.append(OPENING[1])
    assert latest(tmp_path) == older
    journal.close()


@pytest.mark.parametrize("pointer", [b"", b"\xff\x00", b"gone.jsonl", b"../outside.jsonl", b"x" * 5000 + b".jsonl"])
def test_latest_survives_a_damaged_pointer(tmp_path, pointer):
    path = save(tmp_path / "games", OPENING)
    (tmp_path / "outside.jsonl").write_bytes(path.read_bytes())
    (tmp_path / "games" / "latest.txt").write_bytes(pointer)
    assert latest(tmp_path / "games") == path
