"""The badges on the near plate: what that player has against the night."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.ravine.night.defence import has_sure_cover, is_armed
from game.rules.ravine.night.threat import is_warm
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import row
from game.table.nodes import Control, Node
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.tokens import Round
from game.table.theme import Layer, faded, mix
from scenes.games.ravine.layout import BADGE, Layout
from scenes.match.board import BoardContext


@dataclass(frozen=True)
class _Badge(Round):
    art: str
    held: bool

    def paint(self, canvas: Canvas) -> None:
        svg = art.source(self.art)
        if self.held:
            canvas.disc(canvas.area.center, self.corner, mix(theme.NIGHT, theme.EMBER, 0.3), theme.GOLD, 1.6)
        else:
            canvas.disc(canvas.area.center, self.corner, "#00000058", faded(theme.CREAM, 0.2))
            svg = art.tinted(svg, "#5a5250", 0.75, ink="#1c1514")
        canvas.art(svg, canvas.area.inflate(-7, -7))


class _Protection(NamedTuple):
    art: str
    held: bool
    tip: str


def badges(context: BoardContext[View], layout: Layout) -> Iterator[Node]:
    view, seat = context.view, layout.near
    if not view.players[seat].alive:
        return
    protections = _fire(view, seat), _cover(view, seat), _weapon(view, seat)
    for each, pose in zip(protections, row(layout.badges, len(protections), BADGE, 3, align=0), strict=True):
        badge = _Badge((BADGE, BADGE), each.art, each.held)
        # It lies on the plate, so a card that is dropped on it must reach the plate.
        control = Control(tip=each.tip) if context.picker.held is None else None
        yield Node(("safeguard", each.art), badge, pose, Layer.TABLE, control)


def _fire(view: View, seat: int) -> _Protection:
    warm = is_warm(view, seat)
    state = "A fire warms you" if warm else "No fire warms you"
    return _Protection("ravine/fire", warm, f"{state}. Fire keeps off dread and some animals.")


def _cover(view: View, seat: int) -> _Protection:
    dry = has_sure_cover(view, seat)
    state = "You have cover" if dry else "You have no sure cover"
    return _Protection("ravine/shelter", dry, f"{state}. Cover saves your hearts from the weather.")


def _weapon(view: View, seat: int) -> _Protection:
    armed = is_armed(view, seat)
    state = "You are armed" if armed else "You have no weapon to use"
    return _Protection("ravine/spear", armed, f"{state}. A weapon stops an animal.")
