"""The decks, the trays and the crafting guide."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from pygame import FRect

from game.core.words import count
from game.rules.ravine.content import Fire
from game.rules.ravine.crafting import bill
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint import art, cards
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardBack, CardFace, CardText
from game.table.paint.lettering import ungrown
from game.table.paint.picture import Picture, Size
from game.table.paint.text import width_of
from game.table.paint.tokens import chip
from game.table.theme import Layer, Style
from game.table.widgets.panels import Panel, label
from scenes.match.board import Sight
from scenes.ravine import spots
from scenes.ravine.layout import DECK_CARD, LARGE_CARD, Layout

_BACKS = {"night": cards.INDIGO, "forage": cards.GREEN, "madness": cards.CRIMSON, "wreckage": cards.TEAL}
_CAPTION = Style("bold", 15, shadow=True)
_TRAY = ("#120c1080", "#120c1060")
_HEADING_HEIGHT = 30
_ICON, _ICON_STEP = 27, 19


def back(deck: str, size: Size) -> CardBack:
    return CardBack(size, _BACKS[deck], f"ravine/back-{deck}")


def decks(view: View, layout: Layout) -> Iterator[Node]:
    left = {"night": view.nights_left, "forage": view.forage_left, "madness": view.madness_left}
    for deck, pose in layout.decks.items():
        tip = f"The {deck.capitalize()} deck: {count(left[deck], 'card')}"
        for depth in reversed(range(min(3, left[deck]))):
            at = pose.moved(depth * 1.2, depth * 2)
            yield Node(("deck", deck, depth), back(deck, DECK_CARD), at, Layer.TABLE, Control(tip=tip))
        caption = FRect(0, pose.y + DECK_CARD[1] / 2 + 9, DECK_CARD[0] + 12, 20).move_to(centerx=pose.x)
        yield label(("deck", deck), deck.capitalize(), _CAPTION, caption, Layer.TABLE)
        yield Node(("left", deck), chip(str(left[deck])), pose.moved(0, DECK_CARD[1] / 2 - 8), Layer.TABLE)
    trays = (
        (layout.discard_tray, "Discards", f"{count(len(view.forage_discards), 'Forage card')} used or lost"),
        (layout.pile_tray, "Camp pile", "What the dead leave behind. Anyone may take from it in Prepare."),
    )
    for box, name, tip in trays:
        yield Node(
            name,
            Panel(box.size, _TRAY, theme.faded(theme.BRASS, 0.35)),
            centre_of(box),
            Layer.TABLE,
            Control(tip=tip),
        )
        yield label(
            (name, "name"), name, _CAPTION.coloured(theme.MUTED), box.move_to(h=_HEADING_HEIGHT), Layer.TABLE
        )


@dataclass(frozen=True)
class _RecipeRow(Picture):
    item: CardText
    parts: tuple[tuple[str, bool], ...]
    """Each material's art, and whether the camp has it."""
    note: str

    @property
    def corner(self) -> float:
        return 7

    def paint(self, canvas: Canvas) -> None:
        dark, mid, _ = self.item.palette
        canvas.box(canvas.area, "#ffffff0e", self.corner)
        icon, name = split(canvas.area.inflate(-4, -4), self.size[1] - 4, 0, gap=7)
        canvas.box(icon, (dark, mid), 5)
        canvas.art(art.source(self.item.art), icon.inflate(-2, -2))
        left = name.right - _ICON - _ICON_STEP * (len(self.parts) - 1) - 2
        for index, (material, held) in enumerate(self.parts):
            svg = (
                art.source(material)
                if held
                else art.tinted(art.source(material), "#5a5250", 0.62, ink="#1c1514")
            )
            canvas.art(svg, FRect(left + index * _ICON_STEP, name.centery - _ICON / 2, _ICON, _ICON))
        name.w = max(left - name.x, width_of(self.item.title, ungrown(theme.STRONG)) * 0.8)
        if self.note:
            name.h /= 2
            canvas.text(
                self.note, Style("text", theme.SMALLEST_TEXT, theme.GOLD), name.move(0, name.h), "left"
            )
        canvas.text(self.item.title, theme.STRONG._replace(size=17), name, "left")


def recipe_box(layout: Layout, index: int, recipes: int) -> FRect:
    step = (layout.guide.h - _HEADING_HEIGHT - 3) / recipes
    return FRect(
        layout.guide.x + 7,
        layout.guide.y + _HEADING_HEIGHT + index * step,
        layout.guide.w - 14,
        round(step) - 4,
    )


def recipe_pose(view: View, layout: Layout, item: str) -> Pose:
    return centre_of(recipe_box(layout, list(view.content.craft).index(item), len(view.content.craft)))


def guide(sight: Sight[View], layout: Layout, printed: Mapping[str, CardText]) -> Iterator[Node]:
    view, box = sight.view, layout.guide
    yield Node("guide", Panel(box.size), centre_of(box), Layer.TABLE)
    yield label("guide-name", "Crafting", theme.HEADING, box.move_to(h=_HEADING_HEIGHT), Layer.TABLE)
    for index, (item, card) in enumerate(view.content.craft.items()):
        missing = bill(view, layout.near, item).missing
        parts = tuple(
            (printed[material].art, copy < needed - missing.get(material, 0))
            for material, needed in card.recipe.items()
            for copy in range(needed)
        )
        place = recipe_box(layout, index, len(view.content.craft))
        cost = ", ".join(f"{needed} {printed[material].title}" for material, needed in card.recipe.items())
        control = Control(tip=f"Costs {cost}", zoom=CardFace(LARGE_CARD, printed[item]))
        row = Node(
            ("recipe", item),
            _RecipeRow(place.size, printed[item], parts, _note(view, item)),
            centre_of(place),
            Layer.TABLE,
        )
        yield sight.picker.wire(replace(row, control=control), spots.Recipe(item))


def _note(view: View, item: str) -> str:
    if isinstance(view.content.effects[item], Fire):
        return "Lit" if view.fire else "Too wet today" if view.fire_banned else ""
    built = view.shelters.count(item)
    return f"{built} built" if built else ""
