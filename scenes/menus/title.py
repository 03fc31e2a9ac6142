"""The title screen."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core.words import listed
from game.storage.saves.library import latest_unfinished
from game.table import theme
from game.table.arrange import columns, fan
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from game.table.paint.cards import CardFace, card_size
from game.table.theme import Layer, Style
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from scenes.app import TITLE, App, Screen
from scenes.games.covers import COVERS
from scenes.menus.backdrop import MARGIN, backdrop, card_row_box, masthead

if TYPE_CHECKING:
    from scenes.destinations import Destinations

_LOGO = Style("title", 84, shadow=True)
_TAGLINE = "Pull up a log and last the night, with friends or with AI players."
_CHALLENGES_TIP = "Today's challenge, the ladders and the scenarios"
_RULES, _RULES_TIP = "Rules & cards", "Read the rules, and look at or edit any card"
_COVER, _COVER_GAP = card_size(232), 26
_BUTTON_WIDTH, _MAIN_BUTTON_WIDTH = 136, 246


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved = latest_unfinished()

    @property
    def _open(self) -> "Destinations":
        from scenes.destinations import Destinations

        return Destinations(self)

    def _set_up(self, game: str) -> None:
        self._open.set_up(game)

    def contents(self, bounds: FRect) -> Iterator[Node]:
        room = card_row_box(bounds)
        yield from backdrop(bounds, lively=True)
        yield from masthead(TITLE, _LOGO, _TAGLINE, bounds)
        poses = fan(room, len(COVERS), _COVER[0], _COVER_GAP)
        for (game, cover), pose in zip(COVERS.items(), poses, strict=True):
            control = Control(partial(self._set_up, game), lift=12)
            yield Node(("game", game), CardFace(_COVER, cover), pose, Layer.PIECES, control, travel=0.2)
        yield from self._main_buttons(FRect(0, room.bottom + 22, bounds.w, 48))
        yield from self._buttons(bounds.inflate(-2 * MARGIN, -2 * MARGIN))

    def _main_buttons(self, row: FRect) -> Iterator[Node]:
        """Enter continues the latest game, or else goes to the lessons."""
        saved = self._saved
        *first, learn, challenges, code = columns(row, 4 if saved else 3, theme.GAP, _MAIN_BUTTON_WIDTH)
        if saved:
            players = listed(seat.name for seat in saved.seats)
            control = Control(lambda: self._open.saved_game(saved.path), tip=f"With {players}", hotkeys=ENTER)
            text = f"Continue {saved.name or COVERS[saved.game].title}"
            yield button("continue", text, first[0], Layer.CONTROLS, control, primary=True)
        control = Control(lambda: self._open.lessons(), hotkeys=() if saved else ENTER)
        yield button("learn", "Learn to play", learn, Layer.CONTROLS, control, primary=not saved)
        control = Control(lambda: self._open.challenges(), tip=_CHALLENGES_TIP)
        yield button("challenges", "Challenges", challenges, Layer.CONTROLS, control)
        yield button("enter-code", "Enter a code", code, Layer.CONTROLS, Control(lambda: self._open.code()))

    def _buttons(self, corners: FRect) -> Iterator[Node]:
        """Half along the bottom from the left, and the rest from the right, with the fire between."""
        left = {
            "Saved games": Control(lambda: self._open.saved_games()),
            "Records": Control(lambda: self._open.records()),
            _RULES: Control(lambda: self._open.rules(), tip=_RULES_TIP, hotkeys=(pygame.K_F1,)),
        }
        right = {
            "Settings": Control(lambda: self._open.settings()),
            "Credits": Control(lambda: self._open.credits()),
            "Quit": Control(self.app.quit),
        }
        for buttons, corner in ((left, "bottomleft"), (right, "bottomright")):
            row = FRect(0, 0, len(buttons) * (_BUTTON_WIDTH + theme.GAP) - theme.GAP, BUTTON_HEIGHT)
            boxes = columns(row.move_to(**{corner: getattr(corners, corner)}), len(buttons), theme.GAP)
            for (text, control), box in zip(buttons.items(), boxes, strict=True):
                yield button("rules" if text == _RULES else text.lower(), text, box, Layer.CONTROLS, control)
