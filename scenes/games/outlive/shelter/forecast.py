"""The three boxes above a shelter that forecast its Night."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.host.games.outlive.night_forecast import Reading
from game.table import theme
from game.table.arrange import columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style
from scenes.games.outlive.context import DrawContext

_CALM, _ALARM = ("#17211af0", "#101610f0"), ("#5c1c1cf0", "#2e1012f0")
_ICON, _WORDS = 22, 90


@dataclass(frozen=True)
class _ForecastBox(Picture):
    reading: Reading

    def paint(self, canvas: Canvas) -> None:
        art, heading, verdict, bad, _ = self.reading
        canvas.box(canvas.area, _ALARM if bad else _CALM, 7, theme.BAD if bad else theme.RULE)
        words = canvas.area.inflate(-6, -6)
        icon, beside = split(words, _ICON, 0, gap=2)
        if grown(_ICON) == _ICON or beside.w > grown(_WORDS):  # Larger words take the icon's place.
            stamp(canvas, art, icon.center, _ICON)
            words = beside
        else:
            words.inflate_ip(-4, 0)
        upper = words.move_to(h=words.h / 2)
        canvas.text(heading, Style("text", 15), upper, "left")
        canvas.text(
            verdict, Style("bold", 15, theme.BAD if bad else theme.GOOD), upper.move(0, upper.h), "left"
        )


def tonight(context: DrawContext) -> Iterator[Node]:
    shown = context.previews.readings(context.shown)
    boxes = columns(context.layout.forecast, len(shown), 4)
    for index, (reading, box) in enumerate(zip(shown, boxes, strict=True)):
        control = Control(tip=reading.detail)
        yield Node(("tonight", index), _ForecastBox(box.size, reading), centre_of(box), Layer.TABLE, control)
