"""A quick card in the list of those just written."""

from dataclasses import dataclass

from game.host.games.survivor.card_text import PALETTES, icon
from game.rules.survivor.content import DECKS, Kind
from game.table import theme
from game.table.arrange import split
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture


@dataclass(frozen=True)
class Slip(Picture):
    kind: Kind
    title: str
    line: str

    def paint(self, canvas: Canvas) -> None:
        dark, mid, _ = next(PALETTES[deck] for deck, kinds in DECKS.items() if self.kind in kinds)
        badge, words = split(canvas.area.inflate(-8, -8), self.size[1] - 8, 0, gap=10)
        canvas.box(canvas.area, (theme.CREAM, theme.PAPER), self.corner, theme.BRASS, 1.2)
        canvas.box(badge, (mid, dark), self.corner - 3)
        canvas.art(art.source(icon(self.kind)), badge.inflate(-8, -8))
        title = words.move_to(h=words.h * 0.55) if self.line else words
        canvas.text(self.title, theme.STRONG.coloured(theme.INK), title, "left")
        line = words.move_to(h=words.h * 0.45, bottom=words.bottom)
        canvas.text(self.line, theme.SMALL.coloured(theme.FADED_INK), line, "left")
