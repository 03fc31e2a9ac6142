"""The Convoy track: each round's event and wave, and the Convoy drawing nearer."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from pygame import FRect

from game.host.games.outlive import spots
from game.host.games.outlive.art import EVENT, RADIATION
from game.host.games.outlive.narration import phase_name
from game.table import theme
from game.table.arrange import row, split
from game.table.nodes import Control, Entrance, Node, Pose, centre_of, fading
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, Tally, paint_tally, stamp
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, Glow
from game.table.theme import Colour, Layer, Style
from game.table.widgets.panels import Label, Panel, label
from scenes.games.outlive.badges import paint_badge
from scenes.games.outlive.context import DrawContext

ARRIVAL_SECONDS, _DRIVE_SECONDS = 3.0, 2.0
_LIGHT, _HEADLIGHTS, _WAITING = (560, 320), "#ffe9a8c0", 56
_TO_COME, _IN_FORCE = ("#20251fe0", "#12150fe0"), ("#7c2626f4", "#3a1216f4")
_CONVOY, _TRUCK, _ARRIVED = "outlive/board/convoy", (58, 24), (377, 156)
_PICTURE, _SMALL_PICTURE, _WORDS_WIDTH = 38, 18, 66
_HEADING = theme.HEADLINE._replace(size=24)
_WORDS = Style("bold", 15)


@dataclass(frozen=True)
class _Day(Picture):
    wave: int
    art: str
    caption: str
    fill: tuple[Colour, Colour]
    cost: Tally = ()
    points: int = 0
    today: bool = False
    ink: Colour = theme.MUTED
    solver: int | None = None

    @property
    def corner(self) -> float:
        return 7

    @property
    def side(self) -> Hashable:
        return self.art

    def paint(self, canvas: Canvas) -> None:
        canvas.box(
            canvas.area, self.fill, self.corner, theme.GOLD if self.today else theme.RULE, 1 + self.today
        )
        inside = canvas.area.inflate(-6, -8)
        picture, words = split(inside, min(_PICTURE, max(_SMALL_PICTURE, inside.w - _WORDS_WIDTH)), 0)
        narrow = picture.w < _PICTURE  # Then the picture takes the upper line, and leaves all of the lower.
        picture.h /= 1 + narrow
        stamp(canvas, self.art, picture.center, picture.w, UNSHADED if self.cost else (self.fill[1][:7], 0.4))
        if self.solver is not None:
            paint_badge(canvas, self.solver, (picture.x + 9, inside.centery + 10), self.ink, 0.7)
        upper, lower = (
            words.move_to(h=17, y=words.y + 1).inflate(-4, 0),
            (inside if narrow else words).move_to(h=17, bottom=words.bottom - 1),
        )
        if self.points:
            canvas.text(f"{self.points} SP", theme.COUNTER.coloured(theme.GOLD), upper, "left")
        paint_tally(canvas, ((RADIATION, str(self.wave)),), upper.inflate(0, -2), align=1)
        paint_tally(canvas, self.cost, lower.inflate(0, -4) if len(self.cost) > 2 else lower)
        canvas.text(self.caption, _WORDS.coloured(self.ink), lower)


@dataclass(frozen=True)
class _Highway(Picture):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, _TO_COME[0], 3)
        line = f'd="M4,{self.size[1] / 2} H{self.size[0] - 4}" stroke-dasharray="7 7"'
        canvas.shapes(f'<path {line} stroke="{theme.BRASS}"/>', canvas.area)


def convoy(context: DrawContext, striking: str | None) -> Iterator[Node]:
    view, days = context.view, context.layout.days(context.view.rounds)
    yield label("heading", phase_name(view.phase, view.round), _HEADING, context.layout.heading, Layer.TABLE)
    highway = FRect(days[0].x, days[0].bottom + 13, days[-1].right - days[0].x, 7)
    yield Node("highway", _Highway(highway.size), centre_of(highway), Layer.TABLE)
    for index, box in enumerate(days):
        node = _day(context, index, box)
        if index < len(view.revealed):
            card = view.revealed[index]
            node = context.picker.wire(
                replace(node, glow=theme.BAD if card == striking else ""), spots.EventCard(card)
            )
        yield node
    across = days[view.round - 1].centerx if view.round else highway.x + _TRUCK[0] / 2
    control = Control(
        tip=f"The Convoy comes after Night {view.rounds}, and the most Survival Points (SP) win."
    )
    pose = Pose(across, highway.bottom - _TRUCK[1] / 2)
    if view.phase == "over":
        yield from _arrival(context, pose)
    else:
        yield Node("convoy", Drawing(_TRUCK, _CONVOY), pose, Layer.PIECES, control, travel=1.2)


def _arrival(context: DrawContext, track_end: Pose) -> Iterator[Node]:
    """The Convoy drives down from its track, and each tribe comes out to meet it."""
    layout, middle = context.layout, centre_of(context.layout.middle)
    afar = Entrance(track_end._replace(scale=_TRUCK[0] / _ARRIVED[0]))
    yield fading("headlights", Glow(_LIGHT, _HEADLIGHTS), middle, Layer.CONTROLS, _DRIVE_SECONDS)
    yield Node(
        "arrival", Drawing(_ARRIVED, _CONVOY), middle, Layer.CONTROLS, travel=_DRIVE_SECONDS, enter=afar
    )
    banner = Label((layout.middle.w, 40), "The Convoy has come", theme.HEADLINE)
    above = middle.moved(0, -_ARRIVED[1] / 2 - 22)
    for key, picture in (("banner-board", Panel((layout.middle.w + 2 * theme.GAP, 46))), ("banner", banner)):
        yield fading(key, picture, above, Layer.CONTROLS, _DRIVE_SECONDS)
    roadside = layout.middle.move(0, (_ARRIVED[1] + _WAITING) / 2 - 6)
    for tribe, at in enumerate(row(roadside, len(context.looks), _WAITING, theme.GAP)):
        from_tab = Entrance(centre_of(layout.tabs[tribe]).unseen(), delay=_DRIVE_SECONDS / 2 + 0.2 * tribe)
        portrait = context.looks[tribe].portrait(_WAITING)
        yield Node(("waiting", tribe), portrait, at, Layer.CONTROLS, travel=0.8, enter=from_tab)


def _day(context: DrawContext, index: int, box: FRect) -> Node:
    """An event that the viewer foresees shows only on hover."""
    view, wave = context.view, context.content.hardship.waves[index]
    known = (*view.revealed, *view.foreseen)
    card = known[index] if index < len(known) else None
    tip = f"Night {index + 1} brings a wave of {wave}."
    day = _Day(box.size, wave, EVENT, f"Day {index + 1}", _TO_COME, today=index + 1 == view.round)
    if card and index < len(view.revealed):
        day = replace(day, art=context.art(card), points=context.content.event[card].points)
        solver = next((n for n, tribe in enumerate(view.tribes) if card in tribe.solved), None)
        if solver is not None and card not in view.crises:
            ink = theme.mix(context.looks[solver].colour, theme.CREAM, 0.25)
            day = replace(day, caption="Solved", ink=ink, solver=solver)
            tip = f"{context.looks[solver].name} solved it. {tip}"
        else:
            day = replace(day, caption="", fill=_IN_FORCE, cost=context.price(card))
    elif card:
        day = replace(day, caption="Foreseen")
    control = Control(tip=tip, zoom=context.enlarged(card) if card else None)
    return Node(("day", index), day, centre_of(box), Layer.TABLE, control)
