"""Two running copies with one data folder. A lock is per open file, so one process can play both."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.storage.locks import InUseError, Lock
from game.storage.results import load_results
from game.storage.saves import library
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load
from game.storage.settings import Settings, load_settings, save_settings
from tests.storage.matches import play_on, played, record

HOLDER = """
import pathlib, sys
from game.storage.locks import Lock
lock = Lock(pathlib.Path(sys.argv[1]))
print(flush=True)
input()
"""


def playing(match, path=None):
    autosave = Autosave(match, path)
    autosave.save()
    autosave.wait()
    return autosave


def test_the_second_to_continue_a_game_plays_on_in_a_copy():
    ours = played(5)
    first = playing(ours)
    theirs = load(first.path)
    second = Autosave(theirs, first.path)
    assert (first.notice, ours.practice, theirs.practice) == (None, False, True)
    assert "goes on as a copy" in second.notice
    for match, autosave, decisions in ((ours, first, 9), (theirs, second, 2)):
        play_on(match, decisions)
        autosave.save()
        autosave.close()
    assert record(load(first.path)) == record(ours)
    assert record(load(second.path)) == record(theirs)


def test_a_game_cannot_be_deleted_until_it_is_left(home):
    autosave = playing(played(1))
    with pytest.raises(OSError, match="open in another window"):
        library.delete(autosave.path)
    assert autosave.path.exists()
    autosave.close()
    library.delete(autosave.path)
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["play-order.json"]


def test_a_lock_holds_against_another_process_and_ends_with_its_kill(saved, pytestconfig):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, saved], cwd=pytestconfig.rootpath, **pipes) as other:
        other.stdout.readline()
        with pytest.raises(InUseError):
            Lock(saved.parent / ".." / saved.parent.name / saved.name)
        other.kill()
    autosave = playing(load(saved), saved)
    autosave.close()
    assert autosave.path == saved


def test_a_game_is_still_saved_where_no_lock_can_be_made(home):
    (home / "locks").touch()
    autosave = playing(played(3))
    autosave.close()
    assert len(load(autosave.path).steps) == 3


def test_both_keep_their_results():
    autosaves = [Autosave(play_on(played(0))) for _ in range(2)]
    for step in (Autosave.save, Autosave.close):
        for autosave in autosaves:
            step(autosave)
    assert len(load_results().readable) == 2


def test_each_changes_only_its_own_setting():
    save_settings(Settings(speed=3.0), ["speed"])
    save_settings(Settings(text_size=120), ["text_size"])
    assert load_settings() == (Settings(speed=3.0, text_size=120), None)


def test_lessons_finished_at_the_same_moment_all_count():
    lessons = "abcdefgh"
    with ThreadPoolExecutor(2) as copies:
        list(copies.map(lambda key: save_settings(Settings(lessons_done=(key,)), ["lessons_done"]), lessons))
    assert set(load_settings()[0].lessons_done) == set(lessons)


def test_the_settings_of_a_newer_firelight_are_kept(home):
    path = home / "settings.json"
    path.write_text('{"format": 1, "theme": [1], "settings": {"language": "fr", "speed": 2}}')
    save_settings(Settings(speed=3.0), ["speed"])
    file = json.loads(path.read_text())
    assert (file["theme"], file["settings"]["language"], file["settings"]["speed"]) == ([1], "fr", 3)


def test_settings_that_a_newer_copy_rewrote_meanwhile_are_set_aside(home):
    (home / "settings.json").write_text('{"format": 2}')
    save_settings(Settings(speed=3.0), ["speed"])
    assert [path.read_text() for path in home.glob("*.unreadable-*")] == ['{"format": 2}']
    assert load_settings() == (Settings(speed=3.0), None)
