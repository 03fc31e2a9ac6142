"""The near player's own place: the blanket under their hand, and what they have against the night."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules.ravine.content import Cover, Flare, Weapon
from game.rules.ravine.shelter import has_cover, places
from game.rules.ravine.threat import is_warm
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import row
from game.table.nodes import Control, Node, centre_of
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import Round
from game.table.paint.wood import grain
from game.table.theme import Layer, faded, mix
from game.table.widgets.panels import label
from scenes.match.board import Sight
from scenes.ravine.layout import SAFEGUARD, Layout

_WOOL, _YARN = ("#33403f", "#1c2427"), "#d8c08a"
_STRIPES = ((16, 3), (23, 9), (62, 9), (75, 3))
"""How far in from each end, and how wide."""
_DIAMOND_AT, _DIAMOND = 47, 10


@dataclass(frozen=True)
class _Blanket(Picture):
    margin = 14

    def paint(self, canvas: Canvas) -> None:
        (w, h), cloth = self.size, Canvas(self.size, canvas.scale)
        cloth.box(cloth.area, _WOOL, self.corner)
        cloth.glow(cloth.area, faded(theme.EMBER, 0.2))
        r, yarn = _DIAMOND, art.paint("fill", faded(_YARN, 0.3))
        diamonds = "".join(f"M{r},{y} l{r},{r} l{-r},{r} l{-r},{-r}Z" for y in range(0, round(h), 2 * r))
        for end, inward in ((0, 1), (w, -1)):
            for inset, width in _STRIPES:
                stripe = FRect(0, 0, width, h).move_to(centerx=end + inward * (inset + width / 2))
                cloth.wash(stripe, (faded(theme.EMBER, 0.32),) * 2)
            band = FRect(0, 0, 2 * r, h).move_to(centerx=end + inward * _DIAMOND_AT)
            cloth.shapes(f'<path d="{diamonds}" {yarn}/>', band)
        for seed, (across, down) in enumerate(((1.5, 5), (5, 1.5))):
            weave = grain(cloth.surface.size, (across * canvas.scale, down * canvas.scale), 212, seed)
            cloth.surface.blit(weave, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        canvas.shadow(canvas.area, self.corner)
        canvas.place(cloth.surface, canvas.area.center)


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


class _Safeguard(NamedTuple):
    art: str
    held: bool
    tip: str


def bivouac(sight: Sight[View], layout: Layout) -> Iterator[Node]:
    view, seat = sight.view, layout.near
    yield Node("blanket", _Blanket(layout.blanket.size), centre_of(layout.blanket), Layer.TABLE)
    player = view.players[seat]
    if not player.alive:
        return
    if view.phase == "prepare" and not (player.hand or player.afflictions):
        words = "No cards. Forage by day to find some."
        yield label("empty-hand", words, theme.BODY.coloured(theme.MUTED), layout.hand, Layer.TABLE)
    safeguards = _fire(view, seat), _cover(view, seat), _weapon(view, seat)
    for each, pose in zip(safeguards, row(layout.safeguards, len(safeguards), SAFEGUARD, 4), strict=True):
        badge = _Badge((SAFEGUARD, SAFEGUARD), each.art, each.held)
        # It lies on the plate, so a card that is dropped on it must reach the plate.
        control = Control(tip=each.tip) if sight.picker.held is None else None
        yield Node(("safeguard", each.art), badge, pose, Layer.TABLE, control)


def _fire(view: View, seat: int) -> _Safeguard:
    warm = is_warm(view, seat)
    state = "A fire warms you" if warm else "No fire warms you"
    return _Safeguard("ravine/fire", warm, f"{state}. Fire keeps off dread and some animals.")


def _cover(view: View, seat: int) -> _Safeguard:
    # Places are taken at dusk, so until then one is certain only if there is room for all.
    room = places(view) >= len(view.living()) and not view.suffers(seat, "no-shelter")
    dry = has_cover(view, seat) or room or _holds(view, seat, Cover)
    state = "You have cover" if dry else "You have no sure cover"
    return _Safeguard("ravine/shelter", dry, f"{state}. Cover saves your hearts from the weather.")


def _weapon(view: View, seat: int) -> _Safeguard:
    armed = _holds(view, seat, Weapon, Flare) and not view.suffers(seat, "no-weapons")
    state = "You are armed" if armed else "You have no weapon to use"
    return _Safeguard("ravine/spear", armed, f"{state}. A weapon stops an animal.")


def _holds(view: View, seat: int, *effects: type) -> bool:
    return any(isinstance(view.content.effects[card], effects) for card in view.cards_of(seat))
