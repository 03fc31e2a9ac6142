"""Each player's plate: their name, a slot for each need, and the backs of their hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.core.words import count, tally
from game.host.games.out_alive.readiness import lack_in_words, nearest_set
from game.host.games.out_alive.spots import Spot
from game.rules.out_alive.content import NEEDS
from game.rules.out_alive.standings import standings
from game.rules.out_alive.view import View
from game.table import theme
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import Portrait, chip, person
from game.table.theme import Colour, Layer, faded, mix
from game.table.widgets.panels import Panel, label
from scenes.games.out_alive.card_faces import Backs
from scenes.games.out_alive.card_pictures import CardPictures, need_art
from scenes.games.out_alive.layout import HAND_CARD, Layout, Site
from scenes.match.board import BoardContext
from scenes.match.controls.seat_kinds import kind_name

_HIDDEN_HAND_WIDTH = 520
_POINTS_RISE = 4


@dataclass(frozen=True)
class _Slots(Picture):
    """The four places for sets, each with the ghost of its need."""

    width: float

    def paint(self, canvas: Canvas) -> None:
        step = (self.size[0] - self.width) / (len(NEEDS) - 1)
        for index, need in enumerate(NEEDS):
            slot = FRect(index * step, 0, self.width, self.size[1])
            canvas.box(slot, "#00000058", 4, faded(theme.CREAM, 0.22))
            canvas.art(
                art.tinted(art.source(need_art(need)), "#5c5e66", 0.62, "#1a181c"), slot.inflate(-6, -6)
            )


def plates(context: BoardContext[View], layout: Layout, pictures: CardPictures) -> Iterator[Node]:
    view = context.view
    for seat, site in layout.sites.items():
        look, camp = context.seats[seat], Spot("camp", seat)
        colour, control = theme.seat_colour(look.colour), Control(tip=_tip(context, seat))
        ground = site.scene.union(site.plate)
        if site.near:  # A set may be dropped anywhere in the foreground.
            ground = ground.inflate(0, 2 * theme.GAP).move_to(w=ground.w + 4 * theme.GAP)
        zone = Node(("ground", seat), Picture(ground.size), centre_of(ground), Layer.BACKDROP)
        yield context.picker.wire(zone, Spot("ground", seat), camp)
        panel = _panel(site, colour, playing=seat == view.turn and not view.game_ended)
        yield context.picker.wire(
            Node(("plate", seat), panel, centre_of(site.plate), Layer.TABLE, control), camp
        )
        yield from _fittings(site, seat, look.name, colour)
        if view.earlier:
            points = chip(count(standings(view)[seat].points, "pt", "pts"))
            at = Pose(site.plate.right - points.size[0] / 2 - 6, site.plate.top - _POINTS_RISE)
            yield Node(("match-points", seat), points, at, Layer.PIECES)
        width, height = site.slot_size
        for need in view.unmet(seat) if seat == view.seat else ():
            lack = pictures.lack(nearest_set(view, seat, need), site.slot_size, view.hand)
            yield Node(("lack", seat, need), lack, site.slot(need), Layer.TABLE)
        if not site.near:
            backs = Backs((width + 9, height), view.hand_sizes[seat], width - 5)
            yield Node(("backs", seat), backs, site.backs, Layer.TABLE)
        elif view.seat != seat:
            backs = Backs((_HIDDEN_HAND_WIDTH, layout.hand.h), view.hand_sizes[seat], HAND_CARD[0] - 14)
            yield Node(("backs", seat), backs, centre_of(layout.hand), Layer.TABLE)


@lru_cache(maxsize=16)
def _fittings(site: Site, seat: int, name: str, colour: Colour) -> tuple[Node, ...]:
    """What is on a plate all game long."""
    nodes = []
    if face := site.portrait:
        portrait = Portrait(face.size, person("portrait", seat), colour)
        nodes.append(Node(("portrait", seat), portrait, centre_of(face), Layer.TABLE))
    style = theme.STRONG._replace(size=22 if site.near else 18, shadow=True)
    first, last, (width, height) = site.slot(NEEDS[0]), site.slot(NEEDS[-1]), site.slot_size
    slots = _Slots((round(last.x - first.x + width), height), width)
    return (
        *nodes,
        label(("name", seat), name, style, site.name, Layer.TABLE, "left"),
        Node(("slots", seat), slots, first.toward(last, 0.5), Layer.TABLE),
    )


@lru_cache(maxsize=32)
def _panel(site: Site, colour: Colour, *, playing: bool) -> Panel:
    tone = mix(colour, theme.NIGHT, 0.3 if playing else 0.62)
    fill = (faded(tone, 0.95), faded(mix(tone, theme.NIGHT, 0.55), 0.92))
    return Panel(site.plate.size, fill, theme.CREAM if playing else faded(colour, 0.85))


def _tip(context: BoardContext[View], seat: int) -> str:
    view, look = context.view, context.seats[seat]
    lines = [f"{look.name} ({kind_name(look.kind)}): {count(view.hand_sizes[seat], 'card')} in hand"]
    if seat == view.seat:
        lines += [lack_in_words(view, seat, need) for need in view.unmet(seat)]
    if injuries := view.camps[seat].injuries:
        lines.append(f"Injured: {tally(map(view.content.name, injuries))}")
    if shown := view.camps[seat].shown:
        lines.append(f"Seen to take: {tally(map(view.content.name, shown))}")
    return "\n".join(lines)
