"""The base of the match and replay screens: a game's board, its sounds and the corner buttons."""

from collections.abc import Iterator, Mapping
from typing import Any

import pygame
from msgspec import Struct
from pygame import FRect

from game.rules import rules_type
from game.table import theme
from game.table.arrange import columns, split
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.app import App, Screen
from scenes.games.registry import GAME_UIS
from scenes.match.board import BoardContext
from scenes.match.flow.soundtrack import Soundtrack
from scenes.match.overlays.goals_panel import GoalsPanel
from scenes.reference.book import Book

_CORNER_BUTTONS = FRect(theme.GAP, 9, 152, 32)
_GOALS = FRect(theme.GAP, 50, 300, 190)
_RULES_BUTTON, _BUTTON_GAP = 30, 4


class TableScreen(Screen):
    def __init__(self, app: App, game: str, content: Any, options: Struct) -> None:
        super().__init__(app)
        self.game_ui = GAME_UIS[game]
        self.board = self.game_ui.board(content, self.stage)
        self.soundtrack = Soundtrack(app.speaker, self.game_ui.soundscape)
        self._game = game
        self._content = content
        self._goals_panel = GoalsPanel(rules_type(game)(content), options, self.game_ui.cover.palette.light)

    @property
    def interrupted(self) -> bool:
        return bool(self.overlay or self.app.notices or self.leaving)

    def changed(self) -> None:
        self.stale = True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.stage.speed = self.app.settings.speed

    def close(self) -> None:
        self.soundtrack.close()
        super().close()

    def goals_panel(self, context: BoardContext[Any]) -> Iterator[Node]:
        room = self.board.chrome_layout(context).goals or _GOALS
        return self._goals_panel.nodes(context.view, room)

    def corner_buttons(
        self, context: BoardContext[Any], buttons: Mapping[str, tuple[str, Control]]
    ) -> Iterator[Node]:
        """`buttons` gives the text and the control of each node. The rules button comes last."""

        def open_book() -> None:
            self.open_overlay(Book(self, self._game, self._content, context.view))

        room, rules = split(_CORNER_BUTTONS, 0, _RULES_BUTTON, gap=_BUTTON_GAP)
        for (key, (text, control)), box in zip(
            buttons.items(), columns(room, len(buttons), _BUTTON_GAP), strict=True
        ):
            yield button(key, text, box, Layer.CONTROLS, control)
        control = Control(open_book, tip="Rules and cards (F1)", hotkeys=(pygame.K_F1,))
        yield button("rules", "?", rules, Layer.CONTROLS, control)
