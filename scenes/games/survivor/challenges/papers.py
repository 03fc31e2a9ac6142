"""S.O.S.: the sheets of paper, and which of them this screen shows large."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.host.games.survivor.timed_offers import human_guessers
from game.rules.survivor import records
from game.rules.survivor.challenges.sos import Signalled, SketchDecided
from game.rules.survivor.challenges.sos_words import artist_for
from game.rules.survivor.state import required
from game.rules.survivor.view import View
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Colour, Layer, Style, mix
from game.table.widgets.panels import label
from scenes.games.survivor.card_pictures import FAINT, TAG_GAP, TAG_HEIGHT, Row
from scenes.games.survivor.challenges.guess_grid import latest_tags
from scenes.games.survivor.challenges.ink import PAPER_COLOUR, FinishedDrawing
from scenes.games.survivor.context import DrawContext

_BORDER, _ROOM_FOR_TRIBE = 4, 400
_CAPTION, _CAPTION_HEIGHT = Style("bold", 16), 24


@dataclass(frozen=True)
class Paper(Picture):
    """Blank, in a border of its artist's colour."""

    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, self.colour, 6)
        canvas.surface.fill(PAPER_COLOUR, canvas.pixels(inside(canvas.area)))


@dataclass(frozen=True)
class _Caption(Picture):
    text: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, mix(self.colour, theme.NIGHT, 0.55), 6, self.colour, 1.5)
        canvas.text(self.text, _CAPTION, canvas.area.inflate(-10, 0))


def inside(paper: FRect) -> FRect:
    """The square that takes ink."""
    return paper.inflate(-2 * _BORDER, -2 * _BORDER)


def caption(draw: DrawContext, artist: int, text: str, paper: FRect) -> Node:
    """In the paper's corner, over any ink."""
    size = min(paper.w, round(width_of(text, _CAPTION)) + 24), _CAPTION_HEIGHT
    box = FRect((0, 0), size).move_to(bottomright=paper.bottomright)
    face = _Caption(size, text, draw.cast[artist].look.colour)
    return Node(("caption", artist), face, centre_of(box), Layer.PIECES)


def byline(draw: DrawContext, artist: int, paper: FRect) -> Node:
    tribe = f", for {draw.view.tribe_of(artist).capitalize()}" if draw.view.phase == "team" else ""
    text = f"by {draw.name(artist)}{tribe}" if paper.w > _ROOM_FOR_TRIBE else draw.name(artist)
    return caption(draw, artist, text, paper)


def is_drawing_time(view: View) -> bool:
    """From when the artists are chosen until the card is decided."""
    return any(isinstance(task, Signalled | SketchDecided) for task in view.pending)


def is_covered(draw: DrawContext, artist: int) -> bool:
    """Each tribe guesses from its own paper, so one that is for no human is hidden from human guessers."""
    view = draw.view
    wanted = {artist_for(view, seat) for seat in draw.humans}
    return (
        required(view.challenge).answer is None
        and artist not in wanted
        and bool(human_guessers(view, draw.humans))
    )


class OnShow(NamedTuple):
    large: list[records.Canvas]
    small: list[records.Canvas]


def on_show(draw: DrawContext, artist: int | None) -> OnShow:
    """`artist` is the human at this screen who is drawing, or is about to."""
    papers = _not_scrap(draw.view)
    if own := [each for each in papers if each.artist == artist]:
        return OnShow(own, [each for each in papers if each.artist != artist and draw.view.race])
    large = [each for each in papers if not is_covered(draw, each.artist)] or papers
    return OnShow(large, [each for each in papers if each not in large])


def _not_scrap(view: View) -> list[records.Canvas]:
    return [each for each in view.canvases if each.mode != "scrap"] or [*view.canvases]


def on_the_card(draw: DrawContext) -> Iterator[Node]:
    """The words face down before the drawing, and the finished drawings after it."""
    return _finished_drawings(draw) if draw.view.canvases else _words_face_down(draw)


def _words_face_down(draw: DrawContext) -> Iterator[Node]:
    rows = Column(draw.layout.body.inflate(-120, 0), 6)
    asked = f"{draw.name(draw.view.reader)} rolls for the word to draw."
    yield label("no-paper", asked, FAINT._replace(size=21), rows.take(44), Layer.PIECES)
    for number in sorted(set(draw.view.island.die.faces)):
        box = rows.take(50)
        face = Row(box.size, str(number), "A secret word", faint=True)
        yield Node(("word", number), face, centre_of(box), Layer.PIECES)


def _finished_drawings(draw: DrawContext) -> Iterator[Node]:
    shown, room = _not_scrap(draw.view), draw.layout.body
    if len(shown) == 1:
        paper, guesses = split(room, int(room.h), 0, gap=10)
        papers, across = [paper], 1
    else:
        side = int(min(room.h - TAG_HEIGHT - TAG_GAP, room.w / 2 - 4))
        papers = [box.move_to(h=side) for box in columns(room, 2, 8, side)]
        guesses, across = room.move_to(y=room.y + side + 4, h=room.h - side - 4), 4
    for canvas, paper in zip(shown, papers, strict=True):
        artist, pose = canvas.artist, centre_of(paper)
        yield Node(("paper", artist), Paper(paper.size, draw.cast[artist].look.colour), pose, Layer.PIECES)
        yield Node(
            ("finished", artist), FinishedDrawing(inside(paper).size, canvas.strokes), pose, Layer.PIECES
        )
        yield byline(draw, artist, paper)
    yield from latest_tags(draw, guesses, across)
