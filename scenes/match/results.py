"""The end of a game: how it went for each player, with the score sheet if there is one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.outcome import Score
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.panels import Dialog, label, paragraph, scrim
from scenes.match.board import Epilogue, Sitter
from scenes.match.prompt import Key

_SEAT_WIDTH, _NARROWEST, _WIDEST = 170, 640, 1180
_LABEL_WIDTH = 164
_PORTRAIT, _SHEET_PORTRAIT = 88, 56
_SUMMARY, _NAME, _FATE, _SHEET_ROW, _KEYS = 30, 24, 40, 27, BUTTON_HEIGHT + 6
_POINTS, _TOTAL = Style("digits", 17), Style("digits", 21, theme.GOLD)


@dataclass(frozen=True)
class _SheetRow(Picture):
    name: str
    cells: tuple[str, ...]
    style: Style
    shaded: bool

    def paint(self, canvas: Canvas) -> None:
        if self.shaded:
            canvas.box(canvas.area, "#ffffff12", 5)
        name, rest = split(canvas.area, _LABEL_WIDTH, 0)
        canvas.text(self.name, theme.BODY.coloured(self.style.colour), name.inflate(-16, 0), "left")
        for cell, box in zip(self.cells, columns(rest, len(self.cells), 0), strict=True):
            canvas.text(cell, self.style, box)


def results(
    epilogue: Epilogue,
    cast: Sequence[Sitter],
    centre: tuple[float, float],
    bounds: FRect,
    keys: Sequence[Key],
    dismiss: Callable[[], None],
) -> Iterator[Node]:
    sheet = _sheet(epilogue.scores)
    face, indent = (_SHEET_PORTRAIT, _LABEL_WIDTH) if sheet else (_PORTRAIT, 0)
    heights = (_SUMMARY, face + _NAME + _FATE + theme.GAP, len(sheet) * _SHEET_ROW, _KEYS)
    width = min(_WIDEST, max(_NARROWEST, indent + _SEAT_WIDTH * len(cast)))
    dialog = Dialog(
        "results", epilogue.headline, (width, sum(heights) + 3 * theme.GAP), centre, within=bounds
    )
    rows = Column(dialog.body, theme.GAP)
    summary, players, scores, buttons = map(rows.take, heights)
    yield scrim("results", bounds, dismiss, colour="")
    yield from dialog.nodes()
    yield label("summary", epilogue.summary, theme.BODY._replace(size=20), summary, Layer.DIALOG)
    for number, box in enumerate(
        columns(players.move_to(x=players.x + indent, w=width - indent), len(cast), 0)
    ):
        sitter, fate, lines = cast[number], epilogue.fates[number], Column(box.inflate(-8, 0), 4)
        portrait = sitter.portrait(face, faded=not fate.happy)
        yield Node(("fate-face", number), portrait, centre_of(lines.take(face + 4)), Layer.DIALOG)
        yield label(("fate-name", number), sitter.name, theme.STRONG, lines.take(_NAME), Layer.DIALOG)
        style = theme.SMALL.coloured(theme.GOOD if fate.happy else theme.MUTED)
        yield paragraph(("fate", number), fate.text, style, lines.take(_FATE), Layer.DIALOG)
    lines = Column(scores, 0)
    for index, (name, cells) in enumerate(sheet):
        box, style = lines.take(_SHEET_ROW), _TOTAL if index == len(sheet) - 1 else _POINTS
        yield Node(
            ("sheet", index),
            _SheetRow(box.size, name, cells, style, index % 2 == 0),
            centre_of(box),
            Layer.DIALOG,
        )
    for key, box in zip(keys, columns(buttons, len(keys), theme.GAP, 200), strict=True):
        yield button(("results", key.text), key.text, box, Layer.DIALOG, key.control, primary=key.primary)


def _sheet(scores: Sequence[Score]) -> list[tuple[str, tuple[str, ...]]]:
    """A row for everything that anyone scored for, and the totals. A dash is a line that a player lacks."""
    if not scores:
        return []
    by_player = [dict(score.lines) for score in scores]
    names = dict.fromkeys(name for lines in by_player for name in lines)
    rows = [(name, tuple(str(lines.get(name, "–")) for lines in by_player)) for name in names]
    return [*rows, ("Total", tuple(str(score.total) for score in scores))]
