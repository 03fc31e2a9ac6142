"""A save opens with its pictures and without its pack, and play does not pay for them."""

import pickle
import shutil

import pytest

from game.ai.policy import situation
from game.core.errors import BadInputError
from game.core.match import Match
from game.core.seats import default_seats
from game.pictures import store
from game.pictures.embedding import data_uri
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load, save
from game.storage.saves.library import delete, previous, rename
from game.storage.saves.pictures import side_file
from tests.packs.written import applied
from tests.pictures.samples import plain, png, table
from tests.storage.matches import autosaved, edit, play_on, played

PHOTO = plain().ljust(300_000)


@pytest.fixture
def match():
    rules = applied('night.bear.art = "picture/a"\n' + table(a=PHOTO, unused=plain((1, 2, 3)))).rules
    return Match.start(rules, rules.schema.options(), default_seats(["human"] + ["random"] * 3), 1)


@pytest.fixture
def reopened(monkeypatch):
    """The pictures that a new process has once it has loaded a save."""

    def reopen(path):
        with monkeypatch.context() as patch:
            patch.setattr(store, "_pictures", {})
            return [*store.used_by(load(path).rules.content).values()]

    return reopen


def test_a_game_that_was_left_is_one_file_with_its_pictures(match, reopened, tmp_path):
    path = autosaved(match).path
    rename(path, "Ours")
    assert not side_file(path).exists()
    assert reopened(shutil.copy(path, tmp_path / "sent.json")) == [PHOTO]
    assert data_uri(plain((1, 2, 3))) not in path.read_text()


def test_in_play_pictures_are_written_once_and_a_kill_does_not_lose_them(match, reopened):
    autosave, written = Autosave(match), set()
    for _ in range(3):
        play_on(match, 1)
        autosave.save()
        autosave.wait()
        written.add(side_file(autosave.path).stat().st_mtime_ns)
    assert len(written) == 1
    assert autosave.path.stat().st_size < len(PHOTO) / 4
    assert reopened(autosave.path) == reopened(previous(autosave.path)) == [PHOTO]
    side_file(autosave.path).write_text("[[damaged")
    assert reopened(autosave.path) == []
    autosave.close()


def test_deleting_a_save_deletes_its_side_file(match):
    path = autosaved(match).path
    side_file(path).touch()
    delete(path)
    assert [*path.parent.iterdir()] == []


def test_a_question_to_the_ai_carries_no_picture(match):
    assert len(pickle.dumps(situation(match, match.to_act()[0]))) < len(PHOTO) / 4


def test_a_save_with_no_pictures_does_not_mention_them():
    path = autosaved(played(2)).path
    assert b'"pictures"' not in path.read_bytes()
    assert not side_file(path).exists()


@pytest.mark.parametrize(
    ("pictures", "cause"),
    [
        ([data_uri(png(9000, 9000))], "9000 by 9000 pixels"),
        ([data_uri(plain()[:50])], "this PNG is damaged"),
        ([data_uri(plain())] * 201, "room for 200 pictures"),
        ([7], "Expected `str`"),
    ],
    ids=range(4),
)
def test_a_save_is_held_to_the_limits_on_pictures(match, tmp_path, pictures, cause):
    save(match, tmp_path / "game.json")
    edit(tmp_path / "game.json", lambda file: file.update(pictures=pictures))
    with pytest.raises(BadInputError, match=cause):
        load(tmp_path / "game.json")
