"""A game's checklist as the open pack has it now, and the place at which it was left."""

from typing import Any

from game.editing.house_values import Checklist
from game.editing.statements import Names
from scenes.editor.editor import Editor


class Progress:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._app = editor.screen.app
        self._content: Any = None
        self._with_reported = False
        self._checklist: Checklist | None = None

    @property
    def checklist(self) -> Checklist:
        draft, with_reported = self._editor.draft, self._app.settings.box_with_reported
        if not self._checklist or self._content is not draft.content or self._with_reported != with_reported:
            self._checklist = Checklist(draft, with_reported=with_reported)
            self._content, self._with_reported = draft.content, with_reported
        return self._checklist

    @property
    def left_at(self) -> Names:
        return self._app.settings.box_places.get(self._editor.game, ())

    def leave_at(self, path: Names) -> None:
        if path != self.left_at:
            self._app.change(box_places=self._app.settings.box_places | {self._editor.game: path})
