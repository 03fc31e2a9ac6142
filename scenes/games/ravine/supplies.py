"""The decks, the trays and the crafting guide."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import FRect

from game.core.card_text import CardText
from game.core.words import count
from game.host.games.ravine import spots
from game.rules.ravine.content import Fire
from game.rules.ravine.prepare.crafting import craft_cost
from game.rules.ravine.talk import standing_plan
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardFace
from game.table.paint.lettering import ungrown
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.paint.tokens import chip
from game.table.paint.wood import grain
from game.table.theme import Layer, Style
from game.table.widgets.panels import Panel, label
from scenes.games.ravine.card_pictures import back
from scenes.games.ravine.layout import LARGE_CARD, PILES, SMALL_CARD, Layout
from scenes.match.board import BoardContext

_CAPTION = Style("bold", 15, shadow=True)
_WOOL = "#3f5250", "#232e32"
_HEADING_HEIGHT, _CAPTION_HEIGHT = 28, 22
_ICON, _ICON_STEP = 26, 19


@dataclass(frozen=True)
class _Place(Picture):
    """Where a pile lies, seen once it is empty."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, "#120c1060", 5, theme.faded(theme.BRASS, 0.45))


@dataclass(frozen=True)
class _Blanket(Picture):
    margin = 14

    def paint(self, canvas: Canvas) -> None:
        cloth = Canvas(self.size, canvas.scale)
        cloth.box(cloth.area, _WOOL, self.corner)
        for top in (_HEADING_HEIGHT - 2, self.size[1] - 12):
            cloth.wash(FRect(0, top, self.size[0], 3), (theme.faded(theme.EMBER, 0.4),) * 2)
        for seed, (across, down) in enumerate(((1.5, 5), (5, 1.5))):
            weave = grain(cloth.surface.size, (across * canvas.scale, down * canvas.scale), 212, seed)
            cloth.surface.blit(weave, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        canvas.shadow(canvas.area, self.corner)
        canvas.place(cloth.surface, canvas.area.center)


def decks(view: View, layout: Layout) -> Iterator[Node]:
    cards = view.nights_left, view.forage_left, view.madness_left, len(view.forage_discards)
    for name, number in zip(PILES, cards, strict=True):
        yield from _pile(layout, name, number)
    if view.pile:
        box, tip = layout.camp_pile, "Supplies, and the cards of the dead. Anyone may take them in Prepare."
        yield Node("Camp pile", _Blanket(box.size), centre_of(box), Layer.TABLE, Control(tip=tip))
        yield label("camp-pile-name", "Camp pile", theme.HEADING, box.move_to(h=_HEADING_HEIGHT), Layer.TABLE)


@lru_cache(maxsize=8)
def _pile(layout: Layout, name: str, cards: int) -> tuple[Node, ...]:
    """A pile's place and caption, and a deck's cards. The discards are face up, so `Hands` has them."""
    box, pose, is_deck = layout.piles[name], layout.pile(name), name != "discards"
    caption = box.inflate(-4, 0).move_to(h=_CAPTION_HEIGHT, bottom=box.bottom + 3)
    control = Control(
        tip=f"The {name.capitalize()} deck: {count(cards, 'card')}"
        if is_deck
        else f"{count(cards, 'Forage card')} used or lost"
    )
    nodes = [
        Node(("place", name), _Place(SMALL_CARD), pose, Layer.TABLE, control),
        label(("deck", name), name.capitalize(), _CAPTION, caption, Layer.CONTROLS),  # Over shadows.
    ]
    if is_deck:
        for depth in reversed(range(min(3, cards))):
            at = pose.moved(depth * 1.2, depth)
            nodes.append(Node(("deck", name, depth), back(name, SMALL_CARD), at, Layer.TABLE, control))
        corner = pose.moved(SMALL_CARD[0] / 2 - 7, SMALL_CARD[1] / 2 - 10)
        nodes.append(Node(("left", name), chip(str(cards)), corner, Layer.TABLE))
    return tuple(nodes)


def camp_pile_area(layout: Layout) -> FRect:
    """The room for the camp pile's cards."""
    return layout.camp_pile.inflate(-16, -_HEADING_HEIGHT - 6).move(0, _HEADING_HEIGHT / 2 - 3)


@dataclass(frozen=True)
class _RecipeRow(Picture):
    item: CardText
    parts: tuple[tuple[str, bool], ...]
    """Each material's art, and whether the camp has it."""
    note: str
    """Shown in place of the materials."""
    planned: bool

    @property
    def corner(self) -> float:
        return 7

    def paint(self, canvas: Canvas) -> None:
        dark, mid, _ = self.item.palette
        canvas.box(canvas.area, theme.faded(theme.GOOD, 0.3) if self.planned else "#ffffff0e", self.corner)
        icon, name = split(canvas.area.inflate(-2, -2), self.size[1] - 2, 0, gap=7)
        canvas.box(icon, (dark, mid), 5)
        canvas.art(art.source(self.item.art), icon.inflate(-2, -2))
        left = name.right - _ICON - _ICON_STEP * (len(self.parts) - 1) - 2
        if self.note:
            canvas.text(self.note, theme.SMALL.coloured(theme.GOLD), name.inflate(-12, 0), "right")
        for index, (material, held) in enumerate(() if self.note else self.parts):
            svg = art.source(material)
            svg = svg if held else art.tinted(svg, "#5a5250", 0.62, ink="#1c1514")
            canvas.art(svg, FRect(left + index * _ICON_STEP, name.centery - _ICON / 2, _ICON, _ICON))
        name.w = max(left - name.x - 2, width_of(self.item.title, ungrown(theme.STRONG)) * 0.8)
        canvas.text(self.item.title, theme.STRONG._replace(size=17), name, "left")


def recipe_box(layout: Layout, index: int, recipes: int) -> FRect:
    step = (layout.guide.h - _HEADING_HEIGHT - 3) / recipes
    return FRect(
        layout.guide.x + 7,
        layout.guide.y + _HEADING_HEIGHT + index * step,
        layout.guide.w - 14,
        round(step) - 3,
    )


def recipe_pose(view: View, layout: Layout, item: str) -> Pose:
    return centre_of(recipe_box(layout, list(view.content.craft).index(item), len(view.content.craft)))


def guide(context: BoardContext[View], layout: Layout, printed: Mapping[str, CardText]) -> Iterator[Node]:
    view, box = context.view, layout.guide
    yield Node("guide", Panel(box.size), centre_of(box), Layer.TABLE)
    yield label("guide-name", "Crafting", theme.HEADING, box.move_to(h=_HEADING_HEIGHT), Layer.TABLE)
    plan = standing_plan(view)
    planned = plan.say.item if plan and plan.agreed else None
    for index, (item, card) in enumerate(view.content.craft.items()):
        missing = craft_cost(view, layout.near, item).missing
        parts = tuple(
            (printed[material].art, copy < needed - missing.get(material, 0))
            for material, needed in card.recipe.items()
            for copy in range(needed)
        )
        place = recipe_box(layout, index, len(view.content.craft))
        cost = ", ".join(f"{needed} {printed[material].title}" for material, needed in card.recipe.items())
        tip = f"Costs {cost}{'. The party plans to build it' if item == planned else ''}"
        control = Control(tip=tip, zoom=CardFace(LARGE_CARD, printed[item]))
        row = Node(
            ("recipe", item),
            _RecipeRow(place.size, printed[item], parts, _note(view, item), item == planned),
            centre_of(place),
            Layer.TABLE,
            control,
        )
        yield context.picker.wire(row, spots.Recipe(item))


def _note(view: View, item: str) -> str:
    if not isinstance(view.content.effects[item], Fire):
        return ""
    return "Lit" if view.fire else "Too wet today" if view.fire_banned else ""
