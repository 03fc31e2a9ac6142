"""The monkey's random input: any event at any moment, mostly aimed at a control."""

from collections.abc import Callable, Hashable
from random import Random

import pygame
from pygame import Vector2

from game.table.input.focus import reachable
from game.table.nodes import Node
from game.table.theme import BASE_SIZE
from scenes.robot import Robot

_NAMED_KEYS = "return escape space tab left right up down home end backspace delete pageup pagedown f1 f11"
_KEYS = [
    *(getattr(pygame, f"K_{name.upper()}") for name in _NAMED_KEYS.split()),
    *map(ord, "abcdefghijklmnopqrstuvwxyz0123456789,./?"),
]
_USUAL_KEYS = (pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, *map(ord, "hmz"))
_MODIFIERS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
_TEXTS = (
    *("a", "rope", "fire", "7", "0", "-1", "9" * 30, "²", "٣", " ", "", "W" * 300, "Zoë", "İß", "e\u0301"),
    *(
        "日本語",
        "مرحبا",
        "🔥",
        "\u200b",
        "\u0301",
        "\t\n",
        "<b>&amp;",
        "{0} {seat} %s",
        "**a** [b]",
        "../\\\"'",
    ),
)
_SIZES = (BASE_SIZE, BASE_SIZE, (960, 540), (1281, 721), (1366, 768), (1280, 1024), (1920, 1080), (2560, 720))
_AIM = 0.85
"""How often a press is aimed at a control. The rest fall anywhere, the window's edges included."""
_OVERSHOOT = 20
_EXITS = ("quit", "leave")
_EXIT_AVOIDANCE = 0.8
"""How often a press on Quit or Leave is dropped, because a table that is left at once is never played."""


class MonkeyNoise:
    def __init__(self, robot: Robot, random: Random) -> None:
        self._robot = robot
        self._random = random
        self._weights: dict[Callable[[], None], float] = {
            self._click: 36,
            self._key: 26,
            self._drag: 8,
            self._hover: 6,
            self._wheel: 5,
            self._type: 5,
            self._half_click: 5,
            self._double_click: 3,
            self._run_of_presses: 3,
            self._hold_key: 1,
            self._robot.take_time: 12,
            self._compose: 2,
            self._wait: 2,
            self._leave_window: 1,
            self._resize: 0.4,
        }

    def perform(self) -> None:
        self._random.choices([*self._weights], [*self._weights.values()])[0]()

    def _point(self) -> Vector2:
        random, window = self._random, self._robot.window
        node = self._target()
        if node is None:
            return Vector2([random.randint(-_OVERSHOOT, side + _OVERSHOOT) for side in window.native.size])
        box, points = node.box, window.native.size[0] / window.current.stage.bounds.w
        return Vector2(random.uniform(box.left, box.right), random.uniform(box.top, box.bottom)) * points

    def _target(self) -> Node | None:
        """Half the time, one of the controls that do something now."""
        random, controls = self._random, reachable()
        if random.getrandbits(1):
            controls = [each for each in controls if each[2].usable or each[2].pen]
        if not controls or random.random() > _AIM:
            return None
        node = random.choice(controls)[1]
        key: Hashable = node.key
        return None if key in _EXITS and random.random() < _EXIT_AVOIDANCE else node

    def _click(self, point: Vector2 | None = None) -> None:
        point = point or self._point()
        self._robot.button(pygame.MOUSEBUTTONDOWN, point)
        self._robot.button(pygame.MOUSEBUTTONUP, point)

    def _double_click(self) -> None:
        point = self._point()
        self._click(point)
        self._click(point)

    def _half_click(self) -> None:
        """Any button goes down and stays down, or comes up without having gone down."""
        kind = self._random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        which = self._random.choice((pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE))
        self._robot.button(kind, self._point(), which)

    def _drag(self) -> None:
        """Now and then with a key or a resize in the middle of it."""
        robot = self._robot
        robot.button(pygame.MOUSEBUTTONDOWN, self._point())
        for _ in range(self._random.randint(1, 3)):
            robot.move_to(self._point())
        if self._random.randrange(4) == 0:
            self.perform()
        robot.button(pygame.MOUSEBUTTONUP, self._point())

    def _hover(self) -> None:
        self._robot.move_to(self._point())
        self._wait()

    def _wait(self) -> None:
        self._robot.frames(self._random.randint(1, 6))

    def _wheel(self) -> None:
        self._robot.move_to(self._point())
        notches = self._random.uniform(-3, 3)
        self._robot.post(pygame.MOUSEWHEEL, x=self._random.randint(-1, 1), y=int(notches), precise_y=notches)

    def _key(self) -> None:
        key = self._random.choice(self._random.choice((_KEYS, _USUAL_KEYS)))
        self._robot.tap(key, self._random.choice(_MODIFIERS))

    def _run_of_presses(self) -> None:
        key = self._random.choice(_USUAL_KEYS)
        for _ in range(self._random.randint(2, 6)):
            self._robot.tap(key)

    def _hold_key(self) -> None:
        key = self._random.choice(_USUAL_KEYS)
        for _ in range(self._random.randint(2, 20)):
            self._robot.post(pygame.KEYDOWN, key=key, mod=0)
        self._robot.post(pygame.KEYUP, key=key, mod=0)

    def _type(self) -> None:
        self._robot.type(self._random.choice(_TEXTS))

    def _compose(self) -> None:
        """An input method's unfinished text, which it may then commit, or drop, or leave hanging."""
        text = self._random.choice(_TEXTS)
        self._robot.post(pygame.TEXTEDITING, text=text, start=0, length=len(text))
        if self._random.getrandbits(1):
            self._robot.type(text)

    def _leave_window(self) -> None:
        self._robot.post(pygame.WINDOWLEAVE)

    def _resize(self) -> None:
        self._robot.window.native.size = self._random.choice(_SIZES)
        self._robot.post(pygame.WINDOWSIZECHANGED)
