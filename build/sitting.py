"""One seeded sitting of the monkey: a fresh data folder, and bursts of antics between spells of play."""

import os
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pygame
from antics import Antics
from ponderer import Ponderer
from secrecy_check import SecrecyCheck
from usher import Usher

from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import default_seats
from game.rules import standard_rules
from game.storage.autosave import Autosave
from game.storage.home import HOME_VARIABLE
from game.table.input.focus import reachable
from scenes.app import App, Screen
from scenes.match.screen import MatchScreen, open_match
from scenes.offscreen import offscreen
from scenes.robot import INSTANT, Robot

_SDL = {"SDL_AUDIODRIVER": "dummy", "SDL_NO_SIGNAL_HANDLERS": "1"}
"""SDL would turn SIGTERM into a press of Quit, after which the monkey just sits down again."""
_FRAME_SECONDS = (1 / 60, 0.05, 0.1, 0.1, 0.1)
_DRAWN = 0.01
"""The share of frames that are painted. The rest cost far less."""
_SAME_FRAME = 0.35
"""How often an antic's event shares its frame with the next."""
_SPEEDS = (1, 3, 10, INSTANT)
_BURST, _SPELL = 48, 12
"""The most antics, and the most decisions, in a row."""


@dataclass
class Tally:
    inputs: int = 0
    while_moving: int = 0
    """Inputs that came during an animation."""
    decisions: int = 0
    """Those made for human seats."""
    hand_overs: int = 0
    finished: int = 0
    seen: set[str] = field(default_factory=set)
    fumbles: Counter[str] = field(default_factory=Counter)
    """Why the usher could not do something at the first try."""


class _EnoughError(Exception):
    """The inputs are used up, or the monkey pressed Quit."""


class Monkey(Robot):
    def __init__(self, app: App, random: Random, tally: Tally, until: int) -> None:
        self._random = random
        self._tally = tally
        self._until = until
        self._wild = False
        self._ended: MatchScreen | None = None
        self._secrecy = SecrecyCheck()
        super().__init__(app)

    def roam(self, game: str) -> None:
        random = self._random
        antics = Antics(self, random)
        usher = Usher(self, game, Chance.seeded(random.getrandbits(32)), self._tally.fumbles)
        while True:
            self._wild = False
            for _ in range(random.randint(1, _SPELL) if usher.table else 1):
                usher.proceed()
                if not usher.table:
                    break
            self._wild = True
            for _ in range(random.randint(0, _BURST)):
                antics.perform()
                self._note_dialog()
            self.frames(2)

    def send(self, kind: int, **fields: object) -> None:
        if self._tally.inputs >= self._until:
            raise _EnoughError
        self._tally.inputs += 1
        self._tally.while_moving += self.window.current.stage.moving
        self._secrecy.note_input(pygame.Event(kind, fields))
        super().send(kind, **fields)

    def post(self, kind: int, **fields: object) -> None:
        self.send(kind, **fields)
        if not (self._wild and self._random.random() < _SAME_FRAME):
            self.frames()

    def frames(self, number: int = 1) -> None:
        for _ in range(number):
            self.window.painting = self._random.random() < _DRAWN
            screen = self.window.scene
            made = screen.flow.decisions if isinstance(screen, MatchScreen) else []
            before = len(made)
            self.window.step(self._random.choice(_FRAME_SECONDS))
            self._tally.decisions += len(made) - before
            self._tally.hand_overs += self._secrecy.check(self.window.current)
            self._note_screen()
            if not self.window.open:
                raise _EnoughError
            if self.app.ai_worker.busy and not isinstance(self.app.ai_worker, Ponderer):
                pygame.time.wait(10)

    def _note_screen(self) -> None:
        screen, seen = self.window.current, self._tally.seen
        seen.add(type(screen).__name__)
        if isinstance(screen, Screen) and screen.overlay:
            seen.add(type(screen.overlay).__name__)
        if isinstance(screen, MatchScreen):
            if screen.lesson_runner.guiding:
                seen.add("lesson")
            if screen.hint.awaited:
                seen.add("hint")
            if screen.finished and screen is not self._ended:
                self._ended = screen
                self._tally.finished += 1

    def _note_dialog(self) -> None:
        for _, node, control in reachable()[:1]:
            if control.modal and isinstance(node.key, tuple) and isinstance(node.key[0], str):
                self._tally.seen.add(node.key[0])


def sit(game: str, seed: int, inputs: int, tally: Tally, *, humans: int = 0, worker: bool = False) -> None:
    """Raises whatever the program does, `StuckTableError` or `SecrecyError`.

    With `humans` it begins at a table of that many, and not at the title. Only a run with the real `worker`
    cannot be repeated.
    """
    random, until = Random(f"{game} {seed}"), tally.inputs + inputs
    with _sandbox(random):
        while tally.inputs < until:
            with suppress(_EnoughError), offscreen(speed=random.choice(_SPEEDS)) as app:
                pygame.event.clear()
                app.ai_worker = app.ai_worker if worker else Ponderer(random)
                app.go_home()
                if humans:
                    open_match(app, _match_of_humans(game, humans, random))
                Monkey(app, random, tally, until).roam(game)


def _match_of_humans(game: str, humans: int, random: Random) -> Match[Any, Any]:
    rules = standard_rules(game)
    kinds = ["human"] * humans + ["easy"] * (rules.seat_counts[0] - humans)
    return Match.start(rules, rules.schema.options(), default_seats(kinds), random.getrandbits(64))


@contextmanager
def _sandbox(random: Random) -> Iterator[None]:
    """No file of the player's is touched, no folder is opened on their desktop, and every deal is seeded."""
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, {HOME_VARIABLE: home} | _SDL),
        patch.object(subprocess, "Popen"),
        patch.object(os, "startfile", create=True),
        patch("game.core.chance.randbits", random.getrandbits),
        patch.object(Autosave, "writing", new=False),
    ):
        yield
