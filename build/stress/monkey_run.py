"""One seeded run of the monkey in a fresh data folder, alternating legal play with random input."""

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
from inline_worker import InlineWorker
from monkey_editing import InlineExecutor, MonkeyEditing, check_packs_on_disk
from monkey_noise import MonkeyNoise
from monkey_play import MonkeyPlay
from secrecy_check import SecrecyCheck

from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import default_seats
from game.phones.addresses import Address
from game.rules import standard_rules
from game.storage.home import HOME_VARIABLE
from game.storage.saves.autosave import Autosave
from game.table.input.focus import reachable
from scenes.app import App, Screen
from scenes.match.screen import MatchScreen, open_match
from scenes.offscreen import offscreen
from scenes.robot import INSTANT, Robot

_SDL = {"SDL_AUDIODRIVER": "dummy", "SDL_NO_SIGNAL_HANDLERS": "1"}
"""SDL would turn SIGTERM into a press of Quit, after which the monkey just starts again."""
_FRAME_SECONDS = (1 / 60, 0.05, 0.1, 0.1, 0.1)
_DRAWN = 0.01
"""The share of frames that are painted. The rest cost far less."""
_SAME_FRAME = 0.35
"""How often a random input shares its frame with the next."""
_SPEEDS = (1, 3, 10, INSTANT)
_NOISE_LENGTH, _PLAY_LENGTH = 48, 12
"""The most random inputs, and the most decisions, in a row."""
_EDITING_LENGTH, _EDITING = 40, 0.04
"""The most careful steps in the card editor in a row, and the usual share of spells that are spent there."""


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
    retries: Counter[str] = field(default_factory=Counter)
    """Why `MonkeyPlay` could not do something at the first try."""


class _RunOverError(Exception):
    """The inputs are used up, or the monkey pressed Quit."""


class Monkey(Robot):
    def __init__(self, app: App, random: Random, tally: Tally, until: int) -> None:
        self._random = random
        self._tally = tally
        self._until = until
        self._noisy = False
        self._ended: MatchScreen | None = None
        self._secrecy = SecrecyCheck()
        super().__init__(app)

    def roam(self, game: str, editing: float) -> None:
        """`editing` is the share of its careful spells that it spends in the card editor."""
        random = self._random
        noise = MonkeyNoise(self, random)
        player = MonkeyPlay(self, game, Chance.seeded(random.getrandbits(32)), self._tally.retries)
        editor = MonkeyEditing(self, game, random)
        while True:
            self._noisy = False
            if random.random() < editing:
                self._edit(editor)
            else:
                self._play(player)
            self._noisy = True
            for _ in range(random.randint(0, _NOISE_LENGTH)):
                noise.perform()
                self._note_dialog()
            self.frames(2)

    def _play(self, player: MonkeyPlay) -> None:
        for _ in range(self._random.randint(1, _PLAY_LENGTH) if player.table else 1):
            player.proceed()
            if not player.table:
                break

    def _edit(self, editor: MonkeyEditing) -> None:
        for _ in range(self._random.randint(1, _EDITING_LENGTH)):
            editor.proceed()
            self._note_dialog()
        check_packs_on_disk(self.app)

    def send(self, kind: int, **fields: object) -> None:
        if self._tally.inputs >= self._until:
            raise _RunOverError
        self._tally.inputs += 1
        self._tally.while_moving += self.window.current.stage.moving
        self._secrecy.note_input(pygame.Event(kind, fields))
        super().send(kind, **fields)

    def post(self, kind: int, **fields: object) -> None:
        self.send(kind, **fields)
        if not (self._noisy and self._random.random() < _SAME_FRAME):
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
                raise _RunOverError
            if self.app.ai_worker.busy and not isinstance(self.app.ai_worker, InlineWorker):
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


def run_monkey(
    game: str,
    seed: int,
    inputs: int,
    tally: Tally,
    *,
    humans: int = 0,
    worker: bool = False,
    editor: bool = False,
) -> None:
    """Raises whatever the program does, `StuckTableError`, `SecrecyError` or `LostEditError`.

    With `humans` it begins at a table of that many, and not at the title. Only a run with the real `worker`
    cannot be repeated. With `editor` it keeps to the card editor.
    """
    random, until = Random(f"{game} {seed}"), tally.inputs + inputs
    with _sandbox(random):
        while tally.inputs < until:
            with suppress(_RunOverError), offscreen(speed=random.choice(_SPEEDS)) as app:
                pygame.event.clear()
                app.ai_worker = app.ai_worker if worker else InlineWorker(random)
                app.go_home()
                if humans:
                    open_match(app, _match_of_humans(game, humans, random))
                Monkey(app, random, tally, until).roam(game, 1 if editor else _EDITING)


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
        patch("scenes.editor.session._checker", InlineExecutor()),
        patch("scenes.phones.session.own_addresses", lambda: [Address("127.0.0.1", "lo")]),
        patch("scenes.phones.session.USUAL_PORT", 0),
    ):
        yield
