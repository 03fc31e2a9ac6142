"""The pack that is being edited for a game. It is checked and saved by itself, whatever screen is up."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from typing import Any, NamedTuple

from game.editing.draft import PackDraft
from game.editing.own_pack import open_own_pack, ticked
from game.editing.statements import Names
from game.packs.problems import PackError
from game.storage.disk import is_missing
from game.storage.write_queue import Failure
from scenes.app import App

_PAUSE, _RETRY_SECONDS = 0.4, 1.5
"""Typing is saved and tried once it stops for this long."""
_checker = ThreadPoolExecutor(1, "pack-checker")


class Findings(NamedTuple):
    problems: dict[Names, str]
    notes: Sequence[str] = ()
    """Such as the seat counts at which the pack cannot be played."""
    tried: bool = False
    """Whether `check-pack` would find nothing more."""


class EditSession:
    """Edit `draft` directly. The session notices on the next frame."""

    def __init__(self, app: App, draft: PackDraft) -> None:
        self.draft = draft
        self.findings = Findings({})
        """They are a moment behind the draft, since the checks run on another thread."""
        self.failures: list[Failure] = []
        self._app = app
        self._seen: Any = None
        self._checked: Any = None
        self._check: Future[Findings] | None = None
        self._still_for = 0.0

    @staticmethod
    def of(app: App, game: str) -> "EditSession":
        """It starts with the player's own pack."""
        if not isinstance(session := app.edit_sessions.get(game), EditSession):
            session = app.edit_sessions[game] = EditSession(app, open_own_pack(game, app.settings.last_packs))
        return session

    @property
    def settled(self) -> bool:
        return not self.draft.unsaved

    @property
    def checking(self) -> bool:
        return self._check is not None or self._checked is not self.draft.content or not self.findings.tried

    def reread(self) -> None:
        """Take in what another program has done to the file. Unsaved edits meet that when they are saved."""
        if self.draft.unsaved:
            return
        if not is_missing(self.draft.path):
            self.draft.save()
        elif self.draft.content != self.draft.standard:
            self.draft = open_own_pack(self.draft.game, self._app.settings.last_packs)

    def switch_to(self, draft: PackDraft) -> bool:
        """Refused while the present pack cannot be saved."""
        if saved := self.flush():
            self.draft, self.findings = draft, Findings({})
        return saved

    def update(self, seconds: float) -> bool:
        """Returns whether there is something new to show."""
        self._still_for += seconds
        if self._seen is not self.draft.content:
            self._seen, self._still_for = self.draft.content, 0
        due = self.draft.unsaved and self._still_for >= (_RETRY_SECONDS if self.failures else _PAUSE)
        if due or (self.failures and self.settled):
            self.flush()
            due = True
        return self._follow_check() or due

    def flush(self) -> bool:
        """Save now, and say whether that worked. A pack is ticked at set-up whenever it is saved."""
        self.failures = []
        if self.settled:
            return True
        saved = self.draft.save()
        if not saved.ok:
            self.failures, self._still_for = [Failure("your cards", saved.cause, persistent=True)], 0
            return False
        self._app.edited_packs[self.draft.game] = self.draft.path
        if saved.notice:
            self._app.notices.append(saved.notice)
        if (ticks := ticked(self._app.settings.last_packs, self.draft)) != self._app.settings.last_packs:
            self._app.change(last_packs=ticks)
        return True

    def _follow_check(self) -> bool:
        """Findings wait for a mouse button to be let go, since they may move what is under it."""
        check, pressing = self._check, self._app.window.current.stage.pointer.pressed is not None
        finished = bool(check and check.done()) and not pressing
        if check and finished:
            found, self._check = check.result(), None
            self.findings = found if found.tried else found._replace(notes=self.findings.notes)
        if self._check is None and self._checked is not self.draft.content:
            self._checked, self._check = self.draft.content, _checker.submit(_looked_over, copy(self.draft))
        elif self._check is None and not self.findings.tried and self._still_for >= _PAUSE:
            self._check = _checker.submit(_tried, copy(self.draft))
        return finished


def _looked_over(draft: PackDraft) -> Findings:
    problems = draft.problems
    return Findings(problems, tried=bool(problems))


def _tried(draft: PackDraft) -> Findings:
    try:
        return Findings({}, draft.check().notes, tried=True)
    except PackError as error:
        problems = {tuple(filter(None, each.where.split("."))): each.cause for each in error.problems}
        return Findings(problems, tried=True)
