"""A row with a picture, a title and a line of words, and the words for a changed entry."""

from dataclasses import dataclass
from itertools import islice

from game.core.card_text import Palette
from game.core.letters import shortened
from game.editing.forms.entry_form import EntryForm
from game.table import theme
from game.table.arrange import Column, split
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import ELLIPSIS, cut_short, line_height, width_of
from game.table.theme import GAP, Colour
from game.table.widgets.panels import text_height
from scenes.editor.form.inputs import is_prose
from scenes.reference.page_pictures import Plaque

_LONGEST_VALUE = 30


@dataclass(frozen=True)
class Tile(Picture):
    title: str
    line: str
    art: str
    palette: Palette
    ink: Colour = theme.MUTED
    wraps: bool = False

    def paint(self, canvas: Canvas) -> None:
        edge = theme.BAD if self.ink == theme.BAD else theme.RULE
        canvas.box(canvas.area, ("#54392c90", "#33211b90"), self.corner, edge, 1.2)
        inside, style = canvas.area.inflate(-2 * GAP, -12), theme.SMALL.coloured(self.ink)
        icon, words = split(inside, min(inside.h, 58), 0, gap=GAP)
        icon = icon.inflate(0, icon.w - icon.h)
        canvas.place(Plaque(icon.size, self.art, self.palette).render(canvas.scale), icon.center)
        lines = text_height(self.line, style, words.w) if self.wraps else line_height(style)
        heights = line_height(theme.STRONG), min(lines, words.h - line_height(theme.STRONG))
        title, line = map(Column(words.inflate(0, sum(heights) - words.h), 0).take, heights)
        canvas.text(self.title, theme.STRONG, title, "left")
        fits = self.wraps or width_of(self.line, style) <= line.w
        canvas.paragraph(self.line if fits else cut_short(self.line, style, line.w), style, line, "left")


def described(form: EntryForm, *, secret: bool, leaving_out: str = "") -> str:
    if form.removed:
        return f"Removed: {form.table.noun}"
    if form.added:
        prose = (each.summary for each in form.whole.walk() if is_prose(each) and each.value and not secret)
        return " · ".join((f"New: {form.table.noun}", *islice(prose, 1)))
    told = [
        f"{new.label}: {old.summary} to {new.summary}"
        if not secret
        and all(each == shortened(each, _LONGEST_VALUE, ELLIPSIS) for each in (old.summary, new.summary))
        else f"{new.label} changed"
        for old, new in form.changes
        if new.path[-1] != leaving_out
    ]
    return " · ".join(dict.fromkeys(told))
