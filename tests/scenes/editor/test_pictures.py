"""Choosing, dropping and cropping a card's picture in the window."""

from io import BytesIO

import pygame
import pytest
from PIL import Image

from game.packs.pack import read_pack
from game.pictures import limits, store
from scenes.editor.pictures.crop_dialog import PHOTO, USE
from tests.pictures.samples import BLUE, GREEN, RED, YELLOW, corners, file_of, near, quarters
from tests.scenes.editor.own_cards import BEAR, editing
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")
ART = "field", (*BEAR, "art")


def drop(robot, path):
    robot.post(pygame.DROPFILE, file=str(path))
    robot.frames()


def bear_corners(draft):
    return corners(Image.open(BytesIO(store.data_of(draft.content.night["bear"].art))))


@pytest.fixture
def photo(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(file_of(quarters((600, 200)), "JPEG"))
    return tmp_path / "photo.jpg"


def test_an_emoji_is_found_by_typing_and_taken_with_enter(app):
    robot, draft = editing(app, keyboard=True)
    robot.click(ART)
    robot.type("qqqq")
    assert "No picture has that name" in words_on_screen()
    robot.press(pygame.K_a, pygame.KMOD_CTRL)
    robot.type("teddy")
    robot.press(pygame.K_RETURN)
    assert draft.content.night["bear"].art == "openmoji/1F9F8"


def test_a_dropped_photo_is_on_the_card_in_the_pack_and_in_the_next_game(app, photo):
    robot, draft = editing(app)
    drop(robot, photo)
    robot.click(USE)
    assert all(map(near, bear_corners(draft), (RED, GREEN, BLUE, YELLOW)))
    robot.click("editor-done")
    robot.click("start")
    art = robot.match_screen.host.content.night["bear"].art
    assert [art] == [*read_pack(draft.path).pictures.values()]


def test_the_frame_is_dragged_with_the_mouse(app, photo):
    robot, draft = editing(app)
    drop(robot, photo)
    middle = robot.find(PHOTO)
    robot.button(pygame.MOUSEBUTTONDOWN, middle)
    robot.move_to(middle + pygame.Vector2(250, 0))
    robot.button(pygame.MOUSEBUTTONUP, middle)
    robot.click(USE)
    assert all(map(near, bear_corners(draft), (GREEN, GREEN, YELLOW, YELLOW)))


@pytest.mark.usefixtures("no_mouse")
def test_a_file_is_found_turned_zoomed_and_moved_by_keyboard(app, photo, monkeypatch):
    monkeypatch.setattr("scenes.editor.pictures.file_chooser.user_pictures_path", lambda: photo.parent)
    robot, draft = editing(app, keyboard=True)
    for key in (ART, "picture-file", ("option", "photo.jpg"), "crop-turn"):
        robot.click(key)
    for key in [pygame.K_EQUALS] * 6 + [pygame.K_UP, pygame.K_LEFT] * 9:
        robot.press(key)
    robot.click(USE)
    assert all(near(corner, BLUE) for corner in bear_corners(draft))


@pytest.mark.parametrize(
    ("data", "cause"), [(b"GIF89a", "it is a GIF"), (b"", "it is empty"), (None, "no such file")]
)
def test_a_file_that_cannot_be_used_is_explained_and_changes_nothing(app, photo, data, cause):
    robot, draft = editing(app)
    photo.unlink() if data is None else photo.write_bytes(data)
    drop(robot, photo)
    assert f"photo.jpg cannot be used: {cause}" in words_on_screen()
    assert not draft.can_undo


def test_a_full_pack_says_so(app, photo, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PICTURES", 0)
    robot, draft = editing(app)
    drop(robot, photo)
    robot.click(USE)
    assert "This pack is full" in words_on_screen()
    assert not draft.can_undo


def test_a_picture_dropped_where_there_is_no_card_for_it_is_told_where_to_go(app, photo):
    robot, _ = editing(app, "survivor", ("riddle", "r01"))
    drop(robot, photo)
    assert app.notices == ["This has no picture to change."]
    robot.press(pygame.K_ESCAPE)
    app.window.scene.close_overlay()
    drop(robot, photo)
    assert "press Edit, and drop it there" in app.notices.pop()


def test_a_click_on_the_card_offers_the_games_own_art(app):
    robot, draft = editing(app)
    robot.click("preview")
    robot.type("fire")
    robot.click(("art", "ravine/fire"))
    assert draft.content.night["bear"].art == "ravine/fire"
