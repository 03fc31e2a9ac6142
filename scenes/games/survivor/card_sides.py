"""Either side of a challenge card with all that is on it, answers too, for the card editor."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.host.games.survivor.card_text import LETTERS, TITLES, icon
from game.rules.survivor.challenges import incident_text
from game.rules.survivor.challenges.incidents import Course
from game.rules.survivor.challenges.outwit import REWARDS
from game.rules.survivor.content import DECKS, SIDES, Content, Kind, Side
from game.rules.survivor.island.components import Category
from game.table.arrange import Column
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture, Size
from game.table.theme import GAP
from scenes.games.survivor.card_pictures import FAINT, WRITING, Heading, Row, Sheet, Vignette

_BAND, _VIGNETTE, _TALLEST_ROW, _SPACING = 60, (132, 92), 92, 6
_WORDS_SHARE, _TALLEST = 0.3, 1.45


class _Line(NamedTuple):
    badge: str
    text: str
    art: str = ""
    marked: bool = False


@dataclass(frozen=True)
class _CardSide(Picture):
    margin = Sheet.margin
    face: Side
    deck: Category
    heading: tuple[str, str, str]
    words: str
    lines: tuple[_Line, ...]
    art: str = ""

    @property
    def side(self) -> Hashable:
        return self.face

    def paint(self, canvas: Canvas) -> None:
        def put(picture: Picture, box: FRect) -> None:
            canvas.place(picture.render(canvas.scale), box.center)

        area, band = canvas.area, canvas.area.move_to(h=_BAND)
        put(Sheet(self.size, self.face, self.deck, _BAND), area)
        put(Heading(band.size, *self.heading), band)
        body = area.move_to(y=_BAND, h=area.h - _BAND).inflate(-2 * GAP, -2 * GAP)
        rows, room = Column(body, _SPACING), body.h
        if self.art:
            put(Vignette(_VIGNETTE, self.art), rows.take(_VIGNETTE[1]))
            room -= _VIGNETTE[1] + _SPACING
        row = min(_TALLEST_ROW, room * (1 - _WORDS_SHARE * bool(self.words)) / len(self.lines) - _SPACING)
        words = rows.take(max(0, room - len(self.lines) * (row + _SPACING)) / (1 if self.words else 2))
        if self.words:
            canvas.paragraph(
                self.words, FAINT if self.art else WRITING._replace(size=24), words.inflate(-GAP, 0)
            )
        for line in self.lines:
            box = rows.take(row)
            put(Row(box.size, line.badge, line.text, art=line.art, marked=line.marked), box)


def card_sides(content: Content, path: tuple[str, ...], room: Size) -> dict[str, Picture]:
    """By the name of each side's field. There are none for what is not a challenge card."""
    size = room[0], min(room[1], round(room[0] * _TALLEST))
    return {
        side: _side(content, deck, kind, path[-1], side, size)
        for deck, kinds in DECKS.items()
        for kind in kinds
        for side in SIDES
        if kind == path[0]
    }


def _side(content: Content, deck: Category, kind: Kind, key: str, side: Side, size: Size) -> _CardSide:
    card = content.cards(kind)[key]
    face, title, art = card.face(side), TITLES[kind], ""
    words = getattr(face, "question", "")
    if kind == "outlast":
        title, words, art = face.title, face.story, face.art
    lines = tuple(_lines(content, kind, key, side))
    return _CardSide(size, side, deck, (icon(kind), title, card.flavour), words, lines, art)


def _lines(content: Content, kind: Kind, key: str, side: Side) -> Iterator[_Line]:
    face = content.cards(kind)[key].face(side)
    match kind:
        case "riddle":
            yield _Line("=", face.answer, marked=True)
        case "plank":
            yield from (_Line(f"+{reward}", hint) for reward, hint in zip(REWARDS, face.hints, strict=True))
            yield _Line("=", face.answer, marked=True)
        case "neighbor":
            yield from (_Line(LETTERS[number], reply.text) for number, reply in enumerate(face.options))
        case "sos":
            yield from (_Line(str(number), word.replace("-", " ")) for number, word in enumerate(face, 1))
        case "outlast":
            yield from (_choice(content, course, side) for course in face.choices)


def _choice(content: Content, course: Course, side: Side) -> _Line:
    item = content.island.item.get(course.spend or "")
    outcome = incident_text.consequence(course, content.island, side)
    return _Line("Any" if course.spend else "Free", f"{course.text}. {outcome}", item.art if item else "")
