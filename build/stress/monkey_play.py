"""The monkey's legal play: it navigates to a match, and makes the next decision there."""

from collections import Counter
from collections.abc import Hashable

import pygame

from game.core.chance import Chance
from game.core.match import Step
from game.packs.problems import PackError
from game.table.input.focus import reachable
from scenes.games.registry import GAME_UIS
from scenes.lessons.lesson import TakeBack
from scenes.lessons.runner import GOT_IT, NEXT
from scenes.match.screen import MatchScreen
from scenes.menus.lessons import Lessons
from scenes.menus.setup import SetUp
from scenes.menus.title import Title
from scenes.robot import INSTANT, Robot, StuckError

MOST_ATTEMPTS = 1000
"""Tries at getting a game to move, each of a frame or more."""
_DISMISS_KEYS = ("notice-ok", "hand-over-confirm", ("hint", "Close"), ("prompt", "Continue"))
_TITLE_KEYS = ("learn", "saved games", "records", "rules", "settings", "credits")
_ONWARD = (NEXT, GOT_IT, "Replay", "Play again", "Title screen")


class StuckTableError(Exception):
    """A game is not over, does not move by itself, and gives a careful player no way to move it."""


class MonkeyPlay:
    """It has only the mouse and the keyboard, and uses only what can be reached."""

    def __init__(self, robot: Robot, game: str, chance: Chance, retries: Counter[str]) -> None:
        self._robot = robot
        self._game = game
        self._chance = chance
        self._retries = retries

    @property
    def table(self) -> MatchScreen | None:
        """The screen, if it is an unfinished match of the game in hand."""
        screen = self._robot.window.scene
        if isinstance(screen, MatchScreen) and screen.host.key == self._game and not screen.finished:
            return screen
        return None

    def proceed(self) -> None:
        """At the table, see one more decision made, or raise `StuckTableError`. Elsewhere, head for it."""
        if (table := self.table) is None:
            self._attempt(playing=False)
            return
        before = _latest_decision(table)
        for _ in range(MOST_ATTEMPTS):
            self._attempt(playing=True)
            if self.table is not table or _latest_decision(table) is not before:
                return
        keys = [node.key for _, node, control in reachable() if control.usable]
        raise StuckTableError(f"after decision {len(table.host.history)}, only these can be used: {keys}")

    def _attempt(self, *, playing: bool) -> None:
        robot, controls = self._robot, reachable()
        keys = [node.key for _, node, _ in controls]
        try:
            if robot.window.current.stage.pointer.pressed is not None:
                robot.button(pygame.MOUSEBUTTONUP, pygame.Vector2(-1, -1))
            elif way_on := next((key for key in _DISMISS_KEYS if key in keys), None):
                robot.click(way_on)
            elif onward := [key for key in keys if isinstance(key, tuple) and key[-1] in _ONWARD]:
                robot.click(self._chance.pick(onward))
            elif controls and controls[0][2].modal:
                self._escape()
            elif playing:
                self._play()
            else:
                self._head_for_the_table(keys)
        except StuckError as cause:
            self._retries[str(cause)] += 1
            self._escape()

    def _play(self) -> None:
        robot, screen = self._robot, self._robot.match_screen
        if isinstance(screen.lesson_runner.point, TakeBack):
            robot.click("undo")
        elif screen.flow.picker.held is not None:
            self._escape()
        elif moves := robot.legal_moves():
            robot.make_any(moves, self._chance)
        elif screen.flow.host.timed_input.waiting and self._chance.below(3) == 0:
            robot.race(self._chance)
        else:
            self._idle()

    def _idle(self) -> None:
        """Waiting, it skips animations or lets the pointer wander."""
        robot, chance, stage = self._robot, self._chance, self._robot.window.current.stage
        skippable = stage.speed < INSTANT and not stage.focus.visible  # Or Space would press something.
        if skippable and chance.below(4) == 0:
            robot.tap(pygame.K_SPACE)
        else:
            robot.move_to(pygame.Vector2([chance.below(side) for side in robot.window.native.size]))

    def _head_for_the_table(self, keys: list[Hashable]) -> None:
        robot, screen, chance = self._robot, self._robot.window.scene, self._chance
        game_ui = GAME_UIS[self._game]
        if isinstance(screen, Title):
            resumable = "continue" in keys and chance.below(4)
            detour = chance.pick(_TITLE_KEYS) if chance.below(2) else ("game", self._game)
            robot.click("continue" if resumable else detour)
        elif isinstance(screen, SetUp) and isinstance(screen.packs.result, PackError):  # Its own edits.
            for key in ("packs", ("pack", screen.packs.chosen[-1]), "packs-done"):
                robot.click(key)
        elif isinstance(screen, SetUp) and screen.plan.rules.key == self._game and not screen.plan.refusal():
            self._set_up(screen)
        elif isinstance(screen, Lessons) and game_ui.lessons:
            robot.click(("lesson", chance.pick(game_ui.lessons).key))
        elif isinstance(screen, MatchScreen):  # Another game's.
            robot.click("pause-key")
            robot.click("leave")
        else:
            self._escape()

    def _set_up(self, screen: SetUp) -> None:
        """Any number of seats, of any kinds. `MonkeyNoise` changes the options."""
        robot, chance, plan = self._robot, self._chance, screen.plan
        seats = chance.pick(plan.rules.seat_counts)
        for _ in range(seats - len(plan.seats)):
            robot.click("add-seat")
        for _ in range(len(plan.seats) - seats):
            robot.click(("remove", len(plan.seats) - 1))
        for seat in range(1, len(plan.seats)):
            for _ in range(chance.below(3)):
                robot.click((("kind", seat), -1))
        robot.click("start")
        if robot.window.scene is screen:
            self._escape()

    def _escape(self) -> None:
        self._robot.post(
            pygame.TEXTEDITING, text="", start=0, length=0
        )  # An input method would keep the key.
        self._robot.press(pygame.K_ESCAPE)


def _latest_decision(table: MatchScreen) -> Step | None:
    """A clock that only ticks is not a game that moves."""
    return next(
        (step for step in reversed(table.host.history) if not table.host.game.is_transient(step)), None
    )
