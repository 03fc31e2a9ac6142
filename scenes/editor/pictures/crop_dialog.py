"""Choosing the part of a player's picture that goes on a card, beside that card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import Event, FRect, Surface, Vector2

from game.core.words import sentence
from game.pictures import store
from game.pictures.cropping import CLOSEST, Crop, encoded
from game.pictures.limits import PictureError
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardFace, card_size
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.panels import Dialog, label, paragraph, scrim
from scenes.editor.icon_buttons import Sign, icon_button
from scenes.editor.pictures.target import Target
from scenes.editor.popup import Popup

PHOTO, USE = "crop-photo", "crop-use"
_STAGE, _CARD, _TOKEN, _GUTTER, _NOTE = (620, 450), card_size(250), 64, 30, 26
_SHOWN_SIDE, _PREVIEW_SIDE = 1280, 360
_STEP, _ZOOM_STEP = 0.08, 1.15
_MOVES: dict[Sign, tuple[int, int, int]] = {
    "left": (pygame.K_LEFT, -1, 0),
    "up": (pygame.K_UP, 0, -1),
    "down": (pygame.K_DOWN, 0, 1),
    "right": (pygame.K_RIGHT, 1, 0),
}
_HOW = "Drag the frame, and zoom with the wheel. Only what is inside it is kept."
_LAYER = Layer.DIALOG


@dataclass(frozen=True)
class _Photo(Picture):
    surface: Surface

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill("#6a6268")
        canvas.surface.blit(pygame.transform.smoothscale(self.surface, canvas.surface.size))


@dataclass(frozen=True)
class _Frame(Picture):
    """It dims all of the photo but a square."""

    square: tuple[float, float, float, float]

    def paint(self, canvas: Canvas) -> None:
        kept = FRect(self.square).clip(canvas.area)
        canvas.surface.fill("#120d12b0")
        canvas.surface.fill((0, 0, 0, 0), canvas.pixels(kept))
        pygame.draw.rect(canvas.surface, theme.GOLD, canvas.pixels(kept), round(2.5 * canvas.scale))


class CropDialog(Popup):
    def __init__(self, target: Target, image: Image.Image) -> None:
        super().__init__(target.editor.screen)
        self._target = target
        self._refusal = ""
        self._held_at: Vector2 | None = None
        self._show(image)

    def take_picture(self, path: Path) -> None:
        self._target.crop(path, self.close)

    def contents(self, bounds: FRect) -> Iterator[Node]:
        heights = _STAGE[1], _NOTE, button_height()
        size = _STAGE[0] + _GUTTER + _CARD[0], sum(heights) + 2 * GAP
        dialog = Dialog("crop", "Your picture", size, bounds.center)
        body, note, footer = map(Column(dialog.body, GAP).take, heights)
        stage, beside = split(body, _STAGE[0], 0, gap=_GUTTER)
        cover = scrim("crop", bounds, self.close)
        yield replace(cover, control=cover.control and replace(cover.control, on_unused_input=self._on_wheel))
        yield from dialog.nodes()
        yield from self._photo(FRect((0, 0), self._image.size).fit(stage))
        yield from self._preview(Column(beside, GAP))
        style = theme.SMALL.coloured(theme.BAD if self._refusal else theme.MUTED)
        yield paragraph("crop-note", self._refusal or _HOW, style, note, _LAYER, "left")
        yield from self._buttons(footer)

    def _show(self, image: Image.Image) -> None:
        self._image, self._small, self._crop = image, image.copy(), Crop(image.size)
        self._small.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
        self._surface = pygame.image.frombytes(
            self._small.convert("RGBA").tobytes(), self._small.size, "RGBA"
        )
        self._previewed: tuple[Crop, str] | None = None

    def _photo(self, box: FRect) -> Iterator[Node]:
        scale, (left, top), side = box.w / self._image.width, self._crop.corner, self._crop.side
        control = Control(pen=partial(self._drag, side * scale))
        yield Node(PHOTO, _Photo(box.size, self._surface), centre_of(box), _LAYER, control)
        square = left * scale, top * scale, side * scale, side * scale
        yield Node("crop-frame", _Frame(box.size, square), centre_of(box), _LAYER)

    def _preview(self, rows: Column) -> Iterator[Node]:
        if not self._previewed or self._previewed[0] != self._crop:
            data = encoded(self._small, self._crop._replace(picture=self._small.size), _PREVIEW_SIDE)
            self._previewed = self._crop, store.add_preview(data)
        art = self._previewed[1]
        card = CardFace(_CARD, self._target.card._replace(art=art))
        yield Node("crop-card", card, centre_of(rows.take(_CARD[1] + GAP)), _LAYER)
        token, words = split(rows.take(_TOKEN).inflate(-3 * GAP, 0), _TOKEN, 0, gap=GAP)
        yield Node("crop-token", Drawing(token.size, art), centre_of(token), _LAYER)
        yield label("crop-small", "Where it is small", theme.NOTE, words, _LAYER, "left")

    def _buttons(self, box: FRect) -> Iterator[Node]:
        crop, side, wide = self._crop, box.h, button_width("Cancel")
        moves, zooms, turn, _, cancel, use = split(
            box,
            4 * side + 12,
            2 * side + 4,
            button_width("Turn"),
            0,
            wide,
            button_width("Use it") + 60,
            gap=GAP,
        )
        for (sign, (key, x, y)), place in zip(_MOVES.items(), columns(moves, len(_MOVES), 4), strict=True):
            control = Control(partial(self._take, crop.moved(x * _STEP, y * _STEP)), hotkeys=(key,))
            yield icon_button(("crop", sign), sign, place, control)
        farther, closer = columns(zooms, 2, 4)
        refusal = "That is the whole picture." * (crop.zoom <= crop.farthest)
        control = Control(
            partial(self._zoom, -1), refusal, "Show more", hotkeys=(pygame.K_MINUS, pygame.K_KP_MINUS)
        )
        yield icon_button(("crop", "minus"), "minus", farther, control)
        keys = pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS
        refusal = "That is as close as it goes." * (crop.zoom >= CLOSEST)
        control = Control(partial(self._zoom, 1), refusal, "Come closer", hotkeys=keys)
        yield icon_button(("crop", "plus"), "plus", closer, control)
        yield button("crop-turn", "Turn", turn, _LAYER, Control(self._turn, tip="A quarter turn clockwise"))
        yield button("crop-cancel", "Cancel", cancel, _LAYER, Control(self.close))
        yield button(USE, "Use it", use, _LAYER, Control(self._use, hotkeys=ENTER), primary=True)

    def _take(self, crop: Crop) -> None:
        self._crop, self._screen.stale = crop, True

    def _drag(self, side: float, point: Vector2 | None) -> None:
        """`side` is the frame's, on the table."""
        if point is not None and self._held_at is not None:
            self._take(self._crop.moved(*(point - self._held_at) / side))
        self._held_at = None if point is None else Vector2(point)

    def _zoom(self, step: int) -> None:
        """It stops at the largest square on its way past."""
        before, after = self._crop.zoom, self._crop.zoom * _ZOOM_STEP**step
        self._take(self._crop.zoomed(1 if before != 1 and (before - 1) * (after - 1) < 1e-6 else after))

    def _on_wheel(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._zoom(event.y)
        return event.type == pygame.MOUSEWHEEL

    def _turn(self) -> None:
        self._show(self._image.transpose(Image.Transpose.ROTATE_270))

    def _use(self) -> None:
        try:
            art = self._target.editor.draft.add_picture(encoded(self._image, self._crop), self._target.art)
        except PictureError as error:
            self._refusal = f"This pack is full. {sentence(str(error))}"
        else:
            self.close_and(partial(self._target.enter, art))
