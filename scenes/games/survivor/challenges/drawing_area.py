"""S.O.S.: the papers, and the pen of a human artist."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.core.strokes import with_nibs
from game.core.words import listed
from game.host.decision import Decision
from game.host.games.survivor import spots
from game.host.games.survivor.timed_offers import human_guessers
from game.host.typed_inputs import HandedInDrawing, LiveDrawing
from game.rules.survivor.actions import Pass
from game.rules.survivor.challenges.sos import BLANK_PAPER
from game.rules.survivor.challenges.sos_words import artist_for
from game.rules.survivor.state import required
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style
from game.table.widgets.buttons import button
from game.table.widgets.panels import label, paragraph
from scenes.games.survivor.card_pictures import FAINT, TAG_GAP, TAG_HEIGHT, Row, tags
from scenes.games.survivor.challenges.appeal import open_to_appeal
from scenes.games.survivor.challenges.buzzers import guessing
from scenes.games.survivor.challenges.guess_grid import fitted_tags, tag_rows
from scenes.games.survivor.challenges.ink import ink, part_way
from scenes.games.survivor.challenges.pen import INSET, Pen
from scenes.games.survivor.context import DrawContext
from scenes.match.board import GIVE_UP, PAPER

_TOOLS = (216, 34)
_ACROSS, _ACROSS_BESIDE_PAPERS = 4, 3
_GAP = 8


@dataclass(frozen=True)
class _Paper(Picture):
    margin = 3
    caption: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area.move(0, 2), "#00000040", 6)
        canvas.box(canvas.area, "#fffdf6", 6, self.colour, 3)
        caption = FRect(10, self.size[1] - 26, self.size[0] - 20, 20)
        canvas.text(self.caption, Style("italic", 16, theme.FADED_INK), caption, "right")


def _words_face_down(draw: DrawContext) -> Iterator[Node]:
    rows = Column(draw.layout.body.inflate(-120, 0), 6)
    asked = f"{draw.name(draw.view.reader)} rolls for the word to draw."
    yield label("no-paper", asked, FAINT._replace(size=21), rows.take(44), Layer.PIECES)
    for number in sorted(set(draw.view.island.die.faces)):
        box = rows.take(50)
        face = Row(box.size, str(number), "A secret word", faint=True)
        yield Node(("word", number), face, centre_of(box), Layer.PIECES)


def _near_misses(draw: DrawContext, misses: list[int], tick: float) -> Iterator[Node]:
    """Every guess that is open to appeal, with the drawings at one side if there is room for them too."""
    view, room = draw.view, draw.layout.body
    if len(misses) <= tag_rows(room) * _ACROSS_BESIDE_PAPERS:
        side = int(min((room.h + _GAP) / len(view.canvases) - _GAP, room.w / 3))
        papers, room = split(room, side, 0, gap=10)
        for place, canvas in enumerate(view.canvases):
            paper = FRect(round(papers.x), round(papers.y + place * (side + _GAP)), side, side)
            face = _Paper(paper.size, f"by {draw.name(canvas.artist)}", draw.cast[canvas.artist].look.colour)
            yield Node(("paper", canvas.artist), face, centre_of(paper), Layer.PIECES)
            yield from ink(
                ("ink", canvas.artist), part_way(canvas.strokes, tick), paper.inflate(-2 * INSET, -2 * INSET)
            )
    attempts = required(view.challenge).attempts
    yield from fitted_tags(draw, [(index, attempts[index]) for index in misses], room)


def _is_covered(draw: DrawContext, artist: int) -> bool:
    """Each tribe guesses from its own paper, so one that is for no human is hidden from human guessers."""
    view = draw.view
    wanted = {artist_for(view, seat) for seat in draw.humans}
    return (
        required(view.challenge).answer is None
        and artist not in wanted
        and bool(human_guessers(view, draw.humans))
    )


def _drawing_decision(draw: DrawContext) -> tuple[int, Decision] | None:
    """The human who is asked to draw, live or in private."""
    context = draw.context
    picked = {context.near: context.picker.turn.decision} if context.picker.turn else {}
    decisions = picked | context.timed.decisions()
    return next(((seat, decision) for seat, decision in decisions.items() if decision.drawing), None)


class DrawingArea:
    def __init__(self) -> None:
        self.pen: Pen | None = None
        self.artist: int | None = None
        self._decision_id: int | None = None

    def assign_pen(self, draw: DrawContext) -> None:
        """Each decision that takes a drawing gets a new pen."""
        if (asked := _drawing_decision(draw)) is None:
            self.pen = self.artist = self._decision_id = None
            return
        seat, decision = asked
        if (seat, decision.id) == (self.artist, self._decision_id):
            return
        self.artist, self._decision_id = seat, decision.id
        match decision.drawing:
            case LiveDrawing(strokes=strokes):
                self.pen = Pen(strokes, None, partial(draw.context.timed.submit, seat, decision.id))
            case HandedInDrawing(deadline=deadline):
                self.pen = Pen((), deadline, None)

    def nodes(self, draw: DrawContext, tick: float) -> Iterator[Node]:
        view, layout = draw.view, draw.layout
        if not view.canvases:
            yield from _words_face_down(draw)
            return
        if misses := open_to_appeal(view):
            yield from _near_misses(draw, misses, tick)
            return
        alone = self.pen is not None and view.race is None
        inked = [each for each in view.canvases if each.mode != "scrap"] or view.canvases
        shown = [each for each in inked if not alone or each.artist == self.artist]
        footer_taken = (human_guessers(view, draw.humans) and not alone) or required(
            view.challenge
        ).answer is not None
        room = layout.body if footer_taken else layout.body.union(layout.footer)
        side = int(room.h if len(shown) == 1 else min(room.h - TAG_HEIGHT - TAG_GAP, (room.w - 8) / 2))
        for canvas, box in zip(shown, [room] if len(shown) == 1 else columns(room, 2, 8, side), strict=True):
            paper = FRect(round(box.x), round(room.y), side, side)
            pen = self.pen if canvas.artist == self.artist else None
            caption = "No more ink or time" if pen and pen.dry else f"by {draw.name(canvas.artist)}"
            if covered := _is_covered(draw, canvas.artist):
                caption = f"{draw.name(canvas.artist)}'s, shown afterwards"
            face = _Paper(paper.size, caption, draw.cast[canvas.artist].look.colour)
            control = Control(pen=partial(pen.touch, paper)) if pen else None
            key = PAPER if pen else ("paper", canvas.artist)
            node = Node(key, face, centre_of(paper), Layer.PIECES, control)
            if not pen and draw.context.picker.turn and canvas.artist == draw.context.near and not view.race:
                yield draw.context.picker.wire(node, spots.PAPER)
                yield label("start-here", "Click to start", FAINT._replace(size=24), paper, Layer.PIECES)
            else:
                yield node
            if not covered:
                drawing = with_nibs(pen.drawing) if pen else part_way(canvas.strokes, tick)
                yield from ink(("ink", canvas.artist), drawing, paper.inflate(-2 * INSET, -2 * INSET))
        if len(shown) == 1:
            yield from self._beside_paper(draw, split(room, side, 0, gap=10)[1])
        else:
            yield from self._guesses(
                draw, FRect(room.x, room.y + side + 4, room.w, room.h - side - 4), _ACROSS
            )
        if self.pen:
            yield from self._tools(draw, self.pen)

    def _guesses(self, draw: DrawContext, box: FRect, across: int) -> Iterator[Node]:
        """The latest that there is room for."""
        room = tag_rows(box) * across
        yield from tags(draw, list(enumerate(required(draw.view.challenge).attempts))[-room:], box, across)

    def _beside_paper(self, draw: DrawContext, box: FRect) -> Iterator[Node]:
        yield from self._guesses(draw, box, across=1)
        if not required(draw.view.challenge).attempts:
            artists = listed(draw.name(canvas.artist) for canvas in draw.view.canvases)
            guessing_now = "Call out your guesses!" if draw.view.options.spoken else "Guesses appear here."
            words = guessing_now if draw.view.race else f"{artists} will draw. No letters or numbers!"
            yield paragraph("aside", words, FAINT, box.inflate(-16, 0).move_to(h=box.h / 2), Layer.PIECES)

    def _tools(self, draw: DrawContext, pen: Pen) -> Iterator[Node]:
        header, blank = draw.layout.header, "" if pen.drawing else BLANK_PAPER
        undo, clear, done = columns(
            FRect((0, 0), _TOOLS).move_to(midright=header.midright).move(-60, 0), 3, 5
        )
        control = Control(pen.undo, blank, "Take back the last stroke (Z)", hotkeys=(pygame.K_z,))
        yield button("undo-stroke", "Undo", undo, Layer.CONTROLS, control)
        yield button("clear-paper", "Clear", clear, Layer.CONTROLS, Control(pen.clear, blank))
        if draw.view.race and self.artist is not None:
            put_down = partial(draw.context.timed.submit, self.artist, required(self._decision_id), Pass())
            control = Control(put_down, tip="Put the pen down. The others go on guessing.")
            yield button("pen-down" if guessing(draw) else GIVE_UP, "Done", done, Layer.CONTROLS, control)
