"""A saved picture gets a new file, with a name that any disk takes."""

import pytest

from game.storage.home import HOME_VARIABLE, picture_folder
from game.storage.saved_pictures import save_picture


def test_no_file_is_replaced(home):
    paths = [save_picture("Cat by Ana", data) for data in (b"one", b"two")]
    assert paths == [home / "pictures" / "cat-by-ana.png", home / "pictures" / "cat-by-ana-2.png"]
    assert [path.read_bytes() for path in paths] == [b"one", b"two"]


@pytest.mark.parametrize(
    ("about", "name"),
    [
        ('a ../b\\c:*?"<d>|.', "a-b-c-d.png"),
        ("猫 by \N{FIRST STRONG ISOLATE}שרה\N{POP DIRECTIONAL ISOLATE}", "猫-by-שרה.png"),
        ("🐈" * 200, "🐈" * 50 + ".png"),
    ],
)
def test_any_word_and_name_make_a_file_in_the_folder(about, name):
    assert save_picture(about, b"") == picture_folder() / name


def test_pictures_usually_go_to_the_players_own_folder(monkeypatch, tmp_path):
    monkeypatch.delenv(HOME_VARIABLE)
    monkeypatch.setattr("game.storage.home.user_pictures_path", lambda: tmp_path)
    assert picture_folder() == tmp_path / "Firelight"
