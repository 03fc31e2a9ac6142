import errno
import os
import subprocess
import sys
import threading
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from disk_faults import FAULTS

from game.core.errors import BadInputError
from game.storage import disk
from game.storage.locks import InUseError, Lock
from game.storage.results import load_results
from game.storage.saves import autosave as autosave_module
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load, save
from game.storage.saves.library import latest_unfinished, previous, resume
from tests.storage.matches import autosaved, edit, play_on, play_until_undoable, played, record

PATIENCE = 60
WRITE_STEPS = ((Path, "mkdir"), (Path, "hardlink_to"), (Path, "open"), (os, "fsync"), (Path, "replace"))


def settle(autosave: Autosave) -> None:
    """Save, and wait for the write without closing."""
    autosave.save()
    autosave.wait()


def saved_twice() -> Path:
    """A save at decision 6, with the one at decision 5 kept behind it."""
    return autosaved(played(6), autosaved(played(5)).path).path


def test_each_match_has_its_own_file(home):
    first, second = autosaved(played(1)), autosaved(played(2))
    assert set((home / "saves").iterdir()) == {first.path, second.path}


def test_the_file_follows_decisions_undo_and_reseating():
    match = play_until_undoable(played(20))
    autosave = Autosave(match)
    settle(autosave)
    steps = len(match.steps)
    match.undo(0)
    match.play(0, match.actions(0)[-1], "Something else.")
    play_on(match, steps - len(match.steps))
    match.reseat(1, "human")
    settle(autosave)
    assert record(load(autosave.path)) == record(match)
    autosave.close()


def test_saving_does_not_wait_for_a_slow_disk_and_skips_to_the_newest(monkeypatch):
    writing, release, writes = threading.Event(), threading.Event(), []
    write = autosave_module.write_atomically

    def slow_write(path, data):
        writing.set()
        assert release.wait(PATIENCE)
        writes.append(path)
        write(path, data)

    monkeypatch.setattr(autosave_module, "write_atomically", slow_write)
    match = played(0)
    autosave = Autosave(match)
    autosave.save()
    assert writing.wait(PATIENCE)
    for _ in range(10):
        play_on(match, 1)
        autosave.save()
    play_on(match, 1)
    release.set()
    autosave.close()
    assert writes.count(autosave.path) == 2
    assert len(load(autosave.path).steps) == 10


def fail_from(monkeypatch: pytest.MonkeyPatch, fatal_call: int) -> None:
    calls = count()

    def failing(real):
        def step(*arguments, **keywords):
            if next(calls) >= fatal_call:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **keywords)

        return step

    for owner, name in WRITE_STEPS:
        monkeypatch.setattr(owner, name, failing(getattr(owner, name)))


def test_a_full_disk_at_any_step_is_reported_and_leaves_the_old_save():
    path = saved_twice()
    for fatal_call in count():
        autosave = Autosave(played(7), path)
        with pytest.MonkeyPatch.context() as patch:
            fail_from(patch, fatal_call)
            autosave.save()
            autosave.close()
        if autosave.failure is None:
            break
        assert autosave.failure == "no space left on device"
        assert len(load(path).steps) == 6
        assert not list(path.parent.glob("*.tmp"))
    assert fatal_call >= len(WRITE_STEPS)
    assert len(load(path).steps) == 7


def test_a_kill_just_before_the_rename_leaves_the_old_save():
    path = autosaved(played(5)).path
    script = (
        "import os, pathlib, sys; from game.storage.disk import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'half')"
    )
    assert subprocess.call([sys.executable, "-c", script, path]) == 9
    assert len(load(latest_unfinished().path).steps) == 5


def test_what_kills_left_behind_is_swept_up_once_it_is_old(home):
    names = ("saves/a.json.7.tmp", "saves/a.json.previous.7.tmp", "settings.json.7.tmp", "locks/a.lock")
    litter, kept = [home / name for name in names], [home / "saves/b.json.8.tmp", home / "packs/mine.tmp"]
    for path in (*litter, *kept):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    with Lock(home / "a long game"):
        [held] = set(home.glob("locks/*")) - {*litter}
        for path in (*litter, kept[1], held):
            os.utime(path, (0, 0))
        autosaved(played(1))
        assert [path for path in (*litter, *kept, held) if path.exists()] == [*kept, held]


def test_the_save_before_is_kept_on_a_disk_without_hard_links(monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(Path, "hardlink_to", unsupported)
    assert len(load(previous(saved_twice())).steps) == 5


def test_a_rename_that_is_blocked_for_seconds_holds_up_only_a_command(home, monkeypatch):
    clock, rename = [0.0], Path.replace

    def blocked(draft, path):
        if clock[0] < 5:
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(draft, path)

    monkeypatch.setattr(Path, "replace", blocked)
    monkeypatch.setattr(
        disk,
        "time",
        SimpleNamespace(monotonic=lambda: clock[0], sleep=lambda _: clock.insert(0, clock[0] + 1)),
    )
    autosave = Autosave(played(1))
    settle(autosave)
    assert (autosave.failure, clock[0]) == ("access is denied", 0)
    save(played(2), home / "out.json")
    autosave.close()
    assert [len(load(path).steps) for path in (autosave.path, home / "out.json")] == [1, 2]


def test_on_macos_a_save_is_flushed_from_the_drives_cache(home, monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, command: calls.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    disk.write_atomically(home / "file", b"data")
    assert calls == [fcntl.F_FULLFSYNC]


@pytest.mark.parametrize("fault", ["full", "read-only", "locked"])
def test_a_failed_save_and_result_stay_owed_and_land_with_no_further_move(home, fault):
    match = play_on(played(0))
    autosave = Autosave(match)
    with FAULTS[fault](home):
        settle(autosave)
        assert autosave.failure
        assert not autosave.write_queue.settled
    deadline = time.monotonic() + PATIENCE
    while not autosave.write_queue.settled and time.monotonic() < deadline:
        time.sleep(0.005)
    assert (record(load(autosave.path)), autosave.failure) == (record(match), None)
    assert len(load_results().readable) == 1
    autosave.close()


def test_a_deleted_folder_gets_the_game_its_result_and_its_lock_back(home):
    autosave = Autosave(play_on(played(0)))
    settle(autosave)
    with FAULTS["deleted"](home):
        assert autosave.flush()
    assert load(autosave.path).outcome()
    assert len(load_results().readable) == 1
    with pytest.raises(InUseError):
        Lock(autosave.path)
    autosave.close()


def test_continue_opens_the_game_played_last_whatever_the_clock():
    first, second = (autosaved(played(decisions)).path for decisions in (1, 2))
    for path in (second, first):
        autosaved(played(3), path)
        os.utime(path, (0, 0))
        assert latest_unfinished().path == path


def test_there_is_nothing_to_continue_at_first():
    assert latest_unfinished() is None


def test_continue_offers_the_newest_game_that_is_readable_and_not_over(home):
    wanted, foreign = played(4), home / "saves" / "notes.json"
    paths = [autosaved(match).path for match in (played(9), wanted, play_on(played(0)))]
    foreign.write_text("{}")
    for age, path in enumerate([*paths, foreign]):
        os.utime(path, (age, age))
    found = latest_unfinished()
    assert (found.path, found.game, found.seats, found.decisions) == (paths[1], "ravine", wanted.seats, 4)


def test_a_sound_save_resumes_without_a_notice():
    match, notice = resume(saved_twice())
    assert (len(match.steps), notice) == (6, None)


def test_a_damaged_save_is_set_aside_for_the_one_before():
    path = saved_twice()
    path.write_bytes(b"{cut")
    assert latest_unfinished().decisions == 5
    match, notice = resume(path)
    [kept] = path.parent.glob("*.unreadable-*")
    assert kept.read_bytes() == b"{cut"
    assert kept.name in notice
    assert record(match) == record(load(path)) == record(played(5))


def test_a_damaged_save_with_nothing_behind_it_stays_where_it_is():
    path = autosaved(played(5)).path
    path.write_bytes(b"")
    with pytest.raises(BadInputError, match="is empty"):
        resume(path)
    assert list(path.parent.iterdir()) == [path]


def test_a_save_from_a_newer_version_is_not_mistaken_for_damage():
    path = saved_twice()
    edit(path, lambda file: file.update(format=99))
    before = path.read_bytes()
    assert latest_unfinished() is None
    with pytest.raises(BadInputError, match="newer version"):
        resume(path)
    assert path.read_bytes() == before
