"""A token for each twist in force, beside the valley."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.host.games.outlive.card_text import twists_in_force
from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp
from game.table.paint.tokens import Round
from game.table.theme import Layer
from scenes.games.outlive.context import DrawContext
from scenes.match.node_cache import Unwired

_SIDE, _GAP, _DOWN = 27, 2, 5
_FILL = ("#5a3470", "#2a1636")


@dataclass(frozen=True)
class _TwistToken(Round):
    art: str

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.area.center, _SIDE / 2, _FILL, theme.EMBER, 1.2)
        stamp(canvas, self.art, canvas.area.center, _SIDE - 6)


def twists(context: DrawContext) -> Iterator[Node]:
    return context.cached("twists", (), lambda: _tokens(context))


def _tokens(context: DrawContext) -> Iterator[Unwired]:
    for index, twist in enumerate(twists_in_force(context.view)):
        across, down = divmod(index, _DOWN)
        box = FRect(0, 0, _SIDE, _SIDE).move_to(topright=context.layout.twists)
        box.move_ip(-across * (_SIDE + _GAP), down * (_SIDE + _GAP))
        control = Control(tip=f"{twist.title}. {twist.rules}")
        token = _TwistToken(box.size, twist.art)
        yield Unwired(Node(("twist", index), token, centre_of(box), Layer.PIECES, control))
