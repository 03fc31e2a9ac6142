"""The banner that announces a defence that has worked."""

from dataclasses import dataclass

from game.core.card_text import GREEN
from game.core.seats import with_names
from game.host.games.ravine.narration import defence_art, defence_in_words
from game.rules.ravine.events import Protected, Spared
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import split
from game.table.nodes import Node, centre_of, fading
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Layer
from scenes.games.ravine.layout import Layout
from scenes.match.board import BoardContext

_FADE_SECONDS = 0.2


@dataclass(frozen=True)
class _Banner(Picture):
    margin = 14
    text: str
    art: str

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(canvas.area, self.corner)
        fill = theme.mix(GREEN.dark, GREEN.mid, 0.45), GREEN.dark
        canvas.box(canvas.area, fill, self.corner, theme.GOLD, 2)
        inner = canvas.area.inflate(-2 * theme.GAP, -theme.GAP)
        picture, words = split(inner, inner.h, 0, gap=theme.GAP)
        canvas.glow(picture.inflate(theme.GAP, theme.GAP), GREEN.light)
        canvas.art(art.source(self.art), picture, shadow=2)
        canvas.paragraph(self.text, theme.STRONG._replace(size=25), words, "centre")


def defence_banner(event: Protected | Spared, context: BoardContext[View], layout: Layout) -> Node:
    text = with_names(defence_in_words(event, context.view.content), context.seats)
    banner = _Banner(layout.banner.size, text, defence_art(event, context.view.content))
    return fading(("defence", text), banner, centre_of(layout.banner), Layer.SPOTLIGHT, _FADE_SECONDS)
