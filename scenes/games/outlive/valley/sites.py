"""What lies at each location: stocks, prey, equipment on show, search piles and Cargo slots."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from msgspec.structs import replace as replace_fields
from pygame import FRect

from game.core.card_text import GREEN, INDIGO, TEAL
from game.core.words import count, tally
from game.host.games.outlive import spots
from game.host.games.outlive.art import PREY, SEARCH
from game.host.games.outlive.card_text import location_text
from game.host.games.outlive.preview_text import chance_of_a_find, odds_text, percent
from game.rules.outlive.components.resources import CAN, MEAT, SURVIVOR
from game.rules.outlive.content import Location
from game.rules.outlive.day.hunting import meat_yield, prey_strength
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.previews.searches import search_odds
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import Tally, paint_tally, stamp, tally_width
from game.table.paint.lettering import grown, ungrown
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style
from game.table.widgets.panels import label
from scenes.games.outlive.badges import paint_badge
from scenes.games.outlive.card_pictures import Marks, Tile, equipment_label, spread
from scenes.games.outlive.context import DrawContext
from scenes.match.node_cache import Unwired

_PLAQUE = ("#2b271cf0", "#15130ef0")
_COUNTER, _FREE_SLOT = "#d9cba4", "#ffffff14"
_NAME = Style("title", 14, theme.GOLD)
_NOTE = Style("text", 15, theme.MUTED)
_BARE = Style("italic", 15, theme.MUTED)
_GONE = "None until Dawn"
_COUNT = Style("digits", 18)
_PILE, _NAME_HEIGHT, _ODDS_HEIGHT = 46, 17, 20
_ODDS = Style("text", 14)
_TOKEN, _APART, _BADGE = 22, 2, 12


@dataclass(frozen=True)
class _Plaque(Picture):
    """As large as the whole location, so that its diorama can be pointed at too."""

    name: str
    note: Tally
    """The toll, or the meat that the prey would give."""
    pile_width: float
    height: float
    """Of the plaque itself."""

    def paint(self, canvas: Canvas) -> None:
        plaque = canvas.area.move_to(h=self.height, bottom=canvas.area.bottom)
        canvas.box(plaque, _PLAQUE, 8, theme.RULE)
        line = FRect(plaque.x + 9, plaque.y + 3, plaque.w - 18, grown(_NAME_HEIGHT, 0.7))
        line.w -= self.pile_width
        style = ungrown(_NOTE)
        name, note = split(line, 0, tally_width(self.note, line.h, style) + 2) if self.note else (line, line)
        canvas.text(self.name, _NAME, name, "left")
        paint_tally(canvas, self.note, note, style, align=1)


@dataclass(frozen=True)
class _Stock(Picture):
    """One counter for each resource, in two rows when one would not hold them."""

    margin = 3
    token: str
    number: int

    @property
    def corner(self) -> float:
        return 6

    def paint(self, canvas: Canvas) -> None:
        if not self.number:
            canvas.text(_GONE, _BARE, canvas.area)
            return
        number, tokens = split(canvas.area, 24, 0, gap=1)
        canvas.text(str(self.number), _COUNT, number)
        side = _TOKEN if self.number * (_TOKEN + _APART) <= tokens.w + 2 * _APART else tokens.h / 2 + 2
        across = self.number if side == _TOKEN else -(-self.number // 2)
        for index in range(self.number):
            line, place = divmod(index, across)
            y = tokens.centery + (0 if side == _TOKEN else (line - 0.5) * side)
            centre = tokens.x + side / 2 + place * (side + _APART) + line * _APART, y
            canvas.disc(centre, side / 2, _COUNTER)
            stamp(canvas, self.token, centre, side - 3)


@dataclass(frozen=True)
class _CargoSlot(Picture):
    strength: int
    gains: Tally
    taken_by: Colour
    tribe: int | None

    @property
    def corner(self) -> float:
        return 5

    def paint(self, canvas: Canvas) -> None:
        fill = theme.mix(self.taken_by, theme.NIGHT, 0.35) if self.taken_by else _FREE_SLOT
        canvas.box(canvas.area, fill, self.corner, self.taken_by or theme.RULE)
        strength, gains = split(canvas.area.inflate(-4, 0), 20, 0)
        canvas.disc(strength.center, 9.5, theme.CREAM, theme.INK)
        canvas.text(
            str(self.strength), theme.COUNTER.coloured(theme.INK), strength.inflate(0, 18 - strength.h)
        )
        if self.tribe is not None:
            paint_badge(canvas, self.tribe, gains.center, scale=0.85)
            cross = f'<path d="M1,1 L7,7 M7,1 L1,7" stroke="{theme.INK}" stroke-width="2"/>'
            canvas.shapes(cross, FRect(0, 0, 8, 8).move_to(center=gains.center))
            return
        for index, gain in enumerate(self.gains):
            paint_tally(canvas, (gain,), FRect(gains.x, 1 + 15 * index, gains.w, 15))


def _has_pile(location: Location) -> bool:
    return location.hunting or location.city or location.seaweed


def pile_box(context: DrawContext, location: str) -> FRect:
    plaque = context.layout.plaque(location)
    rise = _ODDS_HEIGHT / 2 if location in context.content.cities else 1
    return FRect(0, 0, _PILE, _PILE).move_to(midright=(plaque.right - 7, plaque.centery - rise))


def goods_box(context: DrawContext, location: str) -> FRect:
    """The part of a plaque that is under its name and clear of its pile."""
    plaque, printed = context.layout.plaque(location), context.content.location[location]
    pile = _PILE + 8 if _has_pile(printed) else 0
    top = plaque.y + grown(_NAME_HEIGHT, 0.7) + (4 if printed.city else 7)
    return FRect(plaque.x + 6, top, plaque.w - 12 - pile, plaque.bottom - top - 4)


def sites(context: DrawContext) -> Iterator[Node]:
    """With a hero in hand they have no tips, which would cover the move previews."""
    view, walking = context.view, isinstance(context.picker.held, spots.Hero)
    tribe = view.tribes[context.shown]
    hunter = tribe.rooms, tribe.fixed, tribe.broken, tribe.trophies, view.crises, view.round
    for key, site in view.sites.items():
        inputs = site, view.known_piles.get(key), hunter
        for node in context.cached(("site", key), inputs, partial(_site, context, key)):
            yield replace(node, control=replace(node.control, tip="")) if node.control and walking else node


def _site(context: DrawContext, key: str) -> Iterator[Unwired]:
    printed, site = context.content.location[key], context.view.sites[key]
    foot, here = context.layout.plaque(key), spots.Location(key)
    box, inset = foot.union(context.layout.sites[key]), _PILE + _BADGE if _has_pile(printed) else 0
    plaque = _Plaque(box.size, printed.name, _note(context, key), inset, foot.h)
    control = Control(tip=f"{location_text(printed, context.content)}\n{printed.flavour}".strip())
    yield Unwired(Node(here, plaque, centre_of(box), Layer.TABLE, control), (here,))
    for node, spot in (*_stock(context, key), *_display(context, key), *_berths(context, key)):
        yield Unwired(node, (spot, here))
    if printed.city and not site.display:
        yield Unwired(label(("bare", key), _GONE, _BARE, goods_box(context, key), Layer.TABLE))
    if pile := _pile(context, key):
        node = Node(spots.Pile(key), pile[0], centre_of(pile_box(context, key)), Layer.PIECES, pile[1])
        yield Unwired(node, (node.key, here))
        if printed.hunting or printed.city:
            yield Unwired(Node(("marks", key), _marks(context, key), node.pose, Layer.PIECES))
    if printed.city and site.tiles:
        yield Unwired(_odds(context, key))


def _note(context: DrawContext, key: str) -> Tally:
    if prey := context.view.sites[key].prey:
        return context.tally({MEAT: meat_yield(context.view, context.shown, prey)})
    toll = context.content.location[key].toll
    return ((context.art(toll), "Toll: 1"),) if toll else ()


def _stock(context: DrawContext, key: str) -> Iterator[tuple[Node, spots.Stock]]:
    if resource := context.content.location[key].resource:
        box, number, spot = goods_box(context, key), context.view.sites[key].stock, spots.Stock(key)
        control = Control(tip=f"{context.content.amount(resource, number)} left until Dawn")
        yield (
            Node(
                spot, _Stock(box.size, context.art(resource), number), centre_of(box), Layer.PIECES, control
            ),
            spot,
        )


def _display(context: DrawContext, key: str) -> Iterator[tuple[Node, spots.CityEquipment]]:
    display = context.view.sites[key].display
    box = goods_box(context, key)
    rows, height = Column(box, 1), (box.h + 1) // max(1, context.content.setup.display) - 1
    for index, item in enumerate(display):
        spot, place = spots.CityEquipment(key, item), rows.take(height)
        tile, pose = equipment_label(context, item, place.size, fixed=False), centre_of(place)
        tribe = context.view.tribes[context.shown]
        other = None if tribe.owns(item) else partner(context.content, item, tribe.fixed + tribe.broken)
        tip = (
            f"It pairs with {context.looks[context.shown].name}’s {context.content.name(other)}."
            if other
            else ""
        )
        tile, control = replace(tile, pairs=bool(other)), Control(tip=tip, zoom=context.enlarged(item))
        yield Node((spot, display[:index].count(item)), tile, pose, Layer.PIECES, control, travel=0.3), spot


def _berths(context: DrawContext, key: str) -> Iterator[tuple[Node, spots.CargoSlot]]:
    slots, berths = context.content.location[key].slots, context.view.sites[key].berths
    for index, box in enumerate(columns(goods_box(context, key), len(slots), 4)):
        slot, spot = slots[index], spots.CargoSlot(key, index)
        holder = None if (tribe := berths[index]) is None else context.looks[tribe]
        gains = context.tally({CAN: slot.cans, SURVIVOR: slot.survivors})
        tip = f"Strength {slot.strength}: {count(slot.cans, 'can')} and {count(slot.survivors, 'survivor')}"
        control = Control(tip=f"{holder.name} took this slot today." if holder else tip)
        berth = _CargoSlot(box.size, slot.strength, gains, holder.colour if holder else "", tribe)
        yield Node(spot, berth, centre_of(box), Layer.PIECES, control), spot


def _odds(context: DrawContext, city: str) -> Node:
    """Leaves out what the viewer has looked through, since a shared screen shows this to all."""
    chance = chance_of_a_find(
        context.content, search_odds(replace_fields(context.view, known_piles={}), city)
    )
    pile, plaque = pile_box(context, city), context.layout.plaque(city)
    box = pile.inflate(10, 0).move(1, 0).move_to(h=_ODDS_HEIGHT - 4, bottom=plaque.bottom - 2)
    return label(
        ("odds", city),
        f"{percent(chance)} find" if round(chance, 2) < 1 else "Sure find",
        _ODDS,
        box,
        Layer.TABLE,
    )


def _marks(context: DrawContext, key: str) -> Marks:
    site = context.view.sites[key]
    strength = str(prey_strength(context.view, context.shown, site.prey)) if site.prey else ""
    return Marks((_PILE, _PILE), strength, f"×{site.tiles}")


def _pile(context: DrawContext, key: str) -> tuple[Tile, Control] | None:
    """A pile that the viewer has looked through shows only on hover, so onlookers learn nothing."""
    printed, site, size = context.content.location[key], context.view.sites[key], (_PILE, _PILE)
    known = context.view.known_piles.get(key)
    seen = spread("As you saw it, from the top", [context.cards[tile] for tile in known]) if known else None
    if site.prey:
        card = context.cards[site.prey]
        meat = meat_yield(context.view, context.shown, site.prey)
        tip = f"{meat} meat for {context.looks[context.shown].name}."
        return Tile(size, card.art, card.palette), Control(tip=tip, zoom=seen or context.enlarged(site.prey))
    if printed.hunting:
        return Tile(size, PREY, GREEN, spent=True), Control(tip="No prey is left here.")
    if printed.city:
        drawn = tally(map(context.content.name, site.drawn))
        tip = f"{count(site.tiles, 'search tile')}. Drawn today: {drawn}."
        tip += (
            f"\nNext tile: {odds_text(context.content, search_odds(context.view, key))}."
            if site.tiles
            else ""
        )
        return Tile(size, SEARCH, INDIGO, spent=not site.tiles), Control(tip=tip, zoom=seen)
    if printed.seaweed:
        tip = "Seaweed lowers your gauge by 1." if site.seaweed else "The seaweed is gone until Dawn."
        return Tile(size, context.art("seaweed"), TEAL, spent=not site.seaweed), Control(tip=tip)
    return None
