"""The pictures that a card in play is made of."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import BLEND_RGB_MULT, FRect

from game.host.games.survivor.card_text import PALETTES
from game.rules.survivor.content import Side
from game.rules.survivor.island.components import Category
from game.rules.survivor.records import Attempt
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint import art, own_pictures
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import ungrown
from game.table.paint.picture import Picture
from game.table.paint.text import line_height, width_of, wrap
from game.table.paint.wood import grain
from game.table.theme import Colour, Layer, Style, mix
from scenes.games.survivor.challenges import appeal
from scenes.games.survivor.context import DrawContext
from scenes.match.board import PlayerLook

WRITING = Style("bold", 21, theme.INK)
FAINT = Style("italic", 18, theme.FADED_INK)
TAG_HEIGHT, TAG_GAP = 30, 5
_STOCK: dict[Side, tuple[Colour, Colour]] = {
    "team": ("#e4f1f6", "#bcd9e6"),
    "individual": ("#f6edd5", "#e0cfa6"),
}
_PRINT: dict[Side, Colour] = {"team": "#2f7fa0", "individual": "#a8742c"}
_SHORE, _SHORE_STRENGTH = "survivor/board/shore", 92
_TICK = (
    '<circle cx="10" cy="10" r="9" fill="#2f7a34" stroke="#ffffff"/>'
    '<path d="M5.5,10.5 L9,13.5 L14.5,6.5" fill="none" stroke="#ffffff" stroke-width="2.4"/>'
)
_RIGHT, _WRONG, _IDEA = "#bfeeb0", "#f3cfc6", "#fff7d6"


@dataclass(frozen=True)
class Sheet(Picture):
    """A card's stock: blue on the team side and beige on the other, under its deck's band."""

    margin = 14
    face: Side
    deck: Category
    band: float

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        page = area.move_to(y=self.band, h=area.h - self.band).inflate(-10, -8).move(0, -1)
        item_count = Canvas(self.size, canvas.scale)
        item_count.box(area, _STOCK[self.face], self.corner, theme.BRASS, 1.5)
        shore = art.rasterise(
            art.dressed(art.source(_SHORE), _PRINT[self.face]), item_count.pixels(page).size
        )
        shore.set_alpha(_SHORE_STRENGTH)
        item_count.surface.blit(shore, shore.get_rect(midbottom=item_count.pixels(page).midbottom))
        specks = grain(item_count.surface.size, (1.5 * canvas.scale, 1.5 * canvas.scale), 246)
        item_count.surface.blit(specks, (0, 0), special_flags=BLEND_RGB_MULT)
        canvas.shadow(area, self.corner)
        canvas.place(item_count.surface, area.center)
        canvas.box(page, corner=4, edge=theme.faded(theme.BRASS, 0.7))
        _paint_band(canvas, area.move_to(h=self.band).inflate(-6, -6), self.deck)


@dataclass(frozen=True)
class Band(Picture):
    """A deck's band, without the card under it."""

    deck: Category

    def paint(self, canvas: Canvas) -> None:
        _paint_band(canvas, canvas.area, self.deck)


def _paint_band(canvas: Canvas, band: FRect, deck: Category) -> None:
    dark, mid, light = PALETTES[deck]
    canvas.box(band, (mid, mix(mid, dark, 0.6)), theme.CORNER - 3, theme.GOLD, 0.8)
    canvas.glow(band.move_to(w=band.h + 10), theme.faded(light, 0.6))


@dataclass(frozen=True)
class Vignette(Picture):
    """An incident's subject, lit from behind."""

    art: str

    def paint(self, canvas: Canvas) -> None:
        area, (dark, mid, light) = canvas.area, PALETTES["outlast"]
        canvas.box(area, (dark, mid, mix(mid, light, 0.3)), self.corner, theme.BRASS, 1.5)
        if own_pictures.is_opaque(self.art):
            inside = canvas.pixels(area.inflate(-8, -8))
            canvas.surface.blit(own_pictures.filling(self.art, inside.size), inside)
        else:
            canvas.glow(area, light)
            canvas.art(art.source(self.art), area.scale_by(0.88), shadow=2)


@dataclass(frozen=True)
class Heading(Picture):
    icon: str
    title: str
    line: str
    flavour: str = ""

    def paint(self, canvas: Canvas) -> None:
        icon, words = split(canvas.area.inflate(-16, -10), 42, 0, gap=8)
        canvas.art(art.source(self.icon), icon, shadow=1)
        style, top = Style("title", 21, shadow=True), words.move_to(h=24) if self.line else words
        if self.flavour:
            top, aside = split(top, min(width_of(self.title, style) + 2, top.w / 2), 0, gap=12)
            canvas.text(self.flavour, Style("italic", 17, theme.GOLD), aside, "left")
        canvas.text(self.title, style, top, "left")
        canvas.text(self.line, Style("text", 15), words.move_to(h=18, bottom=words.bottom), "left")


@dataclass(frozen=True)
class Row(Picture):
    """A hint, an answer or a choice, behind a badge of a few characters or of art."""

    margin = 3
    badge: str
    text: str
    detail: str = ""
    art: str = ""
    marked: bool = False
    faint: bool = False
    indent: float = 0
    """Room kept clear on the right."""

    def paint(self, canvas: Canvas) -> None:
        paper = _RIGHT if self.marked else "#ffffff90" if self.faint else "#fffdf4"
        canvas.box(
            canvas.area, paper, self.corner, "#2f7a34" if self.marked else theme.RULE, 1.2 + self.marked
        )
        badge, words, _ = split(canvas.area.inflate(-16, -6), 44, 0, self.indent + 1, gap=8)
        if self.art:
            canvas.art(art.source(self.art), badge)
        else:
            canvas.disc(badge.center, 19, theme.FADED_INK if self.faint else theme.INK, theme.GOLD, 1.5)
            mark = ungrown(Style("digits", 20 if len(self.badge) < 3 else 14))
            canvas.text(self.badge, mark, badge.inflate(-8, 0))
        if self.marked:
            canvas.shapes(_TICK, FRect(0, 0, 20, 20).move_to(center=(badge.right - 4, badge.centery + 12)))
        style = WRITING._replace(size=19, colour=theme.FADED_INK if self.faint else theme.INK)
        if self.detail:
            small, title = Style("text", 16, style.colour), 24.0
            if len(wrap(self.detail, small, words.w)) == 1:
                title = line_height(style)
                words = words.move_to(h=min(words.h, title + line_height(small) + 4), centery=words.centery)
            canvas.text(self.text, style, words.move_to(h=title), "left")
            canvas.paragraph(self.detail, small, words.move_to(y=words.y + title, h=words.h - title), "left")
        else:
            canvas.paragraph(self.text, style, words, "left")


@dataclass(frozen=True)
class Plaque(Picture):
    """An announcement."""

    margin = 14
    text: str
    style: Style

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(canvas.area, self.corner)
        canvas.box(canvas.area, ("#4a2c1c", "#22130e"), self.corner, theme.GOLD, 2)
        canvas.paragraph(self.text, self.style, canvas.area.inflate(-24, -self.size[1] / 5))


@dataclass(frozen=True)
class _Tag(Picture):
    margin = 2
    look: PlayerLook
    text: str
    paper: Colour

    def paint(self, canvas: Canvas) -> None:
        face, words = split(canvas.area, self.size[1], 0, gap=5)
        canvas.box(canvas.area, self.paper, self.size[1] / 2, theme.RULE)
        canvas.place(self.look.portrait(face.w - 2).render(canvas.scale), face.center)
        canvas.text(self.text, WRITING._replace(size=17), words.move_to(w=words.w - 6), "left")


def tags(
    draw: DrawContext,
    said: Sequence[tuple[int | None, Attempt]],
    box: FRect,
    across: int,
    use_suggestion: Callable[[str], None] | None = None,
) -> Iterator[Node]:
    """Guesses, each with its index among the attempts, and suggestions, which have none."""
    rows = Column(box, TAG_GAP)
    places = (place for _ in said for place in columns(rows.take(TAG_HEIGHT), across, TAG_GAP))
    for order, ((index, attempt), place) in enumerate(zip(said, places, strict=False)):
        look, text = draw.cast[attempt.seat].look, attempt.text
        if index is None:
            face = _Tag(place.size, look, f"{text}?", _IDEA)
            control = Control(
                use_suggestion and partial(use_suggestion, text), tip=f"{look.name} suggests “{text}”."
            )
        else:
            face = _Tag(
                place.size,
                look,
                text if attempt.right else f"× {text}",
                _RIGHT if attempt.right else _WRONG,
            )
            control = Control(tip=f"{look.name} guessed “{text}”.")
        node = Node(
            ("tag", order), face, centre_of(place), Layer.PIECES, replace(control, mouse_only=index is None)
        )
        yield node if index is None else appeal.wire(draw, node, index)
