"""Tribal Council: the fire, a torch for each castaway, and the reading of the ballots."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.core.seats import with_names
from game.host.games.survivor import spots, vote_count
from game.host.games.survivor.card_text import COUNCIL_TITLES
from game.rules.survivor.events import BallotRead, Sealed, TorchSnuffed, Whispered
from game.table import theme
from game.table.arrange import Column
from game.table.campfire import flames
from game.table.nodes import Control, Entrance, Node, Pose, fading
from game.table.paint import art, sprays
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, Glow
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button
from game.table.widgets.panels import Panel, label
from scenes.games.survivor.context import DrawContext
from scenes.games.survivor.council.talk_notes import talk_notes, whispers_tonight
from scenes.games.survivor.island.rings import IDOL, IDOL_TIP, scenery
from scenes.games.survivor.layout import COUNCIL_ART, Layout

_FLOOR = "#1c100f"
_PORTRAIT, _TORCH, _BALLOT, _URN = 92, (24, 120), (330, 120), (72, 81)
_BONFIRE, _TORCH_FIRE = 62, 20
_SLIP, _SLIPS_APART = (18, 26), 17
_COUNT, _STANDING = (820, 70), Style("bold", 23)
_WHISPER_HEIGHT = 28
_WINNER_GLOW = (380, 380)


@dataclass(frozen=True)
class Hall(Picture):
    opaque = True
    top: float

    def paint(self, canvas: Canvas) -> None:
        scene = FRect((0, self.top), COUNCIL_ART).move_to(centerx=canvas.area.centerx)
        canvas.surface.fill(_FLOOR)
        canvas.art(art.source("survivor/board/council"), scene)
        canvas.wash(scene.move_to(h=130, bottom=scene.bottom + 1), (theme.faded(_FLOOR, 0), _FLOOR))
        canvas.glow(FRect(0, 0, 760, 420).move_to(center=scene.center), theme.faded(theme.EMBER, 0.4))
        canvas.glow(scene.inflate(500, 60).move_to(centery=scene.bottom + 50), theme.faded(theme.EMBER, 0.3))


@dataclass(frozen=True)
class _Ballot(Picture):
    margin = 14
    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(canvas.area, 4)
        canvas.box(canvas.area, ("#f6e7bf", "#d9bd84"), 4, "#8a6430", 2)
        canvas.text(self.name, Style("italic", 54, theme.INK), canvas.area.inflate(-28, 0))


@dataclass(frozen=True)
class _RunningCount(Picture):
    margin = Panel.margin
    standing: str
    outlook: str

    def paint(self, canvas: Canvas) -> None:
        Panel(self.size).paint(canvas)
        lines = Column(canvas.area.inflate(-2 * theme.GAP, -8), 0)
        canvas.paragraph(self.standing, _STANDING, lines.take(38))
        canvas.text(self.outlook, theme.STRONG.coloured(theme.GOLD), lines.take(24).move(0, -2))


def hall(layout: Layout) -> Hall:
    return Hall(layout.bounds.inflate(2, 2).size, layout.frame.top)


def council(draw: DrawContext) -> Iterator[Node]:
    view, layout = draw.view, draw.layout
    yield scenery(hall(layout), layout)
    yield _fire("bonfire", layout.fire, _BONFIRE)
    yield Node("urn", Drawing(_URN, "survivor/board/urn"), layout.urn, Layer.TABLE)
    if view.councils:
        title, line = COUNCIL_TITLES[view.council.purpose]
        yield label("heading", title, theme.HEADLINE, layout.heading, Layer.TABLE)
        yield label(
            "purpose",
            line,
            Style("bold", 19, shadow=True),
            layout.heading.inflate(120, 0).move(0, 32),
            Layer.TABLE,
        )
    whispers = whispers_tonight(draw)
    for seat, box in layout.plates.items():
        yield from _castaway(draw, seat, box, whispers)
    yield from _ballots(draw)
    if isinstance(draw.showing, BallotRead):
        yield from _running_count(draw)


_FLAME_ROOT = 0.2


def _fire(key: object, foot: Pose, width: float) -> Node:
    return flames(key, (foot.x, foot.y + _FLAME_ROOT * width), width)


def _face(box: FRect) -> Pose:
    return Pose(box.centerx, box.top + _PORTRAIT / 2 + 6)


def _castaway(draw: DrawContext, seat: int, box: FRect, whispers: list[Whispered]) -> Iterator[Node]:
    view, member, picker, face = draw.view, draw.cast[seat], draw.context.picker, _face(box)
    lit = seat not in view.out and view.winner in (None, seat)
    torch = face.moved(-_PORTRAIT / 2 - 14, -6)
    tip = torch.moved(0, 5 - _TORCH[1] / 2)
    yield Node(("torch", seat), Drawing(_TORCH, "survivor/board/torch"), torch, Layer.SCENERY)
    if lit:
        yield fading(
            ("torchlight", seat), Glow((150, 150), theme.faded(theme.EMBER, 0.6)), tip, Layer.SCENERY, 1.2
        )
        yield _fire(("flame", seat), tip, _TORCH_FIRE)
    elif draw.showing == TorchSnuffed(seat):
        yield Node("smoke", Picture((150, 170)), tip.moved(26, -66), Layer.WEATHER, sprays=(sprays.SMOKE,))
    if seat == view.winner:
        yield fading("glory", Glow(_WINNER_GLOW, theme.GOLD), face, Layer.SCENERY, 1.2)
    portrait = member.look.portrait(_PORTRAIT, faded=not lit and view.phase != "jury")
    yield picker.wire(Node(("castaway", seat), portrait, face, Layer.PIECES, member.control), spots.Who(seat))
    if seat == view.chief:
        yield Node(
            "idol", Drawing((32, 64), IDOL), face.moved(54, 14), Layer.AIR, Control(tip=IDOL_TIP), travel=1.1
        )
    votes = view.council.read.count(seat) if view.councils else 0
    for index in range(votes):
        pose = face.moved((index - (votes - 1) / 2) * _SLIPS_APART, _PORTRAIT / 2 - 6)._replace(
            angle=9 - index % 3 * 9
        )
        counted = Entrance(pose.unseen(), delay=0.3)
        yield Node(("slip", seat, index), _Ballot(_SLIP, ""), pose, Layer.AIR, travel=0.3, enter=counted)
    yield from _notes_panel(draw, seat, box.move_to(h=box.h - _PORTRAIT - 14, bottom=box.bottom), whispers)


def _notes_panel(draw: DrawContext, seat: int, room: FRect, whispers: list[Whispered]) -> Iterator[Node]:
    """A click on it counts as one on the portrait above."""
    picker = draw.context.picker
    listening = picker.turn and any(move.source == spots.Ear(seat) for move in picker.turn.decision.moves)
    page = talk_notes(draw, seat, room, whispers, _WHISPER_HEIGHT + 4 if listening else 0)
    yield picker.wire(page, page.key, spots.Who(seat))
    if listening:
        place = page.box.inflate(-16, 0).move_to(h=_WHISPER_HEIGHT, bottom=page.box.bottom - 7)
        key = button(("ear", seat), "Whisper…", place, Layer.CONTROLS, Control())
        yield picker.wire(key, spots.Ear(seat))


def _ballots(draw: DrawContext) -> Iterator[Node]:
    layout, in_urn = draw.layout, draw.layout.urn._replace(scale=0.08).moved(0, -28)
    match draw.showing:
        case Sealed(seat):
            written = Entrance(_face(layout.plates[seat])._replace(scale=0.25))
            yield Node(
                ("sealed", seat),
                _Ballot(_BALLOT, ""),
                in_urn,
                Layer.AIR,
                None,
                "",
                0.6,
                written,
                in_urn.unseen(),
            )
        case BallotRead(target):
            counted = _face(layout.plates[target])._replace(scale=0.15)
            key, ballot = ("ballot", len(draw.view.council.read)), _Ballot(_BALLOT, draw.name(target))
            yield Node(
                key, ballot, layout.fire.moved(0, -104), Layer.AIR, None, "", 0.5, Entrance(in_urn), counted
            )


def _running_count(draw: DrawContext) -> Iterator[Node]:
    council = draw.view.council
    standing = with_names(vote_count.standing(council), draw.context.seats)
    count = _RunningCount(_COUNT, standing, vote_count.outlook(council))
    yield fading("count", count, draw.layout.fire.moved(0, 44), Layer.AIR, 0.3)
