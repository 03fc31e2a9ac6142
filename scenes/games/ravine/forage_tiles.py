"""The Day's choice, laid out beside the hand: rest, or so many hearts for so many cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import pygame

from game.core.card_text import GREEN, INDIGO
from game.core.words import count
from game.host.games.ravine import spots
from game.rules.ravine.day import MOST_HEARTS_PAID, Foraging, cards_drawn
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import Column, row
from game.table.nodes import Control, Entrance, Node, centre_of
from game.table.paint import art, cards
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import heart_svg
from game.table.theme import Layer
from scenes.games.ravine.card_pictures import back
from scenes.games.ravine.layout import Layout
from scenes.match.board import BoardContext

_HEART, _BACK = 25, cards.card_size(23)
_CAPTION_HEIGHT = 22
_FADE_SECONDS = 0.2
_OUT_OF_REACH = 0.4


@dataclass(frozen=True)
class _ForageTile(Picture):
    margin = 14
    paid: int
    drawn: int

    def paint(self, canvas: Canvas) -> None:
        dark, mid, _ = GREEN if self.paid else INDIGO
        canvas.shadow(canvas.area, self.corner)
        canvas.box(canvas.area, (mid, dark), self.corner, theme.BRASS, 1.2)
        inner = canvas.area.inflate(-10, -8)
        scene, caption = map(Column(inner, 0).take, (inner.h - _CAPTION_HEIGHT, _CAPTION_HEIGHT))
        canvas.text(count(self.drawn, "card") if self.paid else "Rest", theme.STRONG, caption)
        if not self.paid:
            canvas.art(art.source("ravine/deep-sleep"), scene, shadow=2)
            return
        price, reward = map(Column(scene, 1).take, (_HEART, _BACK[1]))
        for at in row(price, self.paid, _HEART, 1):
            canvas.art(heart_svg(True), price.move_to(w=_HEART, centerx=at.x), shadow=1)
        for at in row(reward, self.drawn, _BACK[0], 2):
            canvas.place(back("forage", _BACK).render(canvas.scale), (at.x, at.y))


def is_choosing(context: BoardContext[View]) -> bool:
    """Whether the player at the screen is being asked how to spend the Day."""
    return context.picker.turn is not None and isinstance(context.view.pending[0], Foraging)


def forage_tiles(context: BoardContext[View], layout: Layout) -> Iterator[Node]:
    if not is_choosing(context):
        return
    for paid, box in zip(range(MOST_HEARTS_PAID + 1), layout.forage_tiles, strict=True):
        tile, pose = _ForageTile(box.size, paid, cards_drawn(context.view, layout.near, paid)), centre_of(box)
        control, entrance = Control(hotkeys=(pygame.K_0 + paid,), lift=3), Entrance(pose.unseen())
        node = Node(("outing", paid), tile, pose, Layer.PIECES, control, travel=_FADE_SECONDS, enter=entrance)
        node = context.picker.wire(node, spots.ForageTile(paid))
        refused = node.control and node.control.refusal
        yield replace(node, pose=pose._replace(opacity=_OUT_OF_REACH)) if refused else node
