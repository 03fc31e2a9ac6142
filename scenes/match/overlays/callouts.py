"""Rings, arrows, spotlights and notes, which hints and lessons draw over the table."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Vector2

from game.host.decision import Move
from game.table import theme
from game.table.arrange import Column
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.picture import Halo, Picture
from game.table.paint.text import width_of
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import button, button_width
from game.table.widgets.panels import Panel, label, paragraph, text_height
from scenes.match.controls.picker import Picker
from scenes.match.controls.prompt_bar import BarButton

POINTER = "#7fe3ff"
_SHADE = "#07050aa0"
_WIDTH, _PADDING, _LINE_GAP, _BUTTON_HEIGHT = 340, 14, 5, 34
_CLEARANCE, _STRIDE = 26, 40
_BOW, _HEAD, _DOT_SPACING = 0.16, 15, 15
_TITLE = theme.STRONG.coloured(POINTER)


@dataclass(frozen=True)
class _Arrow(Picture):
    """A dotted bow from one corner of its box to the opposite one."""

    margin = 90
    rightward: bool
    downward: bool
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        end = Vector2(self.size[0] * self.rightward, self.size[1] * self.downward)
        start = Vector2(self.size) - end
        bulge = (end - start).rotate(-90 if self.rightward else 90) * _BOW
        bend = start.lerp(end, 0.5) + bulge.clamp_magnitude(self.margin)
        dots = max(2, round(start.distance_to(end) / _DOT_SPACING))
        for share in (number / dots for number in range(dots - 1)):
            at = start.lerp(bend, share).lerp(bend.lerp(end, share), share)
            canvas.disc((at.x, at.y), 4.6, self.colour, theme.NIGHT, 1.4)
        back = (bend - end).normalize() * _HEAD * 1.4
        corners = " ".join(
            f"{x + 2 * _HEAD},{y + 2 * _HEAD}" for x, y in ((0, 0), back.rotate(28), back.rotate(-28))
        )
        head = f'<polygon points="{corners}" fill="{self.colour}" stroke="{theme.NIGHT}" stroke-width="1.4"/>'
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


def rings(key: Hashable, subjects: Sequence[Node], colour: Colour = POINTER) -> Iterator[Node]:
    for index, subject in enumerate(subjects):
        halo = Halo(subject.picture.size, subject.picture.corner, colour)
        yield Node((key, "ring", index), halo, subject.pose._replace(opacity=1), Layer.SPOTLIGHT)


def route(key: Hashable, subjects: Sequence[Node], colour: Colour = POINTER) -> Iterator[Node]:
    """Rings round the places of a move, with an arrow if something goes from the one to the other."""
    yield from rings(key, subjects, colour)
    if len(subjects) == 2:
        start, end = (Vector2(subject.box.center) for subject in subjects)
        if start.distance_to(end) > 4 * _HEAD:
            box = FRect(start, end - start)
            box.normalize()
            arrow = _Arrow(box.size, end.x >= start.x, end.y >= start.y, colour)
            yield Node((key, "arrow"), arrow, centre_of(box), Layer.SPOTLIGHT)


def spotlight(key: Hashable, areas: Sequence[FRect], bounds: FRect) -> Iterator[Node]:
    """Shades all but `areas`, and keeps input from the table."""
    lit = [area.inflate(theme.GAP, theme.GAP) for area in areas]
    shade = _Shade(bounds.size, tuple(tuple(area) for area in lit))
    yield Node((key, "shade"), shade, centre_of(bounds), Layer.SPOTLIGHT, Control(modal=True))
    for index, area in enumerate(lit):
        yield Node((key, index), Halo(area.size, theme.CORNER, POINTER), centre_of(area), Layer.SPOTLIGHT)


def note_size(title: str, text: str, buttons: Sequence[BarButton]) -> tuple[float, float]:
    width = max(grown(_WIDTH, 0.6), sum(button_width(each.text) + _LINE_GAP for each in buttons))
    return width + 2 * _PADDING, sum(_heights(title, text, width)) + 3 * _LINE_GAP + 2 * _PADDING


def note(
    key: Hashable,
    title: str,
    text: str,
    buttons: Sequence[BarButton],
    box: FRect,
    exit_button: BarButton | None = None,
) -> Iterator[Node]:
    """`exit_button` is drawn as a small link, so that it is not mistaken for the button that continues."""
    inner, layer = box.inflate(-2 * _PADDING, -2 * _PADDING), Layer.SPOTLIGHT
    yield Node(key, Panel(box.size, theme.SOLID_PANEL, POINTER), centre_of(box), layer, Control())
    heading, words, row = map(Column(inner, _LINE_GAP).take, _heights(title, text, inner.w))
    yield paragraph((key, "title"), title, _TITLE, heading, layer, "left")
    yield paragraph((key, "text"), text, theme.BODY, words, layer, "left")
    row.bottom, widths = inner.bottom, [button_width(each.text) for each in buttons]
    left = row.right - sum(widths) - _LINE_GAP * (len(buttons) - 1)
    for each, wide in zip(buttons, widths, strict=True):
        place = row.move_to(x=left, w=wide)
        yield button((key, each.text), each.text, place, layer, each.control, primary=each.primary)
        left += wide + _LINE_GAP
    if exit_button:
        place = row.move_to(w=width_of(exit_button.text, theme.NOTE) + 2 * _LINE_GAP).move(-_LINE_GAP, 0)
        yield replace(
            label((key, exit_button.text), exit_button.text, theme.NOTE, place, layer),
            control=exit_button.control,
        )


def place_near(
    size: tuple[float, float], clear_of: Sequence[FRect], bounds: FRect, busy: Sequence[FRect], detour: float
) -> FRect:
    """It will go `detour` further off to uncover each square unit of what is `busy`."""
    box = FRect((0, 0), size)
    if not clear_of:
        return box.move_to(center=bounds.center)
    inside, first = bounds.inflate(-theme.GAP, -theme.GAP), clear_of[0]
    surrounds = [area.inflate(2 * _CLEARANCE, 2 * _CLEARANCE) for area in clear_of]
    xs = [first.centerx - box.w / 2, *(x for area in surrounds for x in (area.right, area.left - box.w))]
    ys = [first.centery - box.h / 2, *(y for area in surrounds for y in (area.top - box.h, area.bottom))]
    if busy:
        xs += range(0, round(bounds.w - box.w), _STRIDE)
        ys += range(0, round(bounds.h - box.h), _STRIDE)
    margins = [area.inflate(_CLEARANCE, _CLEARANCE) for area in clear_of]

    def awkwardness(place: FRect) -> tuple[float, float, float]:
        distance = Vector2(place.center).distance_to(first.center)
        return _covered(place, clear_of), _covered(place, margins), distance + detour * _covered(place, busy)

    return min((box.move_to(x=x, y=y).clamp(inside) for x in set(xs) for y in set(ys)), key=awkwardness)


def _covered(place: FRect, areas: Sequence[FRect]) -> int:
    overlaps = (place.clip(areas[index]) for index in place.collidelistall(areas))
    return round(sum(overlap.w * overlap.h for overlap in overlaps))


def _heights(title: str, text: str, width: float) -> tuple[float, float, float]:
    return text_height(title, _TITLE, width), text_height(text, theme.BODY, width), grown(_BUTTON_HEIGHT, 0.4)
