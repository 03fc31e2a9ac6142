"""The Horde's cards that are left, each with what it would do if it were drawn now."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.words import count
from game.host.games.outlive.art import HORDE_CARD, PRESSURE, PREY, SEARCH
from game.host.games.outlive.preview_text import card_preview_text, guess_text, horde_card_name
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.previews.horde import CardPreview, HordeMove, cards_left
from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control
from game.table.paint.canvas import Canvas
from game.table.paint.icons import Tally, paint_tally, stamp, tally_width
from game.table.paint.lettering import ungrown
from game.table.paint.picture import Picture
from game.table.theme import Style
from scenes.games.outlive.badges import paint_badge
from scenes.games.outlive.centre.horde_card import entry_icon
from scenes.games.outlive.centre.panel import WIDTH, PanelRow, advice, icon_line, title
from scenes.games.outlive.context import DrawContext

LINE_HEIGHT, _ICON = 21, 18
_COLUMNS = (_ICON + 2, 86, 34, 88, 0, 32)
"""The card's icon and name, the hero, the place, the haul and the pressure."""
_CARD, _PLACE = Style("bold", 14, "#d9c2e8"), Style("text", 15)
_SHADED, _DANGER = "#ffffff10", "#a3282866"


@dataclass(frozen=True)
class DeckLine(Picture):
    art: str
    name: str
    shaded: bool
    tribe: int
    strength: int = 0
    place: str = ""
    haul: Tally = ()
    pressure: int = 0

    def paint(self, canvas: Canvas) -> None:
        if self.pressure or self.shaded:
            canvas.box(canvas.area, _DANGER if self.pressure else _SHADED, 4)
        boxes = split(canvas.area.inflate(-6, _ICON - LINE_HEIGHT), *_COLUMNS, gap=2)
        icon, name, hero, place, haul, pressure = boxes
        stamp(canvas, self.art, icon.center, _ICON)
        canvas.text(self.name, ungrown(_CARD), name, "left")
        if not self.place:
            canvas.text("No hero can go anywhere", ungrown(_PLACE), hero.union(haul), "left")
            return
        badge, arrow = split(hero, _ICON, 0)
        paint_badge(canvas, self.tribe, badge.center, scale=0.9)
        canvas.text(str(self.strength), ungrown(theme.COUNTER.coloured(theme.INK)), badge)
        canvas.text("to", ungrown(_PLACE.coloured(theme.MUTED)), arrow.move(1, 0))
        canvas.text(self.place, ungrown(_PLACE), place, "left")
        shown = self.haul
        while tally_width(shown, _ICON, ungrown(theme.COUNTER)) > haul.w:  # The tip has the rest.
            shown = shown[:-1]
        paint_tally(canvas, shown, haul, ungrown(theme.COUNTER), align=0)
        if self.pressure:
            paint_tally(canvas, ((PRESSURE, str(self.pressure)),), pressure, ungrown(theme.COUNTER), align=1)


def horde_deck(context: DrawContext) -> Iterator[PanelRow]:
    yield from _cards(context)
    yield PanelRow("horde-night", icon_line(HORDE_CARD, context.previews.horde_night))


def _cards(context: DrawContext) -> Iterator[PanelRow]:
    if previews := context.previews.horde_cards:
        cards = "last card" if len(previews) == 1 else f"{len(previews)} cards"
        yield title(f"The Horde's {cards}, if drawn now")
        for index, preview in enumerate(previews):
            control = Control(tip=card_preview_text(context.view, preview), mouse_only=True)
            yield PanelRow(("deck", index), _line(context, preview, shaded=index % 2 == 0), control)
        if doubt := guess_text(context.view):
            yield PanelRow("doubt", icon_line(PREY, doubt, theme.MUTED))
        return
    left = [horde_card_name(context.content, card) for card in cards_left(context.view)]
    yield title("The Horde is done for today")
    yield advice(
        f"{count(len(left), 'card')} left: {', '.join(left)}." if left else "Its cards will all be shuffled."
    )


def _line(context: DrawContext, preview: CardPreview, *, shaded: bool) -> DeckLine:
    """Of equal heroes, the one that pressures least, since the player picks."""
    content, horde = context.content, horde_of(context.view)
    entry = content.horde.entry[content.horde.card[preview.card].entries[0]]
    card = (WIDTH, LINE_HEIGHT), entry_icon(context, entry), entry.name, shaded, horde
    if (move := min(preview.moves, key=lambda each: each.pressure, default=None)) is None:
        return DeckLine(*card)
    strength = context.view.tribes[horde].heroes[move.hero].strength
    return DeckLine(*card, strength, content.name(move.location), _haul(context, move), move.pressure)


def _haul(context: DrawContext, move: HordeMove) -> Tally:
    return (
        *context.tally(move.gains),
        *((context.art(item), "") for item in move.equipment),
        *([(SEARCH, str(move.searches))] if move.searches else []),
        *([(PREY, "")] if move.tracks else []),
    )
