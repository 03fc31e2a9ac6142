"""Drives the card editor as a player does."""

import time

import pygame

from game.packs.checking import apply_packs
from game.packs.folders import folder
from game.packs.pack import read_pack
from game.trial.job import Played
from scenes.editor.overview import open_overview
from scenes.editor.preview import CARD
from scenes.robot import Robot

BEAR = ("night", "bear")


class Player(Robot):
    def find_card(self, game, name):
        """From the title screen."""
        self.click("rules")
        self.click(("book", game))
        self.search(name)

    def search(self, name):
        self.type(name)
        self.press(pygame.K_RETURN)

    def edit(self, game, name):
        self.find_card(game, name)
        self.click(("book-entry", "Edit"))

    def reach(self, key):
        for turn in (-1, 1):
            while not self.node(key) and self.node(("form", turn)):
                self.click(("form", turn))

    def use(self, path, *more):
        self.reach(key := ("field", path, *more))
        self.click(key)

    def fill(self, path, text):
        self.use(path)
        self.press(pygame.K_a, pygame.KMOD_CTRL)
        self.press(pygame.K_BACKSPACE)
        self.type(text)

    def pick(self, path, label):
        self.use(path)
        self.click(("option", label))

    def rest(self):
        """Until the edits are saved and checked."""
        while any(each.checking or not each.settled for each in self.app.edit_sessions.values()):
            self.window.step(0.1)
            time.sleep(0.002)
        self.frames()

    def wait_for_trial(self):
        """Until it has ended, or has said why it cannot start."""
        self.rest()
        dialog = self.window.current.overlay
        self.frames(30)
        while dialog.trial and dialog.trial.running:
            time.sleep(0.002)
        self.window.step(1)
        self.frames()

    @property
    def card(self):
        return self.node(CARD).picture.original.text

    def note(self, path):
        return (node := self.node(("field", path, "note"))) and node.picture.text


def at_the_title(app, *, keyboard=False):
    app.go_home()
    return Player(app, keyboard=keyboard)


def at_the_tools(app, game, *, keyboard=False):
    player = at_the_title(app, keyboard=keyboard)
    open_overview(app.window.current, game)
    app.window.current.refresh()
    return player


def made_up_games(name, work, cancelled):
    """In place of a trial's process. The pack wins a third as often, and takes longer."""
    for side, number in work.args[1]:
        yield side, Played(number % (2 + 4 * side) == 0, 100 + number % 40 + 20 * side, 50 - side, True, b"")


def own_pack(game):
    return folder() / f"my-{game}-cards.toml"


def saved(game):
    return apply_packs(game, [read_pack(own_pack(game))]).rules.content
