"""The monkey's careful use of the card editor: it finds a form, fills in its fields, and checks the file."""

from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future
from contextlib import suppress
from random import Random
from typing import Any

import pygame

from game.editing.draft import PackDraft
from game.table.input.focus import reachable
from scenes.app import App
from scenes.editor.session import EditSession
from scenes.robot import Robot, StuckError

_TYPED = ("0", "1", "2", "3", "12", "99", "-1", "none", "Owl", "Grandma's soup", "熊", "word " * 60, " ")
_WAYS_ON = (
    ("notice-ok",),
    ("name-field", "option", "answer"),
    ("field",) * 12 + ("form",) * 3 + ("editor", "editor-undo", "editor-redo", "editor-done", "alert"),
    ("tool", "change", "editor-pack", "editor-done"),
    ("book-entry",) * 4 + ("book-back", "book-new", "book-edits"),
    ("entry",) * 3 + ("group", "book-new"),
)
"""The kinds of control to choose among, from the first row that has any on show."""


class LostEditError(Exception):
    """A pack's file does not hold what the editor says that it has saved."""


class InlineExecutor(Executor):
    """Runs the editor's checks in the calling thread, so that a run repeats exactly."""

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        done = Future[Any]()
        done.set_result(function(*arguments, **keywords))
        return done


class MonkeyEditing:
    def __init__(self, robot: Robot, game: str, random: Random) -> None:
        self._robot = robot
        self._game = game
        self._random = random

    def proceed(self) -> None:
        """Make one edit, or take one step towards a form."""
        with suppress(StuckError):
            self._use(self._next_control())
            return
        self._robot.post(pygame.TEXTEDITING, text="", start=0, length=0)
        self._robot.press(pygame.K_ESCAPE)

    def _next_control(self) -> Hashable:
        keys = [node.key for _, node, control in reachable() if control.activate or control.editor]
        book = getattr(getattr(self._robot.window.scene, "overlay", None), "book_state", None)
        if book and book.game != self._game and ("book", self._game) in keys:
            return "book", self._game
        for kinds in _WAYS_ON:
            if shown := [kind for kind in kinds if kind in map(_kind, keys)]:
                kind = self._random.choice(shown)
                return self._random.choice([key for key in keys if _kind(key) == kind])
        if way_in := next((key for key in ("book-cards", "rules") if key in keys), None):
            return way_in
        raise StuckError("no way to the editor shows")

    def _use(self, key: Hashable) -> None:
        robot, node = self._robot, self._robot.node(key)
        robot.click(key)
        if node and node.control and node.control.editor:
            robot.type(self._random.choice(_TYPED))
            robot.press(pygame.K_RETURN)


def check_packs_on_disk(app: App) -> None:
    """Raises `LostEditError`."""
    for session in app.edit_sessions.values():
        if isinstance(session, EditSession) and session.settled:
            draft = session.draft
            saved = PackDraft.open(draft.path) if draft.path.exists() else None
            if (saved.content if saved else draft.standard) != draft.content:
                raise LostEditError(f"{draft.path.name} is not as the editor has it")


def _kind(key: Hashable) -> Hashable:
    return key[0] if isinstance(key, tuple) else key
