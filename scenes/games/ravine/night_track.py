"""The heading, and the track of nights survived and still to come."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.core.card_text import CardText
from game.host.games.ravine.narration import phase_name
from game.rules.ravine.setup import RESCUE_WINDOW
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import row
from game.table.nodes import Control, Node, Pose
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardFace
from game.table.paint.tokens import Round
from game.table.theme import Colour, Layer
from game.table.widgets.panels import label
from scenes.games.ravine.layout import LARGE_CARD, Layout

_EMPTY = "#120c18a0"


@dataclass(frozen=True)
class _Pip(Round):
    fill: Colour
    edge: Colour
    art: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.area.center, self.corner, self.fill, self.edge, 1.3)
        if self.art:
            canvas.art(art.source(self.art), canvas.area.inflate(-3, -3))


def _pip_size(layout: Layout, nights: int) -> float:
    return min(layout.track.h, layout.track.w / nights)


def pip_poses(layout: Layout, nights: int) -> list[Pose]:
    return row(layout.track, nights, _pip_size(layout, nights), 5)


def track(view: View, layout: Layout, cards: Mapping[str, CardText]) -> Iterator[Node]:
    yield label("heading", phase_name(view.phase, view.night), theme.HEADLINE, layout.heading, Layer.TABLE)
    known = tuple(cards[card] for card in view.nights + view.vision)
    yield from _pips(layout, view.options.nights, known, view.night, view.foretold)


@lru_cache(maxsize=1)
def _pips(
    layout: Layout, nights: int, known: tuple[CardText, ...], past: int, foretold: int
) -> tuple[Node, ...]:
    size, pips = (_pip_size(layout, nights),) * 2, []
    for index, pose in enumerate(pip_poses(layout, nights)):
        tip, zoom = f"Night {index + 1}", CardFace(LARGE_CARD, known[index]) if index < len(known) else None
        if index < past:
            pip = _Pip(size, known[index].palette.mid, theme.CREAM, known[index].art)
        elif index < foretold and zoom:
            pip, tip = _Pip(size, _EMPTY, theme.GOLD, known[index].art), f"{tip}, as it was foretold"
        elif zoom:  # The card shows only on hover, so a glance over a shoulder learns nothing.
            pip = _Pip(size, _EMPTY, theme.CREAM, "ravine/back-madness")
            tip += ", as you saw it in a vision"
        elif index >= nights - RESCUE_WINDOW:
            pip = _Pip(size, _EMPTY, theme.GOLD, "ravine/back-wreckage")
            tip += f". The Rescue is one of the last {RESCUE_WINDOW} nights."
        else:
            pip = _Pip(size, _EMPTY, theme.faded(theme.CREAM, 0.5))
        control = Control(tip=tip, zoom=zoom, mouse_only=index < past)
        pips.append(Node(("night", index), pip, pose, Layer.TABLE, control))
    return tuple(pips)
