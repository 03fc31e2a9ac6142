"""The panel in the middle of the ring, which is as tall as its rows."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import FRect

from game.host.decision import Move
from game.host.games.outlive import spots
from game.rules.outlive.actions import Hunt
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import heap, stamp
from game.table.paint.lettering import growing_by, grown, growths, smallest
from game.table.paint.picture import Picture
from game.table.paint.text import holds
from game.table.theme import Colour, Layer, Style
from game.table.widgets.panels import Label, Panel, text_height
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.layout import MIDDLE_WIDTH

_PADDING, _SEAM, _CHOICE_HEIGHT, _ICON = 10, 6, 38, 28
WIDTH = MIDDLE_WIDTH - 2 * _PADDING
_PANEL = ("#1f211bf0", "#11120ef0")
_OPEN, _SUGGESTED, _REFUSED = ("#54452f", "#332a1d"), ("#86642a", "#54391a"), ("#26241f", "#1c1a16")
_MOST_WITH_WORDS = 2
_TEXT, _LINE, _LINE_ICON = Style("text", 16), Style("text", 15), 18


class PanelRow(NamedTuple):
    key: Hashable
    picture: Picture
    control: Control | None = None


def title(text: str) -> PanelRow:
    return PanelRow("title", Label((WIDTH, grown(24)), text, theme.HEADING._replace(size=18)))


def advice(text: str, colour: Colour = theme.CREAM) -> PanelRow:
    size = WIDTH, round(text_height(text, _TEXT, WIDTH)) + 6
    return PanelRow(("advice", colour), Label(size, text, _TEXT.coloured(colour), wraps=True))


@dataclass(frozen=True)
class IconLine(Picture):
    art: str
    text: str
    colour: Colour = theme.CREAM

    def paint(self, canvas: Canvas) -> None:
        icon, words = split(canvas.area.inflate(-6, 0), _LINE_ICON + 2, 0, gap=2)
        stamp(canvas, self.art, icon.center, _LINE_ICON)
        canvas.paragraph(self.text, _LINE.coloured(self.colour), words, "left")


def icon_line(art: str, text: str, colour: Colour = theme.CREAM) -> IconLine:
    height = round(text_height(text, _LINE, WIDTH - _LINE_ICON - 10)) + 3
    return IconLine((WIDTH, height), art, text, colour)


@dataclass(frozen=True)
class _ChoiceFace(Picture):
    icons: tuple[str, ...]
    text: str
    fill: tuple[Colour, Colour]

    @property
    def corner(self) -> float:
        return 7

    @property
    def _style(self) -> Style:
        ink = theme.MUTED if self.fill == _REFUSED else theme.CREAM
        return Style("bold", 16 if self.size[0] > WIDTH / 3 else 14, ink)

    def boxes(self) -> tuple[FRect | None, FRect | None]:
        """The boxes of the icons and the words. If both do not fit, several icons win over the words."""
        inside = FRect((0, 0), self.size).inflate(-10, -2)
        icons, words = split(inside, _ICON + _ICON * 0.6 * (len(self.icons) - 1), 0, gap=5)
        if 0 < len(self.icons) <= _MOST_WITH_WORDS and holds(self.text, smallest(self._style), words.size):
            return icons.inflate(0, _ICON - icons.h), words
        if len(self.icons) < _MOST_WITH_WORDS and holds(self.text, smallest(self._style), inside.size):
            return None, inside
        return inside.inflate(0, _ICON - inside.h), None

    @property
    def worded(self) -> bool:
        """If not, its words go in the tip."""
        return self.boxes()[1] is not None

    def paint(self, canvas: Canvas) -> None:
        edge = theme.faded(theme.BRASS, 0.4 if self.fill == _REFUSED else 1)
        canvas.box(canvas.area, self.fill, self.corner, edge, 1.2)
        icons, words = self.boxes()
        if icons and words:
            canvas.box(icons.inflate(2, 2), theme.faded(theme.CREAM, 0.22), 6)
        if icons:
            heap(canvas, self.icons, icons, 0.5)
        if words:
            canvas.paragraph(self.text, self._style, words, "left" if icons else "centre")


def centre_panel(
    context: DrawContext, write: Callable[[], Iterable[PanelRow]], fill: tuple[Colour, Colour] = _PANEL
) -> Iterator[Node]:
    """Under the rows go the tiles for any moves that end on a `Choice`.

    The rows' text is as large as it can be without covering a location.
    """
    turn = context.picker.turn
    moves = [move for move in turn.decision.moves if isinstance(move.target, spots.Choice)] if turn else []
    # Nobody needs to see the locations at Night.
    headroom = context.layout.land.h if context.view.phase == "night" else context.layout.headroom
    for growth in growths():
        with growing_by(growth):
            panel_rows = list(write())
        height = sum(row.picture.size[1] for row in panel_rows) + 2 * _PADDING - 4
        fitting = (headroom - height) // (_CHOICE_HEIGHT + _SEAM)
        if len(moves) <= 2 * fitting:
            break
    across = 1 if len(moves) == 1 else 2 if len(moves) <= 2 * fitting else 3
    wide = [move for move in moves if across > 1 and _needs_a_row(move, across)]
    moves = [move for move in moves if move not in wide]
    lines = [
        *(moves[start : start + across] for start in range(0, len(moves), across)),
        *([move] for move in wide),
    ]
    box = context.layout.middle.inflate(0, round(height) + len(lines) * (_CHOICE_HEIGHT + _SEAM))
    # A panel that is too tall covers the pictures below it, and not the stocks above.
    box.top = max(box.top, context.layout.middle.y - headroom / 2)
    yield Node("centre", Panel(box.size, fill), centre_of(box), Layer.CONTROLS, Control())
    rows = Column(box.inflate(-2 * _PADDING, 4 - 2 * _PADDING), 0)
    for key, picture, control in panel_rows:
        yield Node(("centre", key), picture, centre_of(rows.take(picture.size[1])), Layer.CONTROLS, control)
    for line in lines:
        band = rows.take(_CHOICE_HEIGHT + _SEAM).inflate(0, -_SEAM).move(0, 2)
        for move, cell in zip(line, columns(band, 1 if line[0] in wide else across, _SEAM), strict=False):
            yield _choice(context, move, cell)


def _needs_a_row(move: Move, across: int) -> bool:
    """Whether a hunt's cost would not fit beside its picture on a narrower tile."""
    assert isinstance(move.target, spots.Choice)
    size = (WIDTH + _SEAM) / across - _SEAM, _CHOICE_HEIGHT
    return isinstance(move.action, Hunt) and not all(
        _ChoiceFace(size, move.target.icons, move.label, _OPEN).boxes()
    )


def _choice(context: DrawContext, move: Move, box: FRect) -> Node:
    assert context.picker.turn
    assert isinstance(move.target, spots.Choice)
    turn = context.picker.turn
    suggested = any(each.primary and each.action == move.action for each in turn.decision.moves)
    fill = _SUGGESTED if suggested else _REFUSED if move.refusal else _OPEN
    face = _ChoiceFace(box.size, move.target.icons, move.label, fill)
    control = Control(zoom=context.enlarged(move.target.card) if move.target.card else None)
    node = context.picker.wire(Node(move.target, face, centre_of(box), Layer.CONTROLS, control), move.target)
    return replace(node, control=replace(node.control, tip="")) if face.worded and node.control else node
