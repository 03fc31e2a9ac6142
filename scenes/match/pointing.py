"""Pointing at things on the table and saying something about them, as hints and lessons do."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from game.table import theme
from game.table.arrange import Column
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.picture import Halo, Picture
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_width
from game.table.widgets.panels import Panel, paragraph, text_height
from scenes.match.moves import Move
from scenes.match.picker import Picker
from scenes.match.prompt import Key

POINTER = "#7fe3ff"
_SHADE = "#07050aa0"
_WIDTH, _PADDING, _LINE_GAP, _KEY_HEIGHT = 340, 14, 5, 34
_CLEARANCE = 26
_BOW, _HEAD, _DOT_SPACING = 0.16, 15, 15
_TITLE = theme.STRONG.coloured(POINTER)


@dataclass(frozen=True)
class _Arrow(Picture):
    """A dotted bow from one corner of its box to the opposite one."""

    margin = 90
    rightward: bool
    downward: bool

    def paint(self, canvas: Canvas) -> None:
        end = Vector2(self.size[0] * self.rightward, self.size[1] * self.downward)
        start = Vector2(self.size) - end
        bulge = (end - start).rotate(-90 if self.rightward else 90) * _BOW
        bend = start.lerp(end, 0.5) + bulge.clamp_magnitude(self.margin)
        dots = max(2, round(start.distance_to(end) / _DOT_SPACING))
        for share in (number / dots for number in range(dots - 1)):
            at = start.lerp(bend, share).lerp(bend.lerp(end, share), share)
            canvas.disc((at.x, at.y), 4.6, POINTER, theme.NIGHT, 1.4)
        back = (bend - end).normalize() * _HEAD * 1.4
        corners = " ".join(
            f"{x + 2 * _HEAD},{y + 2 * _HEAD}" for x, y in ((0, 0), back.rotate(28), back.rotate(-28))
        )
        head = f'<polygon points="{corners}" fill="{POINTER}" stroke="{theme.NIGHT}" stroke-width="1.4"/>'
        canvas.shapes(head, FRect(0, 0, 4 * _HEAD, 4 * _HEAD).move_to(center=end))


@dataclass(frozen=True)
class _Shade(Picture):
    holes: tuple[tuple[float, ...], ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill(_SHADE)
        for hole in self.holes:
            corner = round(theme.CORNER * canvas.scale)
            pygame.draw.rect(canvas.surface, (0, 0, 0, 0), canvas.pixels(FRect(hole)), border_radius=corner)


def places_of(move: Move, picker: Picker) -> list[Hashable]:
    """The keys of the nodes by which a move is made, in the order that they are used."""
    spots = (spot for spot in (move.source, move.target) if spot is not None)
    return [picker.places[spot] for spot in spots if spot in picker.places] or [("prompt", move.label)]


def rings(key: Hashable, subjects: Sequence[Node]) -> Iterator[Node]:
    for index, subject in enumerate(subjects):
        halo = Halo(subject.picture.size, subject.picture.corner, POINTER)
        yield Node((key, "ring", index), halo, subject.pose._replace(opacity=1), Layer.SPOTLIGHT)


def route(key: Hashable, subjects: Sequence[Node]) -> Iterator[Node]:
    """Rings round the places of a move, with an arrow if something goes from the one to the other."""
    yield from rings(key, subjects)
    if len(subjects) == 2:
        start, end = (Vector2(subject.box.center) for subject in subjects)
        if start.distance_to(end) > 4 * _HEAD:
            box = FRect(start, end - start)
            box.normalize()
            arrow = _Arrow(box.size, end.x >= start.x, end.y >= start.y)
            yield Node((key, "arrow"), arrow, centre_of(box), Layer.SPOTLIGHT)


def spotlight(key: Hashable, areas: Sequence[FRect], bounds: FRect) -> Iterator[Node]:
    """Shades all but `areas`, and keeps input from the table."""
    lit = [area.inflate(theme.GAP, theme.GAP) for area in areas]
    shade = _Shade(bounds.size, tuple(tuple(area) for area in lit))
    yield Node((key, "shade"), shade, centre_of(bounds), Layer.SPOTLIGHT, Control(modal=True))
    for index, area in enumerate(lit):
        yield Node((key, index), Halo(area.size, theme.CORNER, POINTER), centre_of(area), Layer.SPOTLIGHT)


def callout(
    key: Hashable,
    title: str,
    text: str,
    keys: Sequence[Key],
    clear_of: Sequence[FRect],
    bounds: FRect,
    *,
    was: FRect | None = None,
) -> Iterator[Node]:
    """A note near the first of the boxes in `clear_of`, which covers as little of them all as it can.

    It stays where it `was` for as long as it is in nothing's way there.
    """
    widths = [button_width(each.text) for each in keys]
    width = max(grown(_WIDTH, 0.6), sum(widths) + _LINE_GAP * len(keys))
    key_height = grown(_KEY_HEIGHT, 0.4)
    heights = [
        text_height(title, _TITLE, width),
        text_height(text, theme.BODY, width),
        key_height + _LINE_GAP,
    ]
    size = width + 2 * _PADDING, sum(heights) + 2 * _LINE_GAP + 2 * _PADDING
    box = FRect(was.topleft if was else (0, 0), size)
    if not (was and bounds.contains(box) and box.collidelist(clear_of) < 0):
        box = _near(box, clear_of, bounds)
    yield Node(key, Panel(box.size, theme.SOLID_PANEL, POINTER), centre_of(box), Layer.SPOTLIGHT, Control())
    heading, words, row = map(Column(box.inflate(-2 * _PADDING, -2 * _PADDING), _LINE_GAP).take, heights)
    yield paragraph((key, "title"), title, _TITLE, heading, Layer.SPOTLIGHT, "left")
    yield paragraph((key, "text"), text, theme.BODY, words, Layer.SPOTLIGHT, "left")
    left = row.right - sum(widths) - _LINE_GAP * (len(keys) - 1)
    for each, wide in zip(keys, widths, strict=True):
        place = FRect(left, row.bottom - key_height, wide, key_height)
        yield button((key, each.text), each.text, place, Layer.SPOTLIGHT, each.control, primary=each.primary)
        left += wide + _LINE_GAP


def _near(box: FRect, clear_of: Sequence[FRect], bounds: FRect) -> FRect:
    if not clear_of:
        return box.move_to(center=bounds.center)
    inside, first = bounds.inflate(-theme.GAP, -theme.GAP), clear_of[0]
    surrounds = [area.inflate(2 * _CLEARANCE, 2 * _CLEARANCE) for area in clear_of]
    xs = [first.centerx - box.w / 2, *(x for area in surrounds for x in (area.right, area.left - box.w))]
    ys = [first.centery - box.h / 2, *(y for area in surrounds for y in (area.top - box.h, area.bottom))]

    def awkwardness(place: FRect) -> tuple[float, float]:
        covered = sum(overlap.w * overlap.h for overlap in map(place.clip, clear_of))
        return round(covered), Vector2(place.center).distance_to(first.center)

    return min((box.move_to(x=x, y=y).clamp(inside) for x in xs for y in ys), key=awkwardness)
