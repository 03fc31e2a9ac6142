"""Tooltips, refusal messages, enlarged cards and speech bubbles."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import FRect

from game.table import theme
from game.table.nodes import Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import current, grown
from game.table.paint.picture import Picture, magnified
from game.table.paint.text import line_height, width_of, wrap
from game.table.theme import Colour, Layer

_WIDEST = 300
_PADDING = 10
_TAIL = 9
_REFUSAL_PAPER = "#ffd9cf"
_STYLE = theme.SMALL.coloured(theme.INK)


@dataclass(frozen=True)
class Note(Picture):
    margin = 14
    text: str
    paper: Colour = theme.CREAM
    edge: Colour = theme.BRASS
    tail: float | None = None
    """How far from the left its speech tail hangs, if it has one."""

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(canvas.area, self.corner)
        canvas.box(canvas.area, self.paper, self.corner, self.edge, 1.5)
        if self.tail is not None:
            outline = f"M0,1 L{_TAIL / 2},{_TAIL + 1} L{2 * _TAIL},1"
            point = f'<path d="{outline}" fill="{self.paper}" stroke="{self.edge}"/>'
            canvas.shapes(point, FRect(self.tail, self.size[1] - 3, 2 * _TAIL, _TAIL + 2))
        canvas.paragraph(self.text, _STYLE, canvas.area.inflate(1 - 2 * _PADDING, 0))


def note_size(text: str, widest: float | None = None) -> tuple[float, float]:
    lines = wrap(text, _STYLE, (widest or grown(_WIDEST)) - 2 * _PADDING)
    width = max(width_of(line, _STYLE) for line in lines)
    return round(width + 2 * _PADDING), round(len(lines) * line_height(_STYLE) + 1.3 * _PADDING)


def beside(size: tuple[float, float], subject: FRect, bounds: FRect) -> FRect:
    """A box above `subject` if there is room, else below, else to one side, and always on screen."""
    inside, box = bounds.inflate(-theme.GAP, -theme.GAP), FRect((0, 0), size)
    around = subject.inflate(theme.GAP * 2, theme.GAP * 2)
    places = (
        box.move_to(midbottom=around.midtop),
        box.move_to(midtop=around.midbottom),
        box.move_to(midleft=around.midright),
        box.move_to(midright=around.midleft),
    )
    clamped = [place.clamp(inside) for place in places]
    return next((place for place in clamped if not place.colliderect(subject)), clamped[0])


def explanation(
    subject: Node, bounds: FRect, worded: Callable[[str], str], *, enlarge: bool
) -> Iterator[Node]:
    """What to show for a control that is being looked at."""
    assert subject.control
    control, anchor = subject.control, subject.box.move(0, -subject.control.lift)
    text, zoom = worded(control.refusal or control.tip), control.zoom if enlarge else None
    width, height = note_size(text) if text else (0, 0)
    if zoom and not isinstance(zoom, Note):  # A note is measured from its text, so it has grown already.
        zoom = magnified(zoom, min(current().growth, (bounds.h - height - 2 * theme.GAP) / zoom.size[1]))
    zoom_width, zoom_height = (zoom.size[0], zoom.size[1] + 6) if zoom else (0, 0)
    whole = beside((max(width, zoom_width), height + zoom_height), anchor, bounds)
    if zoom:
        yield Node(
            "zoom", zoom, centre_of(FRect((0, 0), zoom.size).move_to(midtop=whole.midtop)), Layer.TOOLTIP
        )
    if text:
        box = FRect(0, 0, width, height).move_to(midbottom=whole.midbottom)
        yield Node(
            "tip",
            Note(box.size, text, _REFUSAL_PAPER if control.refusal else theme.CREAM),
            centre_of(box),
            Layer.TOOLTIP,
        )
