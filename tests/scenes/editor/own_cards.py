"""Opening the dialogs for pictures and quick cards, and typing into them."""

import pygame

from scenes.editor.editor import Editor
from scenes.editor.entry_editor import edit
from scenes.menus.setup import SetUp
from scenes.robot import Robot

BEAR = "night", "bear"


def at_set_up(app, game="survivor", *, keyboard=False):
    app.window.go(lambda: SetUp(app, game))
    return Robot(app, keyboard=keyboard)


def enter(robot, *texts):
    for text in texts:
        robot.type(text)
        robot.press(pygame.K_RETURN)


def editing(app, game="ravine", path=BEAR, *, keyboard=False):
    robot = at_set_up(app, game, keyboard=keyboard)
    editor = Editor(app.window.scene, game)
    editor.spoilers = True
    edit(editor, path)
    app.window.scene.stale = True
    robot.frames()
    return robot, editor.draft
