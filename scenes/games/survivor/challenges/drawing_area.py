"""S.O.S. while a word is drawn and guessed: the papers, the guesses, and the pen of a human artist."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.core.words import listed
from game.host.decision import Decision
from game.host.games.survivor import spots
from game.host.games.survivor.timed_offers import human_guessers
from game.host.typed_inputs import HandedInDrawing, LiveDrawing
from game.rules.survivor.actions import Pass
from game.rules.survivor.challenges.sos import Easel
from game.rules.survivor.challenges.sos_words import artist_for
from game.rules.survivor.records import Canvas
from game.rules.survivor.state import required
from game.rules.survivor.view import next_task_is
from game.table import theme
from game.table.input.pointer import Pointer
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer
from game.table.widgets.panels import Tint, label, paragraph
from scenes.games.survivor.card_pictures import FAINT, Band, tags
from scenes.games.survivor.challenges import pen_tools
from scenes.games.survivor.challenges.appeal import open_to_appeal
from scenes.games.survivor.challenges.buzzers import guessing
from scenes.games.survivor.challenges.drawing_layout import (
    DrawingLayout,
    OneLargePaper,
    SecondPaper,
    TwoLargePapers,
)
from scenes.games.survivor.challenges.guess_grid import latest_tags, tag_rows
from scenes.games.survivor.challenges.ink import ink, part_way
from scenes.games.survivor.challenges.papers import (
    OnShow,
    Paper,
    byline,
    caption,
    inside,
    is_covered,
    on_show,
)
from scenes.games.survivor.challenges.pen import Pen
from scenes.games.survivor.context import DrawContext
from scenes.match.board import GIVE_UP, PAPER

_SHADE = theme.faded(theme.NIGHT, 0.8)
_ASIDE = FAINT._replace(size=20, colour=theme.CREAM)


def _drawing_decision(draw: DrawContext) -> tuple[int, Decision] | None:
    """The human who is asked to draw, live or in private."""
    context = draw.context
    picked = {context.near: context.picker.turn.decision} if context.picker.turn else {}
    decisions = picked | context.timed.decisions()
    return next(((seat, decision) for seat, decision in decisions.items() if decision.drawing), None)


def _about_to_draw(draw: DrawContext) -> int | None:
    """The human who is being shown the word."""
    return draw.context.near if draw.context.picker.turn and next_task_is(draw.view, Easel) else None


def _artist_at_screen(draw: DrawContext) -> int | None:
    return asked[0] if (asked := _drawing_decision(draw)) else _about_to_draw(draw)


def drawing_layout(draw: DrawContext) -> DrawingLayout:
    view, bounds = draw.view, draw.context.bounds
    shown, misses = on_show(draw, _artist_at_screen(draw)), len(open_to_appeal(view))
    if len(shown.large) == 1:
        tools = _drawing_decision(draw) is not None
        return OneLargePaper(bounds, view, tools=tools, second=_second_paper(draw, shown), guesses=misses)
    at_screen = set(human_guessers(view, draw.humans)) - draw.context.on_phones
    footer = bool(at_screen) or required(view.challenge).answer is not None
    return TwoLargePapers(bounds, view, footer=footer, guesses=misses)


def _second_paper(draw: DrawContext, shown: OnShow) -> SecondPaper:
    if not shown.small:
        return "none"
    watched = {artist_for(draw.view, seat) for seat in human_guessers(draw.view, draw.humans)}
    return "watched" if shown.small[0].artist in watched else "aside"


class DrawingArea:
    def __init__(self, pointer: Pointer) -> None:
        self.pen: Pen | None = None
        self.artist: int | None = None
        self._decision_id: int | None = None
        self._pointer = pointer
        self._square = FRect()
        """Where the pen can draw."""
        self._outlined_at: Vector2 | None = None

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

    def update(self, seconds: float) -> bool:
        """Returns whether there is anything new to show."""
        return self.pen is not None and (self.pen.update(seconds) or self._pen_at != self._outlined_at)

    @property
    def _pen_at(self) -> Vector2 | None:
        return self._pointer.at if self._square.collidepoint(self._pointer.at) else None

    def nodes(self, draw: DrawContext, layout: DrawingLayout, tick: float) -> Iterator[Node]:
        bounds, header = layout.bounds.inflate(2, 2), layout.header
        yield Node("shade", Tint(bounds.size, _SHADE), centre_of(bounds), Layer.SCENERY)
        yield Node("band", Band(header.size, "outplay"), centre_of(header), Layer.TABLE)
        shown = on_show(draw, _artist_at_screen(draw))
        for canvas, paper in zip((*shown.large, *shown.small), layout.papers, strict=True):
            if self.pen and canvas.artist == self.artist:
                yield from self._own_paper(draw, self.pen, canvas.artist, paper)
            else:
                yield from _watched_paper(draw, canvas, paper, tick)
        yield from _guesses(draw, layout)
        if self.pen:
            yield from pen_tools.tools(self.pen, layout.tools, self._done(draw))

    def _own_paper(self, draw: DrawContext, pen: Pen, artist: int, paper: FRect) -> Iterator[Node]:
        self._square = inside(paper)
        face, control = (
            Paper(paper.size, draw.cast[artist].look.colour),
            Control(pen=partial(pen.touch, self._square)),
        )
        yield Node(PAPER, face, centre_of(paper), Layer.PIECES, control)
        yield from ink(("ink", artist), pen.strokes, self._square)
        if pen.dry:
            yield caption(draw, artist, "No more ink or time", paper)
        self._outlined_at = self._pen_at
        if self._outlined_at is not None and not pen.dry and (pen.nib.erases or pen.nib.width != "fine"):
            yield pen_tools.nib_outline(pen.nib, self._square, self._outlined_at)

    def _done(self, draw: DrawContext) -> tuple[str, Control] | None:
        """The key and the control of the button that ends a live drawing."""
        if not draw.view.race:
            return None
        put_down = partial(
            draw.context.timed.submit, required(self.artist), required(self._decision_id), Pass()
        )
        control = Control(put_down, tip="Put the pen down. The others go on guessing.")
        return "pen-down" if guessing(draw) else GIVE_UP, control


def _watched_paper(draw: DrawContext, canvas: Canvas, paper: FRect, tick: float) -> Iterator[Node]:
    artist, square = canvas.artist, inside(paper)
    face = Paper(paper.size, draw.cast[artist].look.colour)
    node = Node(("paper", artist), face, centre_of(paper), Layer.PIECES)
    if artist == _about_to_draw(draw):
        wired = draw.context.picker.wire(node, spots.PAPER)
        yield replace(wired, control=wired.control and replace(wired.control, lift=0))
        yield label("start-here", "Click to start", FAINT._replace(size=32), square, Layer.PIECES)
    elif is_covered(draw, artist):
        yield node
        yield paragraph(("covered", artist), "Shown afterwards", FAINT, square, Layer.PIECES)
    else:
        yield node
        yield from ink(("ink", artist), part_way(canvas.strokes, tick), square)
    yield byline(draw, artist, paper)


def _guesses(draw: DrawContext, layout: DrawingLayout) -> Iterator[Node]:
    view, box, across = draw.view, layout.body, layout.tags_across
    attempts = required(view.challenge).attempts
    if misses := open_to_appeal(view):
        yield from tags(draw, [(n, attempts[n]) for n in misses][-tag_rows(box) * across :], box, across)
    elif attempts:
        yield from latest_tags(draw, box, across)
    elif required(view.challenge).answer is None:
        yield paragraph(
            "aside", _aside(draw), _ASIDE, box.move_to(h=min(box.h, 172)).inflate(-24, 0), Layer.PIECES
        )


def _aside(draw: DrawContext) -> str:
    view = draw.view
    if not view.race:
        artists = listed(draw.name(canvas.artist) for canvas in view.canvases)
        return f"{artists} will draw. No letters or numbers!"
    return "Call out your guesses!" if view.options.spoken else "Guesses appear here."
