"""The button under the discards, and the dialog that it opens: every card in the pile."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

import pygame
from pygame import FRect

from game.rules.out_alive.view import View
from game.table import theme
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, Pose
from game.table.paint.cards import card_size
from game.table.paint.tokens import chip
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Dialog, scrim
from scenes.games.out_alive.card_pictures import CardPictures
from scenes.games.out_alive.layout import PILE_CARD, Layout
from scenes.match.board import BoardContext

BROWSE, CLOSE = "browse-discards", "close-discards"
_KEY = pygame.K_b
_GAP, _ROWS, _LEAST_ACROSS, _BUTTON_WIDTH = 10, 3, 5, 160
_MOST_AT_FULL_SIZE = 33
_SMALL_CARD, _SMALL_ROWS = card_size(60), 5
"""For a pack with more kinds of card than that."""


class DiscardBrowser:
    def __init__(self, pictures: CardPictures) -> None:
        self._pictures = pictures
        self._open = False

    def nodes(self, context: BoardContext[View], layout: Layout) -> Iterator[Node]:
        view = context.view
        self._open = self._open and bool(view.discards)
        control = Control(self._toggle, tip="Look through the discards (B)", hotkeys=(_KEY,), mouse_only=True)
        usable = view.discards and context.picker.held is None  # A held card may be dropped on it.
        pose = layout.discards.moved(0, PILE_CARD[1] / 2 + 2)
        yield Node(
            BROWSE, chip(f"Discards {len(view.discards)}"), pose, Layer.AIR, control if usable else None
        )
        if self._open:
            yield from self._dialog(view, layout.bounds)

    def _dialog(self, view: View, bounds: FRect) -> Iterator[Node]:
        pile = Counter(sorted(view.discards, key=self._pictures.order.__getitem__))
        size, rows = (PILE_CARD, _ROWS) if len(pile) <= _MOST_AT_FULL_SIZE else (_SMALL_CARD, _SMALL_ROWS)
        across = max(_LEAST_ACROSS, ceil(len(pile) / rows))
        width, height = size[0] + _GAP, size[1] + _GAP
        body = across * width, ceil(len(pile) / across) * height + theme.GAP + button_height()
        dialog = Dialog("discard-browser", "The discards", body, bounds.center)
        yield scrim("discard-browser", bounds, self._toggle)
        yield from dialog.nodes()
        for index, (card, copies) in enumerate(pile.items()):
            row, column = divmod(index, across)
            pose = Pose(dialog.body.x + (column + 0.5) * width, dialog.body.y + (row + 0.5) * height)
            face, control = (
                self._pictures.face(card, size, copies=copies),
                Control(zoom=self._pictures.large(card)),
            )
            yield Node(("discarded", card), face, pose, Layer.DIALOG, control)
        box = FRect(0, 0, _BUTTON_WIDTH, button_height()).move_to(midbottom=dialog.body.midbottom)
        yield button(
            CLOSE, "Close", box, Layer.DIALOG, Control(self._toggle, hotkeys=(_KEY, *ENTER)), primary=True
        )

    def _toggle(self) -> None:
        self._open = not self._open
